// Frames of a plist: trimmed, turned, and by their whole names.
module.exports = async function (t) {
    cc.spriteFrameCache.addSpriteFrames('res/sheet.plist');
    const trimmed = put(new cc.Sprite('#trimmed.png'), 100, 100), turned = put(new cc.Sprite('#turned.png'), 300, 100), frame = cc.spriteFrameCache.getSpriteFrame('trimmed.png');
    say(trimmed.getContentSize(), turned.getContentSize(), frame.getRect(), frame.getOffset(), frame.getOriginalSize(), cc.spriteFrameCache.getSpriteFrame('red') || null);
    await t.frames();
    await look(t, 'seen', 120, 95, 85, 95, 280, 100, 320, 100);
    trimmed.setSpriteFrame('green.png');
    await t.frames();
    say(trimmed.getContentSize());
    await look(t, 'changed', 100, 100);
};
