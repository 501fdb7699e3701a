// A sprite's picture does not follow its size.
module.exports = async function (t) {
    const sprite = put(new cc.Sprite('res/white.png'), 100, 100);
    sprite.setContentSize(100, 100);
    const plain = put(new cc.Sprite(), 300, 100);
    plain.setTextureRect(cc.rect(0, 0, 50, 30));
    await t.frames();
    await look(t, 'seen', 60, 60, 100, 100);
    sprite.setTexture('res/quarters.png');
    say(sprite.getContentSize(), plain.getContentSize());
};
