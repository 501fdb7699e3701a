// Tiled maps: the older names for a layer's tiles, and objects that answer for their own properties.
import { addMembers, engineTypes } from '../binding/classes.js';
import { Vec2 } from '../math/vec2.js';

const [Layer, Group] = ['TiledLayer', 'TiledObjectGroup'].map(name => engineTypes[`cc.${name}`].prototype);

addMembers(Layer, {
    /** @param {unknown[]} args */
    setTileGID(...args) { this.setTileGIDAt(...args); },
    /** @param {unknown[]} cell */
    removeTileAt(...cell) { this.setTileGIDAt(0, ...cell); },
    /** @param {any} x A column, or a point. @param {number} [y] */
    getTileAt(x, y) { return this.getTileGIDAt(x, y) ? this.getTiledTileAt(x.x ?? x, x.y ?? y, true).node._sgNode : null; },
});

/** @type {Record<string, any> & ThisType<any>} */
const objectMembers = {
    getObjectName() { return this.name; },
    getProperties() { return this; },
    /** @param {string} name */
    getProperty(name) { return this[name]; },
    /** Games read an object's place and size here. */
    get sgNode() { return this; },
    getPosition() { return new Vec2(this.x, this.y); },
};

const { _readObjects: readObjects } = Group;
if (readObjects) {
    Group._readObjects = function () {
        return readObjects.call(this).map((/** @type {object} */ object) => Object.setPrototypeOf(object, objectMembers));
    };
}
