// A listener is given an event object, which has what was emitted as its `detail`.
import { engineTypes } from '../binding/classes.js';
import { Event } from '../events/event.js';
import { EventTarget, eventMethods, listen, notify, serviceEmitters, unlisten } from '../events/target.js';
import { entries, service } from '../host.js';

const events = service('events');
const [Node, Asset, Animation, State] = ['Node', 'Asset', 'Animation', 'AnimationState'].map(name => engineTypes[`cc.${name}`]);
const AT_TARGET = 2;

/** @param {unknown} target @param {string} type @param {unknown} detail */
const eventOf = (target, type, detail) =>
    Object.assign(new (/** @type {any} */ (Event).EventCustom)(type), { detail, target, currentTarget: target, eventPhase: AT_TARGET });

/** Those that capture come first. @param {any} emitter @param {any} event */
function deliver(emitter, event) {
    const { type } = event;
    for (const listener of emitter._listeners?.get(type)?.filter((/** @type {any} */ each) => each.capture) ?? []) {
        if (listener.removed) continue;
        if (listener.once) unlisten(emitter, type, listener.callback, listener.target, true);
        listener.callback.call(listener.target, event);
    }
    notify(emitter, type, 0, event);
}

/** A listener's target may be left out before the flag. @param {unknown} target @param {unknown} capture @returns {[unknown, boolean]} */
const sorted = (target, capture) => (typeof target === 'boolean' ? [undefined, target] : [target, !!capture]);

/** @type {Record<string, (this: any, type: any, ...args: any[]) => unknown>} */
const methods = {
    on(type, callback, target, capture) {
        const [owner, captures] = sorted(target, capture);
        return listen(this, type, callback, owner, false, captures);
    },
    once(type, callback, target, capture) {
        const [owner, captures] = sorted(target, capture);
        listen(this, type, callback, owner, true, captures);
    },
    off(type, callback, target, capture) { unlisten(this, type, callback, ...sorted(target, capture)); },
    emit(type, detail) {
        type = String(type);
        if (this._hasEngineListeners && events.isHeardByEngine(this._emitter, type)) events.emit(this._emitter, type, [detail]);
        else if (this._listeners?.has(type)) deliver(this, eventOf(this, type, detail));
    },
};
Object.assign(Node.prototype, methods);
for (const holder of [eventMethods, EventTarget.prototype, Asset.prototype, Animation.prototype]) {
    Object.assign(holder, methods, {
        /** @param {any} event */
        dispatchEvent(event) { deliver(this, Object.assign(event, { target: this, currentTarget: this, eventPhase: AT_TARGET })); },
    });
}

// An animation's events come with their name, and then the state.
State.prototype.emit = function (/** @type {string} */ type, /** @type {unknown[]} */ ...values) { methods.emit.call(this, type, values.at(-1)); };

const { relayValues } = entries;
/** @param {any} source @param {string} type @param {number} run @param {any[]} values @param {number} phase @param {unknown[]} rest */
entries.relayValues = (source, type, run, values, phase, ...rest) => {
    if (phase) return relayValues(source, type, run, values, phase, ...rest);
    const emitter = typeof source === 'number' ? serviceEmitters[source] : source;
    const detail = emitter instanceof Animation ? values.at(-1) : values[0];
    notify(emitter, type, run, eventOf(detail instanceof State ? detail : emitter, type, detail));
    return 0;
};
