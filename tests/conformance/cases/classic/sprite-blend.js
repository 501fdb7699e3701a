// Adding light, and sprites in a batch.
module.exports = async function (t) {
    put(new cc.LayerColor(cc.color(0, 0, 255)));
    const sprite = put(new cc.Sprite('res/quarters.png'), 100, 100), batch = put(new cc.SpriteBatchNode('res/quarters.png'));
    say(sprite.getBlendFunc().src, sprite.getBlendFunc().dst);
    sprite.setBlendFunc(cc.SRC_ALPHA, cc.ONE);
    put(new cc.Sprite(batch.texture), 300, 100, batch);
    await t.frames();
    await look(t, 'seen', 85, 115, 285, 115);
};
