// The parts of controls and animations that are variadic, static or listeners.
import { addMembers, engineTypes } from '../binding/classes.js';
import { eventMethods } from '../events/target.js';
import { Component } from './component.js';

Component.EventHandler = Object.assign(engineTypes['cc.ClickEvent'], {
    /** @param {any[]} handlers @param {unknown[]} args */
    emitEvents(handlers, ...args) {
        for (const handler of [...handlers]) handler?.emit?.(args);
    },
});

// The editor writes scripts that set these when it upgrades a project from before 2.1.
const Toggle = engineTypes['cc.Toggle'], reports = [false, false];
['check', 'isChecked'].forEach((name, place) => Object.defineProperty(Toggle, `_triggerEventInScript_${name}`, {
    get: () => reports[place],
    set(on) {
        reports[place] = on;
        Toggle._setReports(...reports);
    },
}));

const Animation = engineTypes['cc.Animation'];
export const WrapMode = Animation._WrapMode;

addMembers(Animation.prototype, {
    ...eventMethods,
    _hasEngineListeners: true,
    get _emitter() { return this; },
});

const state = Object.assign(engineTypes['cc.AnimationState'].prototype, eventMethods);
for (const method of ['on', 'once']) {
    state[method] = /** @this {any} @param {unknown[]} args */ function (...args) {
        this._isHeard = true;
        return eventMethods[method].apply(this, args);
    };
}
