// Turns the many ways to write a property into one record of attributes.
import { ValueType } from '../math/value-type.js';
import { Enum } from './enum.js';
import { isChildClassOf } from './objects.js';

/** @typedef {Record<string, any>} Attributes */

/** A type that JavaScript has no constructor for. @constructor @param {string} name @param {unknown} initial */
export function PrimitiveType(name, initial) {
    this.name = name;
    this.default = initial;
}

PrimitiveType.prototype.toString = function () {
    return this.name;
};

export const IntegerType = new PrimitiveType('Integer', 0);
export const FloatType = new PrimitiveType('Float', 0);
export const BooleanType = new PrimitiveType('Boolean', false);
export const StringType = new PrimitiveType('String', '');

/** @type {Map<unknown, PrimitiveType>} */
const primitives = new Map();
primitives.set(Number, FloatType).set(Boolean, BooleanType).set(String, StringType);

/** @param {any} type @returns {Attributes} */
function describeType(type) {
    if (Array.isArray(type)) return describeType(type[0]);
    if (type instanceof PrimitiveType || primitives.has(type)) return { type: primitives.get(type) ?? type };
    if (typeof type === 'function') return { type: 'Object', ctor: type };
    return Enum.isEnum(type) ? { type: 'Enum', enumList: Enum.getList(type) } : {};
}

/** Reads a property as it is written in `properties`, or given to `@property`. @param {any} written @returns {Attributes} */
export function toAttributes(written) {
    if (written?.constructor === Object) {
        const { type, url, ...rest } = written;
        return { ...rest, ...describeType(type ?? url), ...(url && { isUrl: true }) };
    }
    if (written instanceof PrimitiveType) return { default: written.default };
    // Only the first item counts, as the type: `[1, 2]` starts empty.
    if (Array.isArray(written)) return { default: [], ...describeType(written) };
    if (typeof written !== 'function') return { default: written };
    return { default: isChildClassOf(written, ValueType) ? new written() : null, ...describeType(written) };
}

/**
 * What makes a default afresh for each instance, or `undefined` if instances share it.
 * As in Cocos, an array or a plain object starts empty whatever it was written with.
 * @param {any} initial @returns {(() => unknown) | undefined}
 */
export function defaultFactory(initial) {
    if (typeof initial === 'function') return initial;
    if (initial instanceof ValueType) return () => initial.clone();
    if (Array.isArray(initial)) return () => [];
    return initial && typeof initial === 'object' ? () => ({}) : undefined;
}
