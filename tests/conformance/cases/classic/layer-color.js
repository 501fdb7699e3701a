// Flat colour and gradients.
module.exports = async function (t) {
    const flat = put(new cc.LayerColor(cc.color(255, 255, 0, 128), 100, 100));
    const gradient = put(new cc.LayerGradient(cc.color(255, 0, 0), cc.color(0, 0, 255)), 200, 0);
    await t.frames();
    say(flat.opacity, flat.color, gradient.getContentSize(), gradient.startColor);
    await look(t, 'seen', 50, 50, 150, 50, 400, 635, 400, 320, 400, 5);
};
