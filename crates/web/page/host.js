// The prelude's host: it makes functions of the class table's members, and calls scripts for the engine.
import { cursor, links, memory, read, readAll, resync, setTop, textAt, top, write } from './channel.js';
import { RealPromise, engine } from './engine.js';
import { job, savePicture } from './harness.js';
import { screen } from './screen.js';

/** @typedef {[takesThis: boolean, kinds: number[], hot: [offset: number, guard: number, isClamped: number, isSetter: number] | null]} Signature */

/** An error that the stack's end raised inside the engine would leave it in mid-change, so this comes first. */
const MOST_NESTED_CALLS = 200;
let nesting = 0;

/** @param {number} member @param {Signature} signature @returns {(this: unknown, ...args: unknown[]) => any} */
function caller(member, [takesThis, kinds]) {
    const first = Number(takesThis), { call_member: callMember } = engine.wasm;
    return function () {
        if (nesting >= MOST_NESTED_CALLS) throw new RangeError('Maximum call stack size exceeded');
        const start = top(), count = Math.min(arguments.length, kinds.length - first);
        nesting++;
        try {
            if (takesThis) write(this, kinds[0]);
            for (let i = 0; i < count; i++) write(arguments[i], kinds[first + i]);
            const succeeded = callMember(member, start);
            resync();
            cursor.at = start;
            const result = read();
            if (succeeded) return result;
            throw new TypeError(result);
        } finally {
            nesting--;
            setTop(start);
        }
    };
}

/** @param {Signature[]} signatures @param {number[]} row A node's size, and where it has its flags and its place. */
function makeHost(signatures, [stride, flagsAt, placeAt]) {
    const flagsWord = flagsAt / 4, placeWord = placeAt / 4;

    /** A node's most used numbers are read and written where the engine keeps them. @param {number} member */
    function member(member) {
        const slow = caller(member, signatures[member]), hot = signatures[member][2];
        if (!hot) return slow;
        const [offset, guard, isClamped, isSetter] = hot, word = offset / 8;
        if (!isSetter) return /** @this {{ __row: number }} */ function () { return memory.f64[memory.rows + this.__row + word]; };
        return /** @this {{ __row: number }} @param {unknown} value */ function (value) {
            const { f64, u32 } = memory, row = memory.rows + this.__row;
            if (typeof value !== 'number' || u32[row * 2 + flagsWord] & guard || (isClamped && !(value >= 0 && value <= 255))) {
                slow.call(this, value);
            } else if (f64[row + word] !== value) {
                f64[row + word] = value;
                const place = u32[row * 2 + placeWord];
                u32[memory.moved + (place >>> 5)] |= 1 << place;
            }
        };
    }

    /** @param {any} node @param {number} handle */
    function attachNode(node, handle) {
        node.__handle = handle;
        node.__row = (((handle / 4) >>> 0) * (stride / 8)) | 0;
        return node;
    }

    const tasks = new MessageChannel();
    /** @type {(() => void)[]} */
    const waiting = [];
    tasks.port1.onmessage = () => engine.isOver || waiting.shift()?.();

    return {
        member,
        attachNode,
        newNode: (/** @type {object} */ prototype, /** @type {number} */ handle) => attachNode(Object.create(prototype), handle),
        detachNode: (/** @type {any} */ node) => void (node.__row = 0),
        evaluate: (/** @type {string} */ source, /** @type {string} */ file) => (0, eval)(`${source}\n//# sourceURL=${file.replace(/\s/g, '%20')}`),
        link: (/** @type {object} */ given) => void Object.assign(links, given),
        nextTask: () => new RealPromise(resolve => {
            waiting.push(() => resolve(undefined));
            tasks.port2.postMessage(0);
        }),
    };
}

/** By the address of their names. @type {Map<number, Function>} */
const entries = new Map();

/** @param {number} name @param {number} length */
function entryAt(name, length) {
    let entry = entries.get(name);
    if (!entry) entries.set(name, (entry = links.entries[textAt(name, length)]));
    return entry;
}

/** Nothing may be thrown through the engine. @param {unknown} thrown @param {unknown} [component] */
function report(thrown, component) {
    const outer = nesting;
    nesting = 0;
    try {
        links.entries.uncaught(thrown, component);
    } catch {
        console.error(thrown);
    }
    nesting = outer;
}

/** What the engine imports for scripts. `src/page.rs` says what each does. @param {() => void} evaluatePrelude */
export const scriptImports = evaluatePrelude => ({
    playTest: () => job,
    savePicture,
    /** @param {number} start */
    loadPrelude(start) {
        keepViewsFresh();
        resync();
        const [classes, signatures, row] = readAll(start);
        Object.assign(window, { __nuciferaHost: { classes, ...makeHost(signatures, row) } });
        evaluatePrelude();
        const { canvas } = screen;
        Object.assign(/** @type {any} */ (window).cc.game, { canvas, container: canvas.parentElement, frame: canvas.parentElement });
        if (!job) return;
        addEventListener('error', event => report(event.error ?? event.message));
        addEventListener('unhandledrejection', event => report(event.reason));
    },
    runScripts() {
        resync();
        // `begin` has yet to return, and the engine may move things before it does.
        queueMicrotask(resync);
        links.entries.runScripts(engine.manifest.plugins, engine.manifest.modules);
    },
    /** @param {number} name @param {number} lengthOrIndex @param {number} start @param {number} returns */
    callScript(name, lengthOrIndex, start, returns) {
        resync();
        try {
            const callee = name ? entryAt(name, lengthOrIndex) : links.tables[3][lengthOrIndex];
            const result = callee(...readAll(start));
            if (returns) write(result, returns);
        } catch (thrown) {
            setTop(start);
            report(thrown);
        }
    },
    /** @param {boolean} isLate @param {number} dt */
    runUpdates(isLate, dt) {
        resync();
        const components = links.tables[1], { next_to_update: next } = engine.wasm;
        for (let handle; (handle = next(isLate));) {
            let component;
            try {
                component = components[(handle / 4) >>> 0] ?? links.wrap(handle);
                if (isLate) component.lateUpdate(dt);
                else component.update(dt);
            } catch (thrown) {
                report(thrown, component);
            }
        }
    },
});

/** Scripts also run between the engine's calls, from timers, so each call from the page is followed by this. */
function keepViewsFresh() {
    const { wasm } = engine;
    /** @param {(...args: any[]) => any} call */
    const followed = call => (/** @type {any[]} */ ...args) => {
        const result = call(...args);
        resync();
        return result;
    };
    const { refresh, finish_loads, input, set_context } = wasm;
    engine.wasm = { ...wasm, refresh: followed(refresh), finish_loads: followed(finish_loads), input: followed(input), set_context: followed(set_context) };
}
