// A drawn stencil, inverted, and a sprite as one.
module.exports = async function (t) {
    const stencil = new cc.DrawNode(), clip = put(new cc.ClippingNode(stencil), 100, 100);
    stencil.drawRect(cc.p(0, 0), cc.p(50, 50), cc.color.WHITE, 0, cc.color.WHITE);
    put(new cc.LayerColor(cc.color(0, 255, 0), 200, 200), 0, 0, clip);
    const tell = async label => { await t.frames(5); await look(t, label, 125, 125, 225, 125, 350, 125); };
    await tell('at first');
    clip.inverted = true;
    await tell('inverted');
    clip.attr({ inverted: false, stencil: new cc.Sprite('res/quarters.png') });
    clip.stencil.setPosition(20, 20);
    await tell('sprite');
};
