import { clampf } from './misc.js';
import { alias, defineConstants, defineValueType, formatTuple } from './value-type.js';
import { statics as vec3 } from './vec3.js';
import { IN_PLACE_ALIASES, vectorStatics } from './vector-statics.js';

/** @import { Matrix, XYZW } from './value-type.js' */

/** @constructor @param {number | XYZW} [x] @param {number} [y] @param {number} [z] @param {number} [w] */
export function Vec4(x = 0, y = 0, z = 0, w = 0) {
    if (typeof x === 'object' && x) ({ x, y, z = 0, w = 0 } = x);
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
}

export const AXES = ['x', 'y', 'z', 'w'];

/** The shared vector functions, for a type with four axes. @param {new () => XYZW} type */
export const fourAxisStatics = type => vectorStatics(type, AXES, f => (out, a, b, extra) => {
    out.x = f(a.x, b.x, extra);
    out.y = f(a.y, b.y, extra);
    out.z = f(a.z, b.z, extra);
    out.w = f(a.w, b.w, extra);
    return out;
}, (a, b) => a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w);

const shared = fourAxisStatics(Vec4);

/** @param {XYZW} out @param {XYZW} v @param {Matrix} matrix */
const transformMat4 = (out, v, { m }) =>
    shared.fromArray(out, AXES.map((_, i) => m[i] * v.x + m[i + 4] * v.y + m[i + 8] * v.z + m[i + 12] * v.w));

/** @param {number} n */
const splat = n => new Vec4(n, n, n, n);

defineValueType('cc.Vec4', Vec4, AXES, {
    ...shared,
    transformMat4,
    /** @param {XYZW} out @param {XYZW} v @param {Matrix} matrix */
    transformAffine(out, v, matrix) {
        const { w } = v;
        return Object.assign(transformMat4(out, v, matrix), { w });
    },
    /** @param {XYZW} out @param {XYZW} v @param {XYZW} q */
    transformQuat: (out, v, q) => Object.assign(vec3.transformQuat(out, v, q), { w: v.w }),
    /** @param {XYZW} out @param {number} [length] */
    random: (out, length) => Object.assign(vec3.random(out, length), { w: 0 }),
}, {
    clone() {
        return new Vec4(this);
    },
    /** @param {number | XYZW} x @param {number} [y] @param {number} [z] @param {number} [w] */
    set(x, y, z, w) {
        return shared.copy(this, new Vec4(x, y, z, w));
    },
    /** @param {XYZW} v @param {XYZW} [out] */
    add(v, out) {
        return shared.add(out || new Vec4(), this, v);
    },
    /** Unlike that of a Vec2 or a Vec3, it leaves this vector alone. @param {XYZW} v @param {XYZW} [out] */
    subtract(v, out) {
        return shared.subtract(out || new Vec4(), this, v);
    },
    /** @param {number} n @param {XYZW} [out] */
    mul(n, out) {
        return shared.multiplyScalar(out || new Vec4(), this, n);
    },
    /** @param {number} n @param {XYZW} [out] */
    div(n, out) {
        return shared.divide(out || new Vec4(), this, splat(n));
    },
    /** @param {XYZW} v @param {XYZW} [out] */
    scale(v, out) {
        return shared.multiply(out || new Vec4(), this, v);
    },
    /** @param {XYZW} [out] */
    neg(out) {
        return shared.negate(out || new Vec4(), this);
    },
    /** @param {XYZW} v @param {XYZW} [out] */
    cross(v, out) {
        return vec3.cross(out || new Vec4(), this, v);
    },
    /** @param {XYZW} [out] */
    normalize(out) {
        return shared.multiplyScalar(out || new Vec4(), this, 1 / (shared.len(this) || 1));
    },
    /** @param {Matrix} matrix @param {XYZW} [out] */
    transformMat4(matrix, out) {
        return transformMat4(out || new Vec4(), this, matrix);
    },
    /** @param {XYZW} v */
    addSelf(v) {
        return shared.add(this, this, v);
    },
    /** @param {number} n */
    multiplyScalar(n) {
        return shared.multiplyScalar(this, this, n);
    },
    /** @param {number} n */
    divide(n) {
        return shared.divide(this, this, splat(n));
    },
    /** @param {XYZW} v */
    multiply(v) {
        return shared.multiply(this, this, v);
    },
    negate() {
        return shared.negate(this, this);
    },
    normalizeSelf() {
        return shared.normalize(this, this);
    },
    /** Unlike that of a Vec2 or a Vec3, it changes this vector. @param {XYZW} v @param {number} ratio */
    lerp(v, ratio) {
        return shared.lerp(this, this, v, ratio);
    },
    /** @param {XYZW} min @param {XYZW} max */
    clampf(min, max) {
        return shared.set(this, clampf(this.x, min.x, max.x), clampf(this.y, min.y, max.y), clampf(this.z, min.z, max.z), clampf(this.w, min.w, max.w));
    },
    /** @param {XYZW} v */
    dot(v) {
        return shared.dot(this, v);
    },
    len() {
        return shared.len(this);
    },
    lengthSqr() {
        return shared.lengthSqr(this);
    },
    maxAxis() {
        return Math.max(this.x, this.y, this.z, this.w);
    },
    /** @param {XYZW} v @param {number} [epsilon] */
    equals(v, epsilon) {
        return shared.equals(this, v, epsilon);
    },
    /** @param {number} x @param {number} y @param {number} z @param {number} w @param {number} [epsilon] */
    equals4f(x, y, z, w, epsilon) {
        return shared.equals(this, { x, y, z, w }, epsilon);
    },
    /** @param {XYZW} v */
    strictEquals(v) {
        return shared.strictEquals(this, v);
    },
    /** @param {number} x @param {number} y @param {number} z @param {number} w */
    strictEquals4f(x, y, z, w) {
        return shared.strictEquals(this, { x, y, z, w });
    },
    toString() {
        return formatTuple(this.x, this.y, this.z, this.w);
    },
});
alias(Vec4.prototype, { ...IN_PLACE_ALIASES, sub: 'subtract' });
defineConstants(Vec4, { ZERO: [0, 0, 0, 0], ONE: [1, 1, 1, 1], NEG_ONE: [-1, -1, -1, -1] });
