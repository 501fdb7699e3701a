// An AudioSource's defaults, its controls, and how it follows its node.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const fresh = new cc.Node().addComponent(cc.AudioSource);
    log('defaults', fresh.clip, fresh.volume, fresh.mute, fresh.loop, fresh.playOnLoad, fresh.preload, fresh.isPlaying, fresh.getCurrentTime(), fresh.getDuration());
    await t.loadScene('Speaker');
    const node = cc.find('thing'), source = node.getComponent(cc.AudioSource);
    const step = async (label, change) => { change(); await t.frames(2); log(label, source.isPlaying); };
    await step('loaded', () => {});
    log('saved', source.clip.name, source.volume, source.loop, source.getDuration());
    log('audio', ...['pause', 'play'].map(control => (source.audio[control](), source.audio.getState())));
    await step('pause', () => source.pause());
    await step('resume', () => source.resume());
    await step('inactive', () => (node.active = false));
    await step('active', () => (node.active = true));
    await step('resume after inactive', () => source.resume());
    await step('stop', () => source.stop());
    await step('resume after stop', () => source.resume());
    await step('play', () => source.play());
    await step('stopAll', () => cc.audioEngine.stopAll());
    await step('pauseAll', () => cc.audioEngine.pauseAll());
    await step('mute', () => Object.assign(source, { mute: true, volume: 2 }));
    log('volume', source.volume);
    await step('copy', () => (cc.instantiate(node).parent = node.parent));
    log('the copy', node.parent.children[1].getComponent(cc.AudioSource).isPlaying, source.playOnLoad);
};
