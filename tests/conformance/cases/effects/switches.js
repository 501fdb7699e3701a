// Defines choose code, and the engine gives coordinates and time.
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

    const it = sprite(200), material = it.setMaterial(0, cc.Material.create(await load('paint', cc.EffectAsset)));
    material.setProperty('second', texture([255, 255, 255, 255]));
    await show('defaults');
    material.define('SHOWS_UV', true);
    console.log(material.getDefine('SHOWS_UV'));
    await show('top left', 175, 225);
    await show('bottom right', 225, 175);
    it.node.scaleX = -1;
    await show('mirrored', 175, 225);
    material.define('SHOWS_TIME', true);
    await t.frames(50);
    await show('time');
    await t.frames(60);
    await show('a second later');
};
