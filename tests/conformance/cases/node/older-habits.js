// A vector as a node's scale, and a built-in component's listeners as the node's own.
module.exports = async function () {
    const node = new cc.Node();
    node.parent = cc.director.getScene();
    node.scale = cc.v2(2, 3);
    console.log('scale', node.scaleX, node.scaleY);
    node.scale = 4;
    console.log('scale', node.scaleX, node.scaleY);
    console.log('listens', node.hasEventListener('touchstart'));
    const slider = node.addComponent(cc.Slider);
    console.log('slider', node.hasEventListener('touchstart'), node.hasEventListener('mousewheel'));
    slider.enabled = false;
    console.log('disabled', node.hasEventListener('touchstart'));
};
