// The prelude's host: it makes functions of the class table's members, and calls scripts for the engine.
import { noteParked } from './ballast.js';
import { links, readAll, readAt, resync, setTop, textAt, top, write, writeArgument } from './channel.js';
import { RealPromise, engine } from './engine.js';
import { job, savePicture } from './harness.js';
import { quickNodeMembers } from './nodes.js';
import { adoptFile } from './remote.js';
import { screen } from './screen.js';

/** @typedef {[takesThis: boolean, kinds: number[]]} Signature */

/** An error that the stack's end raised inside the engine would leave it in mid-change, so this comes first. */
const MOST_NESTED_CALLS = 200;
const calls = { nesting: 0 };

/** @param {number} member @param {Signature} signature @returns {(this: unknown, ...args: unknown[]) => any} */
function caller(member, [takesThis, kinds]) {
    const { call_member: callMember } = engine.wasm, given = kinds.slice(Number(takesThis)), most = given.length;
    const [thisKind] = kinds, [firstKind, secondKind] = given;
    return function (first, second) {
        if (calls.nesting >= MOST_NESTED_CALLS) throw new RangeError('Maximum call stack size exceeded');
        const start = top();
        calls.nesting++;
        try {
            let end = takesThis ? writeArgument(this, thisKind, start) : start;
            if (most > 0) end = writeArgument(first, firstKind, end);
            if (most > 1) end = writeArgument(second, secondKind, end);
            if (most > 2) for (let i = 2; i < most && i < arguments.length; i++) end = writeArgument(arguments[i], given[i], end);
            setTop(end);
            const succeeded = callMember(member, start);
            resync();
            const result = readAt(start);
            if (succeeded) return result;
            throw new TypeError(result);
        } finally {
            calls.nesting--;
            setTop(start);
        }
    };
}

/** @param {import('../../script/prelude/host.js').ClassDescription[]} classes @param {Signature[]} signatures @param {Record<string, number>} layout */
function makeHost(classes, signatures, layout) {
    const quick = quickNodeMembers(layout), node = classes.find(({ name }) => name === 'cc.Node');
    /** @type {Map<number | null, string>} */
    const names = new Map(node?.methods.map(([name, member]) => [member, name]));
    node?.properties.forEach(([name, getter, setter]) => names.set(getter, `get ${name}`).set(setter, `set ${name}`));

    /** @param {number} member */
    function member(member) {
        const slow = caller(member, signatures[member]);
        return quick[names.get(member) ?? '']?.(slow) ?? slow;
    }

    /** @param {any} node @param {number} handle */
    function attachNode(node, handle) {
        node.__handle = handle;
        node.__row = (handle / 4) | 0;
        return node;
    }

    const tasks = new MessageChannel();
    /** @type {(() => void)[]} */
    const waiting = [];
    tasks.port1.onmessage = () => engine.isOver || waiting.shift()?.();

    return {
        classes,
        member,
        attachNode,
        noteParked,
        adoptFile,
        newNode: (/** @type {object} */ prototype, /** @type {number} */ handle) => attachNode(Object.create(prototype), handle),
        detachNode: (/** @type {any} */ node) => void (node.__row = 0),
        evaluate: (/** @type {string} */ source, /** @type {string} */ file) => (0, eval)(`${source}\n//# sourceURL=${file.replace(/\s/g, '%20')}`),
        /** @param {import('../../script/prelude/host.js').Links} given */
        link(given) {
            const [Vec2, Vec3, Size, Rect, Color] = given.valueTypes;
            Object.assign(links, given, { Vec2, Vec3, Size, Rect, Color });
        },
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
    const outer = calls.nesting;
    calls.nesting = 0;
    try {
        links.entries.uncaught(thrown, component);
    } catch {
        console.error(thrown);
    }
    calls.nesting = outer;
}

/** What the engine imports for scripts. `src/page.rs` says what each does. @param {() => void} evaluatePrelude */
export const scriptImports = evaluatePrelude => ({
    playTest: () => job,
    savePicture,
    /** @param {number} start */
    loadPrelude(start) {
        keepViewsFresh();
        resync();
        const [classes, signatures, layout] = readAll(start);
        Object.assign(window, { __nuciferaHost: makeHost(classes, signatures, layout) });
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
        for (let place; (place = next()) >= 0;) {
            let component;
            try {
                component = components[place] ?? links.wrap(engine.wasm.updating());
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
