// Every export here goes on `cc` under the same name.
import { Color, fromHEX } from './color.js';
import { Mat3 } from './mat3.js';
import { Mat4 } from './mat4.js';
import { Quat } from './quat.js';
import { Rect } from './rect.js';
import * as scalar from './scalar.js';
import { Size } from './size.js';
import { Vec2 } from './vec2.js';
import { Vec3 } from './vec3.js';
import { Vec4 } from './vec4.js';

export { AffineTransform } from './affine-transform.js';
export { misc } from './misc.js';
export { ValueType } from './value-type.js';
export { Color, Mat3, Mat4, Quat, Rect, Size, Vec2, Vec3, Vec4 };

// Games call these with `new` too, so they are no arrow functions.
/** @template {new (...args: any[]) => any} T @typedef {(...args: ConstructorParameters<T>) => InstanceType<T>} Factory */

/** @type {Factory<typeof Vec2>} */
export const v2 = function (x, y) { return new Vec2(x, y); };
/** @type {Factory<typeof Vec3>} */
export const v3 = function (x, y, z) { return new Vec3(x, y, z); };
/** @type {Factory<typeof Vec4>} */
export const v4 = function (x, y, z, w) { return new Vec4(x, y, z, w); };
/** @type {Factory<typeof Quat>} */
export const quat = function (x, y, z, w) { return new Quat(x, y, z, w); };
/** @type {Factory<typeof Mat4>} */
export const mat4 = function (...cells) { return new Mat4(...cells); };
/** @type {Factory<typeof Size>} */
export const size = function (width, height) { return new Size(width, height); };
/** @type {Factory<typeof Rect>} */
export const rect = function (x, y, width, height) { return new Rect(x, y, width, height); };
/** @param {any} [r] A channel, a colour or hex text. @param {number} [g] @param {number} [b] @param {number} [a] */
export const color = function (r, g, b, a) { return typeof r === 'string' ? fromHEX(/** @type {any} */ (new Color()), r) : new Color(r, g, b, a); };

export const math = { ...scalar, Color, Mat3, Mat4, Quat, Rect, Size, Vec2, Vec3, Vec4, FLOAT_ARRAY_TYPE: Float64Array, FLOAT_BYTES: 8 };
