// What a play test asserts with. One that fails ends the test at once, so no `try` can hide it.
import { natives } from '../host.js';
import { getClassName } from '../language/registry.js';
import { describe } from '../log.js';
import { ValueType } from '../math/value-type.js';

/** How much of a value a message shows. */
const [MOST_DEPTH, MOST_ITEMS] = [4, 20];
const { stringify } = JSON;

/** The error of each `t.throws` that has yet to finish. @type {Set<Error>} */
const unfinished = new Set();
export const unfinishedAssertion = () => [...unfinished][0];

/** Nodes, components and assets are equal only to themselves. @param {any} value */
const isData = value => typeof value === 'object' && value !== null && !('__handle' in value) && !(value instanceof Promise);

/** What an object holds, by key. @param {any} value @returns {Map<unknown, unknown>} */
function contentsOf(value) {
    if (value instanceof Map) return value;
    if (value instanceof Set) return new Map(value.entries());
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return new Map(Array.from(/** @type {any} */ (value)).entries());
    if ([Date, Number, String, Boolean].some(type => value instanceof type)) return new Map([['value', value.valueOf()]]);
    if (value instanceof RegExp || value instanceof Error) return new Map([['text', String(value)]]);
    if (value instanceof ArrayBuffer) return contentsOf(new Uint8Array(value));
    /** @type {string[]} */
    const fields = value instanceof ValueType ? /** @type {any} */ (value.constructor).__props__ : [];
    return new Map((fields?.length ? fields : Object.keys(value)).map(key => [key, value[key]]));
}

/** @param {any} value @returns {string} */
function kindOf(value) {
    const name = value instanceof ValueType ? getClassName(value) : Object.prototype.toString.call(value).slice(8, -1);
    return name === 'Object' ? '' : name;
}

/** @param {any} value @returns {string} */
function show(value, depth = 0) {
    if (typeof value === 'string') return stringify(value);
    if (typeof value === 'function') return `function ${value.name}`;
    if (typeof value !== 'object' || value === null) return String(value);
    if (!isData(value)) return `${getClassName(value) || kindOf(value)} ${stringify(value.name) ?? ''}`.trim();
    if (depth >= MOST_DEPTH) return '...';
    const [contents, isList] = [[...contentsOf(value)], Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set];
    const items = contents.slice(0, MOST_ITEMS).map(([key, item]) => (isList ? '' : `${String(key)}: `) + show(item, depth + 1));
    const text = items.concat(contents.length > MOST_ITEMS ? '...' : []).join(', ');
    return `${Array.isArray(value) ? '' : kindOf(value)} ${isList ? `[${text}]` : `{ ${text} }`}`.trim();
}

/**
 * Where two values first differ, and what each has there. Plain objects and value types are
 * compared by their fields alone.
 * @param {any} actual @param {any} expected
 * @param {number} [tolerance] With one, there may be only numbers.
 * @param {[object, object][]} outer The pairs that these lie in, which a cycle leads back to.
 * @returns {{ path: string, actual: unknown, expected: unknown } | undefined}
 */
function difference(actual, expected, tolerance, outer = []) {
    const here = { path: '', actual, expected };
    if (!isData(actual) || !isData(expected)) {
        if (tolerance === undefined) return actual === expected || Object.is(actual, expected) ? undefined : here;
        const areNumbers = typeof actual === 'number' && typeof expected === 'number';
        return areNumbers && (actual === expected || Math.abs(actual - expected) <= tolerance) ? undefined : here;
    }
    if (outer.some(([one, other]) => one === actual && other === expected)) return undefined;
    const kinds = [actual, expected].map(kindOf);
    if (kinds[0] !== kinds[1] && !kinds.every(kind => kind === '' || kind.startsWith('cc.'))) return here;
    const [has, wants] = [actual, expected].map(contentsOf);
    for (const key of new Set([...wants.keys(), ...has.keys()])) {
        // Creator 2 gives a third number to points that are flat.
        if (key === 'z' && kinds.some(kind => kind.startsWith('cc.Vec')) && !has.get(key) && !wants.get(key)) continue;
        const inner = has.has(key) && wants.has(key)
            ? difference(has.get(key), wants.get(key), tolerance, [...outer, [actual, expected]])
            : { path: '', actual: has.get(key), expected: wants.get(key) };
        if (inner) return { ...inner, path: (typeof key === 'string' ? `.${key}` : `[${show(key)}]`) + inner.path };
    }
    return undefined;
}

/** @param {string} text @param {Error} error It has the test's own place. @returns {never} */
function fail(text, error = new Error()) {
    natives.fail(text + describe(error).replace(/.*/, ''));
    throw new Error(text);
}

/** @param {string} call @param {unknown} message @param {string} otherwise */
const heading = (call, message, otherwise) => `t.${call}: ${message === undefined ? otherwise : message}`;

/** @param {string} text @param {unknown} actual @param {unknown} expected @param {number} [tolerance] */
function failIfDifferent(text, actual, expected, tolerance) {
    const found = difference(actual, expected, tolerance);
    if (!found) return;
    const detail = found.path && `\n  at ${found.path}: ${show(found.actual)}, not ${show(found.expected)}`;
    fail(`${text}\n  actual:   ${show(actual)}\n  expected: ${show(expected)}${detail}`);
}

export const assertions = {
    /** @param {unknown} value @param {string} [message] */
    ok(value, message) {
        if (value instanceof Promise) fail('t.ok was given a promise: put await before it');
        if (!value) fail(`${heading('ok', message, 'the value is not truthy')}\n  actual: ${show(value)}`);
    },
    /** @param {unknown} actual @param {unknown} expected @param {string} [message] */
    equal: (actual, expected, message) => failIfDifferent(heading('equal', message, 'the values differ'), actual, expected),
    /** @param {unknown} actual @param {unknown} expected @param {string} [message] */
    notEqual(actual, expected, message) {
        if (actual instanceof Promise) fail('t.notEqual was given a promise: put await before it');
        if (!difference(actual, expected)) fail(`${heading('notEqual', message, 'the values are equal')}\n  both: ${show(actual)}`);
    },
    /** @param {unknown} actual @param {unknown} expected @param {string} [message] */
    near(actual, expected, tolerance = 1e-6, message = undefined) {
        if (typeof tolerance !== 'number' || !(tolerance >= 0)) fail(`t.near: the tolerance is a number from 0 up, not ${show(tolerance)}`);
        failIfDifferent(heading('near', message, `the values differ by more than ${tolerance}`), actual, expected, tolerance);
    },
    /** @param {() => unknown} work @param {RegExp | string | Function} [pattern] */
    async throws(work, pattern) {
        const place = new Error('t.throws had not finished when the test did: put await before it');
        if (typeof work !== 'function') fail(`t.throws needs a function, not ${show(work)}`);
        unfinished.add(place);
        try {
            await work();
        } catch (thrown) {
            const text = String(thrown);
            const matches = typeof pattern === 'function' ? thrown instanceof pattern
                : pattern instanceof RegExp ? [text, String(/** @type {any} */ (thrown)?.message ?? text)].some(it => it.search(pattern) >= 0)
                    : text.includes(pattern ?? '');
            if (matches) return thrown;
            fail(`t.throws: something else was thrown\n  actual:   ${text}\n  expected: ${pattern instanceof RegExp ? pattern : show(pattern)}`, place);
        } finally {
            unfinished.delete(place);
        }
        return fail('t.throws: nothing was thrown', place);
    },
};
