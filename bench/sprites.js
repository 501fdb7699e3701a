// Makes a few sprite nodes and then many, and prints a line once each lot has settled, so that it can be weighed.

/** Allocators give memory back only after a while. */
const SETTLING_MS = 1500;

module.exports = async function (t) {
    const texture = new cc.Texture2D();
    texture.initWithData(new Uint8Array(64).fill(255), cc.Texture2D.PixelFormat.RGBA8888, 4, 4);
    const [frame, scene] = [new cc.SpriteFrame(texture), cc.director.getScene()];
    let sprites = 0;
    for (const wanted of [100, 60100]) {
        for (; sprites < wanted; sprites++) {
            const node = new cc.Node();
            node.setPosition(sprites % 960, sprites % 641);
            node.parent = scene;
            node.addComponent(cc.Sprite).spriteFrame = frame;
        }
        await t.frames(1);
        await t.pixel(1, 1);
        for (const began = t.now(); t.now() - began < SETTLING_MS;) new Uint8Array(1 << 20).fill(1);
        await console.log(JSON.stringify({ sprites }));
        for (const began = t.now(); t.now() - began < 100;);
    }
};
