// A property calls the method that a subclass has replaced.
module.exports = async function () {
    const Node = cc.Node.extend({ setOpacity(opacity) { say('setOpacity', opacity); cc.Node.prototype.setOpacity.call(this, opacity / 2); }, setVisible(visible) { say('setVisible', visible); cc.Node.prototype.setVisible.call(this, visible); } });
    const node = new Node();
    node.opacity = 100;
    node.attr({ visible: false, x: 4 });
    say(node.opacity, node.visible, node.getPositionX());
};
