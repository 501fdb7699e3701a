// The WebAssembly half, once it has been instantiated, and the site that it plays.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} begin
 * @property {(seconds: number) => number} refresh
 * @property {() => void} finish_loads
 * @property {(isThere: boolean) => void} set_context
 * @property {(kind: number, number: number, x: number, y: number, z: number, w: number) => void} input
 * @property {(kind: number, key: number) => void} typing
 * @property {() => number} header
 * @property {(words: number) => void} reserve
 * @property {(member: number, start: number) => boolean} call_member
 * @property {() => number} next_to_update
 * @property {() => number} updating
 * @property {() => void} swap_changed_assets Only the runtime with the inspector has it.
 */

/**
 * @typedef {object} Asset
 * @property {string} uuid
 * @property {string} class
 * @property {string} file
 * @property {[pack: number, start: number, recordsLength: number, bytesLength: number]} [at] The last is -1 for none.
 */

/**
 * @typedef {object} Manifest
 * @property {number} format
 * @property {string[]} packs
 * @property {number} startPacks How many of the packs, from the first, the game cannot start without.
 * @property {Asset[]} assets
 * @property {[file: string, code: string][]} plugins
 * @property {[file: string, classId: string, code: string][]} modules
 */

export const engine = {
    /** @type {Exports} */
    wasm: /** @type {any} */ (undefined),
    /** @type {Manifest} */
    manifest: /** @type {any} */ (undefined),
    /** Where the site's files are. */
    base: '',
    /** Whether the game has failed or ended, after which the page leaves it alone. */
    isOver: false,
};

// A play test replaces the page's clock and timers.
export const realNow = performance.now.bind(performance);
export const RealPromise = Promise;
export const realFetch = fetch.bind(window);
