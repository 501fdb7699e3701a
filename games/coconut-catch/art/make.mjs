// Remakes the game's pictures, font and sounds, with their metas: `npm run art`. It needs `lame` on the PATH.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { actors } from './actors.mjs';
import { FONT_SIZE, font, logo } from './lettering.mjs';
import { toPng } from './png.mjs';
import { scenery } from './scenery.mjs';
import { SAMPLE_RATE, sounds, synthesise } from './sounds.mjs';

const ASSETS = new URL('../assets/', import.meta.url);

/** A uuid that follows from a name, so that the scene's references outlive a remake. @param {string} name */
const uuidOf = name => createHash('md5').update(name).digest('hex').replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');

/** @param {string} name @param {string | Uint8Array} content @param {object} meta */
function writeAsset(name, content, meta) {
    mkdirSync(new URL('.', new URL(name, ASSETS)), { recursive: true });
    writeFileSync(new URL(name, ASSETS), content);
    writeFileSync(new URL(name + '.meta', ASSETS), JSON.stringify({ uuid: uuidOf(name), subMetas: {}, ...meta }, null, 2) + '\n');
}

/** @param {string} name @param {import('./svg.mjs').Picture} picture */
async function writePicture(name, picture) {
    const { png, width, height } = await toPng(picture);
    const frame = {
        ver: '1.0.4', uuid: uuidOf(name + '/frame'), rawTextureUuid: uuidOf(name), trimType: 'none', rotated: false,
        offsetX: 0, offsetY: 0, trimX: 0, trimY: 0, width, height, rawWidth: width, rawHeight: height,
        borderTop: 0, borderBottom: 0, borderLeft: 0, borderRight: 0, subMetas: {},
    };
    writeAsset(name, png, {
        ver: '2.3.5', type: 'sprite', wrapMode: 'clamp', filterMode: 'bilinear', premultiplyAlpha: false, genMipmaps: false, packable: false,
        width, height, subMetas: { [basename(name, '.png')]: frame },
    });
}

for (const [name, picture] of Object.entries({ ...scenery, ...actors, logo })) await writePicture(`pictures/${name}.png`, picture);

const { sheet, description } = font('letters.png');
await writePicture('font/letters.png', sheet);
writeAsset('font/letters.fnt', description, { ver: '2.1.0', textureUuid: uuidOf('font/letters.png'), fontSize: FONT_SIZE });

for (const [name, notes] of Object.entries(sounds)) {
    const samples = synthesise(notes);
    const mp3 = execFileSync('lame', ['--quiet', '-r', '-s', String(SAMPLE_RATE / 1000), '-m', 'm', '-b', '40', '-t', '-', '-'], { input: samples, stdio: 'pipe' });
    writeAsset(`sounds/${name}.mp3`, mp3, { ver: '2.0.1', downloadMode: 0, duration: Number((samples.length / SAMPLE_RATE).toFixed(3)) });
}
