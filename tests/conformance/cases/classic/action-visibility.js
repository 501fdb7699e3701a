// Hiding, blinking and flipping.
module.exports = async function (t) {
    const sprite = put(new cc.Sprite('res/white.png')), seen = [];
    sprite.runAction(cc.sequence(cc.hide(), cc.delayTime(0.04), cc.toggleVisibility(), cc.flipX(true), cc.blink(0.23, 2)));
    for (let i = 0; i < 20; i++) { await t.frames(); seen.push(sprite.visible); }
    say(seen);
    say(sprite.opacity, sprite.flippedX, sprite.scaleX);
};
