// The tables through which the engine finds JavaScript objects, and the islands of those that it may collect.
import { entries, host } from '../host.js';

export const [NODES, COMPONENTS, ASSETS, HELD] = [0, 1, 2, 3];

/** @type {any[][]} */
export const tables = [[], [], [], []];

/** Which table a handle names. Handles are too large to be integers, for which `%` is slow. @param {number} handle */
export const kindOf = handle => handle & 3;

/** @param {number} handle */
export const tableOf = handle => tables[handle & 3];

/** @param {number} handle */
export const placeOf = handle => (handle / 4) >>> 0;

/** Places are handed out in any order, and an array with a long gap would turn into a slow dictionary. @param {number} handle @param {unknown} object */
export function store(handle, object) {
    const table = tables[handle & 3], place = (handle / 4) >>> 0;
    while (table.length < place) table.push(undefined);
    table[place] = object;
}

const held = tables[HELD];
/** @type {number[]} */
const vacant = [];

/** @param {unknown} value */
export function hold(value) {
    const place = vacant.length ? /** @type {number} */ (vacant.pop()) : held.length;
    held[place] = value;
    return place;
}

/** @param {number[]} places */
entries.letGo = places => {
    for (let i = 0; i < places.length; i++) {
        held[places[i]] = undefined;
        vacant.push(places[i]);
    }
};

/** @typedef {[handle: number, object: any][]} Island */

const ISLAND = Symbol('island');
/** By the handle of their first member. @type {Map<number, WeakRef<Island>>} */
const islands = new Map();

/** @type {number[]} */
const collected = [];
// Looking at every weak reference would keep its island through the collection that is under way.
const registry = new FinalizationRegistry((/** @type {number} */ name) => collected.push(name));

/** Moves objects out of the tables. They keep each other alive, and nothing else here does. @param {number[]} handles */
entries.park = handles => {
    /** @type {Island} */
    const island = [];
    for (const handle of handles) {
        const object = tableOf(handle)[placeOf(handle)];
        if (object === undefined) continue;
        island.push([handle, object]);
        store(handle, undefined);
        if (kindOf(handle) !== HELD) Reflect.defineProperty(object, ISLAND, { value: island, writable: true, configurable: true });
    }
    islands.set(handles[0], new WeakRef(island));
    registry.register(island, handles[0]);
    host.noteParked?.(handles.length);
};

/** @param {number} name */
entries.unpark = name => {
    for (const [handle, object] of islands.get(name)?.deref() ?? []) {
        store(handle, object);
        if (kindOf(handle) !== HELD) Reflect.set(object, ISLAND, undefined);
    }
    islands.delete(name);
};

// A name may since have gone to a newer island of the same tree.
entries.takenIslands = () => collected.splice(0).filter(name => !islands.get(name)?.deref() && islands.delete(name));
