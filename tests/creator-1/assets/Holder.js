cc.Class({
    extends: cc.Component,
    properties: {
        sound: { default: '', url: cc.AudioClip },
        pictures: { default: [], url: [cc.Texture2D] },
        frame: cc.SpriteFrame,
    },
});
