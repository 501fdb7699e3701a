// Actions as classes, with `create`, and wrapped in easings.
module.exports = async function (t) {
    const made = [new cc.MoveTo(0.51, cc.p(100, 50)), cc.MoveBy.create(0.51, 100, 50), new cc.EaseIn(cc.moveBy(0.51, 100, 0), 2), cc.EaseBounceOut.create(cc.moveBy(0.51, 100, 0)), new cc.EaseBackIn(cc.moveBy(0.51, 100, 0)).reverse(),
        cc.Sequence.create(cc.DelayTime.create(0.11), cc.JumpBy.create(0.4, cc.p(100, 0), 40, 1)), new cc.RepeatForever(cc.moveBy(0.21, 10, 0))];
    const nodes = made.map(action => { const node = put(new cc.Node()); node.runAction(action); return node; });
    for (let i = 0; i < 3; i++) { await t.frames(12); say(nodes.map(node => node.getPosition())); }
};
