// Listeners. They hang from the object that they listen to, so that they keep nothing else alive. Where the engine
// sends events too, it has a relay for each run of them.
import { service } from '../host.js';
import { setClassName } from '../language/registry.js';
import { error } from '../log.js';

const events = service('events');

/**
 * @typedef {object} Listener
 * @property {Function} callback
 * @property {any} target
 * @property {boolean} once
 * @property {boolean} capture
 * @property {boolean} removed
 * @property {number} run The engine's relay, or 0.
 */

/**
 * @typedef {object} Emitter
 * @property {Map<unknown, Listener[]>} [_listeners] A list is replaced when one is removed, so a walk can keep its own.
 * @property {unknown} [_emitter] What the engine knows it as, if anything.
 */

/** For each node or component that is a listener's target, how many listeners it has on each emitter. They stop when it is destroyed. @type {WeakMap<object, Map<Emitter, number>>} */
const emittersByTarget = new WeakMap();

/** @param {Emitter} emitter @param {unknown} type @param {Function} callback @param {any} target @param {boolean} once @param {boolean} capture */
export function listen(emitter, type, callback, target, once, capture) {
    if (typeof callback !== 'function') return error(`The listener of "${String(type)}" is not a function.`);
    target ??= undefined;
    const lists = (emitter._listeners ??= new Map());
    let list = lists.get((type = keyOf(type)));
    if (!list) lists.set(type, (list = []));
    for (let i = 0; i < list.length; i++) {
        if (list[i].callback === callback && list[i].target === target && list[i].capture === capture) return callback;
    }
    const source = emitter._emitter;
    const run = source === undefined || typeof type !== 'string' ? 0 : events.relay(source, type, capture);
    list.push({ callback, target, once, capture, removed: false, run });
    if (target?.__handle) countListeners(target, emitter, 1);
    return callback;
}

/** Games mix up 1 and '1', as the keys of an object would. @param {unknown} type */
const keyOf = type => (typeof type === 'string' || typeof type === 'symbol' ? type : String(type));

/** @param {Emitter} emitter @param {unknown} type @param {(listener: Listener) => boolean} matches */
function remove(emitter, type, matches) {
    const lists = emitter._listeners, list = lists?.get(type);
    if (!lists || !list) return;
    // Plain loops, as an interpreter is slow with iterators and callbacks.
    const kept = /** @type {Listener[]} */ ([]), removed = /** @type {Listener[]} */ ([]);
    for (let i = 0; i < list.length; i++) {
        list[i].removed = matches(list[i]);
        (list[i].removed ? removed : kept).push(list[i]);
    }
    if (kept.length) lists.set(type, kept);
    else lists.delete(type);
    for (let i = 0; i < removed.length; i++) {
        const { run, target } = removed[i];
        if (run && !(kept.length && kept.some(other => other.run === run))) events.endRelay(emitter._emitter, run);
        if (target?.__handle) countListeners(target, emitter, -1);
    }
}

/** @param {object} target @param {Emitter} emitter @param {number} change */
function countListeners(target, emitter, change) {
    let counts = emittersByTarget.get(target);
    if (!counts) emittersByTarget.set(target, (counts = new Map()));
    const count = (counts.get(emitter) ?? 0) + change;
    if (count > 0) counts.set(emitter, count);
    else counts.delete(emitter);
}

/** Without a callback, it removes every listener of the type. @param {Emitter} emitter @param {unknown} type @param {Function} [callback] @param {any} [target] */
export function unlisten(emitter, type, callback, target, capture = false) {
    target ??= undefined;
    remove(emitter, keyOf(type), other => !callback || (other.callback === callback && other.target === target && other.capture === capture));
}

/** @param {Emitter} emitter @param {(listener: Listener) => boolean} matches */
function removeFromAll(emitter, matches) {
    for (const type of [...(emitter._listeners?.keys() ?? [])]) remove(emitter, type, matches);
}

/** Ends all that a destroyed node or component listens to, and all that listens to it. @param {Emitter} object */
export function silence(object) {
    const emitters = emittersByTarget.get(object);
    if (emitters) for (const emitter of [...emitters.keys()]) removeFromAll(emitter, listener => listener.target === object);
    if (object._listeners) removeFromAll(object, () => true);
}

/**
 * Calls the listeners that are there now, less those that are removed meanwhile.
 * @param {Emitter} emitter @param {unknown} type
 * @param {number} run Only those of this relay; or with 0, all that do not capture.
 * @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] @param {unknown} [d] @param {unknown} [e]
 */
export function notify(emitter, type, run, a, b, c, d, e) {
    const list = emitter._listeners?.get(type);
    if (!list) return;
    for (let i = 0, count = list.length; i < count; i++) {
        const listener = list[i];
        if (listener.removed || (run ? listener.run !== run : listener.capture)) continue;
        if (listener.once) remove(emitter, type, other => other === listener);
        listener.callback.call(listener.target, a, b, c, d, e);
    }
}

/** The methods of everything that can be listened to. @type {Record<string, Function> & ThisType<any>} */
export const eventMethods = {
    /** @param {unknown} type @param {Function} callback @param {any} [target] */
    on(type, callback, target) {
        return listen(this, type, callback, target, false, false);
    },
    /** @param {unknown} type @param {Function} callback @param {any} [target] */
    once(type, callback, target) {
        listen(this, type, callback, target, true, false);
    },
    /** @param {unknown} type @param {Function} [callback] @param {any} [target] */
    off(type, callback, target) {
        unlisten(this, type, callback, target);
    },
    /** @param {unknown} target */
    targetOff(target) {
        if (target) removeFromAll(this, listener => listener.target === target);
    },
    /** @param {unknown} typeOrTarget */
    removeAll(typeOrTarget) {
        if (typeof typeOrTarget === 'object') this.targetOff(typeOrTarget);
        else unlisten(this, typeOrTarget);
    },
    clear() {
        removeFromAll(this, () => true);
    },
    /** @param {unknown} type @param {Function} [callback] @param {any} [target] */
    hasEventListener(type, callback, target) {
        /** @type {Listener[]} */
        const list = this._listeners?.get(keyOf(type)) ?? [];
        return list.some(listener => !callback || (listener.callback === callback && listener.target === (target ?? undefined)));
    },
    /** @param {unknown} type @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] @param {unknown} [d] @param {unknown} [e] */
    emit(type, a, b, c, d, e) {
        if (typeof type !== 'string') type = keyOf(type);
        else if (this._hasEngineListeners && events.isHeardByEngine(this._emitter, type)) return events.emit(this._emitter, type, [a, b, c, d, e]);
        if (this._listeners) notify(this, type, 0, a, b, c, d, e);
    },
    /** @param {{ type: string }} event */
    dispatchEvent(event) {
        this.emit(event.type, event);
    },
};

/** `cc.EventTarget`. @constructor */
export function EventTarget() {}
Object.assign(EventTarget.prototype, eventMethods);
setClassName('cc.EventTarget', EventTarget);

/** The game, the director, the view and the keyboard, by the numbers that the engine knows them by. @type {Emitter[]} */
export const serviceEmitters = [];

/** Lets one of the engine's services be listened to. @template {object} T @param {T} object @param {number} emitter @returns {T} */
export function makeEmitter(object, emitter) {
    Object.setPrototypeOf(Object.getPrototypeOf(object), EventTarget.prototype);
    return (serviceEmitters[emitter] = Object.assign(object, { _emitter: emitter, _hasEngineListeners: true }));
}
