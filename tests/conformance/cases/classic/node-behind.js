// A child with a z below 0 is drawn behind its parent.
module.exports = async function (t) {
    const parent = put(new cc.LayerColor(cc.color(255, 0, 0), 100, 100), 100, 100), child = new cc.LayerColor(cc.color(0, 255, 0), 150, 50);
    parent.addChild(child, -1);
    await t.frames();
    await look(t, 'behind', 120, 120, 220, 120);
    child.zIndex = 0;
    await t.frames();
    await look(t, 'in front', 120, 120, 120, 180);
};
