// Tags, names, removal and sorting.
module.exports = async function (t) {
    const root = put(new cc.Node()), names = () => root.children.map(child => child.getName() || child.tag);
    root.addChild(new cc.Node(), 2, 7);
    root.addChild(new cc.Node(), 1, 'one');
    root.addChild(new cc.Node(), 1, 'two');
    say(names(), root.getChildByTag(7).zIndex, root.getChildByName('two').parent === root, root.getChildByTag(8));
    await t.frames();
    say(names());
    root.getChildByTag(7).setLocalZOrder(1);
    root.reorderChild(root.getChildByName('one'), 5);
    await t.frames();
    say(names());
    root.removeChildByTag(7);
    root.getChildByName('one').removeFromParent();
    say(names(), root.childrenCount);
    root.removeAllChildren();
    say(root.getChildrenCount());
};
