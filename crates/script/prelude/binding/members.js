// Members that are reached by name, and values that write themselves back.
import { entries } from '../host.js';
import { uncaught } from '../log.js';

/** Undefined says that there is no such method. @param {any} object @param {string} name @param {unknown[]} args */
entries.callMethod = (object, name, args) => {
    if (typeof object?.[name] !== 'function') return undefined;
    try {
        return object[name](...args) ?? null;
    } catch (thrown) {
        uncaught(thrown, object);
        return null;
    }
};

/** @param {any} object @param {string} name */
entries.getProperty = (object, name) => object?.[name];

/** @param {any} object @param {string} name @param {unknown} value */
entries.setProperty = (object, name, value) => {
    if (object) object[name] = value;
};

/** @param {any} value @param {() => void} write Called after any change to the value, or to one inside it. @returns {any} */
function watched(value, write) {
    if (typeof value !== 'object' || value === null || value.__handle) return value;
    return new Proxy(value, {
        get: (target, key, receiver) => watched(Reflect.get(target, key, receiver), write),
        set(target, key, content, receiver) {
            const changes = Reflect.get(target, key) !== content;
            // An accessor such as a colour's `r` sets another field in its turn.
            const isSet = Reflect.set(target, key, content, Object.hasOwn(target, key) || Array.isArray(target) ? target : receiver);
            if (changes) write();
            return isSet;
        },
    });
}

/** The getter of a property whose value games change in place. @param {Function} get @param {Function} set */
export const liveGetter = (get, set) => /** @this {object} */ function () {
    const value = get.call(this);
    // An array has gaps for a moment while it is being spliced.
    return watched(value, () => set.call(this, Array.isArray(value) ? value.filter(() => true) : value));
};
