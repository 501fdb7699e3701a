// DragonBones' images, weighted meshes, colours, displays and nested armatures.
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
    const display = await spawn();
    const show = async (label, ...points) => {
        await t.frames(1);
        for (const [x, y] of points) console.log(label, x, y, ...(await t.pixel(480 + x, 320 + y)).slice(0, 3));
    };
    const load = [[-225, 175], [-175, 175], [-225, 125], [-175, 125], [-140, 175]];
    const flag = [[210, -140], [265, -85], [300, -140], [205, -60]], lamp = [[175, 175], [225, 175], [175, 125]];
    await show('rest', ...load, ...flag, ...lamp);
    display.playAnimation('lift', 1);
    await t.frames(28);
    await show('lifted', ...load, ...flag, ...lamp);
    const slot = display.armature().getSlot('lamp');
    console.log(slot.childArmature.name, slot.childArmature.animation.lastAnimationName);
    const corner = slot.childArmature.display.node.convertToWorldSpace(cc.v2(10, 20));
    console.log('corner', round(corner.x), round(corner.y));
    dragonBones.CCFactory.getInstance().replaceSlotDisplay(display.getArmatureKey(), 'crane', 'load', 'plain', display.armature().getSlot('load'));
    slot.displayIndex = -1;
    await show('replaced', ...load, ...lamp);
    const built = display.buildArmature('lamp');
    console.log(built.node.name, built.armatureName, built.node.parent);
};
