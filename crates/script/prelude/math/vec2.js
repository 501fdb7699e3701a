// Games call these methods for every object in every frame, so the arithmetic is spelt out.
import { clampf } from './misc.js';
import { alias, defineConstants, defineValueType, formatTuple } from './value-type.js';
import { IN_PLACE_ALIASES, angleBetween, vectorStatics } from './vector-statics.js';

/** @import { Matrix, XY, XYZ } from './value-type.js' */

/** @constructor @param {number | XY} [x] @param {number} [y] */
export function Vec2(x, y) {
    if (typeof x === 'object' && x) ({ x, y } = x);
    this.x = x || 0;
    this.y = y || 0;
    // It lets a Vec2 stand where a Vec3 is expected.
    this.z = 0;
}

/** @param {XY} out @param {number} x @param {number} y */
export function set2(out, x, y) {
    out.x = x;
    out.y = y;
    return out;
}

/** @param {XY} a @param {XY} b */
const dot = (a, b) => a.x * b.x + a.y * b.y;

/** @param {XY} a @param {XY} b */
const cross = (a, b) => a.x * b.y - a.y * b.x;

/** @param {XY} out @param {XY} v @param {number} radians */
function rotate(out, { x, y }, radians) {
    const cos = Math.cos(radians), sin = Math.sin(radians);
    return set2(out, x * cos - y * sin, x * sin + y * cos);
}

const AXES = ['x', 'y'];

const statics = {
    ...vectorStatics(/** @type {new () => XY} */ (Vec2), AXES, f => (out, a, b, extra) => {
        out.x = f(a.x, b.x, extra);
        out.y = f(a.y, b.y, extra);
        return out;
    }, dot),
    set: set2,
    /** @param {XY} a @param {XY} b */
    angle: (a, b) => angleBetween(dot(a, b), Math.sqrt(dot(a, a) * dot(b, b)), Math.PI / 2),
    /** @param {XYZ} out @param {XY} a @param {XY} b */
    cross: (out, a, b) => Object.assign(out, { x: 0, y: 0, z: cross(a, b) }),
    /** @param {XY} out @param {number} [length] */
    random: (out, length) => rotate(out, { x: length || 1, y: 0 }, Math.random() * 2 * Math.PI),
    /** @param {XY} out @param {XY} v @param {Matrix} matrix */
    transformMat3: (out, { x, y }, { m }) => set2(out, m[0] * x + m[3] * y + m[6], m[1] * x + m[4] * y + m[7]),
    /** @param {XY} out @param {XY} v @param {Matrix} matrix */
    transformMat4: (out, { x, y }, { m }) => set2(out, m[0] * x + m[4] * y + m[12], m[1] * x + m[5] * y + m[13]),
};

/** The methods that work in the plane, which a Vec3 has too. */
export const planarMethods = {
    /** Positive if `v` is anticlockwise from this one. @this {XY} @param {XY} v */
    signAngle(v) {
        const angle = angleBetween(dot(this, v), statics.len(this) * statics.len(v), 0);
        return cross(this, v) < 0 ? -angle : angle;
    },
    /** @this {XY} @param {number} radians @param {XY} [out] */
    rotate(radians, out) {
        return rotate(out || new Vec2(), this, radians);
    },
    /** @this {XY} @param {number} radians */
    rotateSelf(radians) {
        return rotate(this, this, radians);
    },
};

