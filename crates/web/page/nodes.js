// What games use most of a node, read and written where the engine keeps it. Each falls back on the engine's own member
// for all but the plain case. `scene/src/node/view.rs` has the rules.
import { links, memory } from './channel.js';

/** @typedef {{ __row: number }} Node */
/** @typedef {(this: Node, a?: any, b?: any, c?: any) => unknown} Member */

/** @param {Record<string, number>} layout @returns {Record<string, (slow: Function) => Member>} By `get name`, `set name` or a method's name. */
export function quickNodeMembers(layout) {
    const { positionGuard, scaleGuard, angleGuard, colorGuard, destroyed, hasDepth } = layout;
    const inWords = (/** @type {string} */ name) => layout[name] >> 2, inNumbers = (/** @type {string} */ name) => layout[name] >> 3;
    const HOT = inNumbers('hotRow'), EXTENT = inNumbers('extentRow'), LINKS = inWords('linksRow');
    const POSITION = inNumbers('position'), SCALE = inNumbers('scale'), ANGLE = inNumbers('angle'), OPACITY = inNumbers('opacity');
    const WIDTH = inNumbers('width'), HEIGHT = inNumbers('height'), ANCHOR = inNumbers('anchor');
    const FLAGS = inWords('flags'), PLACE = inWords('place'), COLOR = inWords('color');
    const PARENT = inWords('parent'), CHILD_COUNT = inWords('childCount'), Z_INDEX = layout.zIndex;

    const hot = (/** @type {Node} */ node) => memory.hot + node.__row * HOT;
    const extent = (/** @type {Node} */ node) => memory.extents + node.__row * EXTENT;
    const link = (/** @type {Node} */ node, /** @type {number} */ word) => memory.u32[memory.links + node.__row * LINKS + word];
    const has = (/** @type {number} */ row, /** @type {number} */ mask) => (memory.u32[row * 2 + FLAGS] & mask) !== 0;

    /** @param {number} row */
    function noteMoved(row) {
        const { u32 } = memory, place = u32[row * 2 + PLACE];
        u32[memory.moved + (place >>> 5)] |= 1 << place;
    }

    /** Writes two numbers, which may be the same one, and says whether it could. @param {Node} node @param {number} guard @param {number} first @param {number} second @param {unknown} a @param {unknown} b */
    function put(node, guard, first, second, a, b) {
        const { f64 } = memory, row = hot(node);
        if (typeof a !== 'number' || typeof b !== 'number' || has(row, guard)) return false;
        if (f64[row + first] !== a || f64[row + second] !== b) {
            f64[row + first] = a;
            f64[row + second] = b;
            noteMoved(row);
        }
        return true;
    }

    /** @param {Node} node @param {any} point */
    const putPoint = (node, point) => !point.z && put(node, positionGuard, POSITION, POSITION + 1, point.x, point.y);

    /** @param {number} at @returns {() => Member} */
    const hotGetter = at => () => function () { return memory.f64[hot(this) + at]; };
    /** @param {number} at @returns {() => Member} */
    const extentGetter = at => () => function () { return memory.f64[extent(this) + at]; };
    /** @param {number} mask @returns {() => Member} */
    const flagGetter = mask => () => function () { return has(hot(this), mask); };
    /** @param {number} guard @param {number} first @returns {(slow: Function) => Member} */
    const setter = (guard, first, second = first) => slow => function (value) {
        if (!put(this, guard, first, second, value, value)) slow.call(this, value);
    };

    return {
        'get x': hotGetter(POSITION),
        'get y': hotGetter(POSITION + 1),
        'get scale': hotGetter(SCALE),
        'get scaleX': hotGetter(SCALE),
        'get scaleY': hotGetter(SCALE + 1),
        'get angle': hotGetter(ANGLE),
        'get opacity': hotGetter(OPACITY),
        'get width': extentGetter(WIDTH),
        'get height': extentGetter(HEIGHT),
        'get anchorX': extentGetter(ANCHOR),
        'get anchorY': extentGetter(ANCHOR + 1),
        'get active': flagGetter(layout.active),
        'get activeInHierarchy': flagGetter(layout.activeInHierarchy),
        'get _hasEngineListeners': flagGetter(layout.hasEngineListeners),
        'get isValid': () => function () { return !has(hot(this), destroyed); },
        'get rotation': () => function () { return 0 - memory.f64[hot(this) + ANGLE]; },
        'get childrenCount': () => function () { return link(this, CHILD_COUNT); },
        'get zIndex': () => function () { return (link(this, Z_INDEX >> 2) << (16 - (Z_INDEX & 2) * 8)) >> 16; },
        'get z': slow => function () { return has(hot(this), hasDepth) ? slow.call(this) : 0; },
        'get parent': slow => function () {
            const parent = link(this, PARENT);
            return parent === 0 ? null : links.tables[0][parent] ?? slow.call(this);
        },
        'get position': slow => function () {
            const { f64 } = memory, row = hot(this);
            return has(row, hasDepth) ? slow.call(this) : new links.Vec3(f64[row + POSITION], f64[row + POSITION + 1], 0);
        },
        'get color': () => function () {
            const color = new links.Color();
            color._val = memory.u32[hot(this) * 2 + COLOR];
            return color;
        },
        getContentSize: () => function () { return new links.Size(memory.f64[extent(this) + WIDTH], memory.f64[extent(this) + HEIGHT]); },

        'set x': setter(positionGuard, POSITION),
        'set y': setter(positionGuard, POSITION + 1),
        'set scale': setter(scaleGuard, SCALE, SCALE + 1),
        'set scaleX': setter(scaleGuard, SCALE),
        'set scaleY': setter(scaleGuard, SCALE + 1),
        'set angle': setter(angleGuard, ANGLE),
        'set rotation': slow => function (value) {
            if (!(typeof value === 'number' && put(this, angleGuard, ANGLE, ANGLE, 0 - value, 0 - value))) slow.call(this, value);
        },
        'set opacity': slow => function (value) {
            if (!(value >= 0 && value <= 255 && put(this, destroyed, OPACITY, OPACITY, value, value))) slow.call(this, value);
        },
        'set position': slow => function (point) {
            if (!(point && putPoint(this, point))) slow.call(this, point);
        },
        'set color': slow => function (color) {
            const row = hot(this), packed = color?._val;
            if (typeof packed !== 'number' || has(row, colorGuard)) {
                slow.call(this, color);
            } else if (memory.u32[row * 2 + COLOR] !== packed) {
                memory.u32[row * 2 + COLOR] = packed;
                noteMoved(row);
            }
        },
        setPosition: slow => function (x, y, z) {
            if (!(typeof x === 'object' ? x && putPoint(this, x) : !z && put(this, positionGuard, POSITION, POSITION + 1, x, y))) slow.call(this, x, y, z);
        },
        setScale: slow => function (x, y) {
            if (!put(this, scaleGuard, SCALE, SCALE + 1, x, y ?? x)) slow.call(this, x, y);
        },
    };
}
