// An enabled camera draws the view's whole height into its texture each frame, through masks, and blends alpha as it does colour.
module.exports = async function (t) {
    const scene = cc.director.getScene();
    const add = (type, props, parent = scene) => Object.assign(new cc.Node(), props, { parent }).addComponent(type);
    const texture = bytes => {
        const made = new cc.Texture2D();
        made.initWithData(new Uint8Array(bytes), cc.Texture2D.PixelFormat.RGBA8888, 2, 2);
        made.setFilters(cc.Texture2D.Filter.NEAREST, cc.Texture2D.Filter.NEAREST);
        made.packable = false;
        return made;
    };
    const look = async (label, ...spots) => {
        const seen = [];
        for (const [x, y] of spots) seen.push((await t.pixel(x, y)).slice(0, 3).map(v => Math.round(v / 32)).join(' '));
        console.log(label, seen.join(' | '));
    };
    const sprite = (picture, props, parent) =>
        Object.assign(add(cc.Sprite, props, parent), { sizeMode: cc.Sprite.SizeMode.CUSTOM, spriteFrame: new cc.SpriteFrame(picture) });

    const mask = add(cc.Mask, { x: 480, y: 320, width: 400, height: 400 });
    mask.type = cc.Mask.Type.ELLIPSE;
    const shown = sprite(texture(new Array(16).fill(255)), { width: 800, height: 800, opacity: 128 }, mask.node);
    const target = new cc.RenderTexture();
    target.initWithSize(128, 64, cc.gfx.RB_FMT_S8);
    const camera = Object.assign(add(cc.Camera, { x: 480, y: 320 }), { targetTexture: target, clearFlags: 7, backgroundColor: cc.color(0, 0, 0, 0) });
    const texels = () => [[64, 32], [81, 32], [81, 49], [88, 32]].map(([x, y]) => target.readPixels(null, x, y, 1, 1).map(v => Math.round(v / 32)).join(' '));
    await t.frames(2);
    console.log('masked', texels().join(' | '));
    await look('on the screen', [480, 320]);
    camera.enabled = false;
    shown.node.opacity = 255;
    await t.frames(1);
    console.log('kept', texels().join(' | '));
    camera.render(shown.node);
    console.log('below the mask', texels().join(' | '));
    const bytes = new Uint8Array(128 * 64 * 4);
    console.log(target.readPixels(bytes) === bytes, bytes[0], target instanceof cc.Texture2D);
    target.initWithSize();
    console.log(target.width, target.height);
};
