// How an instance of a cc.Class is built: defaults, then the outermost plain base, then each `ctor`.
import { defaultFactory } from './attributes.js';
import { fieldsOf } from './declarations.js';
import { getPropertyDescriptor, value } from './objects.js';
import { BUILTIN_CLASS_NAME, getClassName } from './registry.js';

/**
 * @typedef {object} Steps
 * @property {Function | undefined} root The nearest base that `cc.Class` did not make. It calls its own bases.
 * @property {Function[]} ctors
 */

/**
 * @typedef {object} Defaults
 * @property {Record<string, unknown>} shared
 * @property {{ name: string, make: () => unknown }[]} fresh
 * @property {{ name: string, make: () => unknown }[]} late Those that go through a setter, which needs a built base.
 */

/** @type {WeakMap<Function, Steps>} */
const stepsByClass = new WeakMap();

/** Found through the instance, so that a base which a decorated class calls sets the defaults of the whole class. */
const DEFAULTS = Symbol('defaults');

/** @param {Function} type */
function planDefaults(type) {
    /** @type {Defaults} */
    const defaults = { shared: {}, fresh: [], late: [] };
    for (const [name, { default: initial }] of fieldsOf(type)) {
        const make = defaultFactory(initial);
        const inherited = getPropertyDescriptor(type.prototype, name);
        if (inherited?.set) {
            defaults.late.push({ name, make: make ?? (() => initial) });
        } else if (!inherited || inherited.writable) {
            defaults.shared[name] = initial;
            if (make) defaults.fresh.push({ name, make });
        }
    }
    value(type.prototype, DEFAULTS, defaults);
    return defaults;
}

/**
 * @param {Function | undefined} base @param {Function[]} mixins
 * @param {{ ctor?: Function, __ctor__?: Function }} options
 * @returns {Steps}
 */
function planSteps(base, mixins, { ctor, __ctor__ }) {
    const { root, ctors } = (base && stepsByClass.get(base)) ?? { root: base, ctors: [] };
    // A `__ctor__` stands in for the ctors of scripts. The engine's own part is always built.
    if (__ctor__) return { root: BUILTIN_CLASS_NAME.test(getClassName(root)) ? root : undefined, ctors: [__ctor__] };
    const mixed = mixins.flatMap(mixin => {
        const steps = stepsByClass.get(mixin);
        return steps ? [steps.root, ...steps.ctors] : [mixin];
    });
    const all = new Set([...ctors, ...mixed, ctor]);
    return { root, ctors: [...all].filter(step => step !== undefined).filter(step => step && step !== root) };
}

/**
 * Makes the constructor of a `cc.Class`. Call `deferDefaults` once it has its prototype.
 * @param {Function | undefined} base @param {Function[]} mixins @param {{ ctor?: Function, __ctor__?: Function }} options
 * @returns {Function}
 */
export function makeConstructor(base, mixins, options) {
    const steps = planSteps(base, mixins, options);
    const { root, ctors } = steps;
    // A native class cannot be called on an object that exists, so it runs before the defaults.
    const native = root && Function.prototype.toString.call(root).startsWith('class') ? root : undefined;
    const plain = native ? undefined : root;

    /** @this {any} */
    function CCClass() {
        const self = native ? Reflect.construct(native, arguments, this.constructor) : this;
        const { shared, fresh, late } = /** @type {Defaults} */ (self[DEFAULTS]);
        Object.assign(self, shared);
        for (let i = 0; i < fresh.length; i++) self[fresh[i].name] = fresh[i].make();
        if (plain) plain.apply(self, arguments);
        for (let i = 0; i < late.length; i++) self[late[i].name] = late[i].make();
        for (let i = 0; i < ctors.length; i++) ctors[i].apply(self, arguments);
        return self;
    }
    stepsByClass.set(CCClass, steps);
    return CCClass;
}

/** Has the defaults of a class worked out when its first instance is made. @param {Function} type */
export function deferDefaults(type) {
    Object.defineProperty(type.prototype, DEFAULTS, { get: () => planDefaults(type), configurable: true });
}
