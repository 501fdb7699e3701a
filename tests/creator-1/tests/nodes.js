// Tags, z indices, opacity and the turn of each axis, as they are saved, copied and set.
module.exports = async function (t) {
    const canvas = cc.find('Canvas'), saved = canvas.getChildByTag(7);
    for (const node of [saved, cc.instantiate(saved)]) {
        same([node.name, node.getTag(), node.getLocalZOrder(), node.rotationX, node.rotationY, node.cascadeOpacity], ['Saved', 7, 5, 10, 30, false]);
    }
    same([saved.position instanceof cc.Vec2, saved.getPosition() instanceof cc.Vec2, saved.getScale()], [true, true, 1]);

    const parent = box(0, 0);
    [1e6, 0.5, 0.25, 99999].forEach((z, tag) => parent.addChild(new cc.Node(), z, tag));
    await t.frames(1);
    same(parent.children.map(child => [child.tag, child.zIndex]), [[2, 0.25], [1, 0.5], [3, 99999], [0, 1e6]]);
    parent.removeChildByTag(3);
    same([parent.childrenCount, parent.getChildByTag(3)], [3, null]);

    parent.opacity = -20;
    same(parent.getOpacity(), -20);

    const place = (x, y) => (point => [point.x, point.y])(parent.convertToWorldSpaceAR(cc.p(x, y)));
    parent.setScale(2, 3);
    parent.rotationY = 60;
    same([place(1, 0), place(0, 1)], [[1, -1.73], [0, 3]]);
    parent.rotation = 90;
    same([parent.rotationX, parent.rotationY, place(1, 0), place(0, 1)], [90, 90, [0, -2], [3, 0]]);
    parent.runAction(cc.rotateBy(0.11, 10, 40));
    await t.frames(10);
    same([parent.rotationX, parent.rotationY], [100, 130]);
};
