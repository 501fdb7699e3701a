// The page's half of `nucifera run`: it follows changes to the project, and shows errors over the game.
// `crates/site/src/live.rs` is the other half.
import { imports } from './boot.js';
import { links } from './channel.js';
import { engine, realFetch } from './engine.js';
import { arrivals, request } from './packs.js';
import { hideProgress } from './status.js';

/**
 * @typedef {object} News
 * @property {number} version
 * @property {boolean} mustReload
 * @property {[place: number, at: import('./engine.js').Asset['at']][]} assets Those to swap in place.
 * @property {string[]} packs
 * @property {string[]} mends An error that holds one of these may have been put right.
 * @property {string | null} error
 */

const ERROR = 3, MOST_ERRORS = 5, SCENE_KEY = 'nucifera.scene';
/** How long to wait before asking a server that has gone, in milliseconds. */
const RETRY = 1000;
const wait = setTimeout.bind(window);

/** The version that the page is at. It has none if nothing is watched. @type {{ version: number | null }} */
const start = JSON.parse(/** @type {HTMLScriptElement} */ (document.currentScript).dataset.start ?? '');
/** @type {{ scene?: string, changed: string, errors: string[] }} */
const live = { scene: sessionStorage.getItem(SCENE_KEY) ?? undefined, changed: '', errors: [] };
// A reload of the user's own starts from the first scene.
sessionStorage.removeItem(SCENE_KEY);

const notice = document.createElement('div'), words = notice.appendChild(document.createElement('pre'));
notice.setAttribute('role', 'alert');
notice.style.cssText = 'position:fixed;inset:auto 0 0;z-index:9;max-height:50%;overflow:auto;padding:10px;background:#6e0a14;color:#fff';
words.style.cssText = 'margin:0 0 8px;white-space:pre-wrap';
notice.append(Object.assign(document.createElement('button'), { textContent: 'Dismiss', onclick: () => showErrors([]) }));

/** @param {string[]} errors */
function showErrors(errors) {
    live.errors = [...new Set(errors)].slice(0, MOST_ERRORS);
    words.textContent = live.errors.join('\n');
    if (errors.length) document.body.append(notice);
    else notice.remove();
}

/** The server has the source maps. @param {string} text */
async function report(text) {
    const explained = await realFetch('/live/explain', { method: 'POST', body: text }).then(answer => answer.text(), () => text);
    showErrors([...live.errors, explained]);
}

/** @param {News} news */
async function follow({ mustReload, assets, packs, mends, error }) {
    if (mustReload || (!error && (engine.isOver || !engine.wasm))) {
        if (live.scene) sessionStorage.setItem(SCENE_KEY, live.scene);
        location.reload();
        return new Promise(() => {});
    }
    showErrors([...live.errors.filter(text => !mends.some(mend => text.includes(mend))), ...(error ? [error] : [])]);
    if (error) hideProgress();
    if (!assets.length || !engine.wasm) return undefined;
    engine.manifest.packs = packs;
    await Promise.all(assets.map(([place, at]) => {
        engine.manifest.assets[place].at = at;
        arrivals.delete(place);
        return request(place).ready;
    }));
    live.changed = assets.map(([place]) => engine.manifest.assets[place].uuid).join('\n');
    engine.wasm.swap_changed_assets();
    return engine.wasm.finish_loads();
}

/** @param {number} version */
async function listen(version) {
    for (;;) {
        /** @type {News | undefined} */
        const news = await realFetch(`/live/news?${version}`, { cache: 'no-store' }).then(answer => answer.json()).catch(() => undefined);
        await (news ? follow(news) : new Promise(resolve => wait(resolve, RETRY)));
        version = news?.version ?? version;
    }
}

const watching = {
    /** @param {number} level @param {string} text */
    log(level, text) {
        imports.log(level, text);
        if (level === ERROR) report(text);
    },
    /** @param {string} [cause] */
    finish(cause) {
        if (cause && !engine.isOver) watching.log(ERROR, cause);
        hideProgress();
        imports.finish();
    },
};

if (start.version) {
    listen(start.version);
    addEventListener('error', event => links.entries?.uncaught(event.error ?? event.message));
    addEventListener('unhandledrejection', event => links.entries?.uncaught(event.reason));
}

/** `src/page.rs` says what each does. */
export const liveImports = {
    sceneToResume: () => live.scene,
    noteScene: (/** @type {string} */ file) => void (live.scene = file),
    changedAssets: () => live.changed,
    ...(start.version ? watching : {}),
};
