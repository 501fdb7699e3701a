// A node's position is a Vec3, so these methods are as hot as those of Vec2, and are spelt out too.
import { clampf } from './misc.js';
import { EPSILON } from './scalar.js';
import { alias, defineConstants, defineValueType, formatTuple } from './value-type.js';
import { planarMethods } from './vec2.js';
import { IN_PLACE_ALIASES, angleBetween, vectorStatics } from './vector-statics.js';

/** @import { Matrix, XYZ, XYZW } from './value-type.js' */

/** @constructor @param {number | XYZ} [x] @param {number} [y] @param {number} [z] */
export function Vec3(x = 0, y = 0, z = 0) {
    if (typeof x === 'object' && x) ({ x, y, z = 0 } = x);
    this.x = x;
    this.y = y;
    this.z = z;
}

/** @param {XYZ} out @param {number} x @param {number} y @param {number} z */
function set(out, x, y, z) {
    out.x = x;
    out.y = y;
    out.z = z;
    return out;
}

/** @param {XYZ} a @param {XYZ} b */
const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;

/** @param {XYZ} out @param {XYZ} a @param {XYZ} b */
const cross = (out, a, b) => set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

const AXES = ['x', 'y', 'z'];

const shared = vectorStatics(/** @type {new () => XYZ} */ (Vec3), AXES, f => (out, a, b, extra) => {
    out.x = f(a.x, b.x, extra);
    out.y = f(a.y, b.y, extra);
    out.z = f(a.z, b.z, extra);
    return out;
}, dot);

/** @param {XYZ} out @param {XYZ} v @param {Matrix} matrix @param {number} w 1 for a point, 0 for a direction. @param {boolean} projective */
function transform(out, { x, y, z }, { m }, w, projective) {
    /** @param {number} i */
    const row = i => m[i] * x + m[i + 4] * y + m[i + 8] * z + m[i + 12] * w;
    const divisor = (projective && row(3)) || 1;
    return set(out, row(0) / divisor, row(1) / divisor, row(2) / divisor);
}

/** The product q v q*, which is (w² − u·u) v + 2 (u·v) u + 2 w (u × v). @param {XYZ} out @param {XYZ} v @param {XYZW} q */
function transformQuat(out, v, q) {
    const sum = shared.multiplyScalar(new Vec3(), v, q.w * q.w - dot(q, q));
    shared.scaleAndAdd(sum, sum, q, 2 * dot(q, v));
    return shared.scaleAndAdd(out, sum, cross(new Vec3(), q, v), 2 * q.w);
}

/** @param {XYZ} out @param {XYZ} a @param {XYZ} onto */
const project = (out, a, onto) => shared.multiplyScalar(out, onto, dot(onto, onto) < EPSILON ? 0 : dot(a, onto) / dot(onto, onto));

/** @param {XYZ} axis @returns {(out: XYZ, v: XYZ, center: XYZ, radians: number) => XYZ} */
const rotateAbout = axis => (out, v, center, radians) => {
    const turn = { ...shared.multiplyScalar(new Vec3(), axis, Math.sin(radians / 2)), w: Math.cos(radians / 2) };
    const arm = shared.subtract(new Vec3(), v, center);
    return shared.add(out, transformQuat(arm, arm, turn), center);
};

export const statics = {
    ...shared,
    cross, project, set, transformQuat,
    rotateX: rotateAbout(new Vec3(1, 0, 0)),
    rotateY: rotateAbout(new Vec3(0, 1, 0)),
    rotateZ: rotateAbout(new Vec3(0, 0, 1)),
    /** @param {XYZ} out */
    zero: out => set(out, 0, 0, 0),
    /** @param {XYZ} a @param {XYZ} b */
    angle: (a, b) => angleBetween(dot(a, b), Math.sqrt(dot(a, a) * dot(b, b)), Math.PI / 2),
    /** @param {XYZ} out @param {XYZ} a @param {XYZ} normal */
    projectOnPlane: (out, a, normal) => shared.subtract(out, a, project(new Vec3(), a, normal)),
    /** @param {XYZ} out @param {number} [length] */
    random(out, length) {
        const longitude = Math.random() * 2 * Math.PI, z = Math.random() * 2 - 1, ring = Math.sqrt(1 - z * z);
        return shared.multiplyScalar(out, new Vec3(ring * Math.cos(longitude), ring * Math.sin(longitude), z), length || 1);
    },
    /** @param {XYZ} out @param {XYZ} v @param {Matrix} matrix */
    transformMat3: (out, { x, y, z }, { m }) =>
        set(out, m[0] * x + m[3] * y + m[6] * z, m[1] * x + m[4] * y + m[7] * z, m[2] * x + m[5] * y + m[8] * z),
    /** @param {XYZ} out @param {XYZ} v @param {Matrix} matrix */
    transformMat4: (out, v, matrix) => transform(out, v, matrix, 1, true),
    /** @param {XYZ} out @param {XYZ} v @param {Matrix} matrix */
    transformMat4Normal: (out, v, matrix) => transform(out, v, matrix, 0, true),
    /** @param {XYZ} out @param {XYZ} v @param {Matrix} matrix */
    transformAffine: (out, v, matrix) => transform(out, v, matrix, 1, false),
    /** @param {XYZ} out @param {XYZ} v @param {XYZW} rotation @param {XYZ} translation @param {XYZ} scale */
    transformRTS(out, v, rotation, translation, scale) {
        const point = shared.multiply(new Vec3(), v, scale);
        return shared.add(out, transformQuat(point, point, rotation), translation);
    },
    /** @param {XYZ} out @param {XYZ} v @param {XYZW} rotation @param {XYZ} translation @param {XYZ} scale */
    transformInverseRTS(out, v, rotation, translation, scale) {
        const point = shared.subtract(new Vec3(), v, translation);
        return shared.divide(out, transformQuat(point, point, { ...rotation, w: -rotation.w }), scale);
    },
};

