// A `<canvas>` that holds pixels and draws nothing else, for a host that is no browser.
import { unsupported } from '../log.js';

/** @typedef {{ width: number, height: number, data: Uint8ClampedArray }} Pixels */

/** @param {number} width @param {number} height @returns {Pixels} */
const createImageData = (width, height) => ({ width: width | 0, height: height | 0, data: new Uint8ClampedArray((width | 0) * (height | 0) * 4) });

/** Copies one picture over another, with its top left corner at a point. @param {Pixels} from @param {Pixels} to @param {number} x @param {number} y */
function paste(from, to, x, y) {
    const left = Math.max(x, 0), right = Math.min(x + from.width, to.width);
    for (let row = Math.max(y, 0); left < right && row < Math.min(y + from.height, to.height); row++) {
        const start = ((row - y) * from.width + left - x) * 4;
        to.data.set(from.data.subarray(start, start + (right - left) * 4), (row * to.width + left) * 4);
    }
    return to;
}

/** What `toDataURL` gave last. An address is good only as the `src` of an image. @type {{ count: number, url?: string, pixels?: Pixels }} */
const snapshot = { count: 0 };

/** @param {any} canvas */
export function makeCanvas(canvas) {
    let pixels = createImageData(0, 0);
    const current = () => (pixels.width === (canvas.width | 0) && pixels.height === (canvas.height | 0) ? pixels : (pixels = createImageData(canvas.width, canvas.height)));
    /** @type {Record<string, any>} */
    const members = {
        canvas,
        createImageData,
        /** @param {Pixels} image @param {number} x @param {number} y */
        putImageData(image, x, y) { paste(image, current(), x | 0, y | 0); },
        /** @param {number} x @param {number} y @param {number} width @param {number} height */
        getImageData: (x, y, width, height) => paste(current(), createImageData(width, height), -x | 0, -y | 0),
        /** @param {number} x @param {number} y @param {number} width @param {number} height */
        clearRect(x, y, width, height) { members.putImageData(createImageData(width, height), x, y); },
    };
    const context = new Proxy(members, { get: (known, key) => known[String(key)] ?? (() => unsupported(`a canvas's ${String(key)}`) ?? {}) });
    return Object.assign(Object.defineProperty(canvas, '_pixels', { get: current }), {
        width: 300,
        height: 150,
        getContext: (/** @type {string} */ kind) => (kind === '2d' ? context : null),
        toDataURL: () => Object.assign(snapshot, { url: `blob:canvas/${++snapshot.count}`, pixels: members.getImageData(0, 0, canvas.width, canvas.height) }).url,
    });
}

/** @param {any} image */
export function makeImage(image) {
    let address = '';
    return Object.defineProperty(image, 'src', {
        get: () => address,
        set(url) {
            const pixels = (address = url) === snapshot.url ? snapshot.pixels : void unsupported('an <img> of anything but the latest toDataURL');
            Object.assign(image, { _pixels: pixels, width: pixels?.width ?? 0, height: pixels?.height ?? 0, complete: true });
            Promise.resolve().then(() => image.dispatchEvent({ type: pixels ? 'load' : 'error', target: image }));
        },
    });
}
