import { getset } from '../language/objects.js';
import { BUILTIN_CLASS_NAME } from '../language/registry.js';
import { lerp, nextPow2, toDegree, toRadian } from './scalar.js';

/** Clamps between bounds given in either order. NaN gives the upper one. @param {number} n @param {number} a @param {number} b @returns {number} */
export const clampf = (n, a, b) => (a > b ? clampf(n, b, a) : n < a ? a : n < b ? n : b);

/** `cc.misc`. */
export const misc = {
    BUILTIN_CLASSID_RE: BUILTIN_CLASS_NAME,
    NextPOT: nextPow2,
    clampf,
    lerp,
    degreesToRadians: toRadian,
    radiansToDegrees: toDegree,
    /** @param {number} n */
    clamp01: n => clampf(n, 0, 1),
    /** Keeps one value as it is, and several as an array. @param {Record<string, unknown>} map @param {string} key @param {unknown} item */
    pushToMap(map, key, item, atFront = false) {
        const held = map[key];
        if (!held) map[key] = item;
        else if (Array.isArray(held)) held[atFront ? 'unshift' : 'push'](item);
        else map[key] = atFront ? [item, held] : [held, item];
    },
    /**
     * Makes accessors out of methods.
     * @param {Function} type
     * @param {string[]} usual Properties with methods named `getName` and `setName`.
     * @param {Record<string, string[]>} [others] Properties with the names of their two methods.
     */
    propertyDefine({ prototype }, usual, others = {}) {
        const methods = usual.map(name => [name, ['get', 'set'].map(verb => verb + name[0].toUpperCase() + name.slice(1))]);
        for (const [name, [getter, setter]] of Object.entries({ ...Object.fromEntries(methods), ...others })) {
            getset(prototype, name, prototype[getter], prototype[setter]);
        }
    },
};
