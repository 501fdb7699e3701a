import { getInheritanceChain, isDeclared, serializableFieldsOf } from './declarations.js';

/** @typedef {{ name: string, formerName: string | undefined, editorOnly: boolean, isUrl?: boolean }} SavedField */

/** @type {WeakMap<Function, SavedField[] | undefined>} */
const cache = new WeakMap();

/**
 * The fields that scenes and `cc.instantiate` carry for a class, those of its bases included.
 * @param {Function} type
 * @returns {SavedField[] | undefined} `undefined` if neither it nor a base came from `cc.Class` or a decorator.
 */
export function savedFields(type) {
    let fields = cache.get(type);
    if (fields || cache.has(type)) return fields;
    if ([type, ...getInheritanceChain(type)].some(isDeclared)) {
        fields = serializableFieldsOf(type).map(([name, { formerlySerializedAs, editorOnly, isUrl }]) => ({
            name,
            formerName: formerlySerializedAs,
            editorOnly: !!editorOnly,
            isUrl,
        }));
    }
    cache.set(type, fields);
    return fields;
}

/** Says what scenes carry for one of the engine's classes. @param {Function} type @param {string[]} names */
export function declareSavedFields(type, names) {
    cache.set(type, names.map(name => ({ name, formerName: undefined, editorOnly: false })));
}
