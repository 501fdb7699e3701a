// Fetching the site's packs, and readying the assets in them.
import { engine, realFetch } from './engine.js';
import { decodeFont } from './fonts.js';
import { decodeImage } from './images.js';
import { decodeSound } from './sound.js';

/** The version of the site's files that this page reads. `crates/site/src/packs.rs` describes them. */
export const FORMAT = 1;
const MAGIC = 'NUCIPACK';

/** @param {string} file */
export async function fetchFile(file) {
    const response = await realFetch(new URL(file, engine.base)).catch(failure => {
        throw new Error(`${file}: ${failure.message}`);
    });
    if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
    return response;
}

/** The same response, which tells of each part as it arrives. @param {Response} response @param {(bytes: number) => void} onBytes */
export function counted(response, onBytes) {
    const transform = (/** @type {Uint8Array} */ part, /** @type {TransformStreamDefaultController} */ next) => {
        onBytes(part.length);
        next.enqueue(part);
    };
    return new Response(response.body?.pipeThrough(new TransformStream({ transform })), response);
}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const packs = new Map();

/** @param {string} file @param {(bytes: number) => void} onBytes */
async function download(file, onBytes) {
    const whole = await counted(await fetchFile(file), onBytes).arrayBuffer(), headerLength = MAGIC.length + 4;
    if (whole.byteLength < headerLength || new TextDecoder().decode(whole.slice(0, MAGIC.length)) !== MAGIC) throw new Error(`${file} is not a pack`);
    const format = new DataView(whole).getUint32(MAGIC.length, true);
    if (format !== FORMAT) throw new Error(`${file} has the format ${format}, and this engine reads ${FORMAT}`);
    return new Response(new Response(new Uint8Array(whole, headerLength)).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer().catch(() => {
        throw new Error(`${file} is damaged`);
    });
}

/** A pack's contents. One that fails is fetched again when it is next asked for. @param {string} file @param {(bytes: number) => void} [onBytes] */
export function fetchPack(file, onBytes = () => {}) {
    let pack = packs.get(file);
    if (!pack) {
        packs.set(file, (pack = download(file, onBytes)));
        pack.catch(() => packs.delete(file));
    }
    return pack;
}

/** @typedef {{ state: number, text: Uint8Array, bytes?: Uint8Array, ready: Promise<void> }} Arrival */

const [WAITING, READY, FAILED] = [0, 1, 2];
/** By place in the catalog, until the engine has taken them. @type {Map<number, Arrival>} */
export const arrivals = new Map();

/** @type {Record<string, (asset: number, bytes: Uint8Array<ArrayBuffer>, records: Uint8Array) => Promise<any>>} */
export const decoders = { 'cc.Texture2D': decodeImage, 'cc.AudioClip': decodeSound, 'cc.TTFFont': decodeFont };

/** Called when an asset has arrived. */
export const listener = { onArrival() {} };

/** @param {number} asset @param {Arrival} arrival */
async function prepare(asset, arrival) {
    const { at: [pack, start, recordsLength, bytesLength] = [-1, 0, 0, 0], class: type } = engine.manifest.assets[asset];
    try {
        const contents = await fetchPack(engine.manifest.packs[pack]);
        arrival.text = new Uint8Array(contents, start, recordsLength);
        const bytes = bytesLength < 0 ? undefined : new Uint8Array(contents, start + recordsLength, bytesLength);
        if (bytes && decoders[type]) await decoders[type](asset, bytes, arrival.text);
        arrival.bytes = decoders[type] ? new Uint8Array(Uint32Array.of(asset).buffer) : bytes;
        arrival.state = READY;
    } catch (failure) {
        Object.assign(arrival, { state: FAILED, text: new TextEncoder().encode(/** @type {Error} */ (failure).message) });
    }
    listener.onArrival();
}

/** Starts an asset on its way, unless it is. @param {number} asset */
export function request(asset) {
    let arrival = arrivals.get(asset);
    if (!arrival) {
        arrivals.set(asset, (arrival = /** @type {Arrival} */ ({ state: WAITING })));
        arrival.ready = prepare(asset, arrival);
    }
    return arrival;
}

export const assetImports = {
    assetState: (/** @type {number} */ asset) => request(asset).state,
    /** @param {number} asset */
    assetText(asset) {
        const { state, text } = request(asset);
        if (state === FAILED) arrivals.delete(asset);
        return text;
    },
    /** @param {number} asset */
    assetBytes(asset) {
        const { bytes } = request(asset);
        // An image's pixels are handed over once, so it is decoded again if it is loaded again.
        if (engine.manifest.assets[asset].class === 'cc.Texture2D') arrivals.delete(asset);
        return bytes;
    },
};
