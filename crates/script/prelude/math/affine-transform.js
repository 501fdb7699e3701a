import { set2 } from './vec2.js';

/** @import { Extent, Matrix, XY } from './value-type.js' */
/** @typedef {{ a: number, b: number, c: number, d: number, tx: number, ty: number }} Affine */
/** @typedef {[a: number, b: number, c: number, d: number, tx: number, ty: number]} Six */

/** @param {Affine} out @param {Six} six */
function set(out, ...six) {
    [out.a, out.b, out.c, out.d, out.tx, out.ty] = six;
    return out;
}

/** Maps (x, y) to (a x + c y + tx, b x + d y + ty). @this {Affine} @param {Six} six */
export function AffineTransform(...six) {
    set(this, ...six);
}

/** @param {XY} out @param {number} x @param {number} y @param {Affine} t */
const apply = (out, x, y, t) => set2(out, t.a * x + t.c * y + t.tx, t.b * x + t.d * y + t.ty);

/** @type {(...six: Six) => Affine} */
AffineTransform.create = (a, b, c, d, tx, ty) => ({ a, b, c, d, tx, ty });

AffineTransform.identity = () => AffineTransform.create(1, 0, 0, 1, 0, 0);

/** @param {Affine} t */
AffineTransform.clone = t => AffineTransform.create(t.a, t.b, t.c, t.d, t.tx, t.ty);

/** @param {Affine} out @param {Matrix} matrix */
AffineTransform.fromMat4 = (out, { m }) => set(out, m[0], m[1], m[4], m[5], m[12], m[13]);

/** @param {Affine} out @param {Affine} first @param {Affine} t Applied second. */
AffineTransform.concat = (out, { a, b, c, d, tx, ty }, t) =>
    set(out, a * t.a + b * t.c, a * t.b + b * t.d, c * t.a + d * t.c, c * t.b + d * t.d, tx * t.a + ty * t.c + t.tx, tx * t.b + ty * t.d + t.ty);

/** @param {Affine} out @param {Affine} t */
AffineTransform.invert = (out, { a, b, c, d, tx, ty }) => {
    const k = 1 / (a * d - b * c);
    return set(out, d * k, -b * k, -c * k, a * k, (c * ty - d * tx) * k, (b * tx - a * ty) * k);
};

/** @param {XY} out @param {[XY, Affine] | [number, number, Affine]} args */
AffineTransform.transformVec2 = (out, ...args) => (args.length === 2 ? apply(out, args[0].x, args[0].y, args[1]) : apply(out, ...args));

/** @param {Extent} out @param {Extent} size @param {Affine} t */
AffineTransform.transformSize = (out, { width, height }, t) =>
    Object.assign(out, { width: t.a * width + t.c * height, height: t.b * width + t.d * height });

/** The box around a transformed rectangle. @param {XY & Extent} out @param {XY & Extent} rect @param {Affine} t */
AffineTransform.transformRect = (out, { x, y, width, height }, t) => {
    const [ax, ay, bx, by] = [t.a * width, t.b * width, t.c * height, t.d * height];
    apply(out, x, y, t);
    out.x += Math.min(ax, 0) + Math.min(bx, 0);
    out.y += Math.min(ay, 0) + Math.min(by, 0);
    out.width = Math.abs(ax) + Math.abs(bx);
    out.height = Math.abs(ay) + Math.abs(by);
    return out;
};

/**
 * The four corners of a transformed rectangle. As in Cocos, "top" is the side with the lower y.
 * @param {XY} bottomLeft @param {XY} topLeft @param {XY} topRight @param {XY} bottomRight @param {XY & Extent} rect @param {Affine} t
 */
AffineTransform.transformObb = (bottomLeft, topLeft, topRight, bottomRight, { x, y, width, height }, t) => {
    apply(bottomLeft, x, y + height, t);
    apply(topLeft, x, y, t);
    apply(topRight, x + width, y, t);
    apply(bottomRight, x + width, y + height, t);
};
