#!/usr/bin/env node
// Runs nucifera and its peers in turn, and writes the tables and the chart of docs/performance.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

const USAGE = `usage: bench/run.mjs --engine COCOS2D_JS [SECTION...]
    [--project DIR --test FILE]  the game whose start is timed, and a play test of it
    [--classic-engine DIR]       a checkout of cocos2d-html5; without it the section classic is skipped
    [--large DIR]                another project whose import and reloading are timed
    [--rounds N]                 how many turns each engine has in the closer contests (3)
    [--write]                    puts the figures in docs/performance.md
    [--no-build]                 uses the programs as they are`;

const text = /** @type {const} */ ({ type: 'string' }), flag = /** @type {const} */ ({ type: 'boolean' });
const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { engine: text, 'classic-engine': text, project: text, test: text, large: text, rounds: text, help: flag, write: flag, 'no-build': flag },
});
if (!fs.existsSync(path.join(import.meta.dirname, 'node_modules'))) spawnSync('npm', ['ci'], { cwd: import.meta.dirname, stdio: 'inherit' });

const { drawChart, original, peers, ...frames } = await import('./suite/frames.mjs');
const { build, repository } = await import('./suite/players.mjs');
const { importing, start } = await import('./suite/sites.mjs');
const { fill } = await import('./suite/report.mjs');

/** @type {Record<string, (options: any) => Promise<string>>} */
const sections = { original, peers, ...frames, start, importing, ...await import('./suite/reload.mjs'), ...await import('./suite/memory.mjs'), ...await import('./suite/calls.mjs') };
const chosen = (positionals.length ? positionals : Object.keys(sections)).filter(name => name !== 'classic' || values['classic-engine']);
const options = {
    rounds: Number(values.rounds ?? 3),
    project: path.resolve(values.project ?? path.join(repository, 'games/coconut-catch')),
    test: path.resolve(values.test ?? path.join(repository, 'games/coconut-catch/tests/round.js')),
    large: values.large && path.resolve(values.large),
};
if (values.help || !fs.existsSync(values.engine ?? '') || !(options.rounds >= 1) || !chosen.every(name => name in sections)) {
    console.error(`${USAGE}\nsections: ${Object.keys(sections).join(' ')}`);
    process.exit(values.help ? 0 : 2);
}
process.env.COCOS_ENGINE = path.resolve(values.engine ?? '');
process.env.COCOS_CLASSIC_ENGINE = path.resolve(values['classic-engine'] ?? '');

if (!values['no-build']) build(chosen.includes('peers') ? ['bevy', 'macroquad'] : []);
for (const name of chosen) {
    const figures = await sections[name](options);
    console.log(`\n## ${name}\n\n${figures}`);
    if (values.write) fill(path.join(repository, 'docs/performance.md'), name, figures);
    if (values.write && name === 'peers' && chosen.includes('original')) fs.writeFileSync(path.join(repository, 'docs/performance.svg'), drawChart());
}
