// Rotations as three axes, which quaternions and both sizes of matrix are converted through.
import { EPSILON } from './scalar.js';
import { Vec3, statics as vec3 } from './vec3.js';

/** @import { XYZ, XYZW } from './value-type.js' */

export const [X_AXIS, Y_AXIS, Z_AXIS] = [new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)];

/** Where a quaternion takes the three axes. @param {XYZW} q @returns {XYZ[]} */
export const axesOf = ({ x, y, z, w }) => [
    new Vec3(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
    new Vec3(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
    new Vec3(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
];

/** The quaternion for three unit axes. It divides by a large component, for accuracy. @param {XYZ[]} axes @returns {XYZW} */
export function quaternionOf([a, b, c]) {
    // Each row is the quaternion times four of one of its components, which stands on the diagonal.
    const rows = [
        [1 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y],
        [a.y + b.x, 1 - a.x + b.y - c.z, b.z + c.y, c.x - a.z],
        [c.x + a.z, b.z + c.y, 1 - a.x - b.y + c.z, a.y - b.x],
        [b.z - c.y, c.x - a.z, a.y - b.x, 1 + a.x + b.y + c.z],
    ];
    const pivot = rows[3][3] > 1 ? 3 : a.x > b.y && a.x > c.z ? 0 : b.y > c.z ? 1 : 2;
    const [x, y, z, w] = rows[pivot].map(n => n / (2 * Math.sqrt(rows[pivot][pivot])));
    return { x, y, z, w };
}

/** The axes whose z is `view`, or `undefined` if that is zero or parallel to `up`. @param {XYZ} view @param {XYZ} [up] */
export function axesFacing(view, up) {
    const right = vec3.cross(new Vec3(), up || Y_AXIS, view);
    if (vec3.len(right) < EPSILON) return undefined;
    vec3.normalize(right, right);
    return [right, vec3.cross(new Vec3(), view, right), view];
}

/** @param {XYZ} axis Of unit length. @param {number} radians @returns {XYZW} */
export function turnAbout({ x, y, z }, radians) {
    const sin = Math.sin(radians / 2);
    return { x: x * sin, y: y * sin, z: z * sin, w: Math.cos(radians / 2) };
}

/** The first three columns of a matrix. @param {Float64Array} m @param {number} order */
export const columnsOf = (m, order) => [0, 1, 2].map(i => vec3.fromArray(new Vec3(), m, i * order));
