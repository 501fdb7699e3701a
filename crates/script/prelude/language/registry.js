// Classes by name, as scripts ask for them, and by id, as saved files do.
import { error } from '../log.js';
import { value } from './objects.js';

/** @type {Record<string, Function>} */
export const classesByName = Object.create(null);
/** @type {Record<string, Function>} */
export const classesById = Object.create(null);

/** Matches the names of the engine's own classes. */
export const BUILTIN_CLASS_NAME = /^(?:cc|dragonBones|sp|ccsg)\..+/;

/** @param {Function} type @param {string} key @returns {string} What the class itself, and no base, was registered as. */
const ownKey = (type, key) => (type.prototype && Object.hasOwn(type.prototype, key) ? type.prototype[key] : '');

/** @param {Record<string, Function>} table @param {string} key @param {Function} type */
function forget(table, key, type) {
    const old = ownKey(type, key);
    if (table[old] === type) delete table[old];
}

/** @param {Record<string, Function>} table @param {string} key @param {string} name @param {Function} type */
function register(table, key, name, type) {
    forget(table, key, type);
    value(type.prototype, key, name);
    if (name in table) error(`Two classes are registered as "${name}". The first one is kept.`);
    else if (name) table[name] = type;
}

/** @param {string} id @param {Function} type */
export function setClassId(id, type) {
    register(classesById, '__cid__', id, type);
}

/** Names a class. The name is also its id, unless it has one. @param {string} name @param {Function} type */
export function setClassName(name, type) {
    register(classesByName, '__classname__', name, type);
    if (name && !ownKey(type, '__cid__') && !(name in classesById)) setClassId(name, type);
}

/** @param {any} subject A class or an instance. @returns {string} */
export function getClassName(subject) {
    const type = typeof subject === 'function' ? subject : subject?.constructor;
    if (typeof type !== 'function' || type === Object) return '';
    return ownKey(type, '__classname__') || type.name;
}

/** @param {any} subject A class or an instance. */
export function getClassId(subject) {
    const type = typeof subject === 'function' ? subject : subject?.constructor;
    return type ? ownKey(type, '__cid__') : '';
}

/** @param {string} name @returns {Function | undefined} */
export const getClassByName = name => classesByName[name];

/** @param {string} id @returns {Function | undefined} */
export const getClassById = id => classesById[id];

/** @param {Function[]} types */
export function unregisterClass(...types) {
    for (const type of types) {
        forget(classesByName, '__classname__', type);
        forget(classesById, '__cid__', type);
    }
}
