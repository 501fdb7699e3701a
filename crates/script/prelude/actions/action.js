// The base classes of actions. An action here is only a plan: the engine makes its own of it each time that it is run.
import { service } from '../host.js';
import { Class } from '../language/class.js';
import { extend, value } from '../language/objects.js';
import { setClassName } from '../language/registry.js';
import { warn } from '../log.js';
import { curveOf } from './easing.js';
import { nameOf } from './targets.js';

const actions = service('actions');

/** @param {string} name @param {any} type @param {Function | undefined} base @param {Record<string, any> & ThisType<any>} members */
export function defineAction(name, type, base, members) {
    if (base) extend(type, base);
    Object.assign(type.prototype, members);
    value(type, 'extend', (/** @type {object} */ options) => Class({ ...options, extends: type }), true);
    setClassName(`cc.${name}`, type);
    return type;
}

/** The plan of an action that is a part of another. @param {any} action @param {any} target */
export function planOf(action, target) {
    if (!(action instanceof Action)) throw new TypeError(`${action} is not an action`);
    const plan = shapedPlan(action, target), speed = /** @type {any} */ (action)._speed;
    return speed === 1 ? plan : ['speed', plan, speed];
}

/** Its plan with its easing and its laps, but not its speed, which can change while it runs. @param {any} action @param {any} target */
function shapedPlan(action, target) {
    let plan = action._plan(target);
    // A game's own action applies its easing itself.
    if (action._easeList && plan[0] !== 'custom') {
        const curves = action._easeList.map(curveOf);
        plan = ['ease', plan, curves.length === 1 ? curves[0] : ['chain', ...curves]];
    }
    return action._laps === 1 ? plan : ['loop', plan, action._laps];
}

/** @param {any} action @param {any} target */
export function start(action, target) {
    if (!(action instanceof Action)) throw new TypeError(`${action} is not an action`);
    const started = /** @type {any} */ (action);
    started.originalTarget = target;
    started._run = actions.run(nameOf(target), shapedPlan(action, target), started._run, started._speed) ?? 0;
    if (started.tag !== -1) started.setTag(started.tag);
    return action;
}

/** @param {any} action */
export const stop = action => void (action?._run && actions.stop(action._run));

/** `cc.Action`. @constructor */
export function Action() {}
Action.TAG_INVALID = -1;
defineAction('Action', Action, undefined, {
    tag: -1,
    target: null,
    originalTarget: null,
    _run: 0,
    _speed: 1,
    _laps: 1,
    _easeList: null,
    _duration: 0,
    /** The plan of a game's own subclass. @param {any} target @returns {unknown[]} */
    _plan(target) {
        return ['custom', this._duration, () => this.startWithTarget(target), (/** @type {number} */ t) => this.update(t), () => this.stop()];
    },
    /** @param {any} target */
    startWithTarget(target) { this.originalTarget = this.target = target; },
    update() {},
    stop() { this.target = null; },
    clone() {
        const copy = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
        if (copy.tag !== -1) copy.tag = -1;
        if (copy._run || copy.target) Object.assign(copy, { target: null, originalTarget: null, _run: 0 });
        return copy;
    },
    isDone() { return this._run !== 0 && actions.elapsed(this._run) === null; },
    getTarget() { return actions.elapsed(this._run) === null ? this.target : this.originalTarget; },
    getOriginalTarget() { return this.originalTarget; },
    getTag() { return this.tag; },
    /** @param {number} tag */
    setTag(tag) {
        this.tag = tag;
        if (this._run) actions.setTag(nameOf(this.originalTarget), this._run, tag, this);
    },
    getSpeed() { return this._speed; },
    /** @param {number} speed */
    setSpeed(speed) {
        actions.setSpeed(this._run, (this._speed = speed));
        return this;
    },
    reverse() {
        const forwards = this.clone();
        const reversed = Object.assign(this.clone(), { _speed: 1, _laps: 1, _easeList: null });
        reversed._plan = (/** @type {any} */ target) => ['reverse', planOf(forwards, target)];
        if (actions.duration(reversed._plan(null)) !== null) return reversed;
        warn('An action that aims at a goal cannot be reversed.');
        return null;
    },
    retain() {},
    release() {},
});

/** @constructor */
export function FiniteTimeAction() {}
defineAction('FiniteTimeAction', FiniteTimeAction, Action, {
    getDuration() { return actions.duration(shapedPlan(this, null)); },
    /** @param {number} duration */
    setDuration(duration) { this._duration = duration; },
});

/** @constructor */
export function ActionInstant() {}
defineAction('ActionInstant', ActionInstant, FiniteTimeAction, {
    /** @param {any} target */
    _plan(target) {
        return ['call', () => {
            this.startWithTarget(target);
            this.update(1);
        }];
    },
});

/** @constructor @param {number} [duration] */
export function ActionInterval(duration) {
    if (typeof duration === 'number') this._duration = duration;
}
defineAction('ActionInterval', ActionInterval, FiniteTimeAction, {
    /** @param {number} duration */
    initWithDuration(duration) {
        this._duration = duration;
        return true;
    },
    getElapsed() { return actions.elapsed(this._run) ?? (this._run ? this.getDuration() : 0); },
    /** @param {object[]} easings */
    easing(...easings) {
        this._easeList = easings;
        return this;
    },
    /** @param {number} t */
    _computeEaseTime(t) {
        return (this._easeList ?? []).reduce((/** @type {number} */ eased, /** @type {any} */ ease) => ease.easing(eased), t);
    },
    /** @param {number} factor */
    speed(factor) {
        if (factor > 0) return this.setSpeed(this._speed * factor);
        warn('The speed of an action must be above 0.');
        return this;
    },
    /** @param {number} times */
    repeat(times) {
        if (Math.round(times) >= 1) this._laps &&= this._laps * Math.round(times);
        else warn('An action must be repeated at least once.');
        return this;
    },
    repeatForever() {
        this._laps = null;
        return this;
    },
});
