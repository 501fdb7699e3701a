import { PrimitiveType, toAttributes } from './attributes.js';
import { deferDefaults, makeConstructor } from './construction.js';
import { addAttributes, declarationOf, declareProperty, getInheritanceChain, isDeclared, propertiesOf } from './declarations.js';
import { copyMembers, extend, getPropertyDescriptor, getSuper, value } from './objects.js';
import { getClassName } from './registry.js';
import { registerDefinedClass } from './script-frames.js';

export { BooleanType, FloatType, IntegerType, StringType } from './attributes.js';

/** @import { Attributes } from './attributes.js' */

/** With `exposesNames`, a constructor has its class's name, for a debugger to show. */
export const classOptions = { exposesNames: false };

const RESERVED = new Set(['name', 'extends', 'mixins', 'ctor', '__ctor__', 'constructor', 'properties', 'statics', 'editor']);
const CALLS_SUPER = /\._super\b/;
const DELIMITER = '$_$';

/** Gives a class the members of its mixins that it lacks. A later mixin wins. @param {Function} type @param {Function[]} mixins */
export function applyMixins(type, mixins) {
    declarationOf(type).mixins.push(...mixins);
    for (const mixin of [...mixins].reverse()) {
        copyMembers(type.prototype, mixin.prototype, key => !Object.hasOwn(type.prototype, key));
        copyMembers(type, mixin, key => !Object.hasOwn(type, key));
    }
}

/** Keeps the `editor` options that matter in a running game, as statics, which subclasses inherit. @param {Record<string, any>} type @param {Attributes} options */
export function applyEditorOptions(type, options) {
    for (const key of ['executionOrder', 'requireComponent', 'disallowMultiple']) {
        if (options[key] !== undefined) type['_' + key] = options[key];
    }
}

/** What `cc.Class` and `@ccclass` both do to a class. @param {Function} type @param {string} [name] */
export function finishClass(type, name) {
    declarationOf(type);
    value(type, '$super', getSuper(type), true);
    registerDefinedClass(type, name);
    if (classOptions.exposesNames) value(type, 'name', getClassName(type));
}

/** @param {Function} type @param {Record<string, unknown>} properties */
function declareProperties(type, properties) {
    for (const name in properties) {
        const accessor = declareProperty(type, name, toAttributes(properties[name]));
        if (accessor) Object.defineProperty(type.prototype, name, { ...accessor, enumerable: true, configurable: true });
    }
}

/** @param {Function} method @param {Function} overridden */
function withSuper(method, overridden) {
    /** @this {{ _super: unknown }} */
    return function () {
        const outer = this._super;
        this._super = overridden;
        try {
            return method.apply(this, arguments);
        } finally {
            this._super = outer;
        }
    };
}

/** @param {Function} type @param {Function | undefined} base @param {Record<string, any>} options */
function defineMethods(type, base, options) {
    for (const name in options) {
        let method = options[name];
        // Cocos drops any other member that is written beside the methods.
        if (RESERVED.has(name) || (typeof method !== 'function' && method !== null)) continue;
        const inherited = /** @type {any} */ (base && getPropertyDescriptor(base.prototype, name));
        const overridden = inherited?.value ?? inherited?.get?.method;
        if (typeof overridden === 'function' && CALLS_SUPER.test(method)) method = withSuper(method, overridden);
        value(type.prototype, name, method, true, true);
    }
}

/** `cc.Class`. @param {Record<string, any>} [options] @returns {Function} */
export function Class(options = {}) {
    const { name, properties } = options;
    const base = options.extends || undefined;
    const mixins = options.mixins || [];
    if (base && typeof base !== 'function') throw new TypeError(`cc.Class: "extends" must be a class, but its type is ${typeof base}.`);

    const type = makeConstructor(base, mixins, options);
    if (base) {
        extend(type, base);
        // The statics of a compiled ES2015 class may be inherited, which `extend` does not copy.
        copyMembers(type, base, key => !Object.hasOwn(type, key));
    }
    deferDefaults(type);
    applyMixins(type, mixins);
    finishClass(type, name);
    value(type, 'extend', (/** @type {object} */ more) => Class({ ...more, extends: type }), true);
    if (typeof properties === 'function') declarationOf(type).pending = () => declareProperties(type, properties());
    else declareProperties(type, properties);
    Object.assign(type, options.statics);
    defineMethods(type, base, options);
    applyEditorOptions(type, options.editor ?? {});
    return type;
}

/** @param {any} subject A class or an instance. @returns {Function} */
const classOf = subject => (typeof subject === 'function' ? subject : subject.constructor);

/** Reads the attributes of a property, after adding any that are given. @param {object} subject @param {string} name @param {Attributes} [added] */
Class.attr = (subject, name, added) => {
    if (added) addAttributes(classOf(subject), name, added);
    return propertiesOf(classOf(subject)).get(name) ?? {};
};

Class._isCCClass = isDeclared;
Class.getInheritanceChain = getInheritanceChain;
Class.Attr = {
    DELIMETER: DELIMITER,
    PrimitiveType,
    attr: Class.attr,
    /** @param {object} subject @param {string} name @param {string} key @param {unknown} content */
    setClassAttr: (subject, name, key, content) => addAttributes(classOf(subject), name, { [key]: content }),
    /** A flat copy of all attributes. @param {Function} type */
    getClassAttrs: type =>
        Object.fromEntries([...propertiesOf(type)].flatMap(([name, attributes]) =>
            Object.entries(attributes).map(([key, content]) => [name + DELIMITER + key, content]))),
};
