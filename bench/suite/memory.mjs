// The sections that weigh a game: its nodes, and its long runs.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { NO_DRIVER, bench, emptyProject, playTest } from './players.mjs';
import { figure, ratio, table } from './report.mjs';
import { withSites } from './sites.mjs';

/** @import { Page } from 'playwright-core' */
/** @import { Figures } from './players.mjs' */

/** Bytes that a page holds after a collection: JavaScript's heap, its buffers and WebAssembly's memory. @param {Page} page */
async function weigh(page) {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize + Number(await page.evaluate('window.wasmMemory?.buffer.byteLength ?? 0'));
}

/** Runs a play test in a site, as it is played, and adds the page's `bytes` to each line that it prints. @param {Page} page @param {string} file */
async function weighInPage(page, file) {
    /** @type {Figures[]} */
    const lines = [];
    // The reference has taken over the page's own timers.
    for (let tries = 0; tries < 300 && !await page.evaluate('!!window.cc?.director?.getScene()'); tries++) await page.waitForTimeout(100);
    // Filling pixels on a software device would take most of the time.
    await page.setViewportSize({ width: 48, height: 32 });
    await page.exposeFunction('weighed', async (/** @type {string} */ line) => lines.push({ ...JSON.parse(line), bytes: await weigh(page) }));
    await page.evaluate(`(async (module, console) => {
        ${fs.readFileSync(path.join(bench, file), 'utf8')}
        await module.exports(window.t ?? (cc.game.pause(), {
            now: () => performance.now(),
            pixel() {},
            async frames() { cc.game.step(); await scheduler.postTask(() => {}); },
        }));
    })({}, { log: weighed })`);
    return lines;
}

/** The same on the desktop, where `bytes` is the process's resident memory. @param {string} project @param {string} file */
async function weighOnDesktop(project, file) {
    const [program, ...words] = playTest.desktop(project, path.join(bench, file));
    const child = spawn(program, words, { env: { ...process.env, ...NO_DRIVER }, stdio: ['ignore', 'pipe', 'inherit'] });
    /** @type {Figures[]} */
    const lines = [];
    for await (const line of readline.createInterface(child.stdout)) {
        const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${child.pid}/status`, 'utf8')) ?? [];
        if (line.startsWith('{')) lines.push({ ...JSON.parse(line), bytes: Number(kilobytes) * 1024 });
    }
    return lines;
}

export async function memory() {
    const look = (/** @type {Page} */ page) => weighInPage(page, 'sprites.js');
    const runs = await withSites(emptyProject, async ([original, ours]) => [await original(look), await ours(look)]);
    const [theirs, browser, desktop] = [...runs, await weighOnDesktop(emptyProject, 'sprites.js')]
        .map(([few, many]) => (many.bytes - few.bytes) / (many.sprites - few.sprites));
    return table(['Original', 'Browser', 'Ratio', 'Desktop', 'Ratio', 'Target'], [[theirs, browser, ratio(theirs / browser, 3), desktop, ratio(theirs / desktop, 3), '3x']]);
}

/** @param {{ project: string }} options */
export async function steady({ project }) {
    const hosts = {
        Desktop: await weighOnDesktop(project, 'steady.js'),
        Browser: await withSites(project, ([, ours]) => ours(page => weighInPage(page, 'steady.js'))),
    };
    const rows = Object.entries({ switches: '10,000 scene switches', nodes: '1,000,000 nodes dropped' }).flatMap(([name, title]) =>
        Object.entries(hosts).map(([host, lines]) => {
            const tenths = lines.filter((/** @type {Figures} */ line) => line.run === name), marks = [tenths[1], tenths[4], tenths[9]];
            return [title, host, marks.map(({ bytes }) => figure(bytes / 1e6)).join(', '), marks.map(({ ms }) => figure(ms)).join(', ')];
        }));
    return table(['Run', 'Host', 'MB', 'Milliseconds a step'], rows);
}
