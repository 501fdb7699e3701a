// A material's values come from its variant, its file and its effect, in that order.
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

    const shared = await load('orange', cc.Material), [first, second] = [sprite(200), sprite(400)];
    shared.setProperty('second', texture([255, 255, 255, 255]));
    [first, second].forEach(it => it.setMaterial(0, shared));
    await show('from the file');
    const own = first.getMaterial(0);
    console.log(own.name, own.getProperty('gain'), own.getProperty('missing'));
    own.setProperty('gain', 1);
    await show('own');
    await show('other', 400);
    shared.setProperty('gain', 0.25);
    await show('own after shared');
    await show('other after shared', 400);
    for (const ink of [cc.color(0, 64, 255), new cc.Vec4(1, 0, 0.5, 1), [0, 1, 0, 0.5], new Float32Array([1, 1, 1, 1])]) {
        own.setProperty('ink', ink);
        await show('ink');
    }
    own.setProperty('second', texture([255, 0, 128, 255]));
    await show('second texture');
    first.spriteFrame = new cc.SpriteFrame(texture([128, 255, 255, 255]));
    await show('new frame');
    first.node.opacity = 128;
    await show('faded');
    first.setMaterial(0, cc.Material.getBuiltinMaterial('2d-sprite'));
    await show('plain again');
};
