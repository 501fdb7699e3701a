// Textures that show an image, a canvas or a video of the page.
import { addMembers, engineTypes } from './binding/classes.js';
import { global } from './host.js';

const Texture = engineTypes['cc.Texture2D'];

/** @param {any} element */
function pixelsOf(element) {
    const width = element.videoWidth ?? element.naturalWidth ?? element.width, height = element.videoHeight ?? element.naturalHeight ?? element.height;
    if ('_pixels' in element || !width || !height) return element._pixels;
    const context = Object.assign(global.document.createElement('canvas'), { width, height }).getContext('2d');
    context.drawImage(element, 0, 0);
    return context.getImageData(0, 0, width, height);
}

addMembers(Texture.prototype, {
    /** @param {any} element */
    initWithElement(element) {
        this._element = element;
        if (element?.complete === false) element.addEventListener('load', () => this.handleLoadedTexture());
        else this.handleLoadedTexture();
    },
    getHtmlElementObj() { return this._element ?? null; },
    /** Reads the element anew. */
    handleLoadedTexture() {
        const pixels = this._element && pixelsOf(this._element);
        if (pixels) this.initWithData(new Uint8Array(pixels.data.buffer), Texture.PixelFormat.RGBA8888, pixels.width, pixels.height);
    },
});
