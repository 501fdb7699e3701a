// The nodes that a map makes, and where its tiles are, in each orientation.
module.exports = async function (t) {
    const r = v => (typeof v === 'number' ? Math.round(v * 100) / 100 + 0 : v);
    const log = (...parts) => console.log(parts.map(part => String(r(part))).join(' '));
    const make = (name, x = 480, y = 320) => {
        const node = Object.assign(new cc.Node(name), { x, y, parent: cc.director.getScene() });
        return Object.assign(node.addComponent(cc.TiledMap), { tmxAsset: cc.find(name).getComponent(cc.TiledMap).tmxAsset });
    };
    for (const name of ['square', 'iso', 'hex-x', 'hex-x-even', 'hex-y', 'hex-y-odd']) {
        const map = make(name), layer = map.getLayer('ground');
        await t.frames();
        const show = n => {
            log(n.name, n.active, 'at', n.x, n.y, 'size', n.width, n.height, 'anchor', n.anchorX, n.anchorY, 'angle', n.angle, 'scale', n.scaleX, n.scaleY, n.opacity, n.getComponents(cc.Component).map(c => cc.js.getClassName(c)));
            n.children.forEach(show);
        };
        show(map.node);
        log(map.getMapOrientation(), map.getMapSize().width, map.getMapSize().height, map.getTileSize().width, map.getTileSize().height);
        log('places', ...[[0, 0], [1, 0], [0, 1], [3, 2]].flatMap(([x, y]) => [layer.getPositionAt(x, y).x, layer.getPositionAt(cc.v2(x, y)).y]));
        for (const o of map.getObjectGroup('things').getObjects()) log(o.name, o.x, o.y, ...(o.points || o.polylinePoints || []).flatMap(p => [p.x, p.y]));
    }
};
