// The small part of a browser's page that games use, for a host that is no browser.
import { entries, global, natives, service } from '../host.js';
import { printers, unsupported } from '../log.js';
import { makeCanvas, makeImage } from './canvas.js';
import { PageTarget, installOfflineNetwork } from './offline.js';
import { localStorage } from './storage.js';
import { installTimers } from './timers.js';

/** An element that takes whatever is done to it, and shows nothing. */
class Element extends PageTarget {
    style = {};
    /** @param {unknown} child */
    appendChild(child) { return child; }
    /** @param {unknown} child */
    removeChild(child) { return child; }
    /** @param {unknown} child */
    insertBefore(child) { return child; }
    get parentNode() { return global.document.body; }
    setAttribute() {}
    remove() {}
    focus() {}
    getContext() { return null; }
}

/** @param {string} tag */
function createElement(tag) {
    if (tag === 'canvas') return makeCanvas(new Element());
    if (tag === 'img') return makeImage(new Element());
    unsupported(`the page element <${tag}>`);
    return new Element();
}

export function installPage() {
    const view = service('cc.view');
    const windowEvents = new PageTarget();
    const silent = ['time', 'timeEnd', 'group', 'groupCollapsed', 'groupEnd', 'clear', 'count'].map(name => [name, () => {}]);
    // The editor's own page has a loading screen, which games show again between scenes.
    const bar = new Element(), splash = Object.assign(new Element(), { querySelector: () => bar });
    const started = natives.now();
    const now = () => natives.now() - started;
    Object.assign(global, {
        window: global,
        self: global,
        top: global,
        parent: global,
        localStorage,
        console: {
            ...Object.fromEntries(silent),
            ...printers,
            dir: printers.log,
            table: printers.log,
            trace: printers.info,
            assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...args) => holds || printers.error('Assertion failed:', ...args),
        },
        navigator: { userAgent: `Mozilla/5.0 (${natives.system}) nucifera`, appVersion: '5.0', platform: natives.system, language: 'en-US', onLine: false },
        location: { href: 'about:blank', protocol: 'about:', host: '', hostname: '', origin: 'null', pathname: '', search: '', hash: '' },
        document: Object.assign(new Element(), {
            title: '',
            body: new Element(),
            head: new Element(),
            documentElement: new Element(),
            createElement,
            getElementById: (/** @type {string} */ id) => (id === 'splash' ? splash : null),
            querySelector: () => null,
            getElementsByTagName: (/** @type {string} */ tag) => (/^(html|head|body|script)$/i.test(tag) ? [new Element()] : []),
            querySelectorAll: () => [],
        }),
        addEventListener: windowEvents.addEventListener.bind(windowEvents),
        removeEventListener: windowEvents.removeEventListener.bind(windowEvents),
        dispatchEvent: windowEvents.dispatchEvent.bind(windowEvents),
        alert: printers.info,
        open: () => unsupported('opening a web page') ?? null,
    });
    Object.defineProperties(global, {
        performance: { value: { now }, writable: true, configurable: true },
        innerWidth: { get: () => view.getFrameSize().width, configurable: true },
        innerHeight: { get: () => view.getFrameSize().height, configurable: true },
        devicePixelRatio: { get: view.getDevicePixelRatio, configurable: true },
    });
    entries.runNextTimer = installTimers(now, false);
    const { setTimeout } = global;
    installOfflineNetwork(work => {
        unsupported('the network');
        setTimeout(work);
    });
}