defineValueType('cc.Vec2', Vec2, AXES, statics, {
    ...planarMethods,
    clone() {
        return new Vec2(this.x, this.y);
    },
    /** @param {XY} v */
    set(v) {
        this.x = v.x;
        this.y = v.y;
        return this;
    },
    /** @param {XY} v @param {XY} [out] */
    add(v, out) {
        out ||= new Vec2();
        out.x = this.x + v.x;
        out.y = this.y + v.y;
        return out;
    },
    /** @param {XY} v @param {XY} [out] */
    sub(v, out) {
        out ||= new Vec2();
        out.x = this.x - v.x;
        out.y = this.y - v.y;
        return out;
    },
    /** @param {number} n @param {XY} [out] */
    mul(n, out) {
        out ||= new Vec2();
        out.x = this.x * n;
        out.y = this.y * n;
        return out;
    },
    /** @param {number} n @param {XY} [out] */
    div(n, out) {
        out ||= new Vec2();
        out.x = this.x / n;
        out.y = this.y / n;
        return out;
    },
    /** @param {XY} v @param {XY} [out] */
    scale(v, out) {
        out ||= new Vec2();
        out.x = this.x * v.x;
        out.y = this.y * v.y;
        return out;
    },
    /** @param {XY} [out] */
    neg(out) {
        out ||= new Vec2();
        out.x = -this.x;
        out.y = -this.y;
        return out;
    },
    /** @param {XY} v @param {number} ratio @param {XY} [out] */
    lerp(v, ratio, out) {
        out ||= new Vec2();
        out.x = this.x + (v.x - this.x) * ratio;
        out.y = this.y + (v.y - this.y) * ratio;
        return out;
    },
    /** @param {XY} v */
    addSelf(v) {
        this.x += v.x;
        this.y += v.y;
        return this;
    },
    /** @param {XY} v */
    subtract(v) {
        this.x -= v.x;
        this.y -= v.y;
        return this;
    },
    /** @param {number} n */
    multiplyScalar(n) {
        this.x *= n;
        this.y *= n;
        return this;
    },
    /** @param {number} n */
    divide(n) {
        this.x /= n;
        this.y /= n;
        return this;
    },
    /** @param {XY} v */
    multiply(v) {
        this.x *= v.x;
        this.y *= v.y;
        return this;
    },
    negate() {
        this.x = -this.x;
        this.y = -this.y;
        return this;
    },
    /** @param {XY} min @param {XY} max */
    clampf(min, max) {
        this.x = clampf(this.x, min.x, max.x);
        this.y = clampf(this.y, min.y, max.y);
        return this;
    },
    len() {
        return Math.sqrt(this.x * this.x + this.y * this.y);
    },
    lengthSqr() {
        return this.x * this.x + this.y * this.y;
    },
    /** @param {XY} v */
    dot(v) {
        return this.x * v.x + this.y * v.y;
    },
    /** @param {XY} [out] */
    normalize(out) {
        const factor = 1 / (Math.sqrt(this.x * this.x + this.y * this.y) || 1);
        out ||= new Vec2();
        out.x = this.x * factor;
        out.y = this.y * factor;
        return out;
    },
    normalizeSelf() {
        return statics.normalize(this, this);
    },
    /** @param {XY} v */
    equals(v) {
        return v && this.x === v.x && this.y === v.y;
    },
    /** @param {XY} v @param {number} tolerance */
    fuzzyEquals(v, tolerance) {
        return Math.abs(this.x - v.x) <= tolerance && Math.abs(this.y - v.y) <= tolerance;
    },
    /** @param {XY} v */
    angle(v) {
        return angleBetween(dot(this, v), statics.len(this) * statics.len(v), 0);
    },
    /** As in Cocos, the result is written into `v`. @param {XY} v */
    project(v) {
        return statics.multiplyScalar(v, v, dot(this, v) / dot(v, v));
    },
    /** @param {Matrix} matrix @param {XY} [out] */
    transformMat4(matrix, out) {
        return statics.transformMat4(out || new Vec2(), this, matrix);
    },
    maxAxis() {
        return Math.max(this.x, this.y);
    },
    toString() {
        return formatTuple(this.x, this.y);
    },
    /** @param {XY} v */
    cross(v) {
        return cross(this, v);
    },
});
alias(Vec2.prototype, IN_PLACE_ALIASES);
defineConstants(Vec2, { ZERO: [0, 0], ONE: [1, 1], UP: [0, 1], RIGHT: [1, 0] });
