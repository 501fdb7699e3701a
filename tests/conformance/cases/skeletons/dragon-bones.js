// DragonBones' poses, fades, layers and events.
const round = number => Math.round(number * 100) / 100 + 0;
const load = (path, type) => new Promise(done => cc.resources.load(path, type, (error, asset) => done(asset)));

async function spawn() {
    const node = new cc.Node('crane');
    node.setPosition(480, 320);
    node.parent = cc.director.getScene();
    const dragonAsset = await load('crane_ske', dragonBones.DragonBonesAsset);
    const dragonAtlasAsset = await load('crane_tex', dragonBones.DragonBonesAtlasAsset);
    return Object.assign(node.addComponent(dragonBones.ArmatureDisplay), { dragonAsset, dragonAtlasAsset, armatureName: 'crane' });
}

module.exports = async function (t) {
    const display = await spawn(), armature = display.armature(), { animation } = armature;
    let frame = 0;
    const run = async (count, label, names) => {
        for (const end = frame + count; frame < end; await t.frames(1)) frame++;
        for (const name of names.split(' ')) {
            const { a, b, c, d, tx, ty } = armature.getBone(name).globalTransformMatrix;
            console.log(label, name, ...[a, b, c, d, tx, ty].map(round));
        }
    };
    for (const key of 'START LOOP_COMPLETE COMPLETE FADE_IN FADE_IN_COMPLETE FADE_OUT FADE_OUT_COMPLETE'.split(' ')) {
        display.addEventListener(dragonBones.EventObject[key], event => console.log(frame, event.type, event.animationState.name));
    }
    display.on('frameEvent', event => console.log(frame, event.name, event.bone.name, event.data.ints[0], event.armature === armature));
    console.log(...display.getArmatureNames(), ...display.getAnimationNames('crane'), animation.isPlaying);
    const state = display.playAnimation('swing', 0);
    await run(9, 'early', 'mast cab hook upper lower');
    await run(32, 'again', 'mast cab hook upper lower');
    console.log(state.currentPlayTimes, round(state.currentTime), round(state.totalTime), state.isPlaying);
    animation.fadeIn('lift', 0.21);
    await run(6, 'fading', 'mast goal');
    await run(12, 'faded', 'mast goal');
    await run(20, 'done', 'mast');
    console.log(animation.lastAnimationName, animation.isCompleted, armature.getSlot('load').displayIndex);
    animation.fadeIn('swing', 0, 0, 1, 'top', dragonBones.AnimationFadeOutMode.SameGroup).weight = 0.5;
    await run(4, 'layered', 'mast goal');
    animation.gotoAndStopByFrame('swing', 2);
    await run(3, 'stopped', 'mast');
};
