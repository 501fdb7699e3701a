// Callbacks, tags, and a node that removes itself.
module.exports = async function (t) {
    const node = put(talking(cc.Node, 'node')), tagged = cc.moveBy(9, 1, 1);
    tagged.setTag(4);
    node.runAction(tagged);
    say(node.getActionByTag(4) === tagged);
    node.stopActionByTag(4);
    node.runAction(cc.sequence(cc.callFunc(function (target, data) { say(this.id, target === node, data); }, { id: 1 }, 'data'), cc.delayTime(0.04), cc.removeSelf()));
    await t.frames(6);
    say(node.parent, node.x);
};
