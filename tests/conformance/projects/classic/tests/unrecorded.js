// What earlier versions of the original did and its documents describe, but 3.17 does not do with WebGL.
module.exports = async function (t) {
    const expect = async (what, x, y, color) => {
        const seen = (await t.pixel(x, y)).slice(0, 3).join();
        if (seen !== color) throw new Error(`${what} is ${seen}, not ${color}`);
    };

    const texture = put(new cc.RenderTexture(200, 100), 300, 300), stamp = new cc.Sprite('res/quarters.png');
    stamp.setPosition(40, 40);
    texture.beginWithClear(255, 255, 255, 255);
    stamp.visit();
    texture.end();

    const plain = put(new cc.Sprite(), 500, 100), batch = put(new cc.SpriteBatchNode('res/quarters.png'));
    plain.setTextureRect(cc.rect(0, 0, 200, 100));
    plain.color = cc.color(0, 0, 255);
    batch.setBlendFunc(cc.SRC_ALPHA, cc.ONE);
    put(new cc.Sprite(batch.texture), 500, 100, batch);

    const stencil = new cc.Sprite('res/white.png');
    put(new cc.LayerColor(cc.color(0, 255, 0), 200, 200), 0, 0, put(new cc.ClippingNode(stencil), 700, 100));
    stencil.runAction(cc.moveBy(0.02, 100, 100));

    const early = new cc.Node();
    put(new (cc.Node.extend({ onEnter() { this.addChild(early); this._super(); } }))());
    if (!early.running) throw new Error('a child that was added before `_super` has not entered');

    await t.frames(5);
    await expect('the top left of a visited sprite', 225, 305, '255,0,0');
    await expect('its bottom right', 255, 275, '255,255,0');
    await expect('the rest of the texture', 380, 330, '255,255,255');
    await expect('a sprite with no texture', 590, 100, '0,0,255');
    await expect("a sprite with its batch's blend", 485, 115, '255,0,255');
    await expect('where a stencil has moved', 800, 200, '0,255,0');
    await expect('where it was', 705, 105, '0,0,0');
};
