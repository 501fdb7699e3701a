// The parts of built-in components and assets that are overloads, `out` parameters or JavaScript values.
import { addMembers, engineTypes } from '../binding/classes.js';
import { eventMethods } from '../events/target.js';
import { unsupported } from '../log.js';
import { deliverPoint } from './node.js';

/** @import { XY } from '../math/value-type.js' */

const Camera = engineTypes['cc.Camera'];

addMembers(Camera, {
    get cameras() { return Camera._cameras(); },
    get main() { return Camera._cameras()[0] ?? null; },
});
addMembers(Camera.prototype, {
    /** @param {XY} point @param {XY} [out] */
    getWorldToScreenPoint(point, out) { return deliverPoint(this._toScreen(point), point, out); },
    /** @param {XY} point @param {XY} [out] */
    getScreenToWorldPoint(point, out) { return deliverPoint(this._toWorld(point), point, out); },
    /** @param {XY} point @param {XY} [out] */
    getWorldToCameraPoint(point, out) { return this.getWorldToScreenPoint(point, out); },
    /** @param {XY} point @param {XY} [out] */
    getCameraToWorldPoint(point, out) { return this.getScreenToWorldPoint(point, out); },
});

addMembers(engineTypes['cc.RenderTexture'].prototype, {
    /** @param {Uint8Array | null} [out] @param {number} [x] @param {number} [y] @param {number} [width] @param {number} [height] */
    readPixels(out, x, y, width, height) {
        const bytes = this._readPixels(x, y, width || this.width, height || this.height);
        out?.set(bytes);
        return out ?? bytes;
    },
});

/** `cc.gfx`, of which there are only the numbers of render textures' formats and of blends. @type {Record<string, number>} */
export const gfx = new Proxy({ ...engineTypes['cc.RenderTexture'].DepthStencilFormat }, {
    get: (formats, key) => (typeof key !== 'string' || key in formats ? formats[key] : unsupported(`cc.gfx.${key}`)),
});

const Canvas = engineTypes['cc.Canvas'];
if (Canvas) addMembers(Canvas, { get instance() { return Canvas._instance(); } });

// An asset is whole by the time that a script has it.
addMembers(engineTypes['cc.Asset'].prototype, {
    ...eventMethods,
    loaded: true,
    get _name() { return this.name; },
    toString() { return this.name; },
});

addMembers(engineTypes['cc.TextAsset'].prototype, { toString() { return this.text; } });

addMembers(engineTypes['cc.JsonAsset'].prototype, {
    get json() { return (this._json ??= JSON.parse(this._text || 'null')); },
    set json(json) { this._json = json; },
});

addMembers(engineTypes['cc.AudioSource'].prototype, {
    /** The source's sound, which games control directly. */
    get audio() {
        const source = /** @type {any} */ (this), getState = () => source._soundState();
        const controls = ['play', 'pause', 'resume', 'stop', 'getCurrentTime', 'setCurrentTime', 'getDuration'];
        return { ...Object.fromEntries(controls.map(name => [name, source[name].bind(source)])), getState, get _state() { return getState(); } };
    },
});
