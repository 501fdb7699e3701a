// Pictures as PNG files.
import { Buffer } from 'node:buffer';
import sharp from 'sharp';
import { toSvg } from './svg.mjs';

/** Gives clear pixels the colour of a neighbour, or filtering would darken every edge. @param {Buffer} pixels @param {number} width */
function bleed(pixels, width) {
    const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1].map(step => 4 * step);
    for (let at = 0; at < pixels.length; at += 4) {
        const step = pixels[at + 3] === 0 && steps.find(step => pixels[at + step + 3] > 0);
        if (step) pixels.copy(pixels, at, at + step, at + step + 3);
    }
}

/** @param {import('./svg.mjs').Picture} picture */
export async function toPng(picture) {
    const { data, info: { width, height } } = await sharp(Buffer.from(toSvg(picture))).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    bleed(data, width);
    const png = await sharp(data, { raw: { width, height, channels: 4 } }).png({ compressionLevel: 9 }).toBuffer();
    return { png, width, height };
}
