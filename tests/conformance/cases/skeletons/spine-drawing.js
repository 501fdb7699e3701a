// Spine's regions, meshes, skins, attachments, draw order, clipping, two colours and attached nodes.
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
    const show = async (label, ...points) => {
        await t.frames(1);
        for (const [x, y] of points) console.log(label, x, y, ...(await t.pixel(480 + x, 320 + y)).slice(0, 3));
    };
    const slots = [[-220, 170], [-220, 130], [-170, 165], [-170, 130], [-140, 165], [-140, 130]];
    const cloth = [[210, -140], [250, -140], [265, -85], [210, -100], [300, -140], [205, -60]];
    await show('rest', ...slots, ...cloth);
    skeleton.setSkin('night');
    await show(skeleton.findSlot('back').getAttachment().name, ...slots);
    skeleton.setSkin('default');
    skeleton.setAttachment('front', 'plain');
    await show('swapped', ...slots);
    skeleton.setToSetupPose();
    skeleton.useTint = true;
    skeleton.setAnimation(0, 'change', false);
    await show('bent', ...slots, ...cloth);
    await t.frames(20);
    await show('clipped', ...slots, ...cloth);

    const [node] = skeleton.attachUtil.generateAttachedNodes('noScale');
    skeleton.setAnimation(0, 'nod', false);
    await t.frames(8);
    const tip = node.convertToWorldSpaceAR(cc.v2(10, 0));
    console.log(node.name, node.parent.name, node.x, round(tip.x), round(tip.y));
};
