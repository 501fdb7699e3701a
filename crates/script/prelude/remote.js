// Loading images, sounds, text and JSON from a URL.
import { engineTypes } from './binding/classes.js';
import { global, host } from './host.js';
import { unsupported } from './log.js';
import { services } from './services.js';

const manager = services.assetManager, { loader } = global.cc;

/** @param {string} url @param {string} responseType @returns {Promise<any>} */
const download = (url, responseType) => new Promise((resolve, reject) => {
    const request = new global.XMLHttpRequest();
    request.open('GET', url);
    request.responseType = responseType;
    request.onload = () => (request.status < 400 ? resolve(request.response) : reject(new Error(`the server answered ${request.status}`)));
    request.onerror = () => reject(new Error('the request failed'));
    request.send();
});

/** @param {string} type @param {string} url */
async function decoded(type, url) {
    const bytes = new Uint8Array(await download(url, 'arraybuffer')), asset = new engineTypes[type]();
    const { file, duration } = await host.adoptFile?.(type, bytes) ?? { file: bytes };
    asset._initWithFile(file, duration);
    return asset;
}

/** @param {string} url @param {string} [kind] An extension, which is otherwise the URL's own. */
async function fetchAsset(url, kind = /\.\w+$/.exec(url.replace(/[?#].*/, ''))?.[0] ?? '') {
    if (/^\.?(png|jpe?g|bmp|webp|gif|image)$/i.test(kind)) return decoded('cc.Texture2D', url);
    if (/^\.?(mp3|ogg|wav|m4a)$/i.test(kind)) {
        if (host.adoptFile) return decoded('cc.AudioClip', url);
        unsupported('loading a sound from a URL outside a browser');
        throw new Error('it is a sound');
    }
    const text = await download(url, 'text');
    if (/^\.?json$/i.test(kind)) return Object.assign(new engineTypes['cc.JsonAsset'](), { json: JSON.parse(text) });
    return Object.assign(new engineTypes['cc.TextAsset'](), { text });
}

/** @param {string} url @param {string} [kind] */
const load = (url, kind) => fetchAsset(url, kind).catch(failure => Promise.reject(new Error(`${url} cannot be loaded: ${failure.message}`)));

/** Gives the last of some functions an outcome, between frames. @param {Promise<unknown>} outcome @param {any[]} args */
function answer(outcome, args) {
    const onDone = args.filter(arg => typeof arg === 'function').pop();
    const tell = (/** @type {unknown[]} */ ...result) => manager._load([], null, () => onDone?.(...result));
    outcome.then(result => tell(null, result), failure => tell(failure, null));
}

manager.loadRemote = (/** @type {string} */ url, /** @type {any[]} */ ...args) => answer(load(String(url), args[0]?.ext), args);

const loadLocal = loader.load;
/** @param {any} request URLs, or objects with a `url` and a `type`. @param {any[]} args */
loader.load = (request, ...args) => {
    const items = [request].flat(), urls = items.map(item => String(item.url ?? item));
    if (items.every(item => item.uuid) || urls.every(url => url.startsWith('resources/'))) return loadLocal(request, ...args);
    const contents = Promise.all(urls.map((url, place) => load(url, items[place].type).then(asset => asset.json ?? asset.text ?? asset)));
    return answer(contents.then(all => (Array.isArray(request) ? { getContent: (/** @type {string} */ url) => all[urls.indexOf(url)] } : all[0])), args);
};
