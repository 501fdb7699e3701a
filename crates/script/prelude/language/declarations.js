// What each class has declared through cc.Class or decorators, merged with what its bases and mixins have.
import { get, getSuper } from './objects.js';

/** @import { Attributes } from './attributes.js' */

/**
 * @typedef {object} Declaration
 * @property {Map<string, Attributes>} properties The class's own.
 * @property {Function[]} mixins
 * @property {() => void} [pending] Declares properties that were given as a function.
 */

/** @type {WeakMap<Function, Declaration>} */
const declarations = new WeakMap();

/** @param {unknown} type */
export const isDeclared = type => declarations.has(/** @type {Function} */ (type));

/** The declaration of a class, which is started if there is none. @param {Function} type */
export function declarationOf(type) {
    let declaration = declarations.get(type);
    if (!declaration) {
        declarations.set(type, (declaration = { properties: new Map(), mixins: [] }));
        get(type, '__props__', () => fieldsOf(type).map(([name]) => name), false, true);
        get(type, '__values__', () => serializableFieldsOf(type).map(([name]) => name), false, true);
    }
    return declaration;
}

/** The bases of a class, nearest first, without `Object`. @param {Function} type */
export function getInheritanceChain(type) {
    const chain = [];
    for (let base = getSuper(type); base && base !== Object; base = getSuper(base)) chain.push(base);
    return chain;
}

/** Every property of a class, inherited ones first. An override keeps the attributes it leaves out. @param {Function} type @returns {Map<string, Attributes>} */
export function propertiesOf(type) {
    const base = getSuper(type);
    const all = base ? propertiesOf(base) : new Map();
    const declaration = declarations.get(type);
    if (!declaration) return all;
    const { pending } = declaration;
    declaration.pending = undefined;
    pending?.();
    for (const properties of [...declaration.mixins.map(propertiesOf), declaration.properties]) {
        for (const [name, attributes] of properties) all.set(name, { ...all.get(name), ...attributes });
    }
    return all;
}

/** The properties that hold a value, as opposed to accessors. @param {Function} type */
export const fieldsOf = type => [...propertiesOf(type)].filter(([, attributes]) => 'default' in attributes);

/** @param {Function} type */
export const serializableFieldsOf = type => fieldsOf(type).filter(([, attributes]) => attributes.serializable !== false);

/** @param {Function} type @param {string} name @param {Attributes} attributes */
export function addAttributes(type, name, attributes) {
    const { properties } = declarationOf(type);
    properties.set(name, { ...properties.get(name), ...attributes });
}

/**
 * Records a property, and gives the accessor that it asks for, if any.
 * One with `notify` is an accessor over a field named `_N$name`.
 * @param {Function} type @param {string} name @param {Attributes} written
 * @returns {Pick<PropertyDescriptor, 'get' | 'set'> | undefined}
 */
export function declareProperty(type, name, written) {
    const { get: getter, set: setter, notify, override: _override, ...attributes } = written;
    if (!('default' in attributes)) {
        addAttributes(type, name, getter ? { ...attributes, serializable: false } : attributes);
        return getter || setter ? { get: getter, set: setter } : undefined;
    }
    if (!notify) {
        addAttributes(type, name, attributes);
        return undefined;
    }
    const field = '_N$' + name;
    const { default: _default, ...shown } = attributes;
    addAttributes(type, field, attributes);
    addAttributes(type, name, { ...shown, serializable: false });
    return {
        /** @this {Record<string, unknown>} */
        get() {
            return this[field];
        },
        /** @this {Record<string, unknown>} */
        set(content) {
            const old = this[field];
            this[field] = content;
            notify.call(this, old);
        },
    };
}
