// `cc.Component`: what of it is JavaScript by nature.
import { scheduler } from '../actions/managers.js';
import { addMembers, engineTypes, indexOfType, isComponentType, types } from '../binding/classes.js';
import { watchMethod } from '../binding/slots.js';
import { COMPONENTS, tables } from '../binding/tables.js';
import { entries, natives } from '../host.js';
import { value } from '../language/objects.js';
import { getClassById, getClassByName, getClassName } from '../language/registry.js';
import { setComponentBase } from '../language/script-frames.js';
import { uncaught } from '../log.js';

export const Component = engineTypes['cc.Component'];
setComponentBase(Component);

/** In the order in which the engine numbers them. */
const HOOKS = ['__preload', 'onLoad', 'onEnable', 'start', 'update', 'lateUpdate', 'onDisable', 'onDestroy'];
const LAST_HOOK_BEFORE_QUEUEING = 2;

/** What a built-in component's callbacks are to a subclass that calls them. */
const ENGINE_HOOKS = HOOKS.map((_, hook) => /** @this {any} @param {number} [dt] */ function (dt) {
    this._engineHook(hook, dt ?? 0);
});

/** A hook's bit, if its callback is the script's own. @param {unknown} callback @param {number} hook */
const bitOf = (callback, hook) => (typeof callback === 'function' && callback !== ENGINE_HOOKS[hook] ? 1 << hook : 0);

/** A patch of a built-in's prototype reaches components that have no object yet, and those that have. @param {any} holder @param {string} name */
function notePatch(holder, name) {
    const type = holder.constructor;
    if (holder !== type.prototype || engineTypes[getClassName(type)] !== type) return;
    natives.override(type.__index, name);
    types.forEach(other => other.__unpatched === other && (other.__unpatched = null));
    for (const component of tables[COMPONENTS]) if (component instanceof type) component._refreshHooks();
}

for (const type of types.filter(isComponentType)) {
    const isEngineBase = Object.getPrototypeOf(type.prototype) === Component.prototype;
    // Its components have no callbacks of a script's, so they need not be looked at.
    if (type !== Component) value(type, '__unpatched', type, true);
    if (type === Component) HOOKS.forEach(name => (type.prototype[name] = null));
    else if (isEngineBase) HOOKS.forEach((name, hook) => watchMethod(type.prototype, name, ENGINE_HOOKS[hook], holder => notePatch(holder, name)));
}

addMembers(Component.prototype, {
    _name: '',
    __hooks: 0,
    get name() { return this._name || `${this.node?.name ?? ''}<${getClassName(this).split('.').pop()}>`; },
    set name(name) { this._name = name; },
    get _enabled() { return this.enabled; },
    set _enabled(enabled) { this.enabled = enabled; },
    get _id() { return this.uuid; },

    /** Tells the engine which callbacks are the script's own. A game may set them on an instance, up to `onEnable`. */
    _refreshHooks() {
        // Spelt out, as a look-up by a name that varies is far slower.
        const { __preload, onLoad, onEnable, start, update, lateUpdate, onDisable, onDestroy } = this;
        const hooks = (__preload && bitOf(__preload, 0)) | (onLoad && bitOf(onLoad, 1)) | (onEnable && bitOf(onEnable, 2))
            | (start && bitOf(start, 3)) | (update && bitOf(update, 4)) | (lateUpdate && bitOf(lateUpdate, 5))
            | (onDisable && bitOf(onDisable, 6)) | (onDestroy && bitOf(onDestroy, 7));
        if (hooks !== this.__hooks) this._setHooks((this.__hooks = hooks));
    },

    /** @param {Function} callback @param {number} [interval] @param {number} [repeats] @param {number} [delay] */
    schedule(callback, interval, repeats, delay) {
        scheduler.schedule(callback, this, interval, isNaN(/** @type {number} */ (repeats)) ? Infinity : repeats, delay, false);
    },
    /** @param {Function} callback @param {number} [delay] */
    scheduleOnce(callback, delay) { this.schedule(callback, 0, 0, delay); },
    /** @param {Function} callback */
    unschedule(callback) { scheduler.unschedule(callback, this); },
    /** @param {unknown} type */
    getComponent(type) { return this.node.getComponent(type); },
    unscheduleAllCallbacks() { scheduler.unscheduleAllForTarget(this); },
});

for (const method of ['addComponent', 'getComponents', 'getComponentInChildren', 'getComponentsInChildren']) {
    Component.prototype[method] = /** @this {any} @param {unknown} type */ function (type) {
        return this.node[method](type);
    };
}

/** @param {any} component @param {number} hook */
entries.callHook = (component, hook) => {
    try {
        component[HOOKS[hook]]?.();
    } catch (thrown) {
        uncaught(thrown, component);
    }
    if (hook <= LAST_HOOK_BEFORE_QUEUEING) component._refreshHooks();
};

entries.meet = () => {};

/** @param {string} id */
entries.findClass = id => {
    const type = getClassById(id) ?? getClassByName(id);
    return isComponentType(type) ? indexOfType(type) : undefined;
};
