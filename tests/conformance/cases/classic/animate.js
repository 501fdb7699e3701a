// Frames in turn, laps, and putting the first back.
module.exports = async function (t) {
    cc.spriteFrameCache.addSpriteFrames('res/sheet.plist');
    const animation = new cc.Animation(['red', 'trimmed', 'turned'].map(name => cc.spriteFrameCache.getSpriteFrame(`${name}.png`)), 0.043, 2);
    cc.animationCache.addAnimation(animation, 'walk');
    for (const restores of [true, false]) {
        const sprite = put(new cc.Sprite('res/white.png')), widths = [];
        animation.setRestoreOriginalFrame(restores);
        const action = sprite.runAction(cc.animate(cc.animationCache.getAnimation('walk')));
        for (let i = 0; i < 19; i++) { await t.frames(); widths.push(sprite.width); }
        say(action.getDuration(), widths);
    }
};
