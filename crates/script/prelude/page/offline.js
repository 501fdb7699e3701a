// The network where there is none: every request fails, by its usual events, a moment after it is made.
import { global } from '../host.js';

/** A target of DOM events, as far as games use one. */
export class PageTarget {
    /** @type {Map<string, Set<Function>>} */
    #listeners = new Map();

    /** @param {string} type @param {Function} listener */
    addEventListener(type, listener) { this.#listeners.set(type, (this.#listeners.get(type) ?? new Set()).add(listener)); }

    /** @param {string} type @param {Function} listener */
    removeEventListener(type, listener) { this.#listeners.get(type)?.delete(listener); }

    /** @param {{ type: string }} event */
    dispatchEvent(event) {
        for (const listener of [/** @type {any} */ (this)[`on${event.type}`], ...(this.#listeners.get(event.type) ?? [])]) listener?.call(this, event);
        return true;
    }
}

/** @param {(work: () => void) => void} later Runs work between two frames. */
export function installOfflineNetwork(later) {
    /** @param {PageTarget & { readyState: number }} target @param {number} readyState @param {string[]} types @param {object} [details] */
    const fail = (target, readyState, types, details) => later(() => {
        target.readyState = readyState;
        for (const type of types) target.dispatchEvent(Object.assign({ type, target }, details));
    });

    class XMLHttpRequest extends PageTarget {
        static UNSENT = 0;
        static OPENED = 1;
        static DONE = 4;
        readyState = 0;
        status = 0;
        statusText = '';
        response = '';
        responseText = '';
        open() { this.readyState = 1; }
        send() { fail(this, 4, ['readystatechange', 'error', 'loadend']); }
        abort() {}
        setRequestHeader() {}
        overrideMimeType() {}
        getResponseHeader() { return null; }
        getAllResponseHeaders() { return ''; }
    }

    class WebSocket extends PageTarget {
        static CONNECTING = 0;
        static OPEN = 1;
        static CLOSING = 2;
        static CLOSED = 3;
        readyState = 0;
        /** @param {string} url */
        constructor(url) {
            super();
            this.url = url;
            fail(this, 3, ['error', 'close'], { code: 1006, reason: '', wasClean: false });
        }
        send() {}
        close() {}
    }

    const fetch = () => new Promise((_, reject) => later(() => reject(new TypeError('Failed to fetch'))));
    Object.assign(global, { XMLHttpRequest, WebSocket, fetch });
}
