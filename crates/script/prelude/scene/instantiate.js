// `cc.instantiate`. The engine copies nodes and its own components, and this copies what scripts have declared.
import { entries, natives } from '../host.js';
import { savedFields } from '../language/fields.js';
import { error } from '../log.js';
import { ValueType } from '../math/value-type.js';

/** @param {any} source @param {any} target @param {Map<object, unknown>} copies */
function copyFields(source, target, copies) {
    const fields = savedFields(source.constructor);
    if (fields) for (let i = 0; i < fields.length; i++) target[fields[i].name] = copy(source[fields[i].name], copies);
    else if (!source.__handle) for (const key of Object.keys(source)) target[key] = copy(source[key], copies);
    return target;
}

/** @param {any} value @param {Map<object, unknown>} copies What has been copied so far, which closes cycles. @returns {any} */
function copy(value, copies, isRoot = false) {
    if (typeof value !== 'object' || value === null) return value;
    if (value.__handle) return natives.copyOf(value);
    if (value instanceof ValueType) return value.clone();
    if (ArrayBuffer.isView(value)) return /** @type {any} */ (value).slice?.() ?? value;
    if (copies.has(value)) return copies.get(value);
    const prototype = Object.getPrototypeOf(value);
    const isPlain = prototype === null || prototype === Object.prototype;
    // Nothing says how to copy an instance of a class that declares nothing, so it is shared.
    if (!isPlain && !isRoot && !Array.isArray(value) && !savedFields(value.constructor)) return value;
    const made = isPlain ? Object.create(prototype) : new value.constructor();
    copies.set(value, made);
    if (!isPlain && !Array.isArray(value)) return copyFields(value, made, copies);
    for (const key of Object.keys(value)) made[key] = copy(value[key], copies);
    return made;
}

/** @param {any[]} pairs Each component, then its copy. */
entries.copyComponents = pairs => {
    const copies = new Map();
    for (let i = 0; i < pairs.length; i += 2) copyFields(pairs[i], pairs[i + 1], copies);
};

/** @param {any} original A node, a prefab or plain data. */
export function instantiate(original) {
    if (original?._instantiate) return original._instantiate();
    if (typeof original === 'object' && original && !original.__handle) return copy(original, new Map(), true);
    if (original?.__handle && !original.node && savedFields(original.constructor)) return natives.copyOf(original);
    error(`cc.instantiate cannot copy ${original?.__handle ? 'a component or an asset by itself' : original}.`);
    return null;
}
