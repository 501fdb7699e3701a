// Measuring and drawing letters with the browser's own fonts.

/** Widths are measured this large, where hinting cannot round them. */
const MEASURING_SIZE = 512;

/** Each open face's style and families, as CSS. @type {[style: string, families: string][]} */
const faces = [];
/** @type {CanvasRenderingContext2D | undefined} */
let context;
/** @type {Intl.Segmenter | undefined} */
let segmenter;
/** The picture that `drawLetter` last made. */
let drawn = new Uint8ClampedArray();

/** @param {number} asset */
const familyOf = asset => `nucifera-font-${asset}`;

/** @param {number} asset @param {Uint8Array<ArrayBuffer>} bytes */
export async function decodeFont(asset, bytes) {
    document.fonts.add(await new FontFace(familyOf(asset), bytes).load());
}

/** @param {number} face @param {number} size */
function penFor(face, size) {
    context ??= /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d', { willReadFrequently: true }));
    const [style, families] = faces[face];
    return Object.assign(context, { font: `${style} ${size}px ${families}`, fillStyle: '#fff', strokeStyle: '#fff', lineJoin: 'round' });
}

export const fontImports = {
    /** @param {string} families @param {number} asset @param {boolean} bold @param {boolean} italic */
    openFace(families, asset, bold, italic) {
        // A canvas would keep its last font for a list that it cannot parse.
        const list = asset >= 0 ? familyOf(asset) : CSS.supports('font', `1px ${families}`) ? families : JSON.stringify(families);
        return faces.push([`${italic ? 'italic' : ''} ${bold ? 'bold' : ''}`, list]) - 1;
    },
    /** @param {string} text */
    graphemeLetters(text) {
        segmenter ??= new Intl.Segmenter();
        return [...(segmenter.segment(text).containing(0)?.segment ?? '')].length;
    },
    measureText: (/** @type {number} */ face, /** @type {string} */ text) => penFor(face, MEASURING_SIZE).measureText(text).width / MEASURING_SIZE,
    /** @param {number} face @param {string} text @param {number} size @param {number} outline @param {Int32Array} area */
    drawLetter(face, text, size, outline, area) {
        const { canvas } = penFor(face, size), ink = penFor(face, size).measureText(text);
        if (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight <= 0) return;
        const [left, top, right, bottom] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent, ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent]
            .map(reach => Math.ceil(reach + outline) + 1);
        const width = left + right, height = top + bottom;
        if (width > canvas.width || height > canvas.height) Object.assign(canvas, { width: Math.max(width, canvas.width), height: Math.max(height, canvas.height) });
        const pen = penFor(face, size);
        pen.clearRect(0, 0, canvas.width, canvas.height);
        if (outline > 0) Object.assign(pen, { lineWidth: outline * 2 }).strokeText(text, left, top);
        pen.fillText(text, left, top);
        drawn = pen.getImageData(0, 0, width, height).data;
        area.set([-left, -top, width, height]);
    },
    readLetter: (/** @type {Uint8Array} */ pixels) => pixels.set(drawn),
};
