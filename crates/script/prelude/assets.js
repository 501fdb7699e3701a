// `cc.assetManager`, its bundles, and the older `cc.loader`: the overloads over the engine's lookup and loading.
import { addMembers, engineTypes } from './binding/classes.js';
import { getClassName } from './language/registry.js';
import { error, unsupported } from './log.js';
import { services } from './services.js';

const manager = services.assetManager;
const Asset = engineTypes['cc.Asset'];

/** @typedef {{ type?: Function, onProgress?: Function, onDone?: Function }} Options */

/** Sorts out what may follow a path: a type, a progress callback and a final one, each optional. @param {any[]} args @returns {Options} */
function optionsOf(args) {
    const functions = args.filter(arg => typeof arg === 'function');
    const type = functions[0] === Asset || functions[0]?.prototype instanceof Asset ? functions.shift() : undefined;
    const hasOnlyProgress = functions.length === 1 && args.at(-1) === null;
    return { type, onDone: hasOnlyProgress ? undefined : functions.pop(), onProgress: functions[0] };
}

/** Calls back between frames, in turn with loads. A text is a failure. @param {Function | undefined} onDone @param {unknown} outcome */
const answer = (onDone, outcome) => manager._load([], null, () => {
    if (typeof outcome !== 'string') return onDone?.(null, outcome);
    error(outcome);
    onDone?.(new Error(outcome), null);
});

/** @param {any} requests One or a list. @param {(request: any) => string | undefined} uuidOf @param {Options} options @param {string} where */
function load(requests, uuidOf, { onProgress, onDone }, where) {
    const list = [requests].flat(), uuids = list.map(uuidOf), missing = uuids.findIndex(uuid => !uuid);
    if (missing >= 0) return answer(onDone, `${where} has no such asset as ${JSON.stringify(list[missing])}`);
    manager._load(uuids, onProgress, (/** @type {Error | null} */ failure, /** @type {any[]} */ assets) => {
        if (failure) error(failure.message);
        onDone?.(failure, failure || Array.isArray(requests) ? assets : assets[0]);
    });
}

/** @param {string} bundle @param {string} path @param {Function | undefined} type @param {boolean} [isFolder] @returns {any[]} */
const find = (bundle, path, type, isFolder) => manager._find(bundle, path, getClassName(type ?? Asset), isFolder)
    .map((/** @type {string[]} */ [uuid, path, name]) => ({ uuid, path, ctor: engineTypes[name] ?? Asset }));

class Bundle {
    /** @param {string} name */
    constructor(name) {
        this.name = name;
        this.base = `assets/${name}/`;
        /** @type {string[]} */
        this.deps = [];
    }
    /** @param {string} path @param {Function} [type] */
    getInfoWithPath(path, type) { return find(this.name, path, type)[0] ?? null; }
    /** @param {string} path @param {Function} [type] @param {any[]} [out] */
    getDirWithPath(path, type, out = []) {
        out.push(...find(this.name, path, type, true));
        return out;
    }
    /** @param {string} name */
    getSceneInfo(name) {
        const uuid = manager._findScene(this.name, name);
        return uuid ? { uuid } : undefined;
    }
    /** @param {string | string[]} paths @param {any[]} args */
    load(paths, ...args) {
        const options = optionsOf(args);
        load(paths, path => this.getInfoWithPath(path, options.type)?.uuid, options, `the bundle ${this.name}`);
    }
    /** @param {string} path @param {any[]} args */
    loadDir(path, ...args) {
        const options = optionsOf(args);
        load(this.getDirWithPath(path, options.type), info => info.uuid, options, '');
    }
    /** @param {string} name @param {any[]} args */
    loadScene(name, ...args) { load(name, name => this.getSceneInfo(name)?.uuid, optionsOf(args), `the bundle ${this.name}`); }
    /** @param {string} path @param {Function} [type] */
    get(path, type) { return manager._get(this.getInfoWithPath(path, type)?.uuid) ?? undefined; }
    /** @param {string} path @param {Function} [type] */
    release(path, type) { manager.releaseAsset(this.get(path, type)); }
    releaseUnusedAssets() { manager._releaseBundle(this.name, true); }
    releaseAll() { manager._releaseBundle(this.name); }
}
const { prototype } = Bundle;
Object.assign(prototype, { preload: prototype.load, preloadDir: prototype.loadDir, preloadScene: prototype.loadScene });

const resources = new Bundle('resources'), main = new Bundle('main'), internal = new Bundle('internal');
const bundles = new Map([internal, resources, main].map(bundle => [bundle.name, bundle]));

/** @param {any} request A uuid, or an object with a `uuid`, a `path` or a `scene`. @param {any[]} args */
function loadAny(request, ...args) {
    const shared = typeof args[0] === 'object' ? args[0] : null;
    load(request, item => {
        const { uuid, path, scene, url, type, bundle } = { ...shared, ...(typeof item === 'string' ? { uuid: item } : item) };
        if (url) unsupported('loading from a URL');
        return uuid ?? (scene ? manager._findScene(bundle ?? 'main', scene) : find(bundle, path, type)[0]?.uuid);
    }, optionsOf(args), 'the project');
}

