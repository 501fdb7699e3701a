// Passes draw in order with their own blends, unless the component's is not the usual one.
module.exports = async function (t) {
    const load = (path, type) => new Promise(resolve => cc.resources.load(path, type, (_, asset) => resolve(asset)));
    const texture = bytes => {
        const made = Object.assign(new cc.Texture2D(), { packable: false });
        made.initWithData(new Uint8Array(bytes), cc.Texture2D.PixelFormat.RGBA8888, 1, 1);
        return made;
    };
    const node = (x, props) => Object.assign(new cc.Node(), { x, y: 200, parent: cc.director.getScene() }, props);
    const sprite = (x, props) => Object.assign(node(x, { width: 100, height: 100, ...props }).addComponent(cc.Sprite), {
        sizeMode: cc.Sprite.SizeMode.CUSTOM, spriteFrame: new cc.SpriteFrame(texture([255, 255, 255, 255])),
    });
    const show = async (label, x = 200, y = 200) => {
        await t.frames(1);
        console.log(label, (await t.pixel(x, y)).slice(0, 3).map(v => Math.round(v / 32)).join(' ')); // r g b, 0 to 8
    };

    sprite(200, { width: 400, color: cc.color(64, 128, 255) });
    const it = sprite(200), layers = await load('layers', cc.EffectAsset);
    it.setMaterial(0, cc.Material.create(layers));
    await show('two passes');
    it.setMaterial(0, cc.Material.create(layers, 1));
    await show('second technique');
    it.setMaterial(0, await load('orange', cc.Material));
    it.getMaterial(0).setProperty('second', texture([255, 255, 255, 255]));
    await show('usual');
    it.dstBlendFactor = cc.macro.BlendFactor.ONE;
    await show('of the component');
    const { BLEND_FUNC_ADD: add, BLEND_DST_COLOR: there, BLEND_ZERO: zero } = cc.gfx;
    it.getMaterial(0).setBlend(true, add, there, zero, add, there, zero, 0xffffffff);
    await show('of the variant');
};
