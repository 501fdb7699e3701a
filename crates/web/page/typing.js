// An unseen input element, which brings up the keyboard and the input method while the player types in the game.
import { engine } from './engine.js';

const [TEXT, COMPOSING, KEY, LEAVE] = Array(4).keys();
/** Backspace, Tab, Enter, Escape, End to the arrows, and Delete. */
const EDITING_KEYS = new Set([8, 9, 13, 27, 35, 36, 37, 38, 39, 40, 46]);

/** @type {HTMLInputElement | undefined} */
let field;
/** @type {HTMLCanvasElement | undefined} */
let canvas;
let typed = '';

export const isTyping = () => !!field;

/** @param {HTMLCanvasElement} element */
export function typeOver(element) {
    canvas = element;
    // The mouse event that follows a tap would take the focus back.
    canvas.addEventListener('mousedown', event => field && event.preventDefault());
}

/** @param {number} kind */
function send(kind, text = '', key = 0) {
    typed = text;
    if (!engine.isOver) engine.wasm.typing(kind, key);
}

function createField() {
    const input = Object.assign(document.createElement('input'), { autocomplete: 'off', autocapitalize: 'off', spellcheck: false });
    // Under 16 pixels, iOS zooms in on it.
    input.style.cssText = 'position:fixed;opacity:0;pointer-events:none;font-size:16px;border:0;padding:0';
    function commit() {
        const text = input.value;
        input.value = '';
        send(TEXT, text);
    }
    input.addEventListener('input', event => (/** @type {InputEvent} */ (event).isComposing ? send(COMPOSING, input.value) : commit()));
    input.addEventListener('compositionend', commit);
    input.addEventListener('keydown', event => {
        if (event.isComposing || !EDITING_KEYS.has(event.keyCode)) return;
        event.preventDefault();
        send(KEY, '', event.keyCode);
    });
    input.addEventListener('blur', () => field === input && send(LEAVE));
    return document.body.appendChild(input);
}

export const typingImports = {
    typedText: () => typed,
    /** @param {string} keyboard @param {boolean} isSecret @param {number} x @param {number} y @param {number} width @param {number} height */
    openField(keyboard, isSecret, x, y, width, height) {
        if (!canvas) return;
        const box = canvas.getBoundingClientRect(), pixels = (/** @type {number} */ share, /** @type {number} */ of, from = 0) => `${from + share * of}px`;
        field = Object.assign(field ?? createField(), { type: isSecret ? 'password' : 'text', inputMode: keyboard });
        Object.assign(field.style, {
            left: pixels(x, box.width, box.left),
            top: pixels(1 - y - height, box.height, box.top),
            width: pixels(width, box.width),
            height: pixels(height, box.height),
        });
        field.focus({ preventScroll: true });
    },
    closeField() {
        const old = field;
        field = undefined;
        if (old === document.activeElement) canvas?.focus({ preventScroll: true });
        old?.remove();
    },
};
