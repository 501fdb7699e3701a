// Touches, the mouse, keys, and the page's size and visibility, for the engine.
import { engine } from './engine.js';
import { isTyping, typeOver } from './typing.js';

const [TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL, MOUSE_DOWN, MOUSE_MOVE, MOUSE_UP, WHEEL, KEY_DOWN, KEY_UP, RESIZE, HIDE, SHOW] = Array(13).keys();

/** Backspace, Tab, the space bar, and Page Up to the arrows: keys with which the browser would move the page. */
const PAGE_KEYS = new Set([8, 9, 32, 33, 34, 35, 36, 37, 38, 39, 40]);
/** A denser screen costs more to fill than it shows. */
const MOST_PIXEL_RATIO = 3;

/** @param {number} kind */
function send(kind, number = 0, x = 0, y = 0, z = 0, w = 0) {
    if (!engine.isOver) engine.wasm.input(kind, number, x, y, z, w);
}

/** @param {HTMLCanvasElement} canvas */
function watchSize(canvas) {
    const size = { width: 1, height: 1 };
    function resize() {
        const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO), box = canvas.getBoundingClientRect();
        Object.assign(size, { width: Math.round(box.width * ratio), height: Math.round(box.height * ratio) });
        send(RESIZE, 0, size.width, size.height, ratio);
    }
    // A move to another screen changes the ratio and not the size.
    const watchRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        resize();
        watchRatio();
    }, { once: true });
    watchRatio();
    new ResizeObserver(resize).observe(canvas);
    resize();
    return size;
}

/** @param {HTMLCanvasElement} canvas @param {{ width: number, height: number }} size */
function watchPointers(canvas, size) {
    /** @param {MouseEvent} event @returns {[number, number]} */
    function pointOf({ clientX, clientY }) {
        const box = canvas.getBoundingClientRect();
        return [((clientX - box.left) * size.width) / box.width, ((box.bottom - clientY) * size.height) / box.height];
    }

    /** The pointers that are down. Each one's place is its id for the game, so ids stay small. @type {(number | undefined)[]} */
    const down = [];
    /** @type {['pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel', number][]} */
    const phases = [['pointerdown', TOUCH_START], ['pointermove', TOUCH_MOVE], ['pointerup', TOUCH_END], ['pointercancel', TOUCH_CANCEL]];
    for (const [type, phase] of phases) {
        canvas.addEventListener(type, event => {
            if (phase === TOUCH_START && !down.includes(event.pointerId)) {
                down[down.includes(undefined) ? down.indexOf(undefined) : down.length] = event.pointerId;
                canvas.setPointerCapture(event.pointerId);
                if (!isTyping()) canvas.focus({ preventScroll: true });
            }
            const id = down.indexOf(event.pointerId), point = pointOf(event);
            if (id >= 0) send(phase, id, ...point);
            if (id >= 0 && phase >= TOUCH_END) down[id] = undefined;
            if (event.pointerType !== 'mouse' || phase === TOUCH_CANCEL) return;
            // A second button comes as a move that names it.
            const isHeld = event.buttons & [1, 4, 2, 8, 16][event.button];
            send(event.button < 0 ? MOUSE_MOVE : isHeld ? MOUSE_DOWN : MOUSE_UP, Math.max(event.button, 0), ...point);
        });
    }
    canvas.addEventListener('wheel', event => {
        event.preventDefault();
        // A notch is 120: about 100 pixels, 3 lines or a page.
        const scale = [-1.2, -40, -120][event.deltaMode];
        send(WHEEL, 0, ...pointOf(event), event.deltaX * scale, event.deltaY * scale);
    }, { passive: false });
    canvas.addEventListener('contextmenu', event => event.preventDefault());
}

/** @param {HTMLCanvasElement} canvas */
function watchKeys(canvas) {
    /** @type {Set<number>} */
    const held = new Set();
    canvas.addEventListener('keydown', event => {
        if (PAGE_KEYS.has(event.keyCode)) event.preventDefault();
        held.add(event.keyCode);
        send(KEY_DOWN, event.keyCode);
    });
    /** @param {number} code */
    const release = code => held.delete(code) && send(KEY_UP, code);
    canvas.addEventListener('keyup', event => release(event.keyCode));
    canvas.addEventListener('blur', () => held.forEach(release));
}

/** @param {HTMLCanvasElement} canvas */
export function watchInput(canvas) {
    watchPointers(canvas, watchSize(canvas));
    watchKeys(canvas);
    typeOver(canvas);
    const tell = () => send(document.hidden ? HIDE : SHOW);
    document.addEventListener('visibilitychange', tell);
    addEventListener('pagehide', () => send(HIDE));
    addEventListener('pageshow', tell);
}
