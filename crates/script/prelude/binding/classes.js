// JavaScript classes for the engine's class table, and JavaScript objects for the engine's objects.
import { host, natives } from '../host.js';
import { Class } from '../language/class.js';
import { Enum } from '../language/enum.js';
import { declareSavedFields } from '../language/fields.js';
import { extend, value } from '../language/objects.js';
import { getClassName, setClassName } from '../language/registry.js';
import { unsupported } from '../log.js';
import { liveGetter } from './members.js';
import { defineSlot, noteOverrides } from './slots.js';
import { kindOf, placeOf, store, tableOf } from './tables.js';

const [NODE, COMPONENT, ASSET, SERVICE] = [0, 1, 2, 3];

/** @typedef {any} Type A constructor, with whatever has been put on it. */

/** Every class by its place in the engine's table, those of scripts included. @type {Type[]} */
export const types = [];
/** The engine's classes by name. @type {Record<string, Type>} */
export const engineTypes = {};

/** `cc.Object`, the base of all that can be destroyed. @constructor */
export function EngineObject() {}
setClassName('cc.Object', EngineObject);

/** The handle and class of the component whose object is being constructed. */
let pending = { handle: 0, type: /** @type {Type} */ (undefined) };

/** @param {any} object @param {number} handle */
function bind(object, handle) {
    object.__handle = handle;
    store(handle, object);
    return object;
}

/** @type {((index: number) => Type)[]} */
const constructors = [];

constructors[NODE] = index =>
    /** @this {any} @param {string} [name] */
    function Node(name) {
        const handle = natives.create(index, name);
        if (new.target) {
            const node = host.newNode(new.target.prototype, handle);
            store(handle, node);
            return node;
        }
        bind(this, handle);
        host.attachNode?.(this, handle);
    };

constructors[COMPONENT] = () =>
    /** @this {any} */
    function Component() {
        // Binding it this early lets a subclass's constructor use the engine's properties.
        if (pending.handle && this instanceof pending.type) {
            bind(this, pending.handle);
            pending.handle = 0;
        }
        this.node = null;
    };

constructors[ASSET] = index =>
    /** @this {any} @param {unknown[]} args */
    function Asset(...args) {
        bind(this, natives.create(index));
        this._init?.(...args);
    };

constructors[SERVICE] = () => function Service() {};

/** Stands for the enums and helpers of a class that the engine lacks, so that scripts that name them load. @param {string} name */
const unsupportedStatics = name =>
    new Proxy(Function.prototype, {
        get(target, key, receiver) {
            if (typeof key !== 'string' || !/^[A-Z]/.test(key)) return Reflect.get(target, key, receiver);
            unsupported(name);
            return {};
        },
    });

/** @param {import('../host.js').ClassDescription} description @param {number} index */
function buildClass({ name, family, base, isUnsupported, isSavedObject, properties, methods, slots, constants }, index) {
    const type = constructors[family](index);
    if (family !== SERVICE) extend(type, base === null ? EngineObject : types[base]);
    const { prototype } = type;
    // Tweens reach these without leaving the engine.
    const native = Object.create(prototype.__nativeProperties ?? null);
    for (const [property, getter, setter, isLive] of properties) {
        const get = host.member(getter), set = setter === null ? undefined : host.member(setter);
        Object.defineProperty(prototype, property, { get: isLive && set ? liveGetter(get, set) : get, set, configurable: true });
        native[property] = setter !== null;
    }
    value(prototype, '__nativeProperties', native);
    const statics = family === SERVICE ? prototype : type;
    for (const [method, member, takesThis] of methods) (takesThis ? prototype : statics)[method] = host.member(member);
    for (const [key, constant] of Object.entries(constants)) {
        const isEnum = typeof constant === 'object' && Object.values(constant).every(number => typeof number === 'number');
        statics[key] = isEnum ? Enum(constant) : constant;
    }
    value(type, 'name', name.slice(name.lastIndexOf('.') + 1));
    value(type, '__index', index);
    if (isSavedObject) declareSavedFields(type, properties.map(([property]) => property));
    for (const [slot, takesTouch] of Object.entries(slots)) defineSlot(type, slot, takesTouch);
    value(type, 'extend', (/** @type {object} */ options) => Class({ ...options, extends: type }), true);
    value(type, '__isUnsupported', isUnsupported);
    if (isUnsupported) Object.setPrototypeOf(type, unsupportedStatics(name));
    if (family !== SERVICE) setClassName(name, type);
    types[index] = engineTypes[name] = type;
}

host.classes.forEach((description, index) => {
    // A service with a plain name is the prelude's own.
    if (description.family !== SERVICE || description.name.includes('.')) buildClass(description, index);
});

/** Gives a class members that are written in JavaScript, accessors included. @param {object} target @param {Record<string, any> & ThisType<any>} members */
export function addMembers(target, members) {
    const descriptors = Object.getOwnPropertyDescriptors(members);
    for (const key in descriptors) descriptors[key].enumerable = !descriptors[key].get;
    Object.defineProperties(target, descriptors);
}

/** Classes whose place is being worked out, to stop at two that require each other. @type {Set<Type>} */
const declaring = new Set();

/** A component class's place in the engine's table. A script's class is added on first use. @param {Type} type @returns {number} */
export function indexOfType(type) {
    if (Object.hasOwn(type, '__index')) return type.__index;
    declaring.add(type);
    const base = indexOfType(Object.getPrototypeOf(type.prototype).constructor);
    const required = type._requireComponent;
    const requires = isComponentType(required) && !declaring.has(required) ? indexOfType(required) : null;
    declaring.delete(type);
    if (!Object.hasOwn(type, '__index')) {
        value(type, '__index', natives.declareClass(getClassName(type), base, type._executionOrder ?? 0, requires));
        types[type.__index] = type;
        noteOverrides(type);
    }
    return type.__index;
}

/** @param {any} type */
export const isComponentType = type =>
    typeof type === 'function' && (type === engineTypes['cc.Component'] || type.prototype instanceof engineTypes['cc.Component']);

/** @param {Type} type @param {number} handle */
function constructComponent(type, handle) {
    const outer = pending;
    pending = { handle, type };
    let component;
    try {
        component = new type();
    } finally {
        pending = outer;
        // A constructor that throws still leaves an object, or the engine would ask for one again and again.
        component = bind(component ?? tableOf(handle)[placeOf(handle)] ?? Object.create(type.prototype), handle);
        component.node = component._node();
    }
    if (type.__unpatched !== type) component._refreshHooks();
    return component;
}

/** The object of a handle whose place is empty: it is parked, or has not been made. @param {number} handle */
export function wrap(handle) {
    const type = types[natives.show(handle)];
    const parked = tableOf(handle)[placeOf(handle)];
    if (parked !== undefined || !type) return parked ?? null;
    if (kindOf(handle) === COMPONENT) return constructComponent(type, handle);
    if (kindOf(handle) === ASSET) return bind(Object.create(type.prototype), handle);
    const node = host.newNode(type.prototype, handle);
    store(handle, node);
    return node;
}
