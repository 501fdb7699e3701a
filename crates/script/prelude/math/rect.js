import { AffineTransform } from './affine-transform.js';
import { lerp } from './scalar.js';
import { Size } from './size.js';
import { defineValueType, formatTuple } from './value-type.js';
import { Vec2 } from './vec2.js';

/** @import { Extent, Matrix, XY } from './value-type.js' */
/** @typedef {XY & Extent} Box */

/** @constructor @param {number | Box} [x] @param {number} [y] @param {number} [width] @param {number} [height] */
export function Rect(x, y, width, height) {
    if (typeof x === 'object' && x) ({ x, y, width, height } = x);
    this.x = x || 0;
    this.y = y || 0;
    this.width = width || 0;
    this.height = height || 0;
}

/** @param {Box} out @param {number} x @param {number} y @param {number} width @param {number} height */
function set(out, x, y, width, height) {
    out.x = x;
    out.y = y;
    out.width = width;
    out.height = height;
    return out;
}

/** @param {Box} out @param {Box} a @param {Box} b @param {Math['min']} low Picks the lower edges. @param {Math['min']} high Picks the upper ones. */
function combine(out, a, b, low, high) {
    const x = low(a.x, b.x), y = low(a.y, b.y);
    return set(out, x, y, high(a.x + a.width, b.x + b.width) - x, high(a.y + a.height, b.y + b.height) - y);
}

defineValueType('cc.Rect', Rect, ['x', 'y', 'width', 'height'], {
    /** @param {XY} a @param {XY} b */
    fromMinMax: (a, b) => new Rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
}, {
    get xMin() {
        return this.x;
    },
    set xMin(x) {
        this.width += this.x - x;
        this.x = x;
    },
    get yMin() {
        return this.y;
    },
    set yMin(y) {
        this.height += this.y - y;
        this.y = y;
    },
    get xMax() {
        return this.x + this.width;
    },
    set xMax(x) {
        this.width = x - this.x;
    },
    get yMax() {
        return this.y + this.height;
    },
    set yMax(y) {
        this.height = y - this.y;
    },
    get center() {
        return new Vec2(this.x + this.width / 2, this.y + this.height / 2);
    },
    set center(point) {
        this.x = point.x - this.width / 2;
        this.y = point.y - this.height / 2;
    },
    get origin() {
        return new Vec2(this.x, this.y);
    },
    set origin(point) {
        this.x = point.x;
        this.y = point.y;
    },
    get size() {
        return new Size(this.width, this.height);
    },
    set size(size) {
        this.width = size.width;
        this.height = size.height;
    },
    clone() {
        return new Rect(this.x, this.y, this.width, this.height);
    },
    /** @param {Box} other */
    set(other) {
        return set(this, other.x, other.y, other.width, other.height);
    },
    /** @param {Box} other */
    equals(other) {
        return other && this.x === other.x && this.y === other.y && this.width === other.width && this.height === other.height;
    },
    /** @param {Box} to @param {number} ratio @param {Box} [out] */
    lerp(to, ratio, out) {
        const { x, y, width, height } = this;
        return set(out || new Rect(), lerp(x, to.x, ratio), lerp(y, to.y, ratio), lerp(width, to.width, ratio), lerp(height, to.height, ratio));
    },
    /** @param {XY} point */
    contains({ x, y }) {
        return x >= this.x && x <= this.x + this.width && y >= this.y && y <= this.y + this.height;
    },
    /** @param {Box} other */
    containsRect({ x, y, width, height }) {
        return x >= this.x && x + width <= this.x + this.width && y >= this.y && y + height <= this.y + this.height;
    },
    /** @param {Box} other */
    intersects({ x, y, width, height }) {
        return !(x > this.x + this.width || x + width < this.x || y > this.y + this.height || y + height < this.y);
    },
    /** @param {Box} out @param {Box} other */
    intersection(out, other) {
        return combine(out, this, other, Math.max, Math.min);
    },
    /** @param {Box} out @param {Box} other */
    union(out, other) {
        return combine(out, this, other, Math.min, Math.max);
    },
    /** @param {Box} out @param {Matrix} matrix */
    transformMat4(out, matrix) {
        return AffineTransform.transformRect(out, this, AffineTransform.fromMat4(AffineTransform.identity(), matrix));
    },
    toString() {
        return formatTuple(this.x, this.y, this.width, this.height);
    },
});
