import { X_AXIS, Y_AXIS, Z_AXIS, axesFacing, axesOf, columnsOf, quaternionOf, turnAbout } from './rotation.js';
import { EPSILON, toDegree, toRadian } from './scalar.js';
import { defineValueType } from './value-type.js';
import { Vec3, statics as vec3 } from './vec3.js';
import { AXES, fourAxisStatics } from './vec4.js';

/** @import { Matrix, XYZ, XYZW } from './value-type.js' */

/** @constructor @param {number | XYZW} [x] @param {number} [y] @param {number} [z] @param {number} [w] */
export function Quat(x = 0, y = 0, z = 0, w = 1) {
    if (typeof x === 'object' && x) ({ x, y, z, w } = x);
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
}

const { clone, copy, dot, equals, fromArray, len, lengthSqr, lerp, multiplyScalar, normalize, scaleAndAdd, set, strictEquals, toArray } =
    fourAxisStatics(Quat);

/** @param {XYZW} out */
const identity = out => set(out, 0, 0, 0, 1);

/** @param {XYZW} out @param {XYZW} q */
const conjugate = (out, q) => set(out, -q.x, -q.y, -q.z, q.w);

/** @param {XYZW} out @param {XYZW} q */
const invert = (out, q) => multiplyScalar(out, conjugate(new Quat(), q), lengthSqr(q) && 1 / lengthSqr(q));

/** @param {XYZW} out @param {XYZW} a @param {XYZW} b */
const multiply = (out, a, b) => set(out,
    a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
    a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
    a.w * b.w - vec3.dot(a, b));

/** @param {XYZW} out @param {XYZW} q @param {XYZ} axis @param {number} radians */
const rotateAroundLocal = (out, q, axis, radians) => multiply(out, q, turnAbout(axis, radians));

/** @param {XYZW} out @param {XYZW} q @param {XYZ} axis In world space. @param {number} radians */
const rotateAround = (out, q, axis, radians) => rotateAroundLocal(out, q, vec3.transformQuat(new Vec3(), axis, invert(new Quat(), q)), radians);

/** Takes the shorter way. @param {XYZW} out @param {XYZW} a @param {XYZW} b @param {number} ratio */
function slerp(out, a, b, ratio) {
    const cos = dot(a, b), angle = Math.acos(Math.abs(cos));
    /** @param {number} share */
    const weight = share => (1 - Math.abs(cos) > EPSILON ? Math.sin(share * angle) / Math.sin(angle) : share);
    return scaleAndAdd(out, multiplyScalar(new Quat(), a, weight(1 - ratio)), b, cos < 0 ? -weight(ratio) : weight(ratio));
}

/** Turns about x, then z, then y, in degrees. @param {XYZW} out @param {number} x @param {number} y @param {number} z */
function fromEuler(out, x, y, z) {
    rotateAroundLocal(out, turnAbout(Y_AXIS, toRadian(y)), Z_AXIS, toRadian(z));
    return rotateAroundLocal(out, out, X_AXIS, toRadian(x));
}

/** @param {XYZ} out @param {XYZW} q @param {boolean} [outerZ] Gives the equal angles whose z is beyond ±90. */
function toEuler(out, q, outerZ) {
    const [a, b, c] = axesOf(q);
    if (Math.abs(a.y) > 1 - 2 * EPSILON) {
        // At a pole x and y turn about the same line, so y takes it all.
        const pole = Math.sign(a.y);
        return vec3.set(out, 0, pole * toDegree(2 * Math.atan2(q.x, q.w)), pole * 90);
    }
    const [x, y, z] = [Math.atan2(0 - c.y, b.y), Math.atan2(0 - a.z, a.x), Math.asin(a.y)].map(toDegree);
    /** @param {number} angle */
    const halfTurn = angle => 180 * Math.sign(angle + EPSILON);
    return outerZ ? vec3.set(out, x - halfTurn(x), y - halfTurn(y), halfTurn(z) - z) : vec3.set(out, x, y, z);
}

/** @param {XYZW} out @param {XYZ[]} axes */
const fromAxes = (out, ...axes) => normalize(out, quaternionOf(axes));

/** @param {XYZ} axis @returns {(out: XYZW, q: XYZW, radians: number) => XYZW} */
const rotateAbout = axis => (out, q, radians) => rotateAroundLocal(out, q, axis, radians);

