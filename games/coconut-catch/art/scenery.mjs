// The beach. Pictures that are 256 wide repeat sideways.
import { box, disc, fade, halo, inside, line, noise, outlined, oval, path, times } from './svg.mjs';

/** @import { Picture } from './svg.mjs' */

/** A strip that the game stretches. @param {string[]} colors @returns {Picture} */
const backdrop = (...colors) => ({ width: 4, height: 256, scale: 1, body: fade('g', ...colors) + box(4, 256, 'url(#g)') });

/** A palm leaf that grows to the right from (8, 44). @param {string} dark @param {string} light @param {string} rim @returns {Picture} */
function frond(dark, light, rim) {
    /** @param {number} t */
    const spine = t => ({ x: 8 + 205 * t, y: 44 - 62 * t + 112 * t * t, angle: Math.atan2(224 * t - 62, 205) });
    /** @param {number} side @param {string} fill */
    const leaflets = (side, fill) => times(14, i => {
        const t = 0.1 + i * 0.066, { x, y, angle } = spine(t);
        const length = (side > 0 ? 56 : 40) * Math.sin(Math.PI * (0.16 + 0.7 * t)) * (0.9 + 0.2 * noise(i + side));
        const turn = (angle + side * (side > 0 ? 1.05 - 0.6 * t : 0.7 - 0.35 * t)) * 180 / Math.PI;
        return path(`M-3 0Q${length * 0.4} -13 ${length} 3Q${length * 0.4} 7 -3 0`, fill, `transform="translate(${x} ${y}) rotate(${turn})"`);
    });
    const stem = 'M8 44Q110.5 13 213 94';
    return { width: 240, height: 124, scale: 1.5, body: leaflets(1, dark) + leaflets(-1, light) + line(stem, dark, 6) + line(stem, rim, 1.6) };
}

/** It stands on (40, 440) and leans to (140, 14). */
const trunk = times(15, i => {
    const t = i / 15, r = 22 - 10 * t, lean = Math.atan2(24 + 152 * t, 426) * 180 / Math.PI;
    const ring = path(`M${-r + 2} 2Q0 10 ${r - 2} 2L${r + 1} -32Q0 -38 ${-r - 1} -32Z`, i % 2 ? '#6d3a55' : '#7b4358');
    const light = path(`M${r - 8} 5L${r - 2} 2L${r + 1} -32L${r - 7} -34Z`, '#e58a63');
    const shade = path(`M${-r + 2} 2L${-r + 11} 6L${-r + 8} -35L${-r - 1} -32Z`, '#4d2a4d');
    return `<g transform="translate(${40 + 24 * t + 76 * t * t} ${440 - 426 * t}) rotate(${lean})">${ring}${light}${shade}${line(`M${-r + 3} 2Q0 10 ${r - 3} 2`, '#45234a', 2)}</g>`;
});

const CLOUD = 'M14 62Q0 62 4 54Q10 46 34 47Q36 28 62 31Q70 4 102 8Q124 10 130 28Q156 18 168 40Q190 36 200 49Q232 47 236 56Q237 62 224 62Z';
const SHORE = 'M-128 46Q-96 56 -64 46T0 46Q32 60 70 48T140 44T200 50T256 46Q288 60 326 48';
const STARFISH = 'M20 3L25 13L37 13L29 21L32 31L20 26L8 31L11 21L3 13L15 13Z';

