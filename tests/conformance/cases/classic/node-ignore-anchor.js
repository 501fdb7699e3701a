// A layer is placed by its corner, and scales and turns about its middle.
module.exports = async function (t) {
    const layer = put(new cc.LayerColor(cc.color(255, 0, 0), 100, 60), 200, 100), child = put(new cc.Node(), 10, 10, layer);
    say(layer.getBoundingBox(), child.convertToWorldSpace(cc.p(0, 0)));
    layer.scale = 2;
    await t.frames();
    say(layer.getBoundingBox(), child.convertToWorldSpace(cc.p(0, 0)));
    await look(t, 'scaled', 155, 75, 145, 75);
    layer.ignoreAnchorPointForPosition(false);
    await t.frames();
    say(layer.getBoundingBox(), layer.getPosition());
};
