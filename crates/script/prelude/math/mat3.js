import { Mat4, shared as mat4 } from './mat4.js';
import { initialCells, matrixStatics } from './matrix-statics.js';
import { axesFacing, axesOf, columnsOf } from './rotation.js';

/** @import { Matrix, XY, XYZ, XYZW } from './value-type.js' */

/** @constructor @param {unknown[]} cells Column by column. */
export function Mat3(...cells) {
    this.m = initialCells(3, cells);
}

Mat3.prototype.toString = function () {
    return `mat3(${this.m.join(', ')})`;
};

const { strictEquals, ...shared } = matrixStatics(Mat3, 3);
const { multiply, set } = shared;

/** @param {Matrix} out @param {XYZ[]} axes */
const fromAxes = (out, axes) => set(out, ...axes.flatMap(({ x, y, z }) => [x, y, z]));

/** @param {Matrix} out @param {Matrix} a */
const fromMat4 = (out, a) => fromAxes(out, columnsOf(a.m, 4));

/** @param {Matrix} out @param {XY} v */
const fromTranslation = (out, v) => set(out, 1, 0, 0, 0, 1, 0, v.x, v.y, 1);

/** @param {Matrix} out @param {XY} v */
const fromScaling = (out, v) => set(out, v.x, 0, 0, 0, v.y, 0, 0, 0, 1);

/** @param {Matrix} out @param {number} radians */
const fromRotation = (out, radians) => set(out, Math.cos(radians), Math.sin(radians), 0, -Math.sin(radians), Math.cos(radians), 0, 0, 0, 1);

/** @template T @param {(out: Matrix, operand: T) => Matrix} make @returns {(out: Matrix, a: Matrix, operand: T) => Matrix} */
const multiplyBy = make => (out, a, operand) => multiply(out, a, make(new Mat3(), operand));

Object.assign(Mat3, shared, {
    fromMat4, fromRotation, fromScaling, fromTranslation,
    exactEquals: strictEquals,
    multiplyMat4: multiplyBy(fromMat4),
    translate: multiplyBy(fromTranslation),
    scale: multiplyBy(fromScaling),
    rotate: multiplyBy(fromRotation),
    /** @param {number[]} cells */
    create: (...cells) => new Mat3(...cells),
    /** @param {Matrix} a */
    frob: a => Math.hypot(...a.m),
    /** @param {Matrix} out @param {XYZW} q */
    fromQuat: (out, q) => fromAxes(out, axesOf(q)),
    /** @param {Matrix} out @param {XYZ} view @param {XYZ} [up] */
    fromViewUp(out, view, up) {
        const axes = axesFacing(view, up);
        return axes ? fromAxes(out, axes) : shared.identity(out);
    },
    /** @param {Matrix} out @param {Matrix} a */
    normalFromMat4(out, a) {
        const inverse = mat4.invert(new Mat4(), a);
        return inverse && shared.transpose(out, fromMat4(out, inverse));
    },
});
