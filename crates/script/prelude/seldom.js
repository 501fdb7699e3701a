// Parts of Creator 2.4 that few games use. `layers.rs` has the words that call for them.
import { declareAbsent } from './absent.js';
import { addMembers } from './binding/classes.js';
import { global } from './host.js';
import { Mat4, Quat } from './math/index.js';

const { cc } = global;

// The original's own renderer, loader and 3D.
for (const name of `Assembler Assembler2D RenderFlow RenderData MeshBuffer Pipeline LoadingItems AssetLibrary deserialize textUtils
    profiler internal primitive rotate3DTo rotate3DBy CurveRange GradientRange`.split(/\s+/)) {
    if (!(name in cc)) declareAbsent(cc, name);
}
for (const name of ['pipeline', 'transformPipeline', 'fetchPipeline', 'parser', 'factory', 'dependUtil', 'builtins', 'utils']) {
    if (!(name in cc.assetManager)) declareAbsent(cc.assetManager, name, `cc.assetManager.${name}`);
}

// A site's assets come in a few packs, so how requests are paced changes nothing.
cc.assetManager.downloader ??= { maxConcurrency: 6, maxRequestsPerFrame: 6, maxRetryCount: 3, retryInterval: 2000, bundleVers: {} };
declareAbsent(cc.assetManager.downloader, 'register', 'cc.assetManager.downloader.register');
cc.assetManager.presets ??= { default: {}, preload: {}, scene: {}, bundle: {}, remote: {}, script: {} };
cc.assetManager.cacheManager ??= null;

cc.Object.Flags = { Destroyed: 1, DontSave: 8, EditorOnly: 16, DontDestroy: 64, Destroying: 128, LockedInEditor: 512, HideInHierarchy: 1024 };
cc.Prefab.OptimizationPolicy = cc.Enum({ AUTO: 0, SINGLE_INSTANCE: 1, MULTI_INSTANCE: 2 });

// The engine empties its own caches.
cc.Label.clearCharCache = cc.director.purgeCachedData = () => {};

for (const level of ['log', 'warn', 'error']) cc[`${level}ID`] = (/** @type {number} */ id, /** @type {unknown[]} */ ...args) => cc[level](`Message ${id}`, ...args);

addMembers(cc.Node.prototype, {
    /** @param {any} out */
    getWorldScale(out) {
        Object.assign(out, { x: 1, y: 1, z: 1 });
        for (let node = /** @type {any} */ (this); node; node = node.parent) Object.assign(out, { x: out.x * node.scaleX, y: out.y * node.scaleY, z: out.z * node.scaleZ });
        return out;
    },
    /** @param {any} out */
    getWorldRotation(out) {
        let angle = 0;
        for (let node = /** @type {any} */ (this); node; node = node.parent) angle += node.angle;
        return /** @type {any} */ (Quat).fromEuler(out, 0, 0, angle);
    },
});

/** The matrix of a conversion in the plane. @param {any} camera @param {string} method @param {any} out */
function matrixOf(camera, method, out = new Mat4()) {
    const [origin, x, y] = [[0, 0], [1, 0], [0, 1]].map(([x, y]) => camera[method](cc.v2(x, y)));
    out.m.set([x.x - origin.x, x.y - origin.y, 0, 0, y.x - origin.x, y.y - origin.y, 0, 0, 0, 0, 1, 0, origin.x, origin.y, 0, 1]);
    return out;
}

addMembers(cc.Camera.prototype, {
    /** @param {any} out */
    getWorldToScreenMatrix2D(out) { return matrixOf(this, 'getWorldToScreenPoint', out); },
    /** @param {any} out */
    getScreenToWorldMatrix2D(out) { return matrixOf(this, 'getScreenToWorldPoint', out); },
    /** @param {any} out */
    getWorldToCameraMatrix(out) { return this.getWorldToScreenMatrix2D(out); },
    /** @param {any} out */
    getCameraToWorldMatrix(out) { return this.getScreenToWorldMatrix2D(out); },
});
