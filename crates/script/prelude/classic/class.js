// `cc.Class.extend`, and the short forms in which this dialect's own classes are written.
import { engineTypes } from '../binding/classes.js';
import { global } from '../host.js';
import { getPropertyDescriptor, value } from '../language/objects.js';
import { unsupported } from '../log.js';

/** @typedef {(this: any, ...args: any[]) => any} Method */
/** @typedef {Record<string, Method | string | number | boolean | null>} Members */
/** @typedef {Record<string, Method>} Functions */

/** Creator's `cc`, which classic games do not see: they have other classes of the same names. @type {Record<string, any>} */
export const creator = global.cc;
/** @type {Record<string, any>} */
export const cc = {};
/** @type {Record<string, any>} */
export const ccui = {};

/** @param {string} name */
export const capital = name => name[0].toUpperCase() + name.slice(1);

/** The properties that go straight to the engine until a class replaces one of their methods, by those methods' stem. @type {Record<string, string>} */
export const directProperties = Object.create(null);

/** Gives a property that calls `getStem` or `isStem`, and `setStem`. @param {any} prototype @param {string} name @param {string} stem */
function route(prototype, name, stem) {
    const getter = prototype[`is${stem}`] ? `is${stem}` : `get${stem}`, setter = `set${stem}`;
    Object.defineProperty(prototype, name, { get() { return this[getter](); }, set(given) { this[setter](given); }, configurable: true });
}

/** @param {Function} method @param {any} base @param {string} name */
const withSuper = (method, base, name) => /** @this {any} */ function () {
    const outer = this._super;
    this._super = base[name];
    try {
        return method.apply(this, arguments);
    } finally {
        this._super = outer;
    }
};

const EngineNode = engineTypes['cc.Node'], NO_NAME = [''];
let lastId = 0;

/** @param {any} Base @param {Record<string, any>[]} parts @param {boolean} isGames Whether its methods may use `_super`. @returns {any} */
function subclass(Base, parts, isGames) {
    const base = Base.prototype, prototype = Object.create(base), isNode = base.__isNode || parts[0]?.__isNode;
    /** @constructor */
    function Class() {
        /** @type {any} */
        let self = this;
        if (isNode && new.target) self = Reflect.construct(EngineNode, NO_NAME, new.target);
        else if (isNode && !self.__handle) EngineNode.call(self, '');
        self.__instanceId = ++lastId;
        self.ctor?.apply(self, arguments);
        return self;
    }
    Object.assign(Class, { prototype, extend, implement: (/** @type {object} */ members) => Object.assign(prototype, members) });
    value(prototype, 'constructor', Class, true);
    for (const members of parts) {
        for (const name in members) {
            const descriptor = /** @type {PropertyDescriptor} */ (getPropertyDescriptor(members, name)), member = descriptor.value;
            if (typeof member === 'function') {
                const usesSuper = isGames && typeof base[name] === 'function' && /\b_super\b/.test(String(member));
                value(prototype, name, usesSuper ? withSuper(member, base, name) : member, true, true);
                const stem = name.replace(/^(set|get|is)/, '');
                if (isNode && stem !== name && directProperties[stem]) route(prototype, directProperties[stem], stem);
            } else if (!('value' in descriptor) || !getPropertyDescriptor(base, name)?.set) {
                // A value for one of the engine's properties would hide that from every instance.
                Object.defineProperty(prototype, name, descriptor);
            }
        }
    }
    return Class;
}

/** @this {any} @param {Record<string, any>[]} parts */
export function extend(...parts) {
    return subclass(this, parts, true);
}

/** @type {any} */
export const Class = (cc.Class = Object.assign(function () {}, { extend }));

/** Gives a class its `create`, under any other names that it has too. @param {any} Type @param {string} [others] @returns {any} */
export function creatable(Type, others = '') {
    for (const name of `create ${others}`.trim().split(' ')) Type[name] = function (/** @type {unknown[]} */ ...args) { return new Type(...args); };
    return Type;
}

/**
 * One of this dialect's classes.
 * @param {any} Base @param {Members} members
 * @param {string} [properties] Parted by spaces. Each calls the methods of its own name, or of the stem after its colon.
 */
export function define(Base, members, properties = '') {
    const Type = creatable(subclass(Base, [members], false));
    for (const [name, stem = capital(name)] of properties.split(' ').filter(Boolean).map(each => each.split(':'))) route(Type.prototype, name, stem);
    return Type;
}

/** @param {any} prototype @param {string} stem @param {Method} get @param {Method} set */
function accessors(prototype, stem, get, set) {
    Object.assign(prototype, { [`get${stem}`]: get, [`is${stem}`]: get, [`set${stem}`]: set });
    route(prototype, stem[0].toLowerCase() + stem.slice(1), stem);
}

/** Gives a class values that it keeps as `__name`, each with its methods and property. @param {any} Type @param {Record<string, unknown>} defaults @param {string} [onChange] A method's name. */
export function keep({ prototype }, defaults, onChange) {
    for (const [name, initial] of Object.entries(defaults)) {
        const field = `__${name}`;
        prototype[field] = initial;
        accessors(prototype, capital(name), function () { return this[field]; }, function (given) {
            this[field] = given;
            if (onChange) this[onChange]();
        });
    }
}

/** Likewise for values that are properties of a part, such as a component. @param {any} Type @param {string} part The field that holds it. @param {string} names Each may have the part's own name after a colon. */
export function forward({ prototype }, part, names) {
    for (const [name, own = name] of names.split(' ').map(each => each.split(':'))) {
        accessors(prototype, capital(name), function () { return this[part][own]; }, function (given) { this[part][own] = given; });
    }
}

/** Constants that count up from 0. @param {string} prefix @param {string} names */
export const counted = (prefix, names) => Object.fromEntries(names.split(' ').map((name, number) => [prefix + name, number]));

/** Methods that only say that they are not supported. @param {string} owner @param {string} names @returns {Functions} */
export const lacking = (owner, names) => Object.fromEntries(names.split(' ').map(name => [name, () => unsupported(`${owner}.${name}`)]));

/** Methods that ask for what the engine does anyway. @param {string} names @returns {Functions} */
export const needless = names => Object.fromEntries(names.split(' ').map(name => [name, () => {}]));

/** Members that say that they are not supported when they are named, and are then a stand-in. @param {any} owner @param {string} ownerName @param {string} names @param {unknown} standIn */
export function absent(owner, ownerName, names, standIn) {
    for (const name of names.split(' ')) {
        Object.defineProperty(owner, name, { get: () => unsupported(`${ownerName}.${name}`) ?? standIn, set(given) { value(owner, name, given, true, true); }, configurable: true });
    }
}
