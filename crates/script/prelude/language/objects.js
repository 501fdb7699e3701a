// The helpers of cc.js that work on objects and prototype chains.
import { error } from '../log.js';

/** @typedef {Record<string, any>} Bag */

/** @param {object} target @param {PropertyKey} key @param {unknown} content */
export function value(target, key, content, writable = false, enumerable = false) {
    Object.defineProperty(target, key, { value: content, writable, enumerable, configurable: true });
}

/** Defines a getter and keeps any setter. @param {object} target @param {string} key @param {() => any} getter */
export function get(target, key, getter, enumerable = false, configurable = false) {
    Object.defineProperty(target, key, { get: getter, enumerable, configurable });
}

/** Defines a setter and keeps any getter. @param {object} target @param {string} key @param {(v: any) => void} setter */
export function set(target, key, setter, enumerable = false, configurable = false) {
    Object.defineProperty(target, key, { set: setter, enumerable, configurable });
}

/**
 * @param {object} target @param {string} key @param {() => any} getter
 * @param {((v: any) => void) | boolean} [setter] When it is not a function, it stands for `enumerable`.
 */
export function getset(target, key, getter, setter, enumerable = false, configurable = false) {
    if (typeof setter === 'function') Object.defineProperty(target, key, { get: getter, set: setter, enumerable, configurable });
    else get(target, key, getter, setter, configurable);
}

/** Finds a property on an object or its prototypes. @param {object | null} target @param {string} key */
export function getPropertyDescriptor(target, key) {
    for (; target; target = Object.getPrototypeOf(target)) {
        const descriptor = Object.getOwnPropertyDescriptor(target, key);
        if (descriptor) return descriptor;
    }
    return null;
}

/** Copies enumerable members, inherited ones too, accessors as accessors. @param {object} target @param {object} source @param {(key: string) => boolean} wanted */
export function copyMembers(target, source, wanted) {
    for (const key in source) {
        if (wanted(key)) Object.defineProperty(target, key, /** @type {PropertyDescriptor} */ (getPropertyDescriptor(source, key)));
    }
}

/** @param {Bag} target @param {unknown[]} sources @param {boolean} overwrite */
function merge(target, sources, overwrite) {
    for (const source of sources) {
        if (!source) continue;
        if (typeof source === 'object') copyMembers(target, source, key => overwrite || !(key in target));
        else error(`cc.js.${overwrite ? 'mixin' : 'addon'} takes objects, not a ${typeof source}.`);
    }
    return target;
}

/** @param {Bag | null} target @param {unknown[]} sources */
export const mixin = (target, ...sources) => merge(target || {}, sources, true);

/** Like `mixin`, but keeps what the target has. @param {Bag | null} target @param {unknown[]} sources */
export const addon = (target, ...sources) => merge(target || {}, sources, false);

/** Gives a class a new prototype under `base`, and a copy of its statics. @param {Function & Bag} type @param {Function} base */
export function extend(type, base) {
    Object.assign(type, base);
    type.prototype = Object.create(base.prototype);
    value(type.prototype, 'constructor', type, true);
    return type;
}

/** @param {Function} type @returns {Function | null} */
export const getSuper = type => (type.prototype && Object.getPrototypeOf(type.prototype)?.constructor) || null;

/** @param {unknown} type @param {unknown} base */
export const isChildClassOf = (type, base) =>
    typeof type === 'function' && typeof base === 'function' && (type === base || (!!base.prototype && type.prototype instanceof base));

/** @param {Bag} target */
export function clear(target) {
    for (const key of Object.keys(target)) delete target[key];
}

/** @param {object} target */
export function isEmptyObject(target) {
    for (const _key in target) return false;
    return true;
}
