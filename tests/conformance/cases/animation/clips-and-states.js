// Clips made of sprite frames, the default clip, adding and removing clips, and listeners of a state.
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
    const clip = (name, duration, curveData, more) =>
        Object.assign(new cc.AnimationClip(), { name, _duration: duration, curveData }, more);

    const frames = ['a', 'b', 'c'].map(name => Object.assign(new cc.SpriteFrame(), { name }));
    const walk = Object.assign(cc.AnimationClip.createWithSpriteFrames(frames, 11), { name: 'walk', wrapMode: cc.WrapMode.Loop });
    log('clip', r(walk.duration), walk.sample, ...walk.curveData.comps['cc.Sprite'].spriteFrame.map(key => r(key.frame) + ' ' + key.value.name));
    walk.events.push({ frame: 0.1, func: 'step', params: ['left'] });
    const n = node('n', null), sprite = n.addComponent(cc.Sprite), anim = n.addComponent(cc.Animation);
    n.addComponent(comp({ step(foot) { log('step', foot); } }));
    anim.addClip(walk);
    Object.assign(anim, { _defaultClip: walk, playOnLoad: true });
    n.parent = scene;
    log('before start', anim.getClips().length, anim.currentClip, anim.getAnimationState('walk').isPlaying);
    await trace('frames', 6, 4, () => sprite.spriteFrame.name);
    const state = anim.getAnimationState('walk');
    log('state', state.name, state.clip === walk, r(state.duration), state.wrapMode, state.speed, r(state.time), state === anim.play());
    state.on('finished', (type, who) => log('state', type, who.name));
    anim.once('finished', (type, who) => log('component', type, who.name));
    state.wrapMode = cc.WrapMode.Normal;
    await trace('once', 1, 20, () => [sprite.spriteFrame.name, state.repeatCount, state.isPlaying].join(' '));
    const other = clip('other', 1, {});
    log('added', anim.addClip(other).name, anim.addClip(other, 'alias').name, anim.getClips().length);
    anim.addClip(clip('other', 2, {}));
    log('replaced', anim.getAnimationState('other').duration, anim.getClips().length);
    anim.removeClip(walk);
    log('default stays', anim.getClips().length);
    anim.removeClip(walk, true);
    log('removed', anim.getClips().length, anim.defaultClip, anim.getAnimationState('walk'));
    log('copied', cc.instantiate(n).getComponent(cc.Animation).getClips().length);
};
