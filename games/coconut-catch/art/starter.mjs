// Remakes the art of the game that `nucifera new` writes, with the tools of this one: `npm run art`.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import { toPng } from './png.mjs';
import { SAMPLE_RATE, synthesise } from './sounds.mjs';
import { INK, box, disc, group, halo, inside, line, noise, outlined, oval, path, times } from './svg.mjs';

const FOLDER = new URL('../../../crates/nucifera/templates/art/', import.meta.url);

/** The top edge of a band that reaches the bottom. @param {number} y @param {number} height @param {string} fill */
const band = (y, height, fill) => path(`M0 ${y}Q120 ${y - height} 240 ${y}T480 ${y}T720 ${y}T960 ${y}V640H0Z`, fill);

/** @param {number} x @param {number} bends @param {string} color */
const weed = (x, bends, color) => line(`M${x} 620q-16 -20 0 -40${'t0 -40'.repeat(bends)}`, color, 13);

/** @param {number} x @param {number} y @param {string} color */
const coral = (x, y, color) => line(`M${x} ${y}v-66m0 48q-28 -4 -28 -34m28 22q26 -4 26 -36`, color, 14);

const sea = box(960, 640, '#2fb5cf')
    + ['#27a3c6', '#2090bb', '#1b7cae', '#18699e', '#17578c'].map((color, i) => band(70 + 92 * i, i % 2 ? 22 : -22, color)).join('')
    + times(4, i => path(`M${150 + 210 * i} 0h${50 + 40 * noise(i)}l-120 560h-150Z`, '#fff', 'opacity=".045"'))
    + path('M0 520Q70 410 170 480T330 520T560 530T760 470T960 450V640H0Z', '#164a7e')
    + [48, 84, 128, 800, 872, 912].map((x, i) => weed(x, 2 + (i * 5) % 3, i % 2 ? '#1f9d84' : '#35c08f')).join('')
    + coral(230, 600, '#ff7d8c') + coral(720, 596, '#ffa565') + band(590, 26, '#e0b878') + band(612, -18, '#f5d795')
    + times(14, i => oval(960 * noise(i + 9), 622 + 12 * noise(i + 30), 6, 3, '#e0b878'))
    + times(16, i => disc(960 * noise(i + 50), 40 + 440 * noise(i + 70), 3 + 6 * noise(i), 'none', 'stroke="#fff" stroke-width="2" opacity=".22"'));

const BODY = 'M26 42Q44 12 76 14Q106 18 112 44Q104 70 74 70Q44 70 26 42Z';
const fish = path('M34 42L6 20Q14 42 6 64Z', '#ff6a3d', outlined()) + path('M50 22Q60 -2 84 16Z', '#ff6a3d', outlined())
    + inside('body', path(BODY, '#000'), path(BODY, '#f57c22') + oval(70, 34, 50, 26, '#ffa030') + line('M46 14Q54 42 46 70M72 10Q80 42 72 74', '#fff6e6', 9))
    + path(BODY, 'none', outlined()) + path('M66 48Q50 50 52 64Q66 62 66 48Z', '#ff6a3d', outlined(2.5))
    + disc(93, 35, 8, '#fff', outlined(2)) + disc(95, 35, 4, INK) + line('M96 53Q102 55 107 50', INK, 2.5);

const pearl = halo('glow', '#fff6d8ff', '#fff6d8aa', '#fff6d800') + disc(40, 40, 40, 'url(#glow)')
    + disc(40, 40, 18, '#e6c8f0', outlined(2.5)) + disc(38, 38, 14, '#fff4fb') + oval(34, 33, 5, 4, '#fff');

const jellyfish = times(4, i => line(`M${21 + 14 * i} 50q-7 10 0 20t0 ${i % 3 ? 24 : 18}`, '#ffb3e6', 5))
    + path('M6 50Q4 6 42 5Q80 6 78 50q-9 10 -18 2q-9 9 -18 0q-9 9 -18 0q-9 8 -18 -2Z', '#e569d0', outlined())
    + line('M17 30Q20 17 32 14', '#ffd6f5', 4) + group('translate(42 36)', disc(-11, 0, 4, INK) + disc(11, 0, 4, INK) + line('M-4 8Q0 4 4 8', INK, 2.5));

for (const [name, [width, height, body]] of Object.entries(/** @type {Record<string, [number, number, string]>} */ ({
    sea: [960, 640, sea], fish: [116, 76, fish], pearl: [80, 80, pearl], jellyfish: [84, 100, jellyfish],
}))) {
    writeFileSync(new URL(`${name}.png`, FOLDER), (await toPng({ width, height, body, scale: 1 })).png);
}

const samples = Buffer.from(synthesise([{ at: 0, pitch: 19, length: 0.15 }, { at: 0.06, pitch: 26, length: 0.25 }]).buffer);
const words = (/** @type {number[]} */ ...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
const [PCM_MONO, TWO_BYTES_OF_16_BITS] = [0x10001, 0x100002];
writeFileSync(new URL('chime.wav', FOLDER), Buffer.concat([
    Buffer.from('RIFF'), words(36 + samples.length),
    Buffer.from('WAVEfmt '), words(16, PCM_MONO, SAMPLE_RATE, 2 * SAMPLE_RATE, TWO_BYTES_OF_16_BITS),
    Buffer.from('data'), words(samples.length), samples,
]));
