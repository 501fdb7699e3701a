// Radial and bar timers, and their actions.
module.exports = async function (t) {
    const radial = put(new cc.ProgressTimer(new cc.Sprite('res/quarters.png')), 100, 100), bar = put(new cc.ProgressTimer(new cc.Sprite('res/quarters.png')), 300, 100);
    radial.percentage = 30;
    bar.attr({ type: cc.ProgressTimer.TYPE_BAR, midPoint: cc.p(1, 0), barChangeRate: cc.p(1, 0) });
    bar.runAction(cc.progressFromTo(1, 10, 70));
    await t.frames(21);
    say(bar.percentage, radial.getContentSize());
    await look(t, 'radial', 115, 115, 110, 80, 85, 115);
    await look(t, 'bar', 325, 115, 305, 115, 280, 115);
};
