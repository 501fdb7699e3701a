// Turning, scaling, fading and tinting.
module.exports = async function (t) {
    const sprite = put(new cc.Sprite('res/white.png'));
    sprite.runAction(cc.spawn(cc.rotateTo(0.51, 270), cc.scaleBy(0.51, 2, 3), cc.fadeTo(0.51, 55), cc.tintTo(0.51, 255, 0, 0)));
    await t.frames(16);
    say(sprite.rotation, sprite.scaleX, sprite.scaleY, Math.floor(sprite.opacity));
    await t.frames(20);
    say(sprite.rotation, sprite.scaleX, sprite.scaleY, sprite.opacity, sprite.color);
};
