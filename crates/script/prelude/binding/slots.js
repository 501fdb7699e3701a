// Methods that the engine calls on itself, and that it is told of when a script replaces them.
import { natives } from '../host.js';
import { value } from '../language/objects.js';

/**
 * Puts a method on a prototype, so that assigning another to it, or to anything that inherits it, is noticed.
 * @param {object} prototype @param {string} name @param {Function} method @param {(holder: any) => void} onReplaced
 */
export function watchMethod(prototype, name, method, onReplaced) {
    Object.defineProperty(prototype, name, {
        // `cc.Class` finds what `_super` stands for here.
        get: Object.assign(() => method, { method }),
        set(replacement) {
            value(this, name, replacement, true, true);
            onReplaced(this);
        },
        configurable: true,
    });
}

/** The engine takes a touch event as numbers, and says whether it stops it. @param {Function} native */
const takingTouch = native => /** @this {object} @param {any} event */ function (event) {
    const { _id: id, _point: at, _prevPoint: last, _startPoint: start } = event.touch;
    const numbers = [id ?? 0, event._eventCode, at.x, at.y, last.x, last.y, start.x, start.y, event.eventPhase, event.__serial ?? 0];
    if (native.call(this, event.type, numbers, event.target)) event.stopPropagation();
};

/** @type {{ type: any, name: string, method: Function }[]} */
const slots = [];

/** @param {any} type One of the engine's classes. @param {string} name @param {boolean} takesTouch */
export function defineSlot(type, name, takesTouch) {
    const method = takesTouch ? takingTouch(type.prototype[name]) : type.prototype[name];
    watchMethod(type.prototype, name, method, () => natives.override(type.__index, name));
    slots.push({ type, name, method });
}

/** Finds the slots that a script's class has replaced by defining methods, which no setter sees. @param {any} subclass */
export function noteOverrides({ prototype, __index: index }) {
    for (const { type, name, method } of slots) {
        if (prototype instanceof type && prototype[name] !== method) natives.override(index, name);
    }
}
