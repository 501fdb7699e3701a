// Decoding images with the browser's own decoders.

/** By place in the catalog, until the engine has read them. @type {Map<number, ImageBitmap>} */
const bitmaps = new Map();

/** @param {number} asset @param {Uint8Array<ArrayBuffer>} bytes */
export async function decodeImage(asset, bytes) {
    bitmaps.get(asset)?.close();
    bitmaps.set(asset, await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }));
}

/** @type {WebGL2RenderingContext | null | undefined} */
let reader;

/** A context takes a while to come up, so it is asked for while the first images are on their way. */
export function openReader() {
    if (reader === undefined || reader?.isContextLost()) reader = document.createElement('canvas').getContext('webgl2', { antialias: false, depth: false });
    return reader;
}

/** A 2D canvas would multiply colours by alpha and lose them, so a context of its own reads them. @param {ImageBitmap} bitmap @param {Uint8Array} pixels */
function readExactly(bitmap, pixels) {
    const gl = openReader();
    if (!gl) return false;
    const texture = gl.createTexture(), framebuffer = gl.createFramebuffer();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
    return gl.getError() === gl.NO_ERROR;
}

/** @param {ImageBitmap} bitmap @param {Uint8Array} pixels */
function readThroughCanvas(bitmap, pixels) {
    const { width, height } = bitmap;
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true });
    context?.drawImage(bitmap, 0, 0);
    if (context) pixels.set(context.getImageData(0, 0, width, height).data);
    return !!context;
}

export const imageImports = {
    /** @param {number} asset */
    imageSize(asset) {
        const { width = 0, height = 0 } = bitmaps.get(asset) ?? {};
        return Math.min(width, 0xffff) * 0x10000 + Math.min(height, 0xffff);
    },
    /** @param {number} asset @param {Uint8Array} pixels */
    readImage(asset, pixels) {
        const bitmap = bitmaps.get(asset);
        bitmaps.delete(asset);
        try {
            return !!bitmap && (readExactly(bitmap, pixels) || readThroughCanvas(bitmap, pixels));
        } catch {
            return false;
        } finally {
            bitmap?.close();
        }
    },
};
