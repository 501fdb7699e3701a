// A sprite from a file, a part of one, a texture and a frame.
module.exports = async function (t) {
    const texture = cc.textureCache.addImage('res/quarters.png');
    const sprites = [new cc.Sprite('res/quarters.png'), new cc.Sprite('res/quarters.png', cc.rect(32, 0, 32, 20)), new cc.Sprite(texture, cc.rect(0, 32, 30, 30)), new cc.Sprite(new cc.SpriteFrame(texture, cc.rect(32, 32, 20, 20))), new cc.Sprite()];
    sprites.forEach((sprite, at) => say(put(sprite, 100 + at * 100, 100).getContentSize(), sprite.getTextureRect(), sprite.texture === texture));
    await t.frames();
    await look(t, 'seen', 90, 110, 200, 100, 300, 100, 400, 100, 500, 100);
};
