// A radial fill sweeps true angles anticlockwise from the right, round a centre that is kept inside the node.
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
    const quarters = texture([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255]);
    const sprite = (picture, props, parent) =>
        Object.assign(add(cc.Sprite, props, parent), { sizeMode: cc.Sprite.SizeMode.CUSTOM, spriteFrame: new cc.SpriteFrame(picture) });

    const dial = sprite(quarters, { x: 300, y: 300, width: 400, height: 200 });
    Object.assign(dial, { type: cc.Sprite.Type.FILLED, fillType: cc.Sprite.FillType.RADIAL });
    const spots = [[480, 320], [390, 380], [340, 380], [200, 350], [200, 250], [330, 220], [480, 280]];
    for (const [fillStart, fillRange, x] of [[0, 0.125, 0.5], [0.1, -0.3, 0.5], [0.6, 0.7, 0.3], [0, 1, 0.5], [0, 0, 0.5], [0.25, 0.25, 2]]) {
        Object.assign(dial, { fillStart, fillRange, fillCenter: cc.v2(x, 0.5) });
        await t.frames(1);
        await look(`${fillStart} ${fillRange} ${x}`, ...spots);
    }
};
