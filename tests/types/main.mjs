// Checks the type declarations: `node main.mjs TABLE.json PROBE.json`. With `REDRAW=1` it first writes the generated part anew.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { compare } from './compare.mjs';
import { generate } from './generate.mjs';
import { readWritten } from './written.mjs';

const FOLDER = fileURLToPath(new URL('../../crates/nucifera/templates/types/', import.meta.url));
const GENERATED = `${FOLDER}generated.d.ts`;

const [table, entries] = process.argv.slice(2).map(file => JSON.parse(readFileSync(file, 'utf8')));
const byHand = readdirSync(FOLDER).map(name => FOLDER + name).filter(file => file !== GENERATED);
const text = generate(table, entries, readWritten(byHand));
if (process.env.REDRAW) writeFileSync(GENERATED, text);

const isCurrent = readFileSync(GENERATED, 'utf8') === text;
const faults = isCurrent ? compare([...byHand, GENERATED], entries) : ['generated.d.ts is out of date: run this test with REDRAW=1'];
faults.forEach(fault => console.error(fault));
process.exitCode = faults.length ? 1 : 0;
