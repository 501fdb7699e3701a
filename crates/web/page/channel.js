// Values on their way between scripts and the engine, and views of the engine's memory. `src/channel.rs` is the
// other end, and has the same tags.
import { engine } from './engine.js';

const UNDEFINED = 0, NULL = 1, FALSE = 2, TRUE = 3, NUMBER = 4, TEXT = 5, VEC2 = 6, VEC3 = 7, SIZE = 8, RECT = 9, COLOR = 10;
const HANDLE = 11, BYTES = 12, LIST = 13, MAP = 14, ERROR = 15, HELD = 16, DATA = 17, LIST_OF = 32;
const MOST_NESTING = 256;
/** There are always this many words above the top when an exchange begins. */
const SLACK = 64;
/** Up to this length, copying text by hand is quicker than calling the browser. */
const SHORT_TEXT = 32;

/** The engine's memory, and where things are in it: `header`, `links` and `moved` count in words of 4 bytes, the others in 8. */
export const memory = {
    f64: new Float64Array(0), u32: new Uint32Array(0), u8: new Uint8Array(0),
    header: 0, words: 0, hot: 0, extents: 0, links: 0, moved: 0,
};

/** What the prelude has handed over. @type {import('../../script/prelude/host.js').Links & Record<'Vec2' | 'Vec3' | 'Size' | 'Rect' | 'Color', any>} */
export const links = /** @type {any} */ ({});

function viewMemory() {
    const { buffer } = engine.wasm.memory;
    Object.assign(memory, { f64: new Float64Array(buffer), u32: new Uint32Array(buffer), u8: new Uint8Array(buffer), header: engine.wasm.header() >>> 2 });
}

/** Finds everything again. The engine may have grown its memory or moved its columns whenever it has run. */
export function resync() {
    if (memory.u32.length === 0) viewMemory();
    const { u32, header } = memory;
    memory.words = u32[header + 2] >>> 3;
    memory.hot = u32[header + 3] >>> 3;
    memory.extents = u32[header + 4] >>> 3;
    memory.links = u32[header + 5] >>> 2;
    memory.moved = u32[header + 6] >>> 2;
}

export const top = () => memory.u32[memory.header];

/** @param {number} place */
export function setTop(place) {
    memory.u32[memory.header] = place;
}

/** Takes words at the top, and gives where the first is in `memory.f64`. @param {number} count */
function claim(count) {
    const start = top();
    if (start + count + SLACK > memory.u32[memory.header + 1]) {
        engine.wasm.reserve(count);
        resync();
    }
    setTop(start + count);
    return memory.words + start;
}

/** @param {number} tag @param {number} count How many of the numbers to write. */
function push(tag, count, a = 0, b = 0, c = 0, d = 0) {
    const at = claim(count + 1), { f64 } = memory;
    f64[at] = tag;
    f64[at + 1] = a;
    f64[at + 2] = b;
    f64[at + 3] = c;
    f64[at + 4] = d;
}

const encoder = new TextEncoder(), decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @param {number} tag @param {Uint8Array} bytes */
function pushBytes(tag, bytes) {
    push(tag, 1, bytes.length);
    const at = claim((bytes.length + 7) >>> 3);
    memory.u8.set(bytes, at * 8);
}

/** @param {string} text */
function pushText(text) {
    if (text.length <= SHORT_TEXT) {
        const start = top();
        push(TEXT, 1, text.length);
        const at = claim((text.length + 7) >>> 3) * 8, { u8 } = memory;
        let all = 0;
        for (let i = 0; i < text.length; i++) all |= u8[at + i] = text.charCodeAt(i);
        if (all < 0x80) return;
        setTop(start);
    }
    pushBytes(TEXT, encoder.encode(text));
}

/** @param {any} object @param {number} kind @param {number} depth */
function writeObject(object, kind, depth) {
    if (depth > MOST_NESTING) throw new TypeError(`a value is nested more than ${MOST_NESTING} deep`);
    switch (kind) {
        case VEC2: return push(VEC2, 2, +(object.x ?? 0), +(object.y ?? 0));
        case VEC3: return push(VEC3, 3, +(object.x ?? 0), +(object.y ?? 0), +(object.z ?? 0));
        case SIZE: return push(SIZE, 2, +(object.width ?? 0), +(object.height ?? 0));
        case RECT: return push(RECT, 4, +(object.x ?? 0), +(object.y ?? 0), +(object.width ?? 0), +(object.height ?? 0));
        case COLOR: return push(COLOR, 4, +(object.r ?? 255), +(object.g ?? 255), +(object.b ?? 255), +(object.a ?? 255));
        case BYTES: return ArrayBuffer.isView(object) ? pushBytes(BYTES, new Uint8Array(object.buffer, object.byteOffset, object.byteLength)) : push(FALSE, 0);
    }
    const handle = object.__handle;
    if (handle !== undefined) return push(HANDLE, 1, handle);
    if ((kind >= LIST_OF || kind === DATA) && Array.isArray(object)) {
        const { length } = object;
        push(LIST, 1, length);
        for (let i = 0; i < length; i++) write(object[i], kind === DATA ? DATA : kind - LIST_OF, depth + 1);
    } else if (kind === DATA && typeof object === 'object') {
        const type = links.valueTypes.findIndex(known => known.prototype === Object.getPrototypeOf(object));
        if (type >= 0) return writeObject(object, VEC2 + type, depth);
        const entries = Object.entries(object);
        push(MAP, 1, entries.length);
        for (const [name, value] of entries) {
            pushText(name);
            write(value, DATA, depth + 1);
        }
    } else if (kind === HELD || kind === DATA) {
        push(HELD, 1, links.hold(object));
    } else {
        // No parameter of an object's kind takes this, so the call is refused by name.
        push(FALSE, 0);
    }
}

