import { getset } from '../language/objects.js';
import { initialCells, matrixStatics } from './matrix-statics.js';
import { Quat } from './quat.js';
import { X_AXIS, Y_AXIS, Z_AXIS, axesOf, columnsOf, quaternionOf, turnAbout } from './rotation.js';
import { EPSILON } from './scalar.js';
import { defineValueType } from './value-type.js';
import { Vec3, statics as vec3 } from './vec3.js';

/** @import { Matrix, XYZ, XYZW } from './value-type.js' */

/** @constructor @param {unknown[]} cells Column by column. */
export function Mat4(...cells) {
    this.m = initialCells(4, cells);
}

export const shared = matrixStatics(Mat4, 4);
const { multiply, set } = shared;

const ZERO = new Vec3(), ONE = new Vec3(1, 1, 1), UNTURNED = turnAbout(Z_AXIS, 0);

/** @param {Matrix} out @param {XYZW} rotation @param {XYZ} translation @param {XYZ} scale */
function fromRTS(out, rotation, { x, y, z }, scale) {
    const factors = [scale.x, scale.y, scale.z];
    const [a, b, c] = axesOf(rotation).map((axis, i) => vec3.multiplyScalar(axis, axis, factors[i]));
    return set(out, a.x, a.y, a.z, 0, b.x, b.y, b.z, 0, c.x, c.y, c.z, 0, x, y, z, 1);
}

/** @param {Matrix} out @param {XYZW} rotation */
const fromQuat = (out, rotation) => fromRTS(out, rotation, ZERO, ONE);

/** @param {Matrix} out @param {XYZ} v */
const fromTranslation = (out, v) => fromRTS(out, UNTURNED, v, ONE);

/** @param {Matrix} out @param {XYZ} v */
const fromScaling = (out, v) => fromRTS(out, UNTURNED, ZERO, v);

/** Gives `null` for a zero axis. @param {Matrix} out @param {number} radians @param {XYZ} axis */
const fromRotation = (out, radians, axis) =>
    (vec3.len(axis) < EPSILON ? null : fromQuat(out, turnAbout(vec3.normalize(new Vec3(), axis), radians)));

/** @param {Matrix} out @param {Matrix} a @param {number} radians @param {XYZ} axis */
function rotate(out, a, radians, axis) {
    const turn = fromRotation(new Mat4(), radians, axis);
    return turn && multiply(out, a, turn);
}

/** @param {Matrix} out @param {Matrix} a @param {XYZ} v */
const scale = (out, a, v) => multiply(out, a, fromScaling(new Mat4(), v));

/** As in Cocos, it adds to the translation that `out` has. @param {Matrix} out @param {Matrix} a @param {XYZ} v */
function translate(out, a, v) {
    const moved = vec3.add(new Vec3(), getTranslation(new Vec3(), out), v);
    shared.copy(out, a).m.set([moved.x, moved.y, moved.z], 12);
    return out;
}

/** @param {XYZ} out @param {Matrix} a */
const getTranslation = (out, a) => vec3.fromArray(out, a.m, 12);

/** A mirror is put down to x. @param {XYZ} out @param {Matrix} a */
function getScaling(out, a) {
    const [x, y, z] = columnsOf(a.m, 4);
    const mirrored = vec3.dot(vec3.cross(new Vec3(), x, y), z) < 0;
    return vec3.set(out, mirrored ? -vec3.len(x) : vec3.len(x), vec3.len(y), vec3.len(z));
}

/** Takes the matrix to be unscaled. @param {XYZW} out @param {Matrix} a */
const getRotation = (out, a) => Object.assign(out, quaternionOf(columnsOf(a.m, 4)));

/** @param {XYZ} axis @returns {(out: Matrix, a: Matrix, radians: number) => Matrix | null} */
const rotateAbout = axis => (out, a, radians) => rotate(out, a, radians, axis);

/** @param {XYZ} axis @returns {(out: Matrix, radians: number) => Matrix | null} */
const rotationAbout = axis => (out, radians) => fromRotation(out, radians, axis);

/** @typedef {(out: Matrix, left: number, right: number, bottom: number, top: number, near: number, far: number) => Matrix} Projection */

/** @type {Projection} */
const frustum = (out, left, right, bottom, top, near, far) => {
    const width = right - left, height = top - bottom, depth = near - far;
    return set(out,
        2 * near / width, 0, 0, 0,
        0, 2 * near / height, 0, 0,
        (right + left) / width, (top + bottom) / height, (far + near) / depth, -1,
        0, 0, 2 * far * near / depth, 0);
};

/** @type {Projection} */
const ortho = (out, left, right, bottom, top, near, far) => {
    const width = right - left, height = top - bottom, depth = near - far;
    const shift = new Vec3(-(right + left) / width, -(top + bottom) / height, (far + near) / depth);
    return fromRTS(out, UNTURNED, shift, new Vec3(2 / width, 2 / height, 2 / depth));
};

/** The names that saved files give the cells. */
const FIELDS = Array.from({ length: 16 }, (_, i) => (i < 10 ? 'm0' : 'm') + i);

