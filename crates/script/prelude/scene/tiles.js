// The parts of tiled maps that are overloads or JavaScript values.
import { addMembers, engineTypes } from '../binding/classes.js';

/**
 * A cell is given as a point or as two numbers.
 * @param {any[]} args @returns {any[]} The column, the row, and the arguments after them.
 */
const cell = ([first, ...rest]) => (typeof first === 'object' && first ? [first.x, first.y, ...rest] : [first, ...rest]);

addMembers(engineTypes['cc.TiledLayer'].prototype, {
    /** @param {unknown[]} at */
    getPositionAt(...at) { return this._positionAt(...cell(at)); },
    /** @param {unknown[]} at */
    getTileGIDAt(...at) { return this._gidAt(...cell(at)); },
    /** @param {unknown[]} at */
    getTileFlagsAt(...at) { return this._flagsAt(...cell(at)); },
    /** @param {number} gid @param {unknown[]} at */
    setTileGIDAt(gid, ...at) { this._setGidAt(gid, ...cell(at)); },
    /** @param {ArrayLike<number>} gids @param {number} column @param {number} row @param {number} columns */
    setTilesGIDAt(gids, column, row, columns) { this._setGids(Array.from(gids ?? []), column, row, columns); },
    getTiles() { return new Uint32Array(this._tileBytes().slice().buffer); },
    /** @param {number} [index] */
    getTexture(index) { return this.getTextures()[index ?? 0] ?? null; },
    /** @param {unknown} texture */
    setTexture(texture) { this.setTextures([texture]); },
    /** @param {number} [index] */
    getTileSet(index) { return this.getTileSets()[index ?? 0] ?? null; },
});

// Games write on the objects that they are given, so they get the same ones each time.
addMembers(engineTypes['cc.TiledObjectGroup'].prototype, {
    getObjects() {
        if (this._revisionRead !== this._revision) [this._revisionRead, this._objects] = [this._revision, this._readObjects()];
        return this._objects;
    },
    /** @param {string} name */
    getObject(name) { return this.getObjects().find((/** @type {any} */ object) => object.name === name) ?? null; },
});