/** @param {any} value @param {number} kind The code of what the engine wants. @returns {void} */
export function write(value, kind, depth = 0) {
    if (value === undefined) push(UNDEFINED, 0);
    else if (value === null) push(NULL, 0);
    else if (kind === TEXT) pushText(`${value}`);
    else if (kind === TRUE || typeof value === 'boolean') push(value ? TRUE : FALSE, 0);
    else if (kind === NUMBER || typeof value === 'number') push(NUMBER, 1, +value);
    else if (typeof value === 'string') pushText(value);
    else writeObject(value, kind, depth);
}

/** Writes one of a call's few arguments at a place, and gives the next. The top follows only where it must. @param {any} value @param {number} kind @param {number} at */
export function writeArgument(value, kind, at) {
    const isNumber = typeof value === 'number' && kind !== TEXT && kind !== TRUE;
    const number = isNumber ? value : kind === HANDLE || kind === HELD ? value?.__handle : undefined;
    if (number === undefined) {
        setTop(at);
        // Reading the value may run a script, and that may begin another exchange.
        claim(0);
        write(value, kind);
        return top();
    }
    const { f64, words } = memory;
    f64[words + at] = isNumber ? NUMBER : HANDLE;
    f64[words + at + 1] = number;
    return at + 2;
}

/** @param {number} start @param {number} length In bytes. */
export function textAt(start, length) {
    const { u8 } = memory;
    let text = '';
    for (let i = 0; i < length && length <= SHORT_TEXT && u8[start + i] < 0x80; i++) text += String.fromCharCode(u8[start + i]);
    return text.length === length ? text : decoder.decode(u8.subarray(start, start + length));
}

/** Where `read` goes on. Making an object may begin another exchange, so it is put back after that. */
const cursor = { at: 0 };

/** Reads the value at a place. The commonest kinds are here, so that this is small enough to be inlined. @param {number} place @returns {any} */
export function readAt(place) {
    const { f64 } = memory, at = memory.words + place, tag = f64[at], first = f64[at + 1];
    if (tag < NUMBER) return tag === UNDEFINED ? undefined : tag === NULL ? null : tag === TRUE;
    if (tag === NUMBER) return first;
    if (tag === HANDLE) return links.tables[first & 3][(first / 4) >>> 0] ?? links.wrap(first);
    cursor.at = place;
    return read();
}

/** @returns {any} */
function read() {
    const { f64 } = memory, place = cursor.at, at = memory.words + place, tag = f64[at] | 0, first = f64[at + 1];
    if (tag <= NUMBER || tag === HANDLE) {
        const value = readAt(place);
        cursor.at = place + (tag < NUMBER ? 1 : 2);
        return value;
    }
    cursor.at += tag === RECT || tag === COLOR ? 5 : tag === VEC3 ? 4 : tag === VEC2 || tag === SIZE ? 3 : 2;
    switch (tag) {
        case VEC2: return new links.Vec2(first, f64[at + 2]);
        case VEC3: return new links.Vec3(first, f64[at + 2], f64[at + 3]);
        case SIZE: return new links.Size(first, f64[at + 2]);
        case RECT: return new links.Rect(first, f64[at + 2], f64[at + 3], f64[at + 4]);
        case COLOR: return new links.Color(first, f64[at + 2], f64[at + 3], f64[at + 4]);
        case LIST: {
            const list = [];
            for (let i = 0; i < first; i++) list.push(read());
            return list;
        }
        case MAP: return Object.fromEntries(Array.from({ length: first }, () => [read(), read()]));
    }
    cursor.at += (first + 7) >>> 3;
    const start = (at + 2) * 8;
    return tag === BYTES ? memory.u8.slice(start, start + first) : tag === ERROR ? new Error(textAt(start, first)) : textAt(start, first);
}

/** Takes all the values from a place up off the channel. @param {number} start */
export function readAll(start) {
    const values = [], end = top();
    for (cursor.at = start; cursor.at < end;) values.push(read());
    setTop(start);
    return values;
}