defineValueType('cc.Vec3', Vec3, AXES, { ...statics, FRONT_R: new Vec3(0, 0, 1) }, {
    ...planarMethods,
    clone() {
        return new Vec3(this.x, this.y, this.z);
    },
    /** @param {XYZ} v */
    set(v) {
        this.x = v.x;
        this.y = v.y;
        this.z = v.z;
        return this;
    },
    /** @param {XYZ} v @param {XYZ} [out] */
    add(v, out) {
        out ||= new Vec3();
        out.x = this.x + v.x;
        out.y = this.y + v.y;
        out.z = this.z + v.z;
        return out;
    },
    /** @param {XYZ} v @param {XYZ} [out] */
    sub(v, out) {
        out ||= new Vec3();
        out.x = this.x - v.x;
        out.y = this.y - v.y;
        out.z = this.z - v.z;
        return out;
    },
    /** @param {number} n @param {XYZ} [out] */
    mul(n, out) {
        out ||= new Vec3();
        out.x = this.x * n;
        out.y = this.y * n;
        out.z = this.z * n;
        return out;
    },
    /** @param {number} n @param {XYZ} [out] */
    div(n, out) {
        out ||= new Vec3();
        out.x = this.x / n;
        out.y = this.y / n;
        out.z = this.z / n;
        return out;
    },
    /** @param {XYZ} v @param {XYZ} [out] */
    scale(v, out) {
        out ||= new Vec3();
        out.x = this.x * v.x;
        out.y = this.y * v.y;
        out.z = this.z * v.z;
        return out;
    },
    /** @param {XYZ} [out] */
    neg(out) {
        out ||= new Vec3();
        out.x = -this.x;
        out.y = -this.y;
        out.z = -this.z;
        return out;
    },
    /** @param {XYZ} v @param {number} ratio @param {XYZ} [out] */
    lerp(v, ratio, out) {
        out ||= new Vec3();
        out.x = this.x + (v.x - this.x) * ratio;
        out.y = this.y + (v.y - this.y) * ratio;
        out.z = this.z + (v.z - this.z) * ratio;
        return out;
    },
    /** @param {XYZ} v */
    addSelf(v) {
        this.x += v.x;
        this.y += v.y;
        this.z += v.z;
        return this;
    },
    /** @param {XYZ} v */
    subtract(v) {
        this.x -= v.x;
        this.y -= v.y;
        this.z -= v.z;
        return this;
    },
    /** @param {number} n */
    multiplyScalar(n) {
        this.x *= n;
        this.y *= n;
        this.z *= n;
        return this;
    },
    /** @param {number} n */
    divide(n) {
        this.x /= n;
        this.y /= n;
        this.z /= n;
        return this;
    },
    /** @param {XYZ} v */
    multiply(v) {
        this.x *= v.x;
        this.y *= v.y;
        this.z *= v.z;
        return this;
    },
    negate() {
        this.x = -this.x;
        this.y = -this.y;
        this.z = -this.z;
        return this;
    },
    /** @param {XYZ} min @param {XYZ} max */
    clampf(min, max) {
        this.x = clampf(this.x, min.x, max.x);
        this.y = clampf(this.y, min.y, max.y);
        this.z = clampf(this.z, min.z, max.z);
        return this;
    },
    len() {
        return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
    },
    lengthSqr() {
        return this.x * this.x + this.y * this.y + this.z * this.z;
    },
    /** @param {XYZ} v */
    dot(v) {
        return this.x * v.x + this.y * v.y + this.z * v.z;
    },
    /** @param {XYZ} [out] */
    normalize(out) {
        const factor = 1 / (Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z) || 1);
        out ||= new Vec3();
        out.x = this.x * factor;
        out.y = this.y * factor;
        out.z = this.z * factor;
        return out;
    },
    normalizeSelf() {
        return statics.normalize(this, this);
    },
    /** @param {XYZ} v */
    equals(v) {
        return v && this.x === v.x && this.y === v.y && this.z === v.z;
    },
    /** @param {XYZ} v @param {number} tolerance */
    fuzzyEquals(v, tolerance) {
        return Math.abs(this.x - v.x) <= tolerance && Math.abs(this.y - v.y) <= tolerance && Math.abs(this.z - v.z) <= tolerance;
    },
    /** @param {XYZ} v */
    angle(v) {
        return angleBetween(dot(this, v), statics.len(this) * statics.len(v), 0);
    },
    /** As in Cocos, the result is written into `v`. @param {XYZ} v */
    project(v) {
        return statics.multiplyScalar(v, v, dot(this, v) / dot(v, v));
    },
    /** @param {Matrix} matrix @param {XYZ} [out] */
    transformMat4(matrix, out) {
        return statics.transformMat4(out || new Vec3(), this, matrix);
    },
    maxAxis() {
        return Math.max(this.x, this.y, this.z);
    },
    toString() {
        return formatTuple(this.x, this.y, this.z);
    },
    /** @param {XYZ} v @param {XYZ} [out] */
    cross(v, out) {
        return cross(out || new Vec3(), this, v);
    },
});
alias(Vec3.prototype, IN_PLACE_ALIASES);
defineConstants(Vec3, { ZERO: [0, 0, 0], ONE: [1, 1, 1], UP: [0, 1, 0], RIGHT: [1, 0, 0], FORWARD: [0, 0, 1] });
