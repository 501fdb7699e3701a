// Videos and frames over the canvas. Only a site whose runtime has them holds this file.
import { decoders } from './packs.js';
import { screen } from './screen.js';

/** @typedef {{ element: any, events: string[], place: number[] }} Open */

const VIDEO_EVENTS = ['playing', 'pause', 'ended', 'loadedmetadata', 'canplay', 'click', 'error'];
/** Any other kind of URL could be a script or markup. */
const PROTOCOLS = ['http:', 'https:', 'blob:'];

/** @type {Map<number, Open>} */
const opened = new Map();
/** The addresses of videos, by place in the catalog. @type {Map<number, string>} */
const clips = new Map();

decoders['cc.VideoClip'] = async (asset, bytes) => void clips.set(asset, URL.createObjectURL(new Blob([bytes])));

/** @param {Open} open */
function layOut({ element, place }) {
    const [width, height, opacity, a, b, c, d, x, y] = place, box = screen.canvas.getBoundingClientRect();
    const matrix = [a * box.width, b * box.height, c * box.width, d * box.height, box.left + x * box.width, box.top + y * box.height];
    Object.assign(element.style, { display: place.length ? '' : 'none', width: `${width}px`, height: `${height}px`, opacity, transform: `matrix(${matrix})` });
}

for (const name of ['resize', 'scroll']) addEventListener(name, () => opened.forEach(layOut), true);

/** @type {Record<string, (open: Open, text: string, numbers: Float64Array) => unknown>} */
const orders = {
    visit({ element, events }, text) {
        events.length = 0;
        if (!text) {
            element.removeAttribute('src');
            return element.load?.();
        }
        const url = new URL(text, document.baseURI);
        if (!PROTOCOLS.includes(url.protocol)) throw new Error(`the address ${text} is refused, as it is not HTTP`);
        element.onload = () => element.src && events.push('load');
        return (element.src = url.href);
    },
    load: (open, _, numbers) => orders.visit(open, clips.get(numbers[0]) ?? '', numbers),
    place: (open, _, numbers) => layOut(Object.assign(open, { place: [...numbers] })),
    volume: ({ element }, _, [volume]) => Object.assign(element, { volume: Math.min(Math.max(volume || 0, 0), 1), muted: !volume }),
    fit: ({ element }, fit) => (element.style.objectFit = fit),
    // A browser refuses to play before the first gesture, and when a pause comes first.
    play: ({ element }) => element.play().catch(console.warn),
    pause: ({ element }) => element.pause(),
    seek: ({ element }, _, [seconds]) => (element.currentTime = seconds || 0),
    evaluate: ({ element }, script) => element.contentWindow.eval(script),
    // Removing a video pauses it.
    close: ({ element }) => element.remove(),
};

/** @param {string} tag @returns {Open} */
function create(tag) {
    const element = /** @type {any} */ (document.createElement(tag)), events = /** @type {string[]} */ ([]);
    element.style.cssText = 'position:fixed;left:0;top:0;border:0;transform-origin:0 0;display:none';
    if (tag === 'video') {
        Object.assign(element, { playsInline: true, preload: 'auto' });
        // A video also pauses as it ends.
        for (const name of VIDEO_EVENTS) element.addEventListener(name, () => (name === 'pause' && element.ended) || events.push(name));
    }
    screen.canvas.parentElement?.append(element);
    return { element, events, place: [] };
}

export const elementImports = {
    /** @param {number} number @param {string} name @param {string} text @param {Float64Array} numbers */
    orderElement(number, name, text, numbers) {
        const open = opened.get(number);
        if (name === 'close') opened.delete(number);
        try {
            if (name === 'open') opened.set(number, create(text));
            else if (open) orders[name](open, text, numbers);
        } catch (failure) {
            console.warn(failure);
            open?.events.push('error');
        }
    },
    elementTime: (/** @type {number} */ number, /** @type {boolean} */ isLength) => opened.get(number)?.element[isLength ? 'duration' : 'currentTime'] || 0,
    elementEvent: (/** @type {number} */ number) => opened.get(number)?.events.shift(),
};
