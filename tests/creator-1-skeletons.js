// Run on the conformance project `skeletons` as Creator 1: events have a `detail`, and built armatures a `display`.
const load = (path, type) => new Promise((done) => cc.loader.loadRes(path, type, (_, asset) => done(asset)));

module.exports = async function (t) {
    const node = Object.assign(new cc.Node(), { parent: cc.director.getScene() });
    const dragonAsset = await load('crane_ske', dragonBones.DragonBonesAsset);
    const dragonAtlasAsset = await load('crane_tex', dragonBones.DragonBonesAtlasAsset);
    const component = Object.assign(node.addComponent(dragonBones.ArmatureDisplay), { dragonAsset, dragonAtlasAsset, armatureName: 'crane' });
    const heard = [];
    component.addEventListener(dragonBones.EventObject.START, (event) => heard.push(event.detail.animationState.name));
    component.playAnimation('swing', 0);

    const { display } = component.buildArmature('crane');
    display.setPosition(cc.p(30, 40));
    node._sgNode.addChild(display);
    await t.frames(3);
    const seen = [heard, node.childrenCount, node.children[0].y].join();
    if (seen !== 'swing,1,40') throw new Error(seen);
};
