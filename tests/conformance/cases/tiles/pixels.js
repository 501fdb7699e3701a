// What is drawn: flips, offsets, order, tiles with nodes, animation, and nodes between rows.
module.exports = async function (t) {
    const r = v => (typeof v === 'number' ? Math.round(v * 100) / 100 + 0 : v);
    const log = (...parts) => console.log(parts.map(part => String(r(part))).join(' '));
    const make = (name, x = 480, y = 320) => {
        const node = Object.assign(new cc.Node(name), { x, y, parent: cc.director.getScene() });
        return Object.assign(node.addComponent(cc.TiledMap), { tmxAsset: cc.find(name).getComponent(cc.TiledMap).tmxAsset });
    };
    const px = async (x, y) => (await t.pixel(x, y)).slice(0, 3).map(v => Math.round(v / 80)).join('');
    const grid = async (label, left, top, columns, rows, step) => {
        for (let row = 0; row < rows; row++) {
            const seen = [];
            for (let column = 0; column < columns; column++) seen.push(await px(left + column * step, top - row * step));
            log(label, seen.join('|'));
        }
    };
    const square = make('square'), overlap = make('overlap', 100, 100), ground = square.getLayer('ground');
    await t.frames();
    await grid('square', 424, 360, 8, 6, 16);
    await grid('shifted', 324, 360, 2, 6, 16);
    await grid('overlap', 76, 133, 10, 10, 8);
    const shown = [];
    for (let frame = 0; frame < 14; frame++) {
        await t.frames(5);
        shown.push(await px(520, 280), await px(160, 74));
    }
    log('animated', shown.join('|'));
    Object.assign(ground.getTiledTileAt(0, 0, true).node, { x: 200, y: -100, scale: 2, angle: 90, color: cc.color(80, 255, 255) });
    Object.assign(ground.getTiledTileAt(1, 0, true).node, { opacity: 85 });
    Object.assign(ground.getTiledTileAt(2, 0, true).node, { active: false });
    await t.frames();
    await grid('moved', 500, 290, 12, 12, 24);
    await grid('left behind', 424, 360, 6, 2, 16);
    const white = new cc.Texture2D();
    white.initWithData(new Uint8Array(16).fill(255), cc.Texture2D.PixelFormat.RGBA8888, 2, 2);
    const user = new cc.Node();
    Object.assign(user.addComponent(cc.Sprite), { sizeMode: 0, spriteFrame: new cc.SpriteFrame(white) }).node.setContentSize(400, 400);
    ground.setTileGIDAt(2, 3, 2);
    ground.addUserNode(user);
    for (const [x, y] of [[-40, 40], [10, 10], [10, -10], [40, -20], [40, 90], [-90, 0], [0, -90]]) {
        user.setPosition(x, y);
        await t.frames(2);
        await grid(`user ${x} ${y}`, 424, 360, 4, 3, 32);
    }
};
