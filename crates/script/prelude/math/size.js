import { lerp } from './scalar.js';
import { defineConstants, defineValueType, formatTuple } from './value-type.js';

/** @import { Extent } from './value-type.js' */

/** @constructor @param {number | Extent} [width] @param {number} [height] */
export function Size(width, height) {
    if (typeof width === 'object' && width) ({ width, height } = width);
    this.width = width || 0;
    this.height = height || 0;
}

defineValueType('cc.Size', Size, ['width', 'height'], {}, {
    clone() {
        return new Size(this.width, this.height);
    },
    /** @param {Extent} other */
    set(other) {
        this.width = other.width;
        this.height = other.height;
        return this;
    },
    /** @param {Extent} other */
    equals(other) {
        return other && this.width === other.width && this.height === other.height;
    },
    /** @param {Extent} to @param {number} ratio @param {Extent} [out] */
    lerp(to, ratio, out) {
        out ||= new Size();
        out.width = lerp(this.width, to.width, ratio);
        out.height = lerp(this.height, to.height, ratio);
        return out;
    },
    toString() {
        return formatTuple(this.width, this.height);
    },
});
defineConstants(Size, { ZERO: [0, 0] });
