// An image mask is stretched over its node, and keeps the pixels that reach its threshold. With no frame it hides nothing.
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

    const mask = add(cc.Mask, { x: 300, y: 300, width: 100, height: 100 });
    sprite(texture(new Array(16).fill(255)), { width: 200, height: 200 }, mask.node);
    const show = async (label, props) => {
        Object.assign(mask, props);
        await t.frames(1);
        await look(label, [275, 325], [325, 325], [275, 275], [325, 275], [380, 300]);
    };
    await show('no frame', { type: cc.Mask.Type.IMAGE_STENCIL });
    await show('frame', { spriteFrame: new cc.SpriteFrame(texture([255, 128, 20, 0].flatMap(alpha => [255, 0, 0, alpha]))) });
    for (const alphaThreshold of [0, 0.05, 0.6]) await show(`threshold ${alphaThreshold}`, { alphaThreshold });
    await show('inverted', { inverted: true });
    await show('ellipse', { type: cc.Mask.Type.ELLIPSE, inverted: false });
    console.log(mask.spriteFrame, mask.segements);
};
