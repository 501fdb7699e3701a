// Positions as arrays, motion paths, scales as points, and sizes and flags of components.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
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

    const Dial = comp({ name: 'Dial', properties: { at: cc.v2(), word: '' } });
    const play = (data, duration = 0.51) => {
        const n = node('n', scene), anim = n.addComponent(cc.Animation);
        n.addComponent(cc.Widget);
        n.addComponent(Dial);
        anim.addClip(clip('c', duration, data));
        anim.play('c');
        return n;
    };
    const path = (motionPath, curve) => ({ props: { position: [{ frame: 0, value: [0, 0], motionPath, curve }, { frame: 0.51, value: [300, 0] }] } });
    let n = play({ comps: { Dial: { at: keys([0, cc.v2(0, 0)], [0.51, cc.v2(51, 102)]), word: keys([0, 'a'], [0.2, 'b']) } } });
    await trace('script', 3, 6, () => xy(n.getComponent('Dial').at) + ' ' + n.getComponent('Dial').word);
    for (const data of [path([]), path([[100, 100, 50, 100, 150, 100]]), path([[50, 80, 20, 60, 90, 110], [200, -50, 150, -50, 260, -50]], 'quadIn')]) {
        n = play(data);
        await trace('path', 6, 6, () => xy(n));
    }
    n = play({ props: { scale: keys([0, cc.v2(1, 1)], [0.51, cc.v2(2, 3)]), rotation: keys([0, 0], [0.51, 51]), color: keys([0, cc.color(0, 0, 0, 0)]) } });
    await trace('scale', 3, 6, () => [r(n.scaleX), r(n.scaleY), r(n.angle), r(n.opacity)].join(' '));
    n = play({ comps: { 'cc.Widget': { top: keys([0, 0], [0.51, 51]), enabled: keys([0, true], [0.2, false]) } } });
    await trace('widget', 3, 6, () => r(n.getComponent(cc.Widget).top) + ' ' + n.getComponent(cc.Widget).enabled);
};
