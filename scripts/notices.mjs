// Writes the licence notices that shipped games and release archives carry, from the libraries' own licence files.
// With --check, it only tells whether they are up to date.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FILE = 'crates/site/NOTICES.txt';
const TARGETS = ['x86_64-unknown-linux-gnu', 'aarch64-apple-darwin', 'x86_64-pc-windows-msvc', 'wasm32-unknown-unknown'];
/** The licences of the fonts and C libraries that some crates hold. */
const INSIDE = {
    epaint_default_fonts: ['fonts/UFL.txt', 'fonts/OFL.txt'],
    'libmimalloc-sys': ['c_src/mimalloc/v3/LICENSE'],
    'rquickjs-sys': ['quickjs/LICENSE'],
};
const COPYRIGHT = /^\s*Copyright (\(c\)|©|\d|The ).*$/gim;

const cargo = (...words) => execFileSync('cargo', [...words, '--locked'], { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 28 });
const read = (...path) => readFileSync(join(...path), 'utf8').replaceAll('\r', '').trim();

/** The packages that are linked into the command, the player or the web runtime. */
function libraries() {
    const targets = TARGETS.flatMap(target => ['--target', target]);
    const tree = cargo('tree', '--package=nucifera', '--edges=normal,no-proc-macro', '--prefix=none', ...targets);
    const linked = new Set(tree.split('\n').map(line => line.split(' ').slice(0, 2).join(' ')));
    const { packages } = JSON.parse(cargo('metadata', '--format-version=1'));
    return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** Where a package offers a choice of licences, MIT is taken. */
function textsOf({ name, license, manifest_path }) {
    const folder = dirname(manifest_path);
    const entries = readdirSync(folder, { withFileTypes: true }).filter(entry => entry.isFile());
    const all = entries.map(entry => entry.name).filter(file => /^(licen[cs]e|copying|notice)/i.test(file)).sort();
    const mit = license.includes('AND') ? [] : all.filter(file => /mit/i.test(file));
    return [...(mit.length ? mit : all), ...(INSIDE[name] ?? [])].map(file => read(folder, file));
}

function notices() {
    const [list, texts] = [new Set(), new Map()];
    for (const library of libraries()) {
        list.add(`${library.name}: ${library.license}`);
        for (const text of textsOf(library)) {
            // Many differ only in whose they are.
            const terms = text.replace(COPYRIGHT, '').replace(/\n{3,}/g, '\n\n').trim();
            const key = terms.replace(/^(the )?MIT License( \(MIT\))?/i, '').replace(/\W/g, '').toLowerCase();
            if (!texts.has(key)) texts.set(key, { terms, users: new Set() });
            const owners = (text.match(COPYRIGHT) ?? []).map(line => `\n    ${line.trim()}`);
            texts.get(key).users.add(library.name + owners.join(''));
        }
    }
    return [
        `This program is made with the nucifera engine.\n\n${read(ROOT, 'LICENSE-MIT')}`,
        `It holds the fonts Ubuntu Light (Copyright 2011 Canonical Ltd., Ubuntu Font Licence 1.0) and Noto Emoji
(Copyright 2013 Google Inc., SIL Open Font License 1.1), and may hold any of these Rust libraries, unchanged. The
source of each is published under its name on crates.io. Their licences' texts follow.\n\n${[...list].join('\n')}`,
        ...[...texts.values()].map(({ terms, users }) => `${[...users].join('\n')}\n\n${terms}`),
    ].join(`\n\n${'='.repeat(100)}\n\n`);
}

if (!process.argv.includes('--check')) {
    writeFileSync(join(ROOT, FILE), `${notices()}\n`);
} else if (read(ROOT, FILE) !== notices()) {
    console.error(`${FILE} is out of date: run node scripts/notices.mjs`);
    process.exitCode = 1;
}
