// Runs one piece of work on one engine, and gives what it printed.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { openPage, serve } from './browser.mjs';

export const repository = path.join(import.meta.dirname, '../..');
export const bench = path.join(repository, 'bench');
export const emptyProject = path.join(repository, 'tests/conformance/empty-project');
export const command = path.join(repository, 'target/release/nucifera');
/** Mesa's driver that draws nothing. With no GPU, the real one shades vertices in the game's own thread. */
export const NO_DRIVER = { GALLIUM_NOOP: '1' };

/** @typedef {Record<string, any>} Figures */
/** @typedef {Record<string, string | number>} Settings */

/** Runs a program to its end, and gives the JSON lines that it printed. @param {string[]} words @param {Settings} settings @returns {Figures[]} */
export function run([program, ...words], settings = {}) {
    const env = /** @type {NodeJS.ProcessEnv} */ ({ ...process.env, ...settings });
    const { status, stdout, stderr, error } = spawnSync(program, words, { cwd: repository, env, encoding: 'utf8', maxBuffer: 1 << 28 });
    if (status !== 0) throw new Error(`${program} ${words.join(' ')} failed:\n${error ?? stderr}`);
    return stdout.split('\n').filter(line => line.startsWith('{')).map(line => JSON.parse(line));
}

/** The words that run a play test, on each engine that runs scripts. @type {Record<string, (project: string, file: string) => string[]>} */
export const playTest = {
    original: (project, file) => [process.execPath, path.join(bench, 'reference/run.js'), project, file],
    desktop: (project, file) => [command, 'test', project, file],
    browser: (project, file) => [command, 'test', project, file, '--web'],
    cpu: (project, file) => [command, 'test', project, file, '--renderer', 'cpu'],
};

/** @param {string} name */
const peer = name => path.join(repository, `target/peers/release/bench-${name}`);

/** Builds what `engines` need. @param {string[]} engines */
export function build(engines) {
    /** @param {string[]} words @param {string} folder */
    const cargo = (words, folder) => {
        const { status } = spawnSync('cargo', ['build', '--locked', ...words], { cwd: folder, stdio: 'inherit' });
        if (status !== 0) throw new Error(`the build in ${folder} failed`);
    };
    cargo(['--release', '--workspace', '--bin', 'nucifera'], repository);
    cargo(['--profile', 'tuned', '--package', 'bench-rust'], repository);
    for (const name of ['bevy', 'macroquad'].filter(name => engines.includes(name))) {
        cargo(['--release', '--target-dir', path.join(repository, 'target/peers')], path.join(bench, name));
    }
}

/** Every way that PixiJS's manual offers for a workload is timed. @type {Record<string, string[]>} */
export const PIXI_WAYS = { scripted: ['Sprite', 'ParticleContainer'], still: ['Sprite', 'render groups'], textures: ['Sprite', 'render groups'], labels: ['BitmapText'] };

/** @param {Settings} settings @returns {Promise<Figures>} */
async function runPixi({ WORKLOAD, WAY }) {
    const server = await serve(bench, '<script src="node_modules/pixi.js/dist/pixi.min.js"></script><script src="pixi.js"></script>');
    try {
        return await openPage(server.origin, async page => {
            await page.goto(server.origin);
            return page.evaluate(`runWorkload(...${JSON.stringify([WORKLOAD, WAY])})`);
        });
    } finally {
        server.close();
    }
}

/** @param {string} engine @param {Settings} settings @returns {Promise<Figures>} */
export async function runWorkload(engine, settings) {
    if (engine === 'pixi') return runPixi(settings);
    const words = {
        rust: [path.join(repository, 'target/tuned/bench-rust')],
        bevy: [peer('bevy')],
        macroquad: ['xvfb-run', '--auto-servernum', peer('macroquad')],
    }[engine] ?? (settings.WORKLOAD === 'classic'
        ? playTest[engine](path.join(repository, 'tests/conformance/projects/classic'), path.join(bench, 'classic.js'))
        : playTest[engine](emptyProject, path.join(bench, 'workloads.js')));
    // Mesa's driver that draws nothing crashes on macroquad's uploads if it has a thread of its own.
    return run(words, engine === 'macroquad' ? { ...settings, GALLIUM_THREAD: 0 } : settings)[0];
}
