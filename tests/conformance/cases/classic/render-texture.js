// A texture is centred on its node, and keeps what it was cleared to.
module.exports = async function (t) {
    const texture = put(new cc.RenderTexture(200, 100), 300, 300);
    texture.beginWithClear(255, 255, 255, 255);
    texture.end();
    await t.frames(2);
    await look(t, 'seen', 225, 305, 255, 275, 380, 330, 420, 300);
};
