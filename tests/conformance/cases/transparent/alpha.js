// Under cc.macro.ENABLE_TRANSPARENT_CANVAS the frame has alpha, and its colours are divided by that when they are read.
module.exports = async function (t) {
    const texture = new cc.Texture2D(), node = new cc.Node();
    texture.initWithData(new Uint8Array([200, 100, 40, 255]), cc.Texture2D.PixelFormat.RGBA8888, 1, 1);
    node.addComponent(cc.Sprite).spriteFrame = new cc.SpriteFrame(texture);
    Object.assign(node, { parent: cc.find('Canvas'), width: 100, height: 100, opacity: 128 });
    const near = async (x, y) => (await t.pixel(x, y)).map(channel => Math.round(channel / 20) * 20).join(' ');
    for (const background of [cc.color(0, 0, 0, 255), cc.color(0, 0, 0, 0), cc.color(20, 40, 60, 120)]) {
        cc.Camera.main.backgroundColor = background;
        await t.frames(1);
        console.log(await near(480, 320), '|', await near(5, 5));
    }
    const pen = Object.assign(new cc.Node(), { parent: node.parent, x: 200 }).addComponent(cc.Graphics);
    pen.fillColor = cc.color(200, 100, 40, 128);
    pen.fillRect(-50, -50, 100, 100);
    cc.Camera.main.backgroundColor = cc.color(0, 0, 0, 255);
    await t.frames(1);
    console.log('graphics', await near(680, 320));
};
