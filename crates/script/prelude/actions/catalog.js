// Every kind of action: its class, its factory, and how its arguments become a plan.
import { macro } from '../macro.js';
import { Rect } from '../math/rect.js';
import { Action, ActionInstant, ActionInterval, FiniteTimeAction, defineAction, planOf } from './action.js';
import { nameOf } from './targets.js';

// Games make actions by the thousand, so there are no rest parameters, spreads or array patterns here: an interpreter runs
// an iterator for each.

/** The classes and factories, by their names on `cc`. @type {Record<string, any>} */
export const actionApi = { Action, ActionInstant, ActionInterval, FiniteTimeAction, actionInterval: (/** @type {number} */ d) => new ActionInterval(d) };

/** @typedef {unknown[] | ((target: any) => unknown[])} Recipe A plan, or what makes one for a target. */

/** @this {any} @param {any} target */
function planFromRecipe(target) {
    const recipe = this._recipe;
    if (typeof recipe === 'function') return recipe(target);
    // `setDuration` may have changed it.
    if (this._duration) recipe[1] = this._duration;
    return recipe;
}

/** @param {Function} base @param {Record<string, (...args: any[]) => Recipe>} kinds */
function defineKinds(base, kinds) {
    for (const [factory, recipeOf] of Object.entries(kinds)) {
        const name = factory[0].toUpperCase() + factory.slice(1);
        /** @constructor @param {any} [first] */
        function Kind(first) {
            this._recipe = recipeOf.apply(undefined, /** @type {any} */ (arguments));
            this._duration = base === ActionInterval && typeof first === 'number' ? first : 0;
        }
        actionApi[name] = defineAction(name, Kind, base, { _plan: planFromRecipe });
        // Games call it with `new` too, so it is no arrow function.
        actionApi[factory] = recipeOf.length
            ? function (/** @type {any} */ a, /** @type {any} */ b, /** @type {any} */ c, /** @type {any} */ d, /** @type {any} */ e) { return new /** @type {any} */ (Kind)(a, b, c, d, e); }
            : function () { return Reflect.construct(Kind, arguments); };
    }
}

/** A point may come as an object or as two numbers. @param {string} kind @returns {(seconds: number, x: any, y?: number, height?: number, jumps?: number) => Recipe} */
const withPoint = kind => (seconds, x, y, height, jumps) =>
    (typeof x === 'object' && x ? [kind, seconds, x.x ?? 0, x.y ?? 0, y, height] : [kind, seconds, x ?? 0, y ?? 0, height, jumps]);

/** @param {string} kind @returns {(seconds: number, x: number, y?: number) => Recipe} */
const withPair = kind => (seconds, x, y) => [kind, seconds, x, y ?? x];

/** Angles are clockwise, unless one of the editor's migration scripts says otherwise. @param {string} kind @param {string} name @returns {(seconds: number, degrees: number) => Recipe} */
const withAngle = (kind, name) => (seconds, degrees) =>
    [kind, seconds, /** @type {any} */ (macro).ROTATE_ACTION_CCW || actionApi[name]._reverse ? degrees : 0 - degrees];

/** @param {string} kind @returns {(seconds: number, r: any, g?: number, b?: number) => Recipe} */
const withColor = kind => (seconds, r, g, b) => (typeof r === 'object' ? [kind, seconds, r.r, r.g, r.b] : [kind, seconds, r, g, b]);

/** @param {string} kind @param {number} [fixedTension] @returns {(seconds: number, points: any[], tension?: number) => Recipe} */
const withPoints = (kind, fixedTension) => (seconds, points, tension = 0) =>
    [kind, seconds, Array.from(points ?? [], ({ x, y }) => ({ x, y })), fixedTension ?? tension];

/** @param {string} kind @returns {(first?: unknown, second?: unknown) => Recipe} */
const plain = kind => (first, second) => [kind, first, second];

/** The parts come as arguments or as one array, and those that are missing are passed over. @param {string} kind @returns {(...parts: any[]) => Recipe} */
const withParts = kind => function () {
    const parts = Array.isArray(arguments[0]) ? arguments[0].slice() : arguments;
    return target => {
        /** @type {unknown[]} */
        const plan = [kind];
        for (let i = 0; i < parts.length; i++) if (parts[i]) plan.push(planOf(parts[i], target));
        return plan;
    };
};

defineKinds(ActionInterval, {
    moveBy: withPoint('moveBy'),
    moveTo: withPoint('moveTo'),
    jumpBy: withPoint('jumpBy'),
    jumpTo: withPoint('jumpTo'),
    scaleBy: withPair('scaleBy'),
    scaleTo: withPair('scaleTo'),
    skewBy: withPair('skewBy'),
    skewTo: withPair('skewTo'),
    rotateBy: withAngle('rotateBy', 'RotateBy'),
    rotateTo: withAngle('rotateTo', 'RotateTo'),
    tintBy: withColor('tintBy'),
    tintTo: withColor('tintTo'),
    bezierBy: withPoints('bezierBy'),
    bezierTo: withPoints('bezierTo'),
    cardinalSplineBy: withPoints('splineBy'),
    cardinalSplineTo: withPoints('splineTo'),
    catmullRomBy: withPoints('splineBy', 0.5),
    catmullRomTo: withPoints('splineTo', 0.5),
    fadeIn: plain('fadeIn'),
    fadeOut: plain('fadeOut'),
    fadeTo: plain('fadeTo'),
    blink: plain('blink'),
    delayTime: plain('delay'),
    sequence: withParts('sequence'),
    spawn: withParts('spawn'),
    repeat: (action, times) => target => ['repeat', planOf(action, target), times],
    repeatForever: action => target => ['forever', planOf(action, target)],
    reverseTime: action => target => ['reverseTime', planOf(action, target)],
    targetedAction: (other, action) => () => ['targeted', nameOf(other), planOf(action, other)],
});

defineKinds(ActionInstant, {
    show: plain('show'),
    hide: plain('hide'),
    toggleVisibility: plain('toggleVisibility'),
    destroySelf: plain('destroySelf'),
    flipX: plain('flipX'),
    flipY: plain('flipY'),
    removeSelf: (cleansUp = true) => ['removeSelf', cleansUp],
    place: (x, y) => (typeof x === 'object' && x ? ['place', x.x, x.y] : ['place', x, y]),
    callFunc: (callback, owner = null, data = null) => target => ['call', () => callback?.call(owner, target, data)],
});

defineKinds(Action, {
    follow: (followed, boundary) => ['follow', followed, boundary?.width || boundary?.height ? new Rect(boundary) : null],
});

/** @constructor @param {any} action @param {number} speed */
function Speed(action, speed) {
    this._innerAction = action;
    this._speed = speed;
}
actionApi.Speed = defineAction('Speed', Speed, Action, {
    /** @param {any} target */
    _plan(target) { return planOf(this._innerAction, target); },
    getInnerAction() { return this._innerAction; },
});
actionApi.speed = (/** @type {any} */ action, /** @type {number} */ speed) => new Speed(action, speed);
