// Easings. Each only names one of the engine's curves.
import { service } from '../host.js';

const actions = service('actions');

/** What the engine is given for an easing: a name, one of these objects or functions, or a game's own. @param {any} easing */
export function curveOf(easing) {
    if (!easing || typeof easing === 'string') return easing || undefined;
    return easing._curve ?? (typeof easing === 'function' ? easing : (/** @type {number} */ t) => easing.easing(t));
}

/** `cc.easing`. @type {Record<string, (t: number) => number>} */
export const easing = Object.fromEntries(actions.easeNames.map((/** @type {string} */ name) => {
    return [name, Object.assign((/** @type {number} */ t) => actions.ease(name, t), { _curve: name })];
}));

/** @param {unknown} curve @returns {object} */
const easeObject = curve => ({
    _curve: curve,
    easing: (/** @type {number} */ t) => actions.ease(curve, t),
    reverse: () => easeObject(['reverse', curve]),
});

/** The `cc.ease…` functions. @type {Record<string, (...args: number[]) => object>} */
export const easeFactories = {
    easeIn: rate => easeObject(['power', rate]),
    easeOut: rate => easeObject(['power', 1 / rate]),
    easeInOut: rate => easeObject(['powerInOut', rate]),
    easeBezierAction: (...values) => easeObject(['bezier', ...values]),
};

const FAMILIES = {
    Exponential: 'expo', Sine: 'sine', Bounce: 'bounce', Back: 'back', CircleAction: 'circ',
    QuadraticAction: 'quad', CubicAction: 'cubic', QuarticAction: 'quart', QuinticAction: 'quint',
};
for (const way of ['In', 'Out', 'InOut']) {
    for (const [family, curve] of Object.entries(FAMILIES)) {
        const shared = easeObject(curve + way);
        easeFactories[`ease${family}${way}`] = () => shared;
    }
    easeFactories[`easeElastic${way}`] = period => easeObject([`spring${way}`, period || 0.3]);
}