/** @type {Record<string, Picture>} */
export const scenery = {
    sky: backdrop('#2c2268', '#553086', '#9a4092', '#e45c84', '#ff8f68', '#ffd584'),
    sea: backdrop('#f58f80', '#b15c96', '#625ba6', '#3a7fb0', '#35b5b8'),
    glow: { width: 96, height: 96, scale: 1, body: halo('g', '#ffffffff', '#ffffff80', '#ffffff28', '#ffffff00') + disc(48, 48, 48, 'url(#g)') },
    sun: {
        width: 220, height: 220, scale: 1.5,
        body: fade('g', '#fffbdc', '#ffeb9c', '#ffc46e') + disc(110, 110, 108, '#fff0b020') + disc(110, 110, 92, '#fff0b038') + disc(110, 110, 76, 'url(#g)'),
    },
    cloud: {
        width: 240, height: 66, scale: 1.5,
        body: inside('c', path(CLOUD, '#000'), box(240, 66, '#ffd0a6') + path(CLOUD, '#f79a9e', 'transform="translate(-3 -6)"') + path(CLOUD, '#e27ea2', 'transform="translate(-16 -19)"')),
    },
    island: {
        width: 300, height: 84, scale: 1.5,
        body: path('M70 84Q120 66 146 30Q156 14 168 22Q176 18 186 34Q220 70 300 84Z', '#d06c8e')
            + path('M0 84Q36 74 60 52Q76 38 94 50Q110 46 128 62Q160 78 210 84Z', '#9a4c8c'),
    },
    boat: { width: 44, height: 50, body: path('M4 41H40L34 48H10Z', '#5b2f6e') + path('M23 2Q37 20 38 38H23Z', '#fff0d0') + path('M20 10V38H6Q10 22 20 10', '#ffc2a8') },
    gull: { width: 40, height: 16, body: path('M1 8Q11 -3 20 9Q29 -3 39 8Q29 3 20 14Q11 3 1 8', '#4b2566') },
    glitter: {
        width: 240, height: 100, scale: 1.5,
        body: times(26, i => {
            const y = 3 + i * 3.7, half = (56 - i * 1.5) * (0.35 + 0.65 * noise(i)), x = 120 + (noise(i + 40) - 0.5) * (50 + i * 3.5);
            return line(`M${x - half} ${y}h${2 * half}`, '#ffedb0', 1.6 + i * 0.05, `opacity="${1 - i / 34}"`);
        }),
    },
    ripples: {
        width: 256, height: 80,
        body: times(9, i => line(`M${6 + (i * 83) % 200} ${5 + i * 8.6}q${6 + i} -3 ${12 + i * 1.6} 0t${12 + i * 1.6} 0`, '#ffe6dc', 1 + i * 0.12, 'opacity=".38"')),
    },
    surf: {
        width: 256, height: 68,
        body: fade('g', '#35b5b800', '#38b9ba', '#62d2c4', '#a5ead0')
            + path(`${SHORE}V20H-128Z`, '#c9806e70', 'transform="translate(0 10)"') + path(`${SHORE}V0H-128Z`, 'url(#g)') + line(SHORE, '#fff6e6', 6)
            + line(SHORE, '#fff6e6a0', 2, 'transform="translate(0 -12)" stroke-dasharray="38 14 8 26"'),
    },
    sand: {
        width: 256, height: 140, scale: 1,
        body: fade('g', '#e9a27c', '#f9c78e', '#f6bb84', '#e59a74', '#c77a6c') + box(256, 140, 'url(#g)')
            + times(46, i => oval(4 + 248 * noise(i), 36 + 100 * noise(i + 99), 1 + 1.6 * noise(i + 7), 1, i % 3 ? '#b8705c60' : '#fff0c8a0')),
    },
    starfish: { width: 40, height: 34, body: path(STARFISH, '#ff7f8e', outlined(2)) + times(5, i => disc(20 + 6 * Math.sin(i * 1.257), 18.5 - 5 * Math.cos(i * 1.257), 1.3, '#ffe3d0')) },
    shell: {
        width: 32, height: 26,
        body: path('M12 24L3 13Q2 7 8 6Q11 1 16 3Q21 1 24 6Q30 7 29 13L20 24Z', '#fff0e0', outlined(2)) + line('M14 21L9 9M16 21V6M18 21L23 9', '#e8a0a0', 1.6),
    },
    trunk: { width: 168, height: 452, scale: 1.5, body: trunk },
    frond: frond('#14565c', '#23866f', '#9fd078'),
    'frond-dark': frond('#22204e', '#25355f', '#3f5a78'),
};
