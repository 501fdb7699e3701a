// The canvas, its context, and the main loop.
import { engine } from './engine.js';
import { watchInput } from './input.js';
import { listener } from './packs.js';
import { hideProgress } from './status.js';

/** A play test draws on a canvas that is in no page. */
export const screen = { canvas: document.createElement('canvas') };

/** The element with the id is the canvas, or else the canvas fills it, or else the page. @param {string} id */
function findCanvas(id) {
    const element = document.getElementById(id);
    if (element instanceof HTMLCanvasElement) {
        // A canvas that only its attributes size would grow with each resize on a dense screen.
        const { clientWidth, clientHeight } = element;
        element.width++;
        if (element.clientWidth !== clientWidth) Object.assign(element.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
        return element;
    }
    const canvas = (element ?? document.body).appendChild(screen.canvas);
    canvas.style.cssText = element ? 'display:block;width:100%;height:100%' : 'position:fixed;inset:0;width:100%;height:100%';
    return canvas;
}

const nextRefresh = requestAnimationFrame.bind(window);

/** @param {number} milliseconds */
function refresh(milliseconds) {
    const state = engine.isOver ? 0 : engine.wasm.refresh(milliseconds / 1000);
    if (state === 2) hideProgress();
    if (state) nextRefresh(refresh);
    else engine.isOver = true;
}

/** What the CPU renderer is shown through. @type {ImageData | undefined} */
let picture;
let driver = '';

export const screenImports = {
    /** @param {string} id @param {string} title */
    open(id, title) {
        const canvas = (screen.canvas = findCanvas(id));
        document.title ||= title;
        Object.assign(canvas.style, { touchAction: 'none', outline: 'none' });
        canvas.tabIndex = 0;
        canvas.focus({ preventScroll: true });
        watchInput(canvas);
        canvas.addEventListener('webglcontextlost', event => {
            // This says that the context is wanted back.
            event.preventDefault();
            engine.wasm.set_context(false);
        });
        canvas.addEventListener('webglcontextrestored', () => engine.wasm.set_context(true));
        engine.wasm.set_context(true);
        listener.onArrival = () => engine.isOver || engine.wasm.finish_loads();
        nextRefresh(refresh);
    },
    context() {
        const gl = screen.canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
        // Only Chromium hides the driver's name behind an extension, and others warn if that is asked for.
        const names = gl?.getParameter(gl.RENDERER) === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
        driver = names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
        // The GL binding would switch on every extension, each by a wait for the graphics process. The engine uses none.
        queueMicrotask(() => gl && Reflect.deleteProperty(gl, 'getExtension'));
        return gl && Object.assign(gl, { getExtension: () => null });
    },
    isSwiftShader: () => /SwiftShader/.test(driver),
    /** @param {number} width @param {number} height */
    resizeCanvas(width, height) {
        Object.assign(screen.canvas, { width, height });
    },
    /** @param {number} width @param {number} height @param {Uint8Array} pixels */
    showPixels(width, height, pixels) {
        if (picture?.width !== width || picture.height !== height) {
            screenImports.resizeCanvas(width, height);
            picture = new ImageData(width, height);
        }
        const { data } = picture, row = width * 4;
        for (let y = 0; y < height; y++) data.set(pixels.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
        for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
        screen.canvas.getContext('2d', { alpha: false })?.putImageData(picture, 0, 0);
    },
};
