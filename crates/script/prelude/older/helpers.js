// The free functions for points, rectangles, colours, transforms and numbers. They read plain objects too.
import { AffineTransform, Color, Rect, Size, Vec2, color, misc } from '../math/index.js';

/** @typedef {Record<string, (...args: any[]) => any>} Functions */

const { clampf, lerp } = misc;
/** @type {any} */
const Affine = AffineTransform;
/** @param {number} x @param {number} y */
const at = (x, y) => new Vec2(x, y);

/** @type {Functions} */
const points = {
    pNeg: a => at(-a.x, -a.y),
    pAdd: (a, b) => at(a.x + b.x, a.y + b.y),
    pSub: (a, b) => at(a.x - b.x, a.y - b.y),
    pMult: (a, factor) => at(a.x * factor, a.y * factor),
    pCompMult: (a, b) => at(a.x * b.x, a.y * b.y),
    pCompOp: (a, change) => at(change(a.x), change(a.y)),
    pMidpoint: (a, b) => points.pLerp(a, b, 0.5),
    pLerp: (a, b, share) => at(lerp(a.x, b.x, share), lerp(a.y, b.y, share)),
    pDot: (a, b) => a.x * b.x + a.y * b.y,
    pCross: (a, b) => a.x * b.y - a.y * b.x,
    pPerp: a => at(-a.y, a.x),
    pRPerp: a => at(a.y, -a.x),
    pProject: (a, onto) => points.pMult(onto, points.pDot(a, onto) / points.pLengthSQ(onto)),
    pLengthSQ: a => points.pDot(a, a),
    pLength: a => Math.sqrt(points.pLengthSQ(a)),
    pDistanceSQ: (a, b) => points.pLengthSQ(points.pSub(a, b)),
    pDistance: (a, b) => Math.sqrt(points.pDistanceSQ(a, b)),
    pNormalize: a => points.pMult(a, 1 / (points.pLength(a) || 1)),
    pForAngle: radians => at(Math.cos(radians), Math.sin(radians)),
    pToAngle: a => Math.atan2(a.y, a.x),
    pAngleSigned: (a, b) => Math.atan2(points.pCross(a, b), points.pDot(a, b)),
    pAngle: (a, b) => Math.abs(points.pAngleSigned(a, b)),
    pRotate: (a, by) => at(a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x),
    pUnrotate: (a, by) => points.pRotate(a, at(by.x, -by.y)),
    pRotateByAngle: (a, pivot, radians) => points.pAdd(pivot, points.pRotate(points.pSub(a, pivot), points.pForAngle(radians))),
    pClamp: (a, low, high) => at(clampf(a.x, low.x, high.x), clampf(a.y, low.y, high.y)),
    pFromSize: size => at(size.width, size.height),
    pFuzzyEqual: (a, b, most) => Math.abs(a.x - b.x) <= most && Math.abs(a.y - b.y) <= most,
    pSameAs: (a, b) => !!a && !!b && a.x === b.x && a.y === b.y,
    pointEqualToPoint: (a, b) => points.pSameAs(a, b),
    /** `shares` is given how far along each line the crossing is. */
    pLineIntersect(a, b, c, d, shares) {
        const [first, second, gap] = [points.pSub(b, a), points.pSub(d, c), points.pSub(c, a)], area = points.pCross(first, second);
        if (area) points.pIn(shares, at(points.pCross(gap, second) / area, points.pCross(gap, first) / area));
        return area !== 0;
    },
    pSegmentIntersect(a, b, c, d) {
        const shares = at(0, 0);
        return points.pLineIntersect(a, b, c, d, shares) && Math.min(shares.x, shares.y) >= 0 && Math.max(shares.x, shares.y) <= 1;
    },
    pIntersectPoint(a, b, c, d) {
        const shares = at(0, 0);
        return points.pLineIntersect(a, b, c, d, shares) ? points.pLerp(a, b, shares.x) : shares;
    },
    pIn: (out, { x, y }) => void Object.assign(out, { x, y }),
    pZeroIn: out => points.pIn(out, at(0, 0)),
};
for (const name of ['pAdd', 'pSub', 'pMult', 'pNormalize']) points[`${name}In`] = (out, other) => points.pIn(out, points[name](out, other));

/** @param {any} rect @returns {any} */
const whole = rect => new Rect(rect.x, rect.y, rect.width, rect.height);

/** @type {Functions} */
const shapes = {
    sizeEqualToSize: (a, b) => !!a && !!b && a.width === b.width && a.height === b.height,
    rectEqualToRect: (a, b) => points.pSameAs(a, b) && shapes.sizeEqualToSize(a, b),
    rectContainsPoint: (rect, point) => whole(rect).contains(point),
    rectContainsRect: (a, b) => whole(a).containsRect(whole(b)),
    rectIntersectsRect: (a, b) => whole(a).intersects(whole(b)),
    rectOverlapsRect: (a, b) => shapes.rectIntersectsRect(a, b),
    rectUnion: (a, b) => whole(a).union(new Rect(), whole(b)),
    rectIntersection: (a, b) => whole(a).intersection(new Rect(), whole(b)),
    colorEqual: (a, b) => a.r === b.r && a.g === b.g && a.b === b.b,
    hexToColor: text => color(`#${text.replace(/^#|^0x/i, '')}`),
    colorToHex: ({ r, g, b }) => `#${/** @type {any} */ (new Color(r, g, b)).toHEX('#rrggbb')}`,
    affineTransformMake: Affine.create,
    affineTransformMakeIdentity: Affine.identity,
    affineTransformIdentity: Affine.identity,
    affineTransformClone: Affine.clone,
    affineTransformConcat: (first, second) => Affine.concat({}, first, second),
    affineTransformConcatIn: (first, second) => Affine.concat(first, first, second),
    affineTransformInvert: transform => Affine.invert({}, transform),
    affineTransformInvertIn: transform => Affine.invert(transform, transform),
    affineTransformInvertOut: (transform, out) => Affine.invert(out, transform),
    affineTransformTranslate: (transform, x, y) => Affine.concat({}, Affine.create(1, 0, 0, 1, x, y), transform),
    affineTransformScale: (transform, x, y) => Affine.concat({}, Affine.create(x, 0, 0, y, 0, 0), transform),
    affineTransformRotate(transform, radians) {
        const { x, y } = points.pForAngle(radians);
        return Affine.concat({}, Affine.create(x, y, -y, x, 0, 0), transform);
    },
    affineTransformEqualToTransform: (a, b) => Object.keys(Affine.identity()).every(key => a[key] === b[key]),
    pointApplyAffineTransform: (...args) => Affine.transformVec2(at(0, 0), ...args),
    sizeApplyAffineTransform: (size, transform) => Affine.transformSize(new Size(), size, transform),
    rectApplyAffineTransform: (rect, transform) => Affine.transformRect(new Rect(), rect, transform),
    obbApplyAffineTransform: (rect, transform, ...corners) => Affine.transformObb(...corners, rect, transform),
};
['Min', 'Mid', 'Max'].forEach((name, halves) => {
    shapes[`rectGet${name}X`] = rect => rect.x + (rect.width * halves) / 2;
    shapes[`rectGet${name}Y`] = rect => rect.y + (rect.height * halves) / 2;
});

/** By their names on `cc`. @type {Functions} */
export const helpers = {
    ...points,
    ...shapes,
    random0To1: () => Math.random(),
    randomMinus1To1: () => Math.random() * 2 - 1,
    rand: () => Math.random() * 0xffffff,
};
