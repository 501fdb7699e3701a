// `cc.tween`: a chain of steps, each of which is an action.
import { setClassName } from '../language/registry.js';
import { warn } from '../log.js';
import { ValueType } from '../math/value-type.js';
import { ActionInterval, defineAction, start, stop } from './action.js';
import { actionApi } from './catalog.js';
import { curveOf } from './easing.js';
import { actionManager } from './managers.js';

/** @typedef {{ easing?: unknown, progress?: Function, onUpdate?: Function }} Options */

/** @type {Options} */
const NO_OPTIONS = {};

/** The engine gives back a plain object for any value with fields that it does not know. @param {any} old @param {any} value */
function like(old, value) {
    if (typeof value !== 'object' || value instanceof ValueType || !old) return value;
    return Object.assign(old.clone?.() ?? old, value);
}

/** @param {any} target @param {string} name @param {any} goal @param {Options} options */
function trackOf(target, name, goal, options) {
    const own = goal?.value !== undefined && (goal.easing || goal.progress) ? goal : undefined;
    const track = own ? [name, own.value, curveOf(own.easing), own.progress ?? options.progress] : [name, goal, undefined, options.progress];
    if (target?.__nativeProperties?.[name] && typeof track[1] !== 'function') return track;
    track.push(() => target[name], (/** @type {any} */ value) => void (target[name] = like(target[name], value)));
    return track;
}

/** @constructor @param {number} duration @param {object} goals @param {Options | undefined} options @param {boolean} isRelative */
function TweenAction(duration, goals, options, isRelative) {
    this._duration = duration;
    this._goals = { ...goals };
    this._options = options ?? NO_OPTIONS;
    this._isRelative = isRelative;
}
defineAction('TweenAction', TweenAction, ActionInterval, {
    /** @param {any} target */
    _plan(target) {
        const { _goals: goals, _options: options } = this, { onUpdate } = options, tracks = [];
        for (const name in goals) tracks.push(trackOf(target, name, goals[name], options));
        const told = onUpdate && ((/** @type {number} */ ratio) => onUpdate(target, ratio));
        return ['tween', this._duration, tracks, this._isRelative, curveOf(options.easing), told];
    },
});

/** @constructor @param {any} [target] */
export function Tween(target) {
    /** @type {any[]} */
    this._actions = [];
    /** @type {any} */
    this._finalAction = null;
    this._target = target;
    this._tag = -1;
}
setClassName('cc.Tween', Tween);

Object.assign(Tween, {
    stopAll: () => actionManager.removeAllActions(),
    stopAllByTag: (/** @type {number} */ tag) => actionManager.removeAllActionsByTag(tag),
    stopAllByTarget: (/** @type {any} */ target) => actionManager.removeAllActionsFromTarget(target),
});

/** A tween's steps as one action, or an action as it is. @param {any} part */
function actionOf(part) {
    if (!(part instanceof Tween)) return part;
    return part._actions.length === 1 ? part._actions[0] : actionApi.sequence(part._actions);
}

/** @param {any[]} parts */
const actionsOf = parts => (Array.isArray(parts[0]) ? parts[0] : parts).map(actionOf);

/** @type {Record<string, (...args: any[]) => unknown>} */
const steps = {
    to: (duration, goals, options) => new TweenAction(duration, goals, options, false),
    by: (duration, goals, options) => new TweenAction(duration, goals, options, true),
    set: values => actionApi.callFunc((/** @type {object} */ target) => Object.assign(target, values)),
    then: part => actionOf(part).clone(),
    delay: actionApi.delayTime,
    call: actionApi.callFunc,
    hide: actionApi.hide,
    show: actionApi.show,
    removeSelf: actionApi.removeSelf,
    blink: actionApi.blink,
    sequence: (...parts) => actionApi.sequence(actionsOf(parts)),
    parallel: (...parts) => actionApi.spawn(actionsOf(parts)),
    bezierTo: (duration, first, second, end, options) => eased(actionApi.bezierTo(duration, [first, second, end]), options),
    bezierBy: (duration, first, second, end, options) => eased(actionApi.bezierBy(duration, [first, second, end]), options),
    flipX: () => actionApi.callFunc((/** @type {any} */ node) => (node.scaleX *= -1)),
    flipY: () => actionApi.callFunc((/** @type {any} */ node) => (node.scaleY *= -1)),
};

/** @param {any} action @param {Options} [options] */
const eased = (action, options) => (options?.easing ? action.easing(options.easing) : action);

/** These wrap the part that they are given, or else the step before them. @type {Record<string, (action: any, ...args: any[]) => unknown>} */
const wrappers = { repeat: actionApi.repeat, repeatForever: actionApi.repeatForever, reverseTime: actionApi.reverseTime };

/** @type {Record<string, Function> & ThisType<Tween>} */
const methods = {
    /** @param {any} target */
    target(target) {
        this._target = target;
        return this;
    },
    /** @param {number} tag */
    tag(tag) {
        this._tag = tag;
        return this;
    },
    union() {
        this._actions = [actionOf(this)];
        return this;
    },
    /** @param {any} [target] */
    clone(target) {
        return Object.assign(new Tween(target), { _actions: [actionOf(this)] });
    },
    start() {
        if (!this._target) warn('A tween cannot start without a target.');
        else if (this._target.isValid !== false) {
            stop(this._finalAction);
            const whole = this._actions.length === 1 ? this._actions[0].clone() : actionOf(this);
            if (this._tag !== -1) whole.tag = this._tag;
            this._finalAction = start(whole, this._target);
        }
        return this;
    },
    stop() {
        stop(this._finalAction);
        return this;
    },
};

for (const [name, make] of Object.entries(steps)) {
    methods[name] = /** @this {Tween} */ function () {
        this._actions.push(make.apply(undefined, /** @type {any} */ (arguments)));
        return this;
    };
}
for (const [name, wrap] of Object.entries(wrappers)) {
    methods[name] = /** @this {Tween} @param {any} first @param {any} second */ function (first, second) {
        const given = typeof first === 'object' ? first : second;
        const part = given ? actionOf(given) : this._actions.pop();
        if (part) this._actions.push(wrap(part, first));
        return this;
    };
}
Object.assign(Tween.prototype, methods);
