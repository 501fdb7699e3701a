import { getset } from '../language/objects.js';
import { clampf } from './misc.js';
import { lerp, repeat } from './scalar.js';
import { alias, defineConstants, defineValueType } from './value-type.js';

/** @typedef {{ r: number, g: number, b: number, a: number }} Channels */
/** @typedef {Channels & { _val: number }} Packed */

/** @type {(keyof Channels)[]} */
const CHANNELS = ['r', 'g', 'b', 'a'];

/**
 * Four bytes in `_val`, red lowest. As in Cocos, the setters clamp, but here a channel out of range carries into the next.
 * @constructor @param {number | Channels} [r] @param {number} [g] @param {number} [b] @param {number} [a]
 */
export function Color(r = 0, g = 0, b = 0, a = 255) {
    if (typeof r === 'object') ({ r, g, b, a = 255 } = r ?? { r: 0, g: 0, b: 0 });
    this._val = ((a << 24) + (b << 16) + (g << 8) + (r | 0)) >>> 0;
}

/** The constructor with the accessors that are added to it below. */
const PackedColor = /** @type {new (r?: number | Channels, g?: number, b?: number, a?: number) => Packed} */ (/** @type {unknown} */ (Color));

/** @param {Channels} out */
function set(out, r = 255, g = 255, b = 255, a = 255) {
    out.r = r;
    out.g = g;
    out.b = b;
    out.a = a;
    return out;
}

/** @param {(a: number, b: number, extra: any) => number} f @returns {(out: Channels, a: Channels, b: Channels, extra?: number) => Channels} */
const zip = f => (out, a, b, extra) => set(out, f(a.r, b.r, extra), f(a.g, b.g, extra), f(a.b, b.b, extra), f(a.a, b.a, extra));

/** Reads `rrggbb` or `rrggbbaa`, with or without `#`. As in Cocos, an alpha of 00 is opaque. @param {Channels} out @param {string} text */
export function fromHEX(out, text) {
    const digits = text.replace(/^#/, '');
    const [r, g, b, a] = [0, 2, 4, 6].map(at => parseInt(digits.slice(at, at + 2), 16) || 0);
    return set(out, r, g, b, a || 255);
}

/** @param {Channels} color @param {string} [format] */
function toHEX({ r, g, b, a }, format) {
    const pairs = (format === '#rrggbbaa' ? [r, g, b, a] : [r, g, b]).map(byte => byte.toString(16).padStart(2, '0'));
    return pairs.map(pair => (format === '#rgb' ? pair[0] : pair)).join('');
}

const mix = zip(lerp);
const modulate = zip((a, b) => (a * b) >> 8);

/** @param {Channels} out @param {Channels} color */
const copy = (out, color) => set(out, color.r, color.g, color.b, color.a);

defineValueType('cc.Color', PackedColor, CHANNELS, {
    copy, fromHEX, set,
    lerp: mix,
    add: zip((a, b) => a + b),
    subtract: zip((a, b) => a - b),
    multiply: zip((a, b) => a * b),
    divide: zip((a, b) => a / b),
    /** @param {Channels} color */
    clone: color => new Color(color),
    /** @param {Channels} out @param {Channels} color @param {number} n */
    scale: (out, { r, g, b, a }, n) => set(out, r * n, g * n, b * n, a * n),
    /** @param {Channels} out @param {Channels} color */
    premultiplyAlpha: (out, { r, g, b, a }) => set(out, r * (a / 255), g * (a / 255), b * (a / 255), a),
    /** @param {Channels} out @param {number} rgba */
    fromHex: (out, rgba) => set(out, rgba >>> 24, (rgba >> 16) & 255, (rgba >> 8) & 255, rgba & 255),
    /** @param {number[]} list From 0 to 1. @param {Channels} out */
    fromArray: (list, out, offset = 0) => set(out, ...CHANNELS.map((_, i) => list[offset + i] * 255)),
    /** @param {number[]} out @param {Channels} color A plain object with an alpha up to 1 is taken to be scaled already. */
    toArray(out, color, offset = 0) {
        const full = color instanceof Color || color.a > 1 ? 255 : 1;
        CHANNELS.forEach((channel, i) => (out[offset + i] = /** @type {Channels} */ (color)[channel] / full));
        return out;
    },
}, {
    clone() {
        const twin = new Color();
        twin._val = this._val;
        return twin;
    },
    /** @param {Channels} other */
    set(other) {
        return copy(this, other);
    },
    /** @param {Packed} other */
    equals(other) {
        return other && this._val === other._val;
    },
    /** @param {Channels} to @param {number} ratio @param {Channels} [out] */
    lerp(to, ratio, out) {
        return mix(out || new PackedColor(), this, to, ratio);
    },
    /** @param {Channels} other */
    multiply(other) {
        return modulate(this, this, other);
    },
    /** @param {string} text */
    fromHEX(text) {
        return fromHEX(this, text);
    },
    /** @param {string} [format] */
    toHEX(format) {
        return toHEX(this, format);
    },
    /** @param {string} [format] */
    toCSS(format) {
        const rgb = [this.r, this.g, this.b].join();
        if (!format || format === 'rgba') return `rgba(${rgb},${(this.a / 255).toFixed(2)})`;
        return format === 'rgb' ? `rgb(${rgb})` : '#' + toHEX(this, format);
    },
    toRGBValue() {
        return this._val & 0xffffff;
    },
    /** All from 0 to 1. @param {number} hue @param {number} saturation @param {number} value */
    fromHSV(hue, saturation, value) {
        const [r, g, b] = [5, 3, 1].map(offset => {
            const sector = repeat(offset + hue * 6, 6);
            return value * (1 - saturation * clampf(Math.min(sector, 4 - sector), 0, 1)) * 255;
        });
        return set(this, r, g, b, this.a);
    },
    toHSV() {
        const { r, g, b } = this;
        const max = Math.max(r, g, b), range = max - Math.min(r, g, b);
        const sector = max === r ? (g - b) / range : max === g ? 2 + (b - r) / range : 4 + (r - g) / range;
        return { h: range && repeat(sector / 6, 1), s: range && range / max, v: max / 255 };
    },
    toString() {
        return `rgba(${this.r}, ${this.g}, ${this.b}, ${this.a})`;
    },
});

CHANNELS.forEach((channel, i) => {
    const shift = 8 * i, others = ~(255 << shift), suffix = channel.toUpperCase();
    /** @this {Packed} */
    function read() {
        return (this._val >>> shift) & 255;
    }
    /** @this {Packed} @param {number} byte */
    function write(byte) {
        this._val = ((this._val & others) | (clampf(byte, 0, 255) << shift)) >>> 0;
        return this;
    }
    getset(Color.prototype, channel, read, write, false, true);
    Object.assign(Color.prototype, { ['get' + suffix]: read, ['set' + suffix]: write });
});
alias(Color.prototype, { _fastSetA: 'setA' });
alias(Color, { sub: 'subtract', mul: 'multiply', div: 'divide' });
defineConstants(Color, {
    WHITE: [255, 255, 255], BLACK: [0, 0, 0], TRANSPARENT: [0, 0, 0, 0], GRAY: [127, 127, 127],
    RED: [255, 0, 0], GREEN: [0, 255, 0], BLUE: [0, 0, 255],
    YELLOW: [255, 235, 4], ORANGE: [255, 127, 0], CYAN: [0, 255, 255], MAGENTA: [255, 0, 255],
});
