// Conversions and transforms.
module.exports = async function (t) {
    const parent = put(new cc.Sprite('res/white.png'), 300, 200), node = put(new cc.Sprite('res/quarters.png'), 10, 20, parent);
    parent.attr({ scaleX: 2, rotation: 30 });
    node.attr({ anchorX: 0.25, rotation: -45 });
    await t.frames();
    say(node.convertToWorldSpace(cc.p(5, 6)), node.convertToWorldSpaceAR(cc.p(5, 6)), node.convertToNodeSpace(cc.p(300, 200)), node.convertToNodeSpaceAR(cc.p(300, 200)));
    const { a, b, c, d, tx, ty } = node.getNodeToParentTransform();
    say(a, b, c, d, tx, ty, node.getBoundingBox(), node.getAnchorPointInPoints());
};