defineValueType('cc.Mat4', Mat4, FIELDS, {
    ...shared,
    fromQuat, fromRTS, fromRotation, fromScaling, fromTranslation, frustum, getRotation, getScaling, getTranslation, ortho, rotate, scale, translate,
    rotateX: rotateAbout(X_AXIS), rotateY: rotateAbout(Y_AXIS), rotateZ: rotateAbout(Z_AXIS),
    fromXRotation: rotationAbout(X_AXIS), fromYRotation: rotationAbout(Y_AXIS), fromZRotation: rotationAbout(Z_AXIS),
    /** Moves along the matrix's own axes. @param {Matrix} out @param {Matrix} a @param {XYZ} v */
    transform: (out, a, v) => multiply(out, a, fromTranslation(new Mat4(), v)),
    /** @param {Matrix} out @param {XYZW} rotation @param {XYZ} translation */
    fromRT: (out, rotation, translation) => fromRTS(out, rotation, translation, ONE),
    /** @param {Matrix} out @param {XYZW} rotation @param {XYZ} translation @param {XYZ} factors @param {XYZ} origin */
    fromRTSOrigin: (out, rotation, translation, factors, origin) =>
        multiply(out, fromRTS(out, rotation, vec3.add(new Vec3(), translation, origin), factors), fromTranslation(new Mat4(), vec3.negate(new Vec3(), origin))),
    /** @param {Matrix} a @param {XYZW} rotation @param {XYZ} translation @param {XYZ} factors */
    toRTS(a, rotation, translation, factors) {
        getScaling(factors, a);
        getRotation(rotation, scale(new Mat4(), a, vec3.inverse(new Vec3(), factors)));
        getTranslation(translation, a);
    },
    /** For normals, so only the upper 3x3 part is kept. @param {Matrix} out @param {Matrix} a */
    inverseTranspose(out, a) {
        if (!shared.invert(out, a)) return null;
        const [x, y, z] = columnsOf(out.m, 4);
        return set(out, x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0, 0, 0, 0, 1);
    },
    /** @param {Matrix} out @param {number} fovY In radians. @param {number} aspect @param {number} near @param {number} far */
    perspective(out, fovY, aspect, near, far) {
        const top = near * Math.tan(fovY / 2);
        return frustum(out, -top * aspect, top * aspect, -top, top, near, far);
    },
    /** @param {Matrix} out @param {XYZ} eye @param {XYZ} center @param {XYZ} up */
    lookAt(out, eye, center, up) {
        const z = vec3.normalize(new Vec3(), vec3.subtract(new Vec3(), eye, center));
        const x = vec3.normalize(new Vec3(), vec3.cross(new Vec3(), up, z));
        const y = vec3.cross(new Vec3(), z, x);
        return set(out, x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0, -vec3.dot(x, eye), -vec3.dot(y, eye), -vec3.dot(z, eye), 1);
    },
}, {
    clone() {
        return shared.clone(this);
    },
    /** @param {Matrix} other */
    set(other) {
        return shared.copy(this, other);
    },
    /** @param {Matrix} other */
    equals(other) {
        return shared.strictEquals(this, other);
    },
    /** @param {Matrix} other */
    fuzzyEquals(other) {
        return shared.equals(this, other);
    },
    identity() {
        return shared.identity(this);
    },
    determinant() {
        return shared.determinant(this);
    },
    /** @param {Matrix} other */
    subtract(other) {
        return shared.subtract(this, this, other);
    },
    /** @param {Matrix} other */
    multiply(other) {
        return multiply(this, this, other);
    },
    /** @param {number} n */
    multiplyScalar(n) {
        return shared.multiplyScalar(this, this, n);
    },
    /** @param {XYZW} rotation @param {XYZ} translation @param {XYZ} factors */
    fromRTS(rotation, translation, factors) {
        return fromRTS(this, rotation, translation, factors);
    },
    /** @param {XYZW} rotation */
    fromQuat(rotation) {
        return fromQuat(this, rotation);
    },
    /** @param {XYZ} [out] */
    getTranslation(out) {
        return getTranslation(out || new Vec3(), this);
    },
    /** @param {XYZ} [out] */
    getScale(out) {
        return getScaling(out || new Vec3(), this);
    },
    /** @param {XYZW} [out] */
    getRotation(out) {
        return getRotation(out || new Quat(), this);
    },
    toString() {
        return `[\n${[0, 4, 8, 12].map(at => this.m.subarray(at, at + 4).join(', ')).join(',\n')}\n]`;
    },
    transpose: withOptionalOut(shared.transpose, 0),
    invert: withOptionalOut(shared.invert, 0),
    adjoint: withOptionalOut(shared.adjoint, 0),
    add: withOptionalOut(shared.add, 1),
    sub: withOptionalOut(shared.subtract, 1),
    mul: withOptionalOut(multiply, 1),
    mulScalar: withOptionalOut(shared.multiplyScalar, 1),
    translate: withOptionalOut(translate, 1),
    scale: withOptionalOut(scale, 1),
    rotate: withOptionalOut(rotate, 2),
});

/** Makes a method of a static function. @param {Function} operation @param {number} operands How many arguments come before `out`. */
function withOptionalOut(operation, operands) {
    /** @this {Matrix} @param {unknown[]} args */
    return function (...args) {
        return operation(args[operands] || new Mat4(), this, ...args.slice(0, operands));
    };
}

FIELDS.forEach((field, i) => {
    /** @this {Matrix} */
    function read() {
        return this.m[i];
    }
    /** @this {Matrix} @param {number} cell */
    function write(cell) {
        this.m[i] = cell;
    }
    for (const name of [field, 'm' + i]) getset(Mat4.prototype, name, read, write, false, true);
});
