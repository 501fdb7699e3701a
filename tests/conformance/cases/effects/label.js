// An effect on a label has coordinates that run over the whole of its node.
module.exports = async function (t) {
    const effect = await new Promise(resolve => cc.resources.load('paint', cc.EffectAsset, (_, asset) => resolve(asset)));
    const font = await new Promise(resolve => cc.resources.load('blocks', cc.Font, (_, asset) => resolve(asset)));
    const white = new cc.Texture2D();
    white.initWithData(new Uint8Array(4).fill(255), cc.Texture2D.PixelFormat.RGBA8888, 1, 1);
    const node = Object.assign(new cc.Node(), { x: 400, y: 300, parent: cc.director.getScene() });
    const label = Object.assign(node.addComponent(cc.Label), { string: 'AA', font, fontSize: 200, lineHeight: 200 });
    const material = label.setMaterial(0, cc.Material.create(effect));
    material.setProperty('second', white);
    material.define('SHOWS_UV', true);
    await t.frames(2);
    for (const share of [-0.25, 0.25]) {
        console.log((await t.pixel(400 + share * node.width, 300)).slice(0, 3).map(v => Math.round(v / 32)).join(' '));
    }
};
