// A label whose text is taken away keeps its node's size until it is enabled again.
module.exports = async function (t) {
    const node = new cc.Node();
    node.parent = cc.director.getScene();
    const label = Object.assign(node.addComponent(cc.Label), { string: 'hello' });
    await t.frames(1);
    const { width } = node;
    label.string = '';
    await t.frames(2);
    console.log('kept', width > 0, node.width === width);
    node.active = false;
    node.active = true;
    await t.frames(1);
    console.log('enabled again', node.width);
};