/** @param {number} index @returns {(out: XYZ, q: XYZW) => XYZ} */
const toAxis = index => (out, q) => vec3.copy(out, axesOf(q)[index]);

defineValueType('cc.Quat', Quat, AXES, {
    clone, conjugate, copy, dot, equals, fromArray, fromAxes, fromEuler, identity, invert, len, lengthSqr, lerp, multiply,
    multiplyScalar, normalize, rotateAround, rotateAroundLocal, scaleAndAdd, set, slerp, strictEquals, toArray, toEuler,
    IDENTITY: Object.freeze(new Quat()),
    mag: len, mul: multiply, scale: multiplyScalar,
    rotateX: rotateAbout(X_AXIS), rotateY: rotateAbout(Y_AXIS), rotateZ: rotateAbout(Z_AXIS),
    toAxisX: toAxis(0), toAxisY: toAxis(1), toAxisZ: toAxis(2),
    /** @param {XYZW} out @param {XYZ} axis @param {number} radians */
    fromAxisAngle: (out, axis, radians) => copy(out, turnAbout(axis, radians)),
    /** @param {XYZW} out @param {number} degrees */
    fromAngleZ: (out, degrees) => copy(out, turnAbout(Z_AXIS, toRadian(degrees))),
    /** @param {XYZW} out @param {Matrix} matrix */
    fromMat3: (out, { m }) => copy(out, quaternionOf(columnsOf(m, 3))),
    /** @param {XYZW} out @param {XYZ} view @param {XYZ} [up] */
    fromViewUp(out, view, up) {
        const axes = axesFacing(view, up);
        return axes ? fromAxes(out, ...axes) : identity(out);
    },
    /** @param {XYZW} out @param {XYZ} q */
    calculateW: (out, q) => set(out, q.x, q.y, q.z, Math.sqrt(Math.abs(1 - vec3.lengthSqr(q)))),
    /** @param {XYZ} outAxis @param {XYZW} q */
    getAxisAngle(outAxis, q) {
        const half = Math.acos(q.w);
        if (half === 0) vec3.copy(outAxis, X_AXIS);
        else vec3.multiplyScalar(outAxis, q, 1 / Math.sin(half));
        return 2 * half;
    },
    /** The shortest turn from one unit vector to another. @param {XYZW} out @param {XYZ} a @param {XYZ} b */
    rotationTo(out, a, b) {
        const cos = vec3.dot(a, b), axis = new Vec3();
        if (cos > 1 - EPSILON) return identity(out);
        if (cos >= EPSILON - 1) return normalize(out, { ...vec3.cross(axis, a, b), w: 1 + cos });
        if (vec3.len(vec3.cross(axis, X_AXIS, a)) < EPSILON) vec3.cross(axis, Y_AXIS, a);
        return copy(out, turnAbout(vec3.normalize(axis, axis), Math.PI));
    },
    /** From `a` to `d`, with two control points. @param {XYZW} out @param {XYZW} a @param {XYZW} b @param {XYZW} c @param {XYZW} d @param {number} t */
    sqlerp: (out, a, b, c, d, t) => slerp(out, slerp(new Quat(), a, d, t), slerp(new Quat(), b, c, t), 2 * t * (1 - t)),
}, {
    clone() {
        return new Quat(this);
    },
    /** @param {XYZW} other */
    set(other) {
        return copy(this, other);
    },
    /** @param {XYZW} other */
    equals(other) {
        return other && strictEquals(this, other);
    },
    /** @param {XYZW} other @param {XYZW} [out] */
    mul(other, out) {
        return multiply(out || new Quat(), this, other);
    },
    /** @param {XYZW} other */
    multiply(other) {
        return multiply(this, this, other);
    },
    /** @param {XYZW} to @param {number} ratio @param {XYZW} [out] */
    lerp(to, ratio, out) {
        return slerp(out || new Quat(), this, to, ratio);
    },
    /** @param {XYZ} out */
    toEuler(out) {
        return toEuler(out, this);
    },
    /** @param {XYZ} degrees */
    fromEuler({ x, y, z }) {
        return fromEuler(this, x, y, z);
    },
    /** @param {XYZW} q @param {XYZ} axis @param {number} radians @param {XYZW} [out] */
    rotateAround(q, axis, radians, out) {
        return rotateAround(out || new Quat(), q, axis, radians);
    },
});
