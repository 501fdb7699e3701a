// Frame events and lastframe under ping-pong, a negative speed and a late start.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const clip = (name, duration, curveData, more) =>
        Object.assign(new cc.AnimationClip(), { name, _duration: duration, curveData }, more);

    let frame = 0, seen = [];
    cc.director.on(cc.Director.EVENT_BEFORE_UPDATE, () => frame++);
    const n = node('n', scene), anim = n.addComponent(cc.Animation);
    n.addComponent(comp({ cue(which) { seen.push(which + ' ' + frame); } }));
    anim.addClip(clip('c', 0.107, {}, { events: [[0, 'a'], [0.04, 'b'], [0.107, 'c']].map(([at, name]) => ({ frame: at, func: 'cue', params: [name] })) }));
    anim.on('lastframe', () => seen.push('lap ' + frame));
    const W = cc.WrapMode;
    for (const [wrapMode, speed, frames, from] of [[W.PingPong, 1, 22], [W.PingPongReverse, 1, 15], [W.LoopReverse, 1, 15], [W.Loop, -1, 15], [W.Normal, -1, 10], [W.Normal, 1, 9, 0.06]]) {
        [frame, seen] = [0, []];
        Object.assign(anim.getAnimationState('c'), { wrapMode, speed });
        anim.play('c', from);
        await t.frames(frames);
        anim.stop();
        log(wrapMode, speed, ':', seen.join(' | '));
    }
};
