// Printing, and reporting what scripts throw.
import { entries, natives, service } from './host.js';

const [OUTPUT, INFO, WARNING, ERROR] = [0, 1, 2, 3];
const FRAME = /^\s+at .*:\d+|@.*:\d+/;
const ENGINE_FRAME = /nucifera:prelude\/|\/nucifera\.\w+\.(js|wasm):|wasm-function/;
const endsAtFirstError = !!service('playTest');

/** @param {unknown} value */
function toText(value) {
    try {
        return String(value);
    } catch {
        return Object.prototype.toString.call(value);
    }
}

/** @param {number} level @param {boolean} isConsole @returns {(...args: unknown[]) => void} */
const printer = (level, isConsole) => (...args) => natives.print(level, args.map(toText).join(' '), isConsole);

export const log = printer(OUTPUT, false);
export const warn = printer(WARNING, false);
export const error = printer(ERROR, false);

/** The methods of `console` that print. */
export const printers = {
    log: printer(OUTPUT, true),
    info: printer(INFO, true),
    debug: printer(INFO, true),
    warn: printer(WARNING, true),
    error: printer(ERROR, true),
};

/** Says, once, that the game uses something that the engine lacks. @type {(what: string) => void} */
export const unsupported = natives.unsupported;

/** What was thrown, with the places in the game's own files that it came through. @param {any} thrown */
export function describe(thrown) {
    const lines = typeof thrown?.stack === 'string' ? thrown.stack.split('\n') : [];
    const frames = lines.filter((/** @type {string} */ line) => FRAME.test(line) && !ENGINE_FRAME.test(line));
    // A browser knows a script by a URL, in which spaces are escaped.
    return [toText(thrown), ...frames.map((/** @type {string} */ line) => line.replaceAll('%20', ' '))].join('\n');
}

/** Reports what nothing has caught. The game goes on, but a play test fails. @param {unknown} thrown @param {any} [component] */
export function uncaught(thrown, component) {
    const context = component?.node?.isValid ? `\n    on the node ${component.node._path()}` : '';
    if (endsAtFirstError) natives.fail(describe(thrown) + context);
    else natives.report(describe(thrown), context);
}

/** Calls a game's function from the prelude's own loop. @param {Function} callback @param {unknown[]} args */
export function guard(callback, ...args) {
    try {
        callback(...args);
    } catch (thrown) {
        uncaught(thrown);
    }
}

entries.uncaught = uncaught;
