// Makes SPRITES sprite nodes, says so, and stays for a while, so that the process can be weighed.

function addSprites(count) {
    const texture = new cc.Texture2D();
    texture.initWithData(new Uint8Array(64).fill(255), cc.Texture2D.PixelFormat.RGBA8888, 4, 4);
    const [frame, scene] = [new cc.SpriteFrame(texture), cc.director.getScene()];
    for (let i = 0; i < count; i++) {
        const node = new cc.Node();
        node.setPosition(i % 960, i % 641);
        node.parent = scene;
        node.addComponent(cc.Sprite).spriteFrame = frame;
    }
}

module.exports = async function (t) {
    await t.pixel(1, 1);
    addSprites(Number(t.env.SPRITES));
    await t.frames(2);
    console.log('made');
    for (const began = t.now(); t.now() - began < 2000;);
};
