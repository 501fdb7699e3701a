// A save that is not there reads as null in a browser. Games that were only ever tried as native builds count on an
// empty text, and stop as they start.
import { global } from '../host.js';
import { warn } from '../log.js';
import { creator } from './class.js';

const { sys } = creator, { localStorage: storage } = sys;

/** `cc.sys.localStorage`, with its own answer for a missing save. @param {() => string | null} onMissing */
const answering = onMissing => new Proxy(storage, {
    get(_, key) {
        if (key === 'getItem') return (/** @type {string} */ name) => storage.getItem(name) ?? onMissing();
        return typeof storage[key] === 'function' ? storage[key].bind(storage) : storage[key];
    },
    set: (_, key, text) => Reflect.set(storage, key, text),
});

/** Starts a game. If it trips over a missing save, its timers are cleared and it is started again, with empty texts for those. @param {() => void} start */
export function startDespiteMissingSaves(start) {
    let hasMissed = false;
    const firstTimer = global.setTimeout(() => {});
    sys.localStorage = answering(() => ((hasMissed = true), null));
    try {
        start();
    } catch (thrown) {
        if (!hasMissed || !(thrown instanceof TypeError) || !thrown.message.includes('null')) throw thrown;
        warn(`the game stopped at a save that is not there (${thrown.message}), so it is started again with such saves reading as ""`);
        for (let timer = global.setTimeout(() => {}); timer > firstTimer; timer--) global.clearTimeout(timer);
        sys.localStorage = answering(() => '');
        start();
    }
}
