// Functions of plain numbers, as cc.math has them.

export const EPSILON = 0.000001;
export const INT_BITS = 32;
export const INT_MAX = 0x7fffffff;
export const INT_MIN = -0x80000000;

/** Whether two numbers are close, relative to their size. @param {number} a @param {number} b */
export const equals = (a, b, epsilon = EPSILON) => Math.abs(a - b) <= epsilon * Math.max(1, Math.abs(a), Math.abs(b));

/** @param {number} a @param {number} b @param {number} [tolerance] */
export const approx = (a, b, tolerance) => Math.abs(a - b) <= (tolerance || EPSILON);

/** @param {number} n @param {number} min @param {number} max */
export const clamp = (n, min, max) => (n < min ? min : n > max ? max : n);

/** @param {number} n */
export const clamp01 = n => clamp(n, 0, 1);

/** @param {number} from @param {number} to @param {number} ratio */
export const lerp = (from, to, ratio) => from + (to - from) * ratio;

/** @param {number} from @param {number} to @param {number} n */
export const inverseLerp = (from, to, n) => (n - from) / (to - from);

/** @param {number} degrees */
export const toRadian = degrees => degrees * (Math.PI / 180);

/** @param {number} radians */
export const toDegree = radians => radians * (180 / Math.PI);

/** @param {number} n */
export const sign = n => Math.sign(n) || 0;

/** @param {number} n */
export const nextPow2 = n => (n > 0 ? 2 ** (32 - Math.clz32(n - 1)) : 0);

/** @param {number} t @param {number} length */
export const repeat = (t, length) => t - Math.floor(t / length) * length;

/** @param {number} t @param {number} length */
export const pingPong = (t, length) => length - Math.abs(repeat(t, 2 * length) - length);

export const random = () => Math.random();

/** @param {number} min @param {number} max */
export const randomRange = (min, max) => lerp(min, max, Math.random());

/** @param {number} min @param {number} max */
export const randomRangeInt = (min, max) => Math.floor(randomRange(min, max));

/** One step of a linear congruential generator, from 0 to 1. @param {number} seed */
export const pseudoRandom = seed => ((seed * 9301 + 49297) % 233280) / 233280;

/** @param {number} seed @param {number} min @param {number} max */
export const pseudoRandomRange = (seed, min, max) => lerp(min, max, pseudoRandom(seed));

/** @param {number} seed @param {number} min @param {number} max */
export const pseudoRandomRangeInt = (seed, min, max) => Math.floor(pseudoRandomRange(seed, min, max));
