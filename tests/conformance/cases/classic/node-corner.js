// Children are placed from their parent's bottom left corner.
module.exports = async function (t) {
    const parent = put(new cc.Sprite('res/quarters.png'), 200, 200), child = put(new cc.Sprite('res/white.png'), 100, 0, parent);
    const tell = async label => { await t.frames(); const at = child.convertToWorldSpaceAR(cc.p(0, 0)); say(label, at, child.getBoundingBox()); await look(t, 'there', at.x, at.y); };
    await tell('at first');
    parent.setAnchorPoint(0, 1);
    await tell('anchor');
    parent.setAnchorPoint(0.5, 0.5);
    parent.setContentSize(200, 200);
    await tell('size');
    parent.attr({ rotation: 90, scale: 0.5 });
    await tell('turned');
};
