// A clip with a negative speed that starts part of the way in, or at its end.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const trace = async (label, times, step, read) => {
        const seen = [];
        for (let i = 0; i < times; i++) { await t.frames(step); seen.push(read()); }
        log(label, seen.join(' | '));
    };
    const keys = (...pairs) => pairs.map(([frame, value, curve]) => ({ frame, value, curve }));
    const clip = (name, duration, curveData, more) =>
        Object.assign(new cc.AnimationClip(), { name, _duration: duration, curveData }, more);

    for (const from of [0.09, 0.107]) {
        const n = node('n', scene), anim = n.addComponent(cc.Animation);
        anim.addClip(clip('c', 0.107, { props: { x: keys([0, 0], [0.107, 107]) } }, { speed: -1 }));
        const state = anim.play('c', from);
        await trace('from ' + from, 8, 2, () => r(n.x) + ' ' + state.isPlaying);
    }
};
