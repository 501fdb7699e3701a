// A binary DragonBones file's weighted mesh, sampled curve and draw order.
const round = number => Math.round(number * 100) / 100 + 0;
const load = (path, type) => new Promise(done => cc.resources.load(path, type, (error, asset) => done(asset)));

async function spawn() {
    const node = new cc.Node('flag');
    node.setPosition(480, 320);
    node.parent = cc.director.getScene();
    const dragonAsset = await load('flag', dragonBones.DragonBonesAsset);
    const dragonAtlasAsset = await load('crane_tex', dragonBones.DragonBonesAtlasAsset);
    return Object.assign(node.addComponent(dragonBones.ArmatureDisplay), { dragonAsset, dragonAtlasAsset, armatureName: 'flag' });
}

module.exports = async function (t) {
    const display = await spawn();
    display.playAnimation('unfurl', 1);
    for (const frames of [4, 8, 12, 12]) {
        await t.frames(frames);
        console.log('tip', round(display.armature().getBone('tip').global.x));
        for (const [x, y] of [[20, 20], [-20, 20], [10, 70], [70, 70], [120, 10]]) console.log(x, y, ...(await t.pixel(480 + x, 320 + y)).slice(0, 3));
    }
};
