// The static functions that Vec2, Vec3, Vec4 and Quat share. Those that make a vector write into their first argument.
import { EPSILON, equals, lerp } from './scalar.js';

/** @typedef {(a: number, b: number, extra: number) => number} Operation */

/**
 * @template {Record<string, any>} V
 * @param {new (...args: any[]) => V} type @param {string[]} axes
 * @param {(operation: Operation) => (out: V, a: V, b: V, extra?: any) => V} zip Applies an operation axis by axis.
 * @param {(a: V, b: V) => number} dot
 */
export function vectorStatics(type, axes, zip, dot) {
    /** @param {Operation} operation @returns {(out: V, a: V, extra?: number) => V} */
    const map = operation => {
        const apply = zip(operation);
        return (out, a, extra) => apply(out, a, a, extra);
    };
    const copy = map(a => a);
    const subtract = zip((a, b) => a - b);
    const multiply = zip((a, b) => a * b);
    const divide = zip((a, b) => a / b);
    const multiplyScalar = map((a, _b, factor) => a * factor);
    /** @param {V} a */
    const lengthSqr = a => dot(a, a);
    /** @param {V} a */
    const len = a => Math.sqrt(dot(a, a));
    const gap = new type();
    /** @param {V} out @param {ArrayLike<number>} list */
    const fromArray = (out, list, offset = 0) => {
        axes.forEach((axis, i) => (/** @type {Record<string, number>} */ (out)[axis] = list[offset + i]));
        return out;
    };

    return {
        copy, divide, dot, fromArray, len, lengthSqr, multiply, multiplyScalar, subtract,
        div: divide, mag: len, mul: multiply, scale: multiplyScalar, squaredMagnitude: lengthSqr, sub: subtract,
        add: zip((a, b) => a + b),
        scaleAndAdd: zip((a, b, factor) => a + b * factor),
        lerp: zip(lerp),
        min: zip((a, b) => Math.min(a, b)),
        max: zip((a, b) => Math.max(a, b)),
        ceil: map(Math.ceil),
        floor: map(Math.floor),
        round: map(Math.round),
        negate: map(a => -a),
        inverse: map(a => 1 / a),
        inverseSafe: map(a => (Math.abs(a) < EPSILON ? 0 : 1 / a)),
        /** @param {V} a */
        clone: a => new type(a.x, a.y, a.z, a.w),
        /** @param {V} out @param {number[]} numbers */
        set: (out, ...numbers) => fromArray(out, numbers),
        /** @param {V} a @param {V} b */
        distance: (a, b) => len(subtract(gap, a, b)),
        /** @param {V} a @param {V} b */
        squaredDistance: (a, b) => lengthSqr(subtract(gap, a, b)),
        /** Leaves `out` alone for a zero vector. @param {V} out @param {V} a */
        normalize(out, a) {
            const length = len(a);
            return length > 0 ? multiplyScalar(out, a, 1 / length) : out;
        },
        /** @param {V} a @param {V} b */
        strictEquals: (a, b) => axes.every(axis => a[axis] === b[axis]),
        /** @param {V} a @param {V} b @param {number} [epsilon] */
        equals: (a, b, epsilon) => axes.every(axis => equals(a[axis], b[axis], epsilon)),
        /** @param {number[]} out @param {V} a */
        toArray(out, a, offset = 0) {
            axes.forEach((axis, i) => (out[offset + i] = a[axis]));
            return out;
        },
    };
}

/** The angle between two vectors, from 0 to π. @param {number} dot @param {number} lengths The product of their lengths. @param {number} ifZero */
export const angleBetween = (dot, lengths, ifZero) => (lengths === 0 ? ifZero : Math.acos(Math.max(-1, Math.min(1, dot / lengths))));

/** The older names of the methods that change a vector in place. */
export const IN_PLACE_ALIASES = {
    mag: 'len', magSqr: 'lengthSqr', subSelf: 'subtract', mulSelf: 'multiplyScalar', divSelf: 'divide', scaleSelf: 'multiply', negSelf: 'negate',
};
