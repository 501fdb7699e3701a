// Clips run between update and lateUpdate at the scheduler's time scale, and wait while their component is off.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const trace = async (label, times, step, read) => {
        const seen = [];
        for (let i = 0; i < times; i++) { await t.frames(step); seen.push(read()); }
        log(label, seen.join(' | '));
    };
    const keys = (...pairs) => pairs.map(([frame, value, curve]) => ({ frame, value, curve }));
    const clip = (name, duration, curveData, more) =>
        Object.assign(new cc.AnimationClip(), { name, _duration: duration, curveData }, more);

    const n = node('n', scene), anim = n.addComponent(cc.Animation), order = [];
    anim.addClip(clip('c', 10, { props: { x: keys([0, 0], [10, 600]) } }, { events: [{ frame: 0, func: 'cue', params: [] }] }));
    n.addComponent(comp({ update() { order.push('update'); }, lateUpdate() { order.push('late'); }, cue() { order.push('cue'); } }));
    n.runAction(cc.callFunc(() => order.push('action')));
    const state = anim.play('c');
    await t.frames(1);
    log(...order);
    cc.director.getScheduler().setTimeScale(3);
    await trace('fast', 2, 2, () => r(n.x));
    cc.director.getScheduler().setTimeScale(1);
    n.active = false;
    await trace('inactive', 1, 2, () => [r(n.x), state.isPlaying, state.isPaused].join(' '));
    anim.play('c');
    await trace('played while inactive', 1, 3, () => [r(n.x), state.isPlaying, state.isPaused].join(' '));
    n.active = true;
    await trace('active', 1, 3, () => r(n.x));
    anim.pause('c');
    anim.enabled = false;
    anim.enabled = true;
    await trace('paused, off and on', 1, 3, () => r(n.x));
    anim.pause();
    anim.playAdditive('c');
    await trace('played while paused', 1, 3, () => r(n.x));
    anim.resume();
    anim.setCurrentTime(2);
    log('sought', r(n.x), r(state.time));
    await trace('on', 2, 1, () => r(n.x));
    state.time = 5;
    anim.sample('c');
    log('sampled', r(n.x));
    anim.stop();
    log('stopped', r(state.time), state.isPlaying, state.isPaused);
    anim.setCurrentTime(3, 'c');
    log('sought by name', r(n.x));
    anim.setCurrentTime(4);
    log('sought all', r(n.x));
    anim.play('c');
    await t.frames(3);
    anim.pause('c');
    anim.play('c');
    await trace('played while paused by name', 1, 3, () => r(n.x));
    anim.pause();
    log('enabled after a pause', anim.enabled);
    anim.resume();
    anim.stop();
    state.play();
    await trace('state.play', 1, 3, () => r(n.x));
};
