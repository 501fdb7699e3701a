// A map's layers, tiles and objects.
module.exports = async function (t) {
    const map = put(new cc.TMXTiledMap('res/map.tmx'), 100, 100), ground = map.getLayer('ground'), { name, x, y, width, height } = map.getObjectGroup('things').getObject('door');
    say(map.getContentSize(), map.getMapSize(), map.getTileSize(), map.getProperty('author'), map.childrenCount, map.getPropertiesForGID(2).solid);
    say(ground.getTileGIDAt(cc.p(1, 0)), ground.getPositionAt(cc.p(1, 0)), ground.getLayerSize(), name, x, y, width, height);
    await t.frames();
    await look(t, 'seen', 116, 148, 148, 148, 180, 148, 116, 116);
    ground.setTileGID(4, cc.p(2, 0));
    ground.removeTileAt(cc.p(0, 0));
    map.setAnchorPoint(0.5, 0.5);
    map.setPosition(148, 132);
    await t.frames();
    await look(t, 'changed', 116, 148, 180, 148);
};
