// What the tests share.
window.same = function (actual, expected) {
    const text = value => JSON.stringify(value, (_, part) => (typeof part === 'number' ? Math.round(part * 100) / 100 : part));
    if (text(actual) !== text(expected)) throw new Error(`${text(actual)} is not ${text(expected)}`);
};

/** A node of 100 by 100 in the scene or under another, in a flat colour if one is given. */
window.box = function (x, y, color, parent = cc.director.getScene()) {
    const node = new cc.Node();
    if (color) {
        node.addComponent(cc.Sprite).spriteFrame = cc.find('Canvas').getComponent('Holder').frame;
        node.color = color;
    }
    node.parent = parent;
    node.setContentSize(100, 100);
    node.setPosition(x, y);
    return node;
};
