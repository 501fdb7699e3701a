// Whether an object is still valid, and what is left of one that is not.
import { EngineObject, addMembers } from '../binding/classes.js';
import { COMPONENTS, kindOf, placeOf, tableOf } from '../binding/tables.js';
import { silence } from '../events/target.js';
import { entries, host } from '../host.js';

// Nodes and components have their own. An asset is freed when nothing holds it any more.
addMembers(EngineObject.prototype, {
    get isValid() { return !this._isDoomed; },
    destroy() { return !this._isDoomed && (this._isDoomed = true); },
});

/** `cc.isValid`. @param {any} value @param {boolean} [isStrict] Whether one that waits to be destroyed counts as gone. */
export function isValid(value, isStrict) {
    if (!(value instanceof EngineObject)) return value !== null && value !== undefined;
    const object = /** @type {any} */ (value);
    return object.isValid && !(isStrict && object._isDoomed);
}

/** Games test a destroyed component's fields, which Cocos empties. @param {Record<string, unknown>} component */
function empty(component) {
    const keys = Object.keys(component);
    for (let i = 0; i < keys.length; i++) {
        const key = keys[i], type = typeof component[key];
        if (type === 'object' || type === 'function') Reflect.set(component, key, null);
        else if (type === 'string') Reflect.set(component, key, '');
    }
}

/** @param {number[]} handles */
entries.release = handles => {
    for (let i = 0; i < handles.length; i++) {
        const handle = handles[i], table = tableOf(handle), place = placeOf(handle), object = table[place];
        if (object === undefined) continue;
        silence(object);
        table[place] = undefined;
        if (kindOf(handle) === COMPONENTS) {
            empty(object);
        } else {
            if (object.__children) object.__children = [];
            host.detachNode?.(object);
        }
    }
};
