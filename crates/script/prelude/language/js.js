import { Pool, array } from './collections.js';
import { addon, clear, extend, get, getPropertyDescriptor, getSuper, getset, isChildClassOf, isEmptyObject, mixin, set, value } from './objects.js';
import { classesById, classesByName, getClassById, getClassByName, getClassId, getClassName, setClassId, setClassName, unregisterClass } from './registry.js';

/** Each argument fills the first `%s`, or `%d` too if it is a number, or else is appended. @param {unknown[]} parts */
function formatStr(...parts) {
    if (parts.length === 0) return '';
    const [format, ...rest] = parts;
    let text = '' + format;
    for (const part of rest) {
        const slot = typeof part === 'number' ? /%[ds]/ : /%s/;
        text = slot.test(text) ? text.replace(slot, () => '' + part) : text + ' ' + part;
    }
    return text;
}

/** Forwards an old name to a new one. Both may be dotted. @param {object} target @param {string} oldName @param {string} newName */
function obsolete(target, oldName, newName, writable = false) {
    const [from, to] = [oldName, newName].map(name => name.slice(name.lastIndexOf('.') + 1));
    /** @this {Record<string, unknown>} */
    function read() {
        return this[to];
    }
    /** @this {Record<string, unknown>} @param {unknown} content */
    function write(content) {
        this[to] = content;
    }
    getset(target, from, read, writable && write);
}

/** `cc.js`. */
export const js = {
    addon, array, clear, extend, formatStr, get, getClassByName, getClassName, getPropertyDescriptor, getSuper, getset,
    isChildClassOf, isEmptyObject, mixin, obsolete, Pool, set, setClassName, unregisterClass, value,
    _getClassById: getClassById,
    _getClassId: getClassId,
    _setClassId: setClassId,
    get _registeredClassIds() {
        return { ...classesById };
    },
    get _registeredClassNames() {
        return { ...classesByName };
    },
    createMap: () => Object.create(null),
    /** @param {unknown} subject */
    isNumber: subject => typeof subject === 'number' || subject instanceof Number,
    /** @param {unknown} subject */
    isString: subject => typeof subject === 'string' || subject instanceof String,
    /** @param {unknown[]} args */
    shiftArguments: (...args) => args.slice(1),
    /** @param {object} target @param {string} _owner @param {Record<string, string>} renames */
    obsoletes(target, _owner, renames, writable = false) {
        for (const oldName in renames) obsolete(target, oldName, renames[oldName], writable);
    },
};
