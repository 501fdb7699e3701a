import { get } from '../language/objects.js';
import { getClassName, setClassName } from '../language/registry.js';

/** @typedef {{ x: number, y: number }} XY */
/** @typedef {XY & { z: number }} XYZ */
/** @typedef {XYZ & { w: number }} XYZW */
/** @typedef {{ width: number, height: number }} Extent */
/** @typedef {{ m: Float64Array }} Matrix A square matrix, column by column. */

/** The base of the types that are copied by value. @constructor */
export function ValueType() {}

/** @param {string} method @returns {(this: object) => never} */
const abstract = method =>
    function () {
        throw new Error(`${getClassName(this)} does not implement ${method}.`);
    };

ValueType.prototype.clone = abstract('clone');
ValueType.prototype.equals = abstract('equals');
ValueType.prototype.lerp = abstract('lerp');
ValueType.prototype.set = abstract('set');
setClassName('cc.ValueType', ValueType);

/**
 * @template T
 * @param {string} name @param {new (...args: any[]) => T} type @param {string[]} fields
 * @param {object} statics @param {Record<string, unknown> & ThisType<T>} members Methods and accessors.
 */
export function defineValueType(name, type, fields, statics, members) {
    // The prototype stays the same object, as some of the statics are instances already.
    Object.setPrototypeOf(type.prototype, ValueType.prototype);
    Object.assign(type, statics, { __props__: fields, __values__: fields });
    const descriptors = Object.getOwnPropertyDescriptors(members);
    // Accessors stay out of `for...in`, which games use to copy values.
    for (const key in descriptors) descriptors[key].enumerable = !descriptors[key].get;
    Object.defineProperties(type.prototype, descriptors);
    setClassName(name, type);
}

/**
 * Each `NAME` gives a new value whenever it is read, and `NAME_R` gives one shared value.
 * @param {(new (...args: any[]) => object) & Record<string, any>} type @param {Record<string, number[]>} constants
 */
export function defineConstants(type, constants) {
    for (const name in constants) {
        const [a, b, c, d] = constants[name];
        get(type, name, () => new type(a, b, c, d));
        type[name + '_R'] = type[name];
    }
}

/** Gives members second names. @param {Record<string, any>} target @param {Record<string, string>} aliases */
export function alias(target, aliases) {
    for (const name in aliases) target[name] = target[aliases[name]];
}

/** @param {number[]} numbers */
export const formatTuple = (...numbers) => `(${numbers.map(n => n.toFixed(2)).join(', ')})`;
