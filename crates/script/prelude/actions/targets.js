// How the engine is told of an action's or a timer's target, and of a timer's function.
import { ASSETS } from '../binding/tables.js';

/** @type {WeakMap<object, number>} */
const keys = new WeakMap();
let lastKey = 0;

/** A number that stands for an object. @param {object} object */
export function keyOf(object) {
    let key = keys.get(object);
    if (key === undefined) keys.set(object, (key = ++lastKey));
    return key;
}

/** Nodes and components stand for themselves, and so do the numbers that the engine has given back. @param {any} target */
export const nameOf = target => (typeof target === 'number' || ((target.__handle ?? ASSETS) & 3) < ASSETS ? target : keyOf(target));
