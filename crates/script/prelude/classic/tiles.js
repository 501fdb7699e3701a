// TMX maps: the nodes that the engine's map builds, under this dialect's classes.
import { assetAt } from './assets.js';
import { cc, counted, creator, define } from './class.js';
import { Node, attach, engine } from './node.js';

const { TileFlag } = creator.TiledMap;
Object.assign(cc, counted('TMX_ORIENTATION_', 'ORTHO HEX ISO'), {
    TMX_TILE_HORIZONTAL_FLAG: TileFlag.HORIZONTAL, TMX_TILE_VERTICAL_FLAG: TileFlag.VERTICAL, TMX_TILE_DIAGONAL_FLAG: TileFlag.DIAGONAL,
    TMX_TILE_FLIPPED_ALL: TileFlag.FLIPPED_ALL, TMX_TILE_FLIPPED_MASK: TileFlag.FLIPPED_MASK,
});

/** Methods that the node's component has under the same names. @param {string} names @returns {import('./class.js').Functions} */
const passed = names => Object.fromEntries(names.split(' ').map(name => [name, /** @type {import('./class.js').Method} */ (function (...args) { return this.__painter[name](...args); })]));

/** Makes one of the engine's own nodes an instance of a class. @param {any} component @param {any} Type */
const adopt = (component, Type) => Object.assign(Object.setPrototypeOf(component.node, Type.prototype), { __painter: component });

/** A tile that is moved, tinted or hidden as a node. */
const Tile = define(Node, {});

const TMXLayer = (cc.TMXLayer = define(Node, {
    ...passed('getLayerName setLayerName getLayerSize getMapTileSize getLayerOrientation getProperties getProperty getPositionAt getTileGIDAt getTileFlagsAt getTiles getTexture'),
    getTileSet() { return this.__painter.getTileSet(); },
    setTileGID(gid, ...cell) { this.__painter.setTileGIDAt(gid, ...cell); },
    removeTileAt(...cell) { this.setTileGID(0, ...cell); },
    getTileAt(x, y) {
        if (!this.getTileGIDAt(x, y)) return null;
        const tile = this.__painter.getTiledTileAt(x.x ?? x, x.y ?? y, true);
        if (!tile.node.__isNode) adopt(tile, Tile).attr({ anchorX: 0, anchorY: 0, ...this.getMapTileSize(), _running: this._running });
        return tile.node;
    },
    removeChild(child, cleansUp) {
        if (child instanceof Tile) this.removeTileAt(child.__painter.x, child.__painter.y);
        Node.prototype.removeChild.call(this, child, cleansUp);
    },
}, 'layerName properties tiles layerOrientation'));

cc.TMXObjectGroup = creator.TiledObjectGroup;
const { _readObjects: readObjects } = cc.TMXObjectGroup.prototype;
/** A shape's `y` is that of its bottom, and an image's is that already. */
cc.TMXObjectGroup.prototype._readObjects = function () {
    return readObjects.call(this).map((/** @type {any} */ object) => (object.gid ? object : Object.assign(object, { y: object.y - object.height })));
};
Object.assign(cc.TMXObjectGroup.prototype, { objectNamed: cc.TMXObjectGroup.prototype.getObject, propertyNamed: cc.TMXObjectGroup.prototype.getProperty });

const TMXTiledMap = (cc.TMXTiledMap = define(Node, {
    ctor(url) {
        Node.prototype.ctor.call(this);
        this.attr({ __painter: attach(this, 'cc.TiledMap'), __layers: [], __groups: [] });
        if (url) TMXTiledMap.prototype.initWithTMXFile.call(this, url);
    },
    initWithTMXFile(url) {
        const map = Object.assign(this.__painter, { tmxAsset: assetAt(url) });
        this.attr({ __layers: map.getLayers().map((/** @type {any} */ layer) => adopt(layer, TMXLayer)), __groups: map.getObjectGroups() });
        this.__layers.forEach((/** @type {any} */ layer, /** @type {number} */ at) => layer.attr({ ignoreAnchor: true, tag: at, zIndex: at }));
        // The original draws only the tile layers.
        for (const child of engine._watchChildren.call(this)) if (!child.__isNode) child.removeFromParent();
        return !!map.tmxAsset;
    },
    ...passed('getMapSize getTileSize getMapOrientation getProperties getProperty getPropertiesForGID'),
    propertiesForGID(gid) { return this.getPropertiesForGID(gid); },
    allLayers() { return this.__layers.slice(); },
    getLayer(name) { return this.__layers.find((/** @type {any} */ layer) => layer.getLayerName() === name) ?? null; },
    getObjectGroups() { return this.__groups; },
    getObjectGroup(name) { return this.__groups.find((/** @type {any} */ group) => group.getGroupName() === name) ?? null; },
    getMapWidth() { return this.getMapSize().width; },
    getMapHeight() { return this.getMapSize().height; },
    getTileWidth() { return this.getTileSize().width; },
    getTileHeight() { return this.getTileSize().height; },
}, 'properties mapOrientation objectGroups mapWidth mapHeight tileWidth tileHeight'));
