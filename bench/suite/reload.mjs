// The section that times `run --watch`, from saving a file to the game having followed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPage } from './browser.mjs';
import { command } from './players.mjs';
import { median, table } from './report.mjs';

/** How long a game is left to settle, in milliseconds. */
const REST = 2500;

/** Tells when the next frame is drawn after a page, or its next pack, has come. */
const WATCH = `{
    let isAwaited = true;
    const { fetch } = window, { drawArrays } = WebGL2RenderingContext.prototype;
    window.fetch = (url, options) => fetch(url, options).finally(() => String(url).endsWith('.pack') && (isAwaited = true));
    WebGL2RenderingContext.prototype.drawArrays = function (...args) {
        if (isAwaited) console.debug('drawn');
        isAwaited = false;
        return drawArrays.apply(this, args);
    };
}`;

/** The first scene, the largest image that it names if any, and a script. @param {string} project */
function filesOf(project) {
    const all = fs.readdirSync(path.join(project, 'assets'), { recursive: true }).map(file => path.join(project, 'assets', String(file))).sort();
    const scene = all.find(file => file.endsWith('.fire')) ?? '', text = fs.readFileSync(scene, 'utf8');
    const isNamed = (/** @type {string} */ meta) => Object.values(JSON.parse(fs.readFileSync(meta, 'utf8')).subMetas ?? {}).some(({ uuid }) => text.includes(uuid));
    const images = all.filter(file => /\.(png|jpg)\.meta$/.test(file) && isNamed(file)).map(meta => meta.slice(0, -'.meta'.length));
    return [images.sort((a, b) => fs.statSync(b).size - fs.statSync(a).size)[0], scene, all.find(file => /(?<!\.d)\.[jt]s$/.test(file)) ?? ''];
}

/** A file's contents, changed so that no cache has seen them. @param {string} file */
function edited(file) {
    const bytes = fs.readFileSync(file);
    return file.endsWith('.fire') ? String(bytes).replace('"_opacity": 255', '"_opacity": 254') : Buffer.concat([bytes, Buffer.from('\n')]);
}

/** @param {string[]} files @param {number} rounds @param {() => Promise<unknown>} followed */
async function timeSaves(files, rounds, followed) {
    const medians = [];
    for (const file of files) {
        const times = [];
        for (let round = 0; file && round < rounds; round++) {
            await sleep(REST);
            const [contents, began, done] = [edited(file), performance.now(), followed()];
            fs.writeFileSync(file, contents);
            times.push(await done.then(() => performance.now() - began));
        }
        medians.push(median(times));
    }
    return medians;
}

/** Lends what waits for a line of a running program's. @template T @param {string[]} words @param {(said: (pattern: RegExp) => Promise<string>) => Promise<T>} work */
async function withProgram([program, ...words], work) {
    const child = spawn(program, words, { detached: true, env: { ...process.env, XDG_DATA_HOME: path.join(os.tmpdir(), 'bench-saves') } });
    const lines = readline.createInterface(child.stderr);
    child.stdout.resume();
    try {
        return await work(pattern => new Promise(resolve => {
            const hear = (/** @type {string} */ line) => pattern.test(line) && lines.off('line', hear) && resolve(pattern.exec(line)?.[0] ?? '');
            lines.on('line', hear);
        }));
    } finally {
        process.kill(-Number(child.pid));
        await once(child, 'exit');
    }
}

/** @param {{ rounds: number, project: string, large?: string }} options */
export async function reloading({ rounds, project, large }) {
    const rows = [];
    for (const folder of large ? [project, large] : [project]) {
        const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'watched-')), run = [command, 'run', copy, '--watch'];
        fs.cpSync(folder, copy, { recursive: true });
        const files = filesOf(copy), count = fs.readdirSync(path.join(copy, 'assets'), { recursive: true }).length;
        // xvfb-run would join the game's two streams.
        const inWindow = ['xvfb-run', '--auto-servernum', 'sh', '-c', '"$@" 1>&3 2>&3', 'sh', ...run, '--offline', '--size', '480x320'];
        const desktop = await withProgram(['sh', '-c', '"$@" 3>&2', 'sh', ...inWindow], async said => {
            await said(/^Dialect/).then(() => sleep(REST));
            return timeSaves(files, rounds, () => said(/^Reloaded/));
        });
        const browser = await withProgram([...run, '--web', '--port', '0'], async said => {
            const origin = await said(/http:\/\/[\d.:]+/);
            return openPage(origin, async page => {
                const drawn = () => page.waitForEvent('console', message => message.text() === 'drawn');
                await Promise.all([page.addInitScript(WATCH), page.setViewportSize({ width: 480, height: 320 })]);
                await Promise.all([drawn(), page.goto(origin)]);
                return timeSaves(files, rounds, drawn);
            });
        });
        rows.push([count, 'Window', ...desktop], [count, 'Page', ...browser]);
        fs.rmSync(copy, { recursive: true });
    }
    return table(['Files', 'In a', 'An image, ms', 'The first scene, ms', 'A script, ms'], rows);
}
