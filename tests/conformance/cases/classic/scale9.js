// Corners keep their size.
module.exports = async function (t) {
    const box = put(new cc.Scale9Sprite('res/quarters.png', cc.rect(0, 0, 64, 64), cc.rect(40, 40, 10, 10)), 300, 300);
    say(box.getContentSize(), new cc.Scale9Sprite('res/white.png').getCapInsets());
    box.setContentSize(400, 400);
    await t.frames();
    await look(t, 'seen', 120, 480, 200, 480, 120, 400, 300, 300, 90, 300);
};
