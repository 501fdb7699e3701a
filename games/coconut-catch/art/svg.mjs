// Small builders for SVG text.

/** @typedef {{ width: number, height: number, body: string, scale?: number }} Picture Its size is in design units; `scale` is pixels per unit, 2 by default. */

/** The colour of every outline. */
export const INK = '#3a1638';

/** @param {number} count @param {(index: number) => string} draw */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join('');

/** @param {string} d @param {string} fill */
export const path = (d, fill, more = '') => `<path d="${d}" fill="${fill}" ${more}/>`;

/** @param {string} d @param {string} color @param {number} width */
export const line = (d, color, width, more = '') => path(d, 'none', `stroke="${color}" stroke-width="${width}" ${more}`);

/** @param {number} x @param {number} y @param {number} rx @param {number} ry @param {string} fill */
export const oval = (x, y, rx, ry, fill, more = '') => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" ${more}/>`;

/** @param {number} x @param {number} y @param {number} r @param {string} fill */
export const disc = (x, y, r, fill, more = '') => oval(x, y, r, r, fill, more);

/** @param {number} width @param {number} height @param {string} fill */
export const box = (width, height, fill) => `<rect width="${width}" height="${height}" fill="${fill}"/>`;

/** @param {string} transform @param {string} body */
export const group = (transform, body) => `<g transform="${transform}">${body}</g>`;

/** Draws `body` only inside `shape`. @param {string} id @param {string} shape @param {string} body */
export const inside = (id, shape, body) => `<clipPath id="${id}">${shape}</clipPath><g clip-path="url(#${id})">${body}</g>`;

export const outlined = (width = 3) => `stroke="${INK}" stroke-width="${width}"`;

/** @param {string[]} colors */
const stops = colors => colors.map((color, i) => `<stop offset="${i / (colors.length - 1)}" stop-color="${color}"/>`).join('');

/** A gradient from top to bottom. @param {string} id @param {string[]} colors */
export const fade = (id, ...colors) => `<linearGradient id="${id}" x2="0" y2="1">${stops(colors)}</linearGradient>`;

/** A gradient from the centre out. @param {string} id @param {string[]} colors */
export const halo = (id, ...colors) => `<radialGradient id="${id}">${stops(colors)}</radialGradient>`;

/** A repeatable stand-in for chance, from 0 to 1. @param {number} seed */
export const noise = seed => Math.abs(Math.sin(seed * 91.7 + 1.3) * 5741.9) % 1;

/** @param {Picture} picture */
export const toSvg = ({ width, height, body, scale = 2 }) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}"
        stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
