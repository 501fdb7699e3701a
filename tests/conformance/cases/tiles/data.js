// Properties, objects and tile ids, and changing tiles.
module.exports = async function (t) {
    const r = v => (typeof v === 'number' ? Math.round(v * 100) / 100 + 0 : v);
    const log = (...parts) => console.log(parts.map(part => String(r(part))).join(' '));
    const make = (name, x = 480, y = 320) => {
        const node = Object.assign(new cc.Node(name), { x, y, parent: cc.director.getScene() });
        return Object.assign(node.addComponent(cc.TiledMap), { tmxAsset: cc.find(name).getComponent(cc.TiledMap).tmxAsset });
    };
    const map = make('square'), layer = map.getLayer('ground'), group = map.getObjectGroup('things');
    const plain = v => (v instanceof cc.Color ? [v.r, v.g, v.b, v.a] : v && typeof v === 'object' ? Object.keys(v).sort().filter(k => v[k] !== undefined && typeof v[k] !== 'function').map(k => `${k}=${JSON.stringify(plain(v[k]))}`).join(';').replace(/["\\]/g, '') : v);
    log(plain(map.getProperties()), map.getProperty('speed') + 1, map.getProperty('none'));
    log(plain(map.getPropertiesForGID(2)), map.getPropertiesForGID(99));
    log(map.getLayers().map(l => l.getLayerName()), map.getObjectGroups().map(g => g.getGroupName()), map.getLayer('none'), map.getObjectGroup('none'));
    log(plain(layer.getProperties()), layer.getProperty('depth'), layer.getLayerOrientation(), layer.getLayerSize().width, layer.getMapTileSize().height);
    log(plain(group.getProperties()), group.getProperty('kind'), group.getPositionOffset().x, group.getPositionOffset().y, group.getObject('none'));
    group.getObjects().forEach(o => log(plain(o)));
    log('same', group.getObject('box') === group.getObject('box'));
    log(Array.from(layer.getTiles()));
    log(layer.getTileGIDAt(0, 1), layer.getTileFlagsAt(1, 1), layer.getTileFlagsAt(cc.v2(3, 1)), layer.getTileGIDAt(cc.v2(3, 0)), layer.getTileGIDAt(1.9, 0));
    layer.setTileGIDAt(2, 3, 0);
    layer.setTileGIDAt(3, cc.v2(0, 0), cc.TiledMap.TileFlag.VERTICAL);
    layer.setTilesGIDAt([4, 3, 2, 1], 1, 1, 2);
    log(Array.from(layer.getTiles()));
    try { layer.getTileGIDAt(4, 0); } catch (e) { log('outside throws'); }
    const tile = layer.getTiledTileAt(2, 0, true);
    log(!layer.getTiledTileAt(1, 0), tile === layer.getTiledTileAt(2, 0), tile.x, tile.y, tile.gid, tile.node.x, tile.node.y, tile.node.parent.name);
    tile.gid = 1;
    tile.x = 1;
    log(layer.getTileGIDAt(2, 0), tile.gid, tile.node.x, layer.getTiledTileAt(2, 0), tile === layer.getTiledTileAt(1, 0));
    const user = new cc.Node('user');
    log(layer.addUserNode(user), layer.addUserNode(user), user.parent.name, layer.removeUserNode(user), user.parent, layer.removeUserNode(user));
    map.tmxAsset = cc.find('iso').getComponent(cc.TiledMap).tmxAsset;
    await t.frames();
    log(map.node.children.map(n => n.name), map.node.width, map.getLayer('ground') === layer);
    map.tmxAsset = null;
    await t.frames();
    log(map.node.children.map(n => n.name), map.getLayers().length);
};
