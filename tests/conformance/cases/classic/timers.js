// Intervals, repeats, delays and priorities.
module.exports = async function (t) {
    const node = put(new cc.Node()), early = put(new cc.Node());
    let frame = 0;
    const every = dt => say('every', frame, dt);
    node.schedule(every, 0.11);
    node.schedule(() => say('thrice', frame), 0.04, 2, 0.09);
    node.scheduleOnce(function () { say('once', frame, this === node); }, 0.21);
    for (const [each, name, priority] of [[node, 'usual', 0], [early, 'early', -1]]) {
        each.update = () => frame === 1 && say(name);
        each.scheduleUpdateWithPriority(priority);
    }
    for (frame = 1; frame < 20; frame++) await t.frames();
    node.unschedule(every);
    await t.frames(20);
};
