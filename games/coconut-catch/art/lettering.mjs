// The game's own capitals, each a few pen strokes, and the logo that is set in them.
import { coconut } from './actors.mjs';
import { INK, group, line, path } from './svg.mjs';

/** @import { Picture } from './svg.mjs' */

/** Each glyph's width and strokes, in a box 48 high. @type {Record<string, [number, string]>} */
const GLYPHS = {
    A: [36, 'M0 48L15 3Q18 -2 21 3L36 48M6 35H30'],
    B: [30, 'M0 23H14C32 23 32 0 14 0H0V48H16C35 48 35 23 14 23'],
    C: [33, 'M33 6C20 -7 0 2 0 24S20 55 33 42'],
    D: [33, 'M0 0V48H10C41 48 41 0 10 0Z'],
    E: [26, 'M26 0H0V48H26M0 24H20'],
    F: [26, 'M26 0H0V48M0 25H20'],
    G: [37, 'M33 5C20 -6 0 2 0 24C0 54 38 56 37 27H22'],
    H: [31, 'M0 0V48M31 0V48M0 24H31'],
    I: [0, 'M0 0V48'],
    J: [24, 'M24 0V34C24 52 3 52 0 39'],
    K: [30, 'M0 0V48M28 0L2 27M12 20L30 48'],
    L: [25, 'M0 0V48H25'],
    M: [42, 'M0 48L2 0L21 32L40 0L42 48'],
    N: [32, 'M0 48V0L32 48V0'],
    O: [40, 'M20 0C-7 0 -7 48 20 48S47 0 20 0Z'],
    P: [30, 'M0 48V0H14C35 0 35 29 14 29H0'],
    Q: [40, 'M20 0C-7 0 -7 48 20 48S47 0 20 0ZM25 35L40 50'],
    R: [30, 'M0 48V0H14C34 0 34 27 14 27H0M15 28L30 48'],
    S: [29, 'M27 4C8 -7 -9 12 7 21L21 27C39 37 22 56 0 43'],
    T: [34, 'M0 0H34M17 0V48'],
    U: [32, 'M0 0V30C0 54 32 54 32 30V0'],
    V: [34, 'M0 0L17 48L34 0'],
    W: [52, 'M0 0L12 48L26 12L40 48L52 0'],
    X: [32, 'M0 0L32 48M32 0L0 48'],
    Y: [32, 'M0 0L16 26L32 0M16 26V48'],
    Z: [30, 'M0 0H30L0 48H30'],
    0: [32, 'M16 0C-5 0 -5 48 16 48S37 0 16 0Z'],
    1: [14, 'M0 9L14 0V48'],
    2: [29, 'M1 8C8 -7 36 0 25 20L0 48H29'],
    3: [29, 'M2 4C28 -10 38 22 12 23C42 23 30 59 0 44'],
    4: [34, 'M25 48V0L0 35H34'],
    5: [29, 'M26 0H4L2 21C38 10 38 60 0 45'],
    6: [30, 'M24 0C8 0 0 16 0 32C0 54 30 53 30 33S2 16 0 32'],
    7: [29, 'M0 0H29L10 48'],
    8: [30, 'M15 22C-2 22 -2 0 15 0S32 22 15 22C-5 22 -5 48 15 48S35 22 15 22'],
    9: [30, 'M6 48C22 48 30 32 30 16C30 -6 0 -5 0 15S28 32 30 16'],
    '+': [26, 'M0 25H26M13 12V38'],
    '!': [0, 'M0 0V27M0 48v.1'],
    ' ': [4, ''],
};

const PEN = 13, GAP = 21, MARGIN = 13, CELL_HEIGHT = 78, SHEET_WIDTH = 512;

export const FONT_SIZE = 72;

/** The outline and drop shadow of some strokes. @param {string} d @param {number} pen */
const backing = (d, pen) => line(d, INK, pen + 10, 'transform="translate(0 4)"') + line(d, INK, pen + 10);

/** The sheet of glyphs, and its description in BMFont's text format. @param {string} imageName */
export function font(imageName) {
    let x = 0, y = 0, body = '';
    const chars = Object.entries(GLYPHS).map(([char, [inkWidth, d]]) => {
        const width = inkWidth + 2 * MARGIN;
        if (x + width > SHEET_WIDTH) [x, y] = [0, y + CELL_HEIGHT + 2];
        body += group(`translate(${x + MARGIN} ${y + MARGIN})`, backing(d, PEN) + line(d, '#fff', PEN));
        const entry = `char id=${char.charCodeAt(0)} x=${x} y=${y} width=${width} height=${CELL_HEIGHT} xoffset=-2 yoffset=0 xadvance=${inkWidth + GAP} page=0 chnl=15`;
        x += width + 2;
        return entry;
    });
    const height = y + CELL_HEIGHT;
    const header = [
        `info face="Coconut" size=${FONT_SIZE}`,
        `common lineHeight=${CELL_HEIGHT} base=${MARGIN + 48} scaleW=${SHEET_WIDTH} scaleH=${height} pages=1`,
        `page id=0 file="${imageName}"`,
        `chars count=${chars.length}`,
    ];
    return { sheet: { width: SHEET_WIDTH, height, scale: 1, body }, description: [...header, ...chars, ''].join('\n') };
}

/** A word on an arch, with coconuts for its Os. @param {string} text @param {number} baseline @param {string} color @param {string} shade */
function word(text, baseline, color, shade) {
    const letters = [...text].map(char => ({ char, width: GLYPHS[char][0] + (char === 'O' ? 7 : 0), d: GLYPHS[char][1] }));
    let x = -(letters.reduce((sum, { width }) => sum + width + GAP, 0) - GAP) / 2;
    let back = '', front = '';
    letters.forEach(({ char, width, d }, i) => {
        const middle = x + width / 2;
        const place = `translate(${215 + middle} ${baseline + middle * middle / 1500}) rotate(${middle / 16}) translate(${-width / 2} -48)`;
        back += group(place, char === 'O' ? backing('M23.5 24v.1', 60) : backing(d, 19));
        front += group(place, char === 'O'
            ? group('translate(23.5 24) scale(1.33)', coconut('nut' + i))
            : line(d, shade, 15, 'transform="translate(0 1.5)"') + line(d, color, 13, 'transform="translate(0 -1)"'));
        x += width + GAP;
    });
    return back + front;
}

const leaf = path('M0 0Q22 -24 58 -8Q30 14 0 0Z', '#3cb878', `stroke="${INK}" stroke-width="5"`) + line('M4 -1L40 -8', '#1f7a60', 3);
const leaves = group('translate(340 138) rotate(18)', leaf) + group('translate(338 146) rotate(56) scale(.7)', leaf);

/** @type {Picture} */
export const logo = {
    width: 430, height: 190,
    body: leaves + group('translate(430 0) scale(-1 1)', leaves) + word('COCONUT', 68, '#fff6dc', '#f5b98a') + word('CATCH', 146, '#ffd84a', '#f58a2e'),
};
