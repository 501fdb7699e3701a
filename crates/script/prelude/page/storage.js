// `localStorage`, over the engine's saves.
import { service } from '../host.js';

const storage = service('storage');

/** @type {Record<string | symbol, any>} */
const methods = {
    getItem: (/** @type {unknown} */ key) => storage.get(String(key)),
    setItem: (/** @type {unknown} */ key, /** @type {unknown} */ text) => storage.set(String(key), String(text)),
    removeItem: (/** @type {unknown} */ key) => storage.set(String(key), null),
    clear: () => storage.keys().forEach(methods.removeItem),
    key: (/** @type {number} */ index) => storage.keys()[index] ?? null,
    get length() { return storage.keys().length; },
};

/** @param {string | symbol} key @returns {string | undefined} */
const saved = key => (typeof key === 'string' ? (storage.get(key) ?? undefined) : undefined);

/** As in a browser, its keys can be used as properties too. */
export const localStorage = new Proxy({}, {
    get: (_, key) => (key in methods ? methods[key] : saved(key)),
    set: (_, key, text) => !methods.setItem(key, text),
    has: (_, key) => key in methods || saved(key) !== undefined,
    deleteProperty: (_, key) => !methods.removeItem(key),
    ownKeys: () => storage.keys(),
    getOwnPropertyDescriptor: (_, key) =>
        saved(key) === undefined ? undefined : { value: saved(key), writable: true, enumerable: true, configurable: true },
});
