// Images and sounds that a game has fetched itself. They are numbered after the catalog, and decoded as its own are.
import { engine } from './engine.js';
import { decoders } from './packs.js';

const NO_DURATION = new TextEncoder().encode('[{}]');
const adopted = { count: 0 };

/** Gives what the engine takes in place of the file. @param {string} type @param {Uint8Array<ArrayBuffer>} bytes */
export async function adoptFile(type, bytes) {
    const asset = engine.manifest.assets.length + adopted.count++;
    const decoded = await decoders[type](asset, bytes, NO_DURATION);
    return { file: new Uint8Array(Uint32Array.of(asset).buffer), duration: decoded?.duration };
}
