// Offsets, hidden layers, text objects, and layers that follow their map's anchor.
module.exports = async function (t) {
    const r = v => (typeof v === 'number' ? Math.round(v * 100) / 100 + 0 : v);
    const log = (...parts) => console.log(parts.map(part => String(r(part))).join(' '));
    const make = (name, x = 480, y = 320) => {
        const node = Object.assign(new cc.Node(name), { x, y, parent: cc.director.getScene() });
        return Object.assign(node.addComponent(cc.TiledMap), { tmxAsset: cc.find(name).getComponent(cc.TiledMap).tmxAsset });
    };
    const show = n => {
        log(n.name, n.active, 'at', n.x, n.y, 'size', n.width, n.height, 'anchor', n.anchorX, n.anchorY, n.angle, n.color.g, n.getComponents(cc.Component).map(c => cc.js.getClassName(c)));
        n.children.forEach(show);
    };
    const map = make('overlap'), layer = map.getLayer('ground'), label = cc.find('things/text3', map.node)?.getComponent(cc.Label);
    show(map.node);
    log(label?.string, label?.fontSize, label?.lineHeight, label?.overflow, label?.horizontalAlign, label?.verticalAlign);
    log(layer.getPositionAt(1, 1).x, layer.getPositionAt(1, 1).y, map.getObjectGroup('things').getObjects().map(o => o.name + o.type));
    const square = make('square');
    square.node.setAnchorPoint(0, 0.25);
    await t.frames();
    show(square.node);
    square.tmxAsset = map.tmxAsset;
    await t.frames();
    show(square.node);
};
