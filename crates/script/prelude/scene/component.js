// `cc.Component`: what of it is JavaScript by nature.
import { scheduler } from '../actions/managers.js';
import { addMembers, engineTypes, indexOfType, isComponentType, types } from '../binding/classes.js';
import { watchMethod } from '../binding/slots.js';
import { COMPONENTS, tables } from '../binding/tables.js';
import { entries, natives } from '../host.js';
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

/** A patch of a built-in's prototype reaches components that have no object yet, and those that have. @param {any} holder @param {string} name */
function notePatch(holder, name) {
    const type = holder.constructor;
    if (holder !== type.prototype || engineTypes[getClassName(type)] !== type) return;
    natives.override(type.__index, name);
    for (const component of tables[COMPONENTS]) if (component instanceof type) component._refreshHooks();
}

for (const type of types.filter(isComponentType)) {
    const isEngineBase = Object.getPrototypeOf(type.prototype) === Component.prototype;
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
        let hooks = 0;
        for (let hook = 0; hook < 8; hook++) {
            const callback = this[HOOKS[hook]];
            if (callback && callback !== ENGINE_HOOKS[hook] && typeof callback === 'function') hooks |= 1 << hook;
        }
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
    unscheduleAllCallbacks() { scheduler.unscheduleAllForTarget(this); },
});

for (const method of ['addComponent', 'getComponent', 'getComponents', 'getComponentInChildren', 'getComponentsInChildren']) {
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
