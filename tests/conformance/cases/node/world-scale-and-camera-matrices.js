// A node's scale and rotation in the world, a camera's matrices, and settings that games touch as they start.
module.exports = async function (t) {
    const round = (numbers) => Array.from(numbers, (number) => Math.round(number * 100) / 100 + 0).join(' ');
    const parent = Object.assign(new cc.Node(), { parent: cc.director.getScene(), scaleX: 2, scaleY: 3, angle: 20 });
    const child = Object.assign(new cc.Node(), { parent, scaleX: 0.5, scaleY: -1, angle: 40 });
    const [scale, turn] = [child.getWorldScale(cc.v3()), child.getWorldRotation(cc.quat())];
    console.log('scale', round([scale.x, scale.y]), 'rotation', round([turn.z, turn.w]));

    const camera = Object.assign(new cc.Node(), { parent: cc.director.getScene(), x: 100, y: 50 }).addComponent(cc.Camera);
    camera.zoomRatio = 2;
    await t.frames(1);
    for (const method of ['getWorldToScreenMatrix2D', 'getScreenToWorldMatrix2D']) {
        const { m } = camera[method](cc.mat4());
        console.log(method, round([m[0], m[1], m[4], m[5], m[12], m[13]]));
    }

    cc.assetManager.downloader.maxConcurrency += 4;
    cc.Label.clearCharCache();
    console.log(cc.assetManager.downloader.maxConcurrency, cc.Object.Flags.DontSave, cc.Prefab.OptimizationPolicy.MULTI_INSTANCE);
};
