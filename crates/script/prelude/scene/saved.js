// Gives script components the values that a scene or a prefab has saved for them.
import { entries, global, natives } from '../host.js';
import { savedFields } from '../language/fields.js';
import { getClassById } from '../language/registry.js';
import { ValueType } from '../math/value-type.js';

/** @param {any} value @param {any} record */
function readValueType(value, record) {
    for (const key of value.constructor.__values__ ?? []) value[key] = record[key] ?? value[key];
    return value;
}

/** What a field that was declared with `url` holds for its assets. Creator 1 has its own. */
export const reading = { url: (/** @type {any} */ content) => content };

/** @param {string} text The records, by index. @param {[number, any][]} components @param {[number, any][]} objects */
entries.readComponents = (text, components, objects) => {
    const records = JSON.parse(text);
    const made = new Map([...objects, ...components]);

    /** Values go straight into the declared fields. One whose default is a value type keeps that type. @param {any} target @param {any} record */
    function readFields(target, record) {
        const fields = savedFields(target.constructor) ?? (target.__handle ? [] : Object.keys(target).map(name => ({ name })));
        for (const { name, formerName = name, editorOnly, isUrl } of /** @type {any[]} */ (fields)) {
            const saved = record[formerName] === undefined ? record[name] : record[formerName];
            if (saved === undefined || editorOnly) continue;
            const old = target[name], isInline = typeof saved === 'object' && saved && saved.__id__ === undefined;
            target[name] = isInline && old instanceof ValueType ? readValueType(new (/** @type {any} */ (old).constructor)(), saved) : read(saved);
            if (isUrl) target[name] = reading.url(target[name]);
        }
    }

    /** @param {any} saved @param {number} [index] The record's own, if it can be pointed at. @returns {any} */
    function read(saved, index) {
        if (typeof saved !== 'object' || saved === null) return saved ?? null;
        if (saved.__uuid__) return natives.asset(saved.__uuid__);
        if (saved.__id__ !== undefined) return made.has(saved.__id__) ? made.get(saved.__id__) : read(records[saved.__id__], saved.__id__);
        if (saved.__type__ === 'TypedArray') return /^\w+\d+(Clamped)?Array$/.test(saved.ctor) ? global[saved.ctor]?.from(saved.array) : null;
        /** @type {any} */
        const type = saved.__type__ && getClassById(saved.__type__);
        if (saved.__type__ && !type) return natives.warnOnce(`the class ${saved.__type__} is missing`) ?? null;
        const value = type ? new type() : Array.isArray(saved) ? [] : {};
        if (index !== undefined) made.set(index, value);
        if (value instanceof ValueType) readValueType(value, saved);
        else if (type) readFields(value, saved);
        else for (const key of Object.keys(saved)) if (key !== '__proto__') value[key] = read(saved[key]);
        return value;
    }

    for (const [index, component] of components) readFields(component, records[index]);
};
