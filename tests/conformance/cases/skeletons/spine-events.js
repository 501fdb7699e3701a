// What Spine's listeners hear, and on which frame, as animations loop, queue, mix and are cleared.
const round = number => Math.round(number * 100) / 100 + 0;

async function spawn() {
    const data = await new Promise(done => cc.resources.load('arm', sp.SkeletonData, (error, asset) => done(asset)));
    const node = new cc.Node('arm');
    node.setPosition(480, 320);
    node.parent = cc.director.getScene();
    return Object.assign(node.addComponent(sp.Skeleton), { premultipliedAlpha: false, skeletonData: data });
}

module.exports = async function (t) {
    const skeleton = await spawn();
    let frame = 0;
    const run = async count => {
        for (const end = frame + count; frame < end; await t.frames(1)) frame++;
    };
    for (const kind of ['Start', 'Interrupt', 'End', 'Dispose', 'Complete']) {
        skeleton[`set${kind}Listener`](entry => console.log(frame, kind, entry.trackIndex, entry.animation.name));
    }
    skeleton.setEventListener((entry, it) => console.log(frame, it.data.name, it.intValue, it.floatValue, it.stringValue, round(it.time)));
    skeleton.setMix('wave', 'nod', 0.11);
    const first = skeleton.setAnimation(0, 'wave', true);
    skeleton.setTrackCompleteListener(first, (entry, laps) => console.log('laps', laps));
    await run(35);
    console.log('delay', round(skeleton.addAnimation(0, 'nod', false, 0).delay), skeleton.getCurrent(0) === first);
    await run(45);
    console.log('playing', skeleton.animation, round(skeleton.getCurrent(0).trackTime), round(skeleton.findAnimation('nod').duration));
    skeleton.setAnimation(0, 'wave', false);
    await run(4);
    skeleton.addAnimation(0, 'nod', false, 1);
    skeleton.clearTrack(0);
    console.log('cleared', skeleton.getCurrent(0), skeleton.setAnimation(0, 'missing', true));
};
