// Raw assets, which scripts hold as URLs, and a `cc.loader` that gives the contents of text and JSON files.
import { addMembers, engineTypes } from '../binding/classes.js';
import { eventMethods } from '../events/target.js';
import { global } from '../host.js';
import { value } from '../language/objects.js';
import { error } from '../log.js';
import { reading } from '../scene/saved.js';
import { services } from '../services.js';

const { cc } = global, { loader, audioEngine } = cc, manager = services.assetManager;
const [Asset, Texture, SpriteFrame] = ['Asset', 'Texture2D', 'SpriteFrame'].map(name => engineTypes[`cc.${name}`]);
const RAW = 'res/raw-assets/';

/** @param {any} asset @returns {any} */
const urlOf = asset => (asset instanceof Asset ? RAW + (manager._fileOf(asset._uuid)?.replace(/^assets\//, '') ?? asset._uuid) : asset ?? '');
/** @param {string} url @returns {string | null} */
const uuidOf = url => manager._inFile(`assets/${url.replace(/^\.?\/?(res\/raw-assets\/)?|\?.*$/g, '')}`);

/** Textures that have yet to arrive, by the empty ones that scripts were given for them. @type {WeakMap<object, string>} */
const awaited = new WeakMap();

/** Does something with an asset or with the one at a URL: now, or once it has arrived. @param {any} source @param {(asset: any) => unknown} use */
function withAsset(source, use) {
    source = awaited.get(source) ?? source;
    if (typeof source !== 'string') return use(source);
    if (!source) return use(null);
    const uuid = uuidOf(source), asset = uuid && manager._loadNow(uuid);
    if (asset) return use(asset);
    return loader.load(source, (/** @type {Error | null} */ failure, /** @type {unknown} */ loaded) => (failure ? error(failure.message) : use(loaded)));
}

reading.url = content => (Array.isArray(content) ? content.map(urlOf) : urlOf(content));
cc.url.raw = (/** @type {string} */ path) => RAW + path.replace(/^\.?\//, '').replace(/^(?!resources\/)/, 'resources/');
addMembers(Asset.prototype, {
    get url() { return urlOf(this); },
    get nativeUrl() { return urlOf(this); },
    get rawUrl() { return urlOf(this); },
});
// `runScene` takes the asset as it takes a scene.
addMembers(engineTypes['cc.SceneAsset'].prototype, { get scene() { return this; } });
addMembers(Texture.prototype, {
    get pixelWidth() { return this.width; },
    get pixelHeight() { return this.height; },
    getPixelWidth() { return this.width; },
    getPixelHeight() { return this.height; },
    getContentSize() { return cc.size(this.width, this.height); },
    isLoaded() { return this.loaded; },
    setAliasTexParameters() { this.setFilters(Texture.Filter.NEAREST, Texture.Filter.NEAREST); },
    setAntiAliasTexParameters() { this.setFilters(Texture.Filter.LINEAR, Texture.Filter.LINEAR); },
});

for (const [holder, names] of [[audioEngine, 'play playMusic playEffect uncache'], [SpriteFrame.prototype, '_init setTexture initWithTexture']]) {
    for (const name of names.split(' ')) {
        const method = holder[name];
        holder[name] = function (/** @type {unknown} */ source, /** @type {unknown[]} */ ...args) {
            return withAsset(source, asset => method.call(this, asset, ...args));
        };
    }
}
audioEngine.preload = (/** @type {string} */ url, /** @type {Function} */ onDone) => withAsset(url, () => onDone?.());

for (const [type, name] of [['AudioSource', 'clip'], ['ParticleSystem', 'file'], ['ParticleSystem', 'texture'], ['MotionStreak', 'texture']]) {
    const { prototype } = cc[type], { get, set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
    if (!get || !set) continue;
    Object.defineProperty(prototype, name, {
        get() { return urlOf(get.call(this)); },
        set(source) { withAsset(source, asset => this.isValid && set.call(this, asset)); },
    });
}

cc.textureCache = {
    /** @param {any} url @param {Function} [onLoaded] @param {unknown} [owner] */
    addImage(url, onLoaded, owner) {
        /** @type {any} */
        let given;
        withAsset(url, texture => {
            onLoaded?.call(owner, texture);
            if (given) eventMethods.emit.call(Object.assign(given, { loaded: true }), 'load');
            given ??= texture;
        });
        if (!given) awaited.set((given = Object.assign(new Texture(), { loaded: false })), url);
        return given;
    },
    getTextureForKey: (/** @type {string} */ url) => manager._get(uuidOf(url)) ?? null,
    removeTextureForKey: (/** @type {string} */ url) => loader.release(url),
    removeTexture: manager.releaseAsset,
};
cc.textureCache.addImageAsync = cc.textureCache.addImage;

/** Creator 1.10 gives a JSON file as an asset, so the value answers to `json` too. @param {any} asset @returns {any} */
function contentOf(asset) {
    if (Array.isArray(asset)) return asset.map(contentOf);
    if (asset instanceof cc.TextAsset) return asset.text;
    if (!(asset instanceof cc.JsonAsset)) return asset;
    const { json } = asset;
    if (typeof json === 'object' && json && !('json' in json)) value(json, 'json', json, true);
    return json;
}

/** One who names these types wants the asset itself. @param {unknown[]} args */
const wantsAsset = args => args.includes(cc.TextAsset) || args.includes(cc.JsonAsset);

for (const name of ['loadRes', 'loadResArray', 'loadResDir']) {
    const method = loader[name];
    loader[name] = (/** @type {any[]} */ ...args) => {
        const onDone = args.at(-1);
        if (typeof onDone === 'function' && !cc.js.isChildClassOf(onDone, Asset) && !wantsAsset(args)) {
            args[args.length - 1] = (/** @type {unknown} */ failure, /** @type {unknown} */ loaded, /** @type {unknown} */ paths) => onDone(failure, contentOf(loaded), paths);
        }
        method(...args);
    };
}

const { load, getRes, release } = loader;
/** @param {any} key */
const loadedAt = key => (typeof key === 'string' && key.startsWith(RAW) ? manager._get(uuidOf(key)) : key);
Object.assign(loader, {
    loadResAll: loader.loadResDir,
    /** @param {any} request URLs, or objects that have one. @param {any[]} args */
    load(request, ...args) {
        /** @type {string[]} */
        const urls = [request].flat().map(item => item.url ?? item.id ?? item);
        const uuids = urls.map(url => typeof url === 'string' && uuidOf(url)), onDone = args.pop(), onProgress = args.pop();
        if (!uuids.every(Boolean)) return load(request, onProgress, onDone);
        const report = onProgress && ((/** @type {number} */ done, /** @type {number} */ all) => onProgress(done, all, { url: urls[Math.min(done, urls.length) - 1] }));
        return manager._load(uuids, report, (/** @type {unknown} */ failure, /** @type {unknown[]} */ assets) => {
            if (failure || !Array.isArray(request)) return onDone?.(failure, failure ? null : contentOf(assets[0]));
            const map = Object.fromEntries(urls.map((url, place) => [url, { id: url, url, content: contentOf(assets[place]) }]));
            return onDone?.(null, { map, totalCount: urls.length, completedCount: urls.length, getContent: (/** @type {string} */ url) => map[url]?.content ?? null });
        });
    },
    /** @param {string} key @param {Function} [type] */
    getRes(key, type) {
        const asset = key.startsWith(RAW) ? loadedAt(key) : getRes(key, type);
        return (wantsAsset([type]) ? asset : contentOf(asset)) ?? null;
    },
    release: (/** @type {unknown} */ keys) => release([keys].flat().map(loadedAt)),
});