addMembers(manager, {
    resources, main, internal, loadAny,
    preloadAny: loadAny,
    bundles: Object.defineProperty(bundles, 'count', { get: () => bundles.size }),
    assets: {
        get: (/** @type {string} */ uuid) => manager._get(uuid) ?? undefined,
        has: (/** @type {string} */ uuid) => !!manager._get(uuid),
    },
    getBundle: (/** @type {string} */ name) => bundles.get(name),
    removeBundle(/** @type {Bundle} */ bundle) { bundles.delete(bundle.name); },
    /** @param {string} location A bundle's name, or a URL that ends with it. @param {any[]} args */
    loadBundle(location, ...args) {
        const name = location.split('/').filter(Boolean).pop() ?? '';
        if (!bundles.has(name) && manager._hasBundle(name)) bundles.set(name, new Bundle(name));
        answer(optionsOf(args).onDone, bundles.get(name) ?? `the project has no bundle called ${name}`);
    },
    /** @param {string} url @param {any[]} args */
    loadRemote(url, ...args) {
        unsupported('loading from a URL');
        manager._load([], null, () => optionsOf(args).onDone?.(new Error(`${url} cannot be loaded`), null));
    },
    releaseAsset(/** @type {unknown} */ asset) { if (asset instanceof Asset) manager._release(asset); },
    releaseUnusedAssets() { manager._releaseBundle('', true); },
    releaseAll() { manager._releaseBundle(''); },
});

addMembers(Asset.prototype, {
    get refCount() { return manager._addRefs(this, 0); },
    addRef() {
        manager._addRefs(this, 1);
        return this;
    },
    decRef(releases = true) {
        if (!manager._addRefs(this, -1) && releases) manager._release(this);
        return this;
    },
});

/** `cc.loader` lets a path have its extension. @param {string} path @param {Function} [type] */
const bare = (path, type) => (resources.getInfoWithPath(path, type) ? path : String(path).replace(/\.\w+$/, ''));
/** @param {any} key An asset, its uuid or its path. */
const assetOf = key => (typeof key === 'string' ? manager._get(key) ?? loader.getRes(key) : key);
/** @param {any} paths @param {any[]} args */
function loadRes(paths, ...args) {
    const { type } = optionsOf(args);
    resources.load(Array.isArray(paths) ? paths.map(path => bare(path, type)) : bare(paths, type), ...args);
}
/** @param {any} keys */
function release(keys) {
    for (const key of [keys].flat()) manager.releaseAsset(assetOf(key));
}
/** @param {any} key @param {boolean} [isWanted] @returns {boolean} */
const autoRelease = (key, isWanted) => !!assetOf(key) && manager._autoRelease(assetOf(key), isWanted);

/** @type {Record<string, any>} */
const loader = {
    loadRes, release,
    loadResArray: loadRes,
    /** @param {string} path @param {any[]} args */
    loadResDir(path, ...args) {
        const { type, onProgress, onDone } = optionsOf(args), paths = resources.getDirWithPath(path, type).map(info => info.path);
        resources.loadDir(path, type, onProgress, (/** @type {unknown[]} */ ...outcome) => onDone?.(...outcome, paths));
    },
    /** A file that is named by its URL gives its contents, where that is text. @param {any} request @param {any[]} args */
    load(request, ...args) {
        const list = [request].flat(), urls = list.map(item => item.url ?? item), { onProgress, onDone } = optionsOf(args);
        if (list.every(item => item.uuid)) return loadAny(request, ...args);
        if (!urls.every(url => /^resources\//.test(url))) return manager.loadRemote(urls, ...args);
        const contentOf = (/** @type {any} */ asset) => asset.json ?? asset.text ?? asset;
        loadRes(urls.map(url => url.slice('resources/'.length)), onProgress, (/** @type {unknown} */ failure, /** @type {any[]} */ assets) => {
            if (failure) return onDone?.(failure, null);
            onDone?.(null, Array.isArray(request) ? { getContent: (/** @type {string} */ url) => contentOf(assets[urls.indexOf(url)]) } : contentOf(assets[0]));
        });
    },
    getRes: (/** @type {string} */ path, /** @type {Function} */ type) => resources.get(bare(path, type), type) ?? null,
    /** Releasing an asset releases what only it needs, so the list is of the asset alone. @param {any} key */
    getDependsRecursively: key => (assetOf(key) ? [assetOf(key)._uuid] : []),
    releaseAsset: release,
    releaseRes: (/** @type {string} */ path, /** @type {Function} */ type) => release(loader.getRes(path, type)),
    releaseResDir: (/** @type {string} */ path, /** @type {Function} */ type) => release(resources.getDirWithPath(path, type).map(info => info.uuid)),
    releaseAll: manager.releaseAll,
    setAutoRelease: autoRelease,
    setAutoReleaseRecursively: autoRelease,
    isAutoRelease: (/** @type {any} */ key) => autoRelease(key),
    downloader: { loadSubpackage: manager.loadBundle },
};

export const assetApi = {
    resources,
    loader,
    AssetManager: { Bundle, BuiltinBundleName: { RESOURCES: 'resources', INTERNAL: 'internal', MAIN: 'main', START_SCENE: 'start-scene' } },
    url: { raw: (/** @type {string} */ path) => path.replace(/^\.?\//, '') },
};
