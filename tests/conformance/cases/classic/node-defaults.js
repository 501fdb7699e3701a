// What each kind of node starts as.
module.exports = async function (t) {
    const kinds = { node: new cc.Node(), scene: new cc.Scene(), layer: new cc.Layer(), color: new cc.LayerColor(), sprite: cc.Sprite.create('res/white.png'), menu: new cc.Menu(), draw: new cc.DrawNode(), clip: new cc.ClippingNode() };
    for (const [name, node] of Object.entries(kinds)) say(name, node.getContentSize(), node.getAnchorPoint(), node.getPosition(), node.isIgnoreAnchorPointForPosition(), node.cascadeOpacity, node.cascadeColor, node.tag, node.zIndex, node.running);
};
