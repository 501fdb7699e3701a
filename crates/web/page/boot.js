// Fetches what a game needs to start, all at once, and starts it.
import { engine, realNow } from './engine.js';
import { fontImports } from './fonts.js';
import { job, tell } from './harness.js';
import { imageImports, openReader } from './images.js';
import { FORMAT, assetImports, counted, fetchFile, fetchPack, request } from './packs.js';
import { saveImports } from './saves.js';
import { screenImports } from './screen.js';
import { soundImports, soundOptions, unlockOnGesture } from './sound.js';
import { showFailure, showProgress } from './status.js';
import { typingImports } from './typing.js';

/** @typedef {{ wasm: string, manifest: string, packs: string[], bytes: number }} Start The first files, and their size. */

const printers = [console.log, console.info, console.warn, console.error];

/** @param {string} [cause] */
function finish(cause) {
    if (engine.isOver) return;
    engine.isOver = true;
    if (job) tell('finish', cause ?? null);
    else if (cause) showFailure(cause);
}

/** What the engine imports, less what scripts need. `src/page.rs` says what each does. */
export const imports = {
    ...assetImports,
    ...fontImports,
    ...imageImports,
    ...saveImports,
    ...screenImports,
    ...soundImports,
    ...typingImports,
    finish,
    now: () => realNow() / 1000,
    log: (/** @type {number} */ level, /** @type {string} */ text) => (job ? tell('log', level, text) : printers[level](text)),
    manifest: () => JSON.stringify({ ...engine.manifest, plugins: [], modules: [] }),
};

/** @param {(options: object) => Promise<import('./engine.js').Exports>} instantiate Runs the program's `main` too. */
export async function boot(instantiate) {
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    try {
        /** @type {Start} */
        const start = JSON.parse(script.dataset.start ?? '');
        let arrived = 0;
        const count = (/** @type {number} */ bytes) => showProgress((arrived += bytes) / start.bytes);
        engine.base = script.src;
        soundOptions.isSilent = !!job;
        if (!job) unlockOnGesture();
        start.packs.forEach(file => fetchPack(file, count));
        // It compiles as it arrives, whatever type the server gives it.
        const wasm = fetchFile(start.wasm).then(response =>
            WebAssembly.compileStreaming(new Response(counted(response, count).body, { headers: { 'content-type': 'application/wasm' } })));
        const manifest = fetchFile(start.manifest).then(async response => {
            const { format } = (engine.manifest = await counted(response, count).json());
            if (format !== FORMAT) throw new Error(`${start.manifest} has the format ${format}, and this engine reads ${FORMAT}`);
            return engine.manifest;
        });
        const assets = manifest.then(({ assets, startPacks }) => Promise.all(assets.map(({ at }, asset) => at && at[0] < startPacks && request(asset).ready)));
        const program = Promise.all([wasm, manifest]).then(([module]) => instantiate({ module_or_path: module }));
        openReader();
        [engine.wasm] = await Promise.all([program, assets]);
        engine.wasm.begin();
    } catch (failure) {
        finish(`The game cannot start: ${failure instanceof Error ? failure.message : failure}`);
    }
}
