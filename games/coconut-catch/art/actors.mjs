// The crab, what falls on it, and the small marks of the interface.
import { INK, disc, group, inside, line, outlined, oval, path, times } from './svg.mjs';

/** @import { Picture } from './svg.mjs' */

const RED = '#f5503f', DARK_RED = '#c8303e', LIGHT_RED = '#ff8a62';

/** Draws a left half, and its mirror image. @param {number} width @param {string} half */
const mirrored = (width, half) => half + group(`translate(${width} 0) scale(-1 1)`, half);

/** @param {string} d @param {string} color @param {number} width */
const limb = (d, color, width) => line(d, INK, width + 6) + line(d, color, width);

/** A nut of radius 24 about the origin. @param {string} id @param {string[]} colors From shade to highlight. */
export function coconut(id, [shade, husk, light] = ['#6b3a2c', '#9c5c38', '#d99a5c']) {
    const fibres = line('M-17 4q2 6 6 9M-8 10l3 5M4 12l-1 5M14 4q-1 5 -4 8', shade, 1.8) + line('M-17 -7q3 -8 11 -11', light, 3.5);
    return inside(id, disc(0, 0, 24, '#000'), disc(0, 0, 24, shade) + disc(-3, -4, 23, husk) + fibres)
        + disc(0, 0, 24, 'none', outlined()) + disc(1, -9, 3.2, INK) + disc(11, -7, 3.2, INK) + disc(5, 1, 3.2, INK);
}

const urchin = path(`M${times(32, i => {
    const radius = i % 2 ? 17 : i % 4 ? 27 : 32, angle = i * Math.PI / 16;
    return `${35 + radius * Math.sin(angle)} ${35 - radius * Math.cos(angle)} `;
})}Z`, '#2c1450', 'stroke="#8ff4ff" stroke-width="4" paint-order="stroke"')
    + disc(35, 35, 17, '#4a2384')
    + mirrored(70, path('M22 28L33 33Q32 39 27 39Q21 38 22 28', '#fff') + disc(28.5, 35, 2.3, INK))
    + line('M30 46Q35 42 40 46', '#ff9ad0', 2);

const SHELL = 'M32 72Q30 46 70 44Q110 46 108 72Q106 94 70 95Q34 94 32 72Z';

const crab = mirrored(140, limb('M38 68Q12 62 16 36', RED, 7) + limb('M57 50L55 38', RED, 5))
    + inside('shell', path(SHELL, '#000'), path(SHELL, DARK_RED) + oval(70, 63, 42, 25, RED) + line('M41 59Q44 53 50 51M90 51Q96 53 99 59', LIGHT_RED, 3.5))
    + path(SHELL, 'none', outlined())
    + mirrored(140, disc(55, 36, 11.5, '#fff', outlined()) + oval(47, 70, 6, 4, '#ffa08c'))
    + path('M58 66Q70 70 82 66Q80 81 70 81Q60 81 58 66Z', INK) + path('M63 77Q70 71 77 77Q70 83 63 77', '#ff8f9a');

const BASKET = 'M14 12H122Q119 44 100 50H36Q17 44 14 12Z';
const CLAW = 'M14 62Q0 54 4 38Q7 27 17 24Q15 36 20 42Q25 39 30 33Q36 48 28 58Q22 65 14 62Z';

const basket = inside('weave', path(BASKET, '#000'), path(BASKET, '#b56a34') + times(36, i => {
    const row = Math.floor(i / 9);
    return line(`M${8 + (i % 9) * 15 + (row % 2) * 7.5} ${21 + row * 8.4}h6`, row > 1 ? '#e2a050' : '#f6c068', 6.4);
})) + path(BASKET, 'none', outlined()) + limb('M12 11H124', '#ffd88a', 9) + times(11, i => line(`M${15 + i * 10} 14l5 -6`, '#d18e44', 2))
    + mirrored(136, path(CLAW, RED, outlined()) + line('M8 46Q7 39 11 33', LIGHT_RED, 3));

/** @type {Record<string, Picture>} */
export const actors = {
    crab: { width: 140, height: 98, body: crab },
    basket: { width: 136, height: 66, body: basket },
    pupils: { width: 46, height: 14, body: times(2, i => disc(8 + 30 * i, 7, 5.5, INK) + disc(10 + 30 * i, 5, 1.9, '#fff')) },
    legs: { width: 48, height: 40, body: limb('M42 8Q14 0 6 24', DARK_RED, 4.5) + limb('M42 14Q22 12 18 32', DARK_RED, 4.5) + limb('M43 20Q33 22 31 34', DARK_RED, 4.5) },
    coconut: { width: 54, height: 54, body: group('translate(27 27)', coconut('nut')) },
    'golden-coconut': { width: 54, height: 54, body: group('translate(27 27)', coconut('nut', ['#e8921e', '#ffd23e', '#fffbd8'])) },
    urchin: { width: 70, height: 70, body: urchin },
    shadow: { width: 64, height: 16, body: oval(32, 8, 31, 7, '#7a3558') },
    spark: { width: 24, height: 24, body: path('M12 1Q14 10 23 12Q14 14 12 23Q10 14 1 12Q10 10 12 1', '#fff') },
    heart: {
        width: 44, height: 42,
        body: path('M22 38Q2 25 3 14Q4 4 13 4Q19 4 22 11Q25 4 31 4Q40 4 41 14Q42 25 22 38Z', '#ff5470', outlined(3.5)) + line('M9 15Q9 10 14 10', '#ffd0d0', 3),
    },
};
