// The sections that open whole games, to see how soon they start.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openPage, requireReference, serve } from './browser.mjs';
import { command, playTest, run } from './players.mjs';
import { median, ratio, table } from './report.mjs';

/** @import { Page } from 'playwright-core' */

/** Runs before a page's own scripts. The reference replaces the page's clock, so the real one is kept. */
const WATCH = `window.firstDraw = new Promise(resolve => {
    const now = performance.now.bind(performance);
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
        for (const name of Object.keys(prototype).filter(key => /^draw(Arrays|Elements)/.test(key))) {
            const draw = prototype[name];
            prototype[name] = function (...args) { resolve(now()); return draw.apply(this, args); };
        }
    }
});
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.wasmMemory = instance.exports.memory;
    return instance;
};`;

/**
 * Serves a project as a site of the original engine's and one of ours. `work` is lent what opens each in a new browser.
 * @template T @param {string} folder @param {(visits: (<R>(look: (page: Page) => Promise<R>) => Promise<R>)[]) => Promise<T>} work
 */
export async function withSites(folder, work) {
    const out = fs.mkdtempSync(path.join(os.tmpdir(), 'site-'));
    run([command, 'build', folder, '--target', 'web', '--out', out]);
    const project = new (requireReference('./project.js').Project)(folder);
    // A real build has imported its assets beforehand.
    const imported = new Map([...project.assets.keys()].map(uuid => [uuid, project.serialized(uuid)]));
    project.serialized = (/** @type {string} */ uuid) => imported.get(uuid);
    const source = 'module.exports = async t => { await t.frames(1); await new Promise(() => { window.t = t; }); };';
    const job = { source, fileName: 'start.js', scene: project.findScene().url, manifest: project.manifest(), width: 960, height: 640, seed: 1, env: {} };
    const startOriginal = `window.__referenceSend = () => {}; addEventListener('DOMContentLoaded', () => __reference.start(${JSON.stringify(job)}));`;
    const servers = [await requireReference('./server.js').startServer(project, process.env.COCOS_ENGINE), await serve(out)];
    try {
        return await work(servers.map(({ origin }, isOurs) => look => openPage(origin, async page => {
            // A browser that has just been launched is still starting its graphics process.
            await page.evaluate('document.createElement("canvas").getContext("webgl").getError()');
            await page.addInitScript(WATCH + (isOurs ? '' : startOriginal));
            await page.goto(origin, { waitUntil: 'commit' });
            return look(page);
        })));
    } finally {
        servers.forEach(server => server.close());
        fs.rmSync(out, { recursive: true });
    }
}

/** The middle of some rounds in which each of the timers has a turn. @param {number} rounds @param {(() => number | Promise<number>)[]} timers */
async function inTurn(rounds, timers) {
    const times = timers.map(() => /** @type {number[]} */ ([]));
    for (let round = 0; round < rounds; round++) for (const [index, timer] of timers.entries()) times[index].push(await timer());
    return times.map(median);
}

/** @param {string[]} words @param {Record<string, string>} [settings] */
function timeOf(words, settings) {
    const began = performance.now();
    run(words, settings);
    return performance.now() - began;
}

/** @param {{ rounds: number, project: string, test: string }} options */
export async function start({ rounds, project, test }) {
    const sites = await withSites(project, visits => inTurn(rounds * 2 + 1, visits.map(visit => () => visit(page => page.evaluate('firstDraw')))));
    const tests = await inTurn(rounds, ['original', 'desktop'].map(engine => () => timeOf(playTest[engine](project, test))));
    return table(['Milliseconds', 'Original', 'Ours', 'Ratio', 'Target'], [
        ['From opening the site to its first frame', ...sites, ratio(sites[0] / sites[1], 2), '2x'],
        ['A whole play test', ...tests, ratio(tests[0] / tests[1], 10), '10x'],
    ]);
}

/** Importing and compiling a project, and launching its first scene. @param {{ rounds: number, project: string, large?: string }} options */
export async function importing({ rounds, project, large }) {
    const rows = [], cache = fs.mkdtempSync(path.join(os.tmpdir(), 'cache-'));
    for (const folder of large ? [project, large] : [project]) {
        const launch = () => timeOf([command, 'run', folder, '--headless', '--frames', '1'], { XDG_CACHE_HOME: cache });
        const files = fs.readdirSync(path.join(folder, 'assets'), { recursive: true }).map(String);
        const launchAfresh = () => (fs.rmSync(cache, { recursive: true, force: true }), launch());
        rows.push([files.length, files.filter(file => /\.[jt]s$/.test(file)).length, ...await inTurn(rounds, [launchAfresh, launch])]);
    }
    fs.rmSync(cache, { recursive: true, force: true });
    return table(['Files', 'Scripts', 'The first time, ms', 'With scripts cached, ms'], rows);
}
