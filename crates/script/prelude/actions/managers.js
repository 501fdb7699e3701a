// `cc.ActionManager` and `cc.Scheduler`: the engine's, under the names and overloads that games use.
import { service } from '../host.js';
import { setClassName } from '../language/registry.js';
import { start, stop } from './action.js';
import { keyOf, nameOf } from './targets.js';

const actions = service('actions');
const timers = service('timers');

/** Pauses the targets that are not paused, and gives them. @param {Record<string, any>} engine */
function pauseAll(engine) {
    const running = engine.targets().filter((/** @type {any} */ target) => !engine.isPaused(target));
    running.forEach((/** @type {any} */ target) => engine.setPaused(target, true));
    return running;
}

/** @param {Record<string, any>} engine @param {boolean} paused @returns {(target: any) => void} */
const pauser = (engine, paused) => target => engine.setPaused(nameOf(target), paused);

/** @param {(target: any) => void} each @returns {(targets?: any[]) => void} */
const forAll = each => targets => targets?.forEach(target => target && each(target));

/** @constructor */
export function ActionManager() {}
setClassName('cc.ActionManager', ActionManager);

/** @type {any} */
export const actionManager = Object.create(Object.assign(ActionManager.prototype, {
    /** @param {any} action @param {any} target @param {boolean} [paused] It counts only for a target with no other action. */
    addAction(action, target, paused) {
        const isFirst = paused && !actions.count(nameOf(target));
        start(action, target);
        if (isFirst) actions.setPaused(nameOf(target), true);
    },
    removeAction: stop,
    removeAllActions: () => actions.targets().forEach((/** @type {any} */ target) => actions.stopAll(target)),
    removeAllActionsFromTarget: (/** @type {any} */ target) => target && actions.stopAll(nameOf(target)),
    getActionByTag: (/** @type {number} */ tag, /** @type {any} */ target) => actions.tagged(nameOf(target), tag)[0] ?? null,
    removeActionByTag: (/** @type {number} */ tag, /** @type {any} */ target) => stop(actions.tagged(nameOf(target), tag)[0]),
    /** @param {number} tag @param {any} [target] */
    removeAllActionsByTag(tag, target) {
        for (const each of target ? [nameOf(target)] : actions.targets()) actions.tagged(each, tag).forEach(stop);
    },
    getNumberOfRunningActionsInTarget: (/** @type {any} */ target) => actions.count(nameOf(target)),
    pauseTarget: pauser(actions, true),
    resumeTarget: pauser(actions, false),
    pauseTargets: forAll(pauser(actions, true)),
    resumeTargets: forAll(pauser(actions, false)),
    pauseAllRunningActions: () => pauseAll(actions),
}));

/** @constructor */
export function Scheduler() {}
Object.assign(Scheduler, { PRIORITY_SYSTEM: -(2 ** 31), PRIORITY_NON_SYSTEM: 1 - 2 ** 31 });
setClassName('cc.Scheduler', Scheduler);

/** @type {any} */
export const scheduler = Object.create(Object.assign(Scheduler.prototype, {
    /**
     * With four arguments, the last is `paused`.
     * @param {Function} callback @param {any} target @param {number} [interval] @param {number | boolean} [repeats]
     * @param {number} [delay] @param {boolean} [paused]
     */
    schedule(callback, target, interval, repeats, delay, paused) {
        if (typeof callback !== 'function') [callback, target] = [target, callback];
        if (typeof callback !== 'function') throw new TypeError('schedule needs a function');
        if (arguments.length < 6) [repeats, delay, paused] = [Infinity, 0, !!repeats];
        const call = (/** @type {number} */ dt) => callback.call(target, dt);
        timers.schedule(nameOf(target), keyOf(callback), call, interval || 0, repeats ?? Infinity, delay || 0, paused);
    },
    /** @param {any} target @param {number} [priority] @param {boolean} [paused] */
    scheduleUpdate(target, priority, paused) {
        timers.scheduleUpdate(nameOf(target), priority ?? 0, (/** @type {number} */ dt) => target.update(dt));
        if (paused) timers.setPaused(nameOf(target), true);
    },
    unschedule: (/** @type {any} */ callback, /** @type {any} */ target) => {
        if (typeof callback === 'function' && target) timers.unschedule(nameOf(target), keyOf(callback));
    },
    isScheduled: (/** @type {any} */ callback, /** @type {any} */ target) =>
        typeof callback === 'function' && timers.isScheduled(nameOf(target), keyOf(callback)),
    unscheduleUpdate: (/** @type {any} */ target) => target && timers.unscheduleUpdate(nameOf(target)),
    unscheduleAllForTarget: (/** @type {any} */ target) => target && timers.unscheduleAll(nameOf(target)),
    unscheduleAll: () => timers.targets().forEach((/** @type {any} */ target) => timers.unscheduleAll(target)),
    isTargetPaused: (/** @type {any} */ target) => timers.isPaused(nameOf(target)),
    pauseTarget: pauser(timers, true),
    resumeTarget: pauser(timers, false),
    resumeTargets: forAll(pauser(timers, false)),
    pauseAllTargets: () => pauseAll(timers),
    getTimeScale: timers.timeScale,
    setTimeScale: timers.setTimeScale,
    update: timers.advance,
    /** Any object can be a target as it is. */
    enableForTarget() {},
}));
