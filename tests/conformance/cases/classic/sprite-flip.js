// Flipping mirrors the picture, and leaves the node and its children alone.
module.exports = async function (t) {
    const sprite = put(new cc.Sprite('res/quarters.png'), 100, 100), child = put(new cc.Node(), 10, 0, sprite);
    for (const property of ['tag', 'flippedX', 'flippedY']) {
        sprite[property] = true;
        await t.frames();
        await look(t, property, 85, 115, 115, 85);
    }
    say(sprite.scaleX, sprite.isFlippedX(), child.convertToWorldSpace(cc.p(0, 0)));
};
