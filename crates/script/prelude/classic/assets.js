// Files by their paths: `cc.loader`, the caches and `cc.audioEngine`.
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';
import { error, unsupported } from '../log.js';
import { path } from '../path.js';
import { services } from '../services.js';
import { Class, cc, creatable, creator, define, keep, lacking, needless } from './class.js';

const manager = services.assetManager;
export const [Texture, Frame] = ['Texture2D', 'SpriteFrame'].map(name => engineTypes[`cc.${name}`]);

/** @type {Map<string, any>} */
const loaded = new Map();
/** The files of fonts, by the names that labels call them. @type {Map<string, string>} */
export const fontFiles = new Map();

/** @param {string} url @returns {string | null} */
function uuidOf(url) {
    /** @type {string[]} */
    const parts = [];
    for (const part of `${cc.loader.resPath}/${url}`.replace(/\?.*$/, '').split(/[/\\]/)) {
        if (part === '..') parts.pop();
        else if (part && part !== '.') parts.push(part);
    }
    return manager._inFile(parts.join('/')) ?? manager._inFile(url);
}

/** @param {string} url @param {(failure: unknown, asset?: any) => void} onDone */
function loadLater(url, onDone) {
    const uuid = uuidOf(url);
    manager._load(uuid ? [uuid] : [], null, (/** @type {Error | null} */ failure, /** @type {any[]} */ assets) => {
        if (failure || !uuid) return onDone(failure?.message ?? `${url} is not in the project`);
        loaded.set(url, assets[0]);
        return onDone(null, assets[0]);
    });
}

/** The asset at a path, which is loaded now if need be. A failure is told once. @param {string} url @returns {any} */
export function assetAt(url) {
    if (!loaded.has(url)) {
        const uuid = uuidOf(url);
        loaded.set(url, (uuid && manager._loadNow(uuid)) || null);
        if (!loaded.get(url)) loadLater(url, failure => failure && error(failure));
    }
    return loaded.get(url);
}

/** @param {any} asset */
export const contentOf = asset => (asset instanceof creator.JsonAsset ? asset.json : asset?.text ?? asset);

/** A resource is a path, or an object that describes a font or names a path. @param {any} resource @returns {string} */
function urlOf(resource) {
    const urls = typeof resource === 'string' ? [resource] : resource.srcs ?? [resource.src ?? `${resource.name}.${resource.type}`];
    const font = urls.find((/** @type {string} */ url) => /\.ttf$/i.test(url));
    if (font) fontFiles.set(resource.name ?? path.basename(font, '.ttf'), font);
    return font ?? urls[0];
}

/** @type {import('./class.js').Method} */
const loadOne = (url, ...args) => loadLater(url, (failure, asset) => args.at(-1)?.(failure, contentOf(asset)));

/** @type {import('./class.js').Members} */
const loader = {
    resPath: '', audioPath: '',
    load(resources, option, callback) {
        const { trigger, triggerTarget, cb, cbTarget } = typeof option !== 'function' ? { cb: callback, ...option } : callback ? { trigger: option, cb: callback } : { cb: option };
        const urls = [resources].flat().filter(Boolean).map(urlOf), results = urls.map(() => null), failures = /** @type {unknown[]} */ ([]);
        let done = 0;
        urls.forEach((url, place) => loadLater(url, (failure, asset) => {
            if (failure) error((failures[place] = failure));
            else cc.loader.cache[url] = results[place] = contentOf(asset);
            trigger?.call(triggerTarget, results[place], urls.length, done);
            if (++done === urls.length) cb?.call(cbTarget, failures.length ? failures : null, results);
        }));
        if (!urls.length) cb?.call(cbTarget, null, results);
    },
    loadJson: loadOne, loadImg: loadOne,
    loadTxt: (url, callback) => loadLater(url, (failure, asset) => callback(failure, asset?._text ?? asset?.text)),
    getRes: url => cc.loader.cache[url],
    getUrl: (base, url) => path.join(...(url ? [base, url] : [cc.loader.resPath, base])),
    getXMLHttpRequest: () => new global.XMLHttpRequest(),
    release(url) {
        manager.releaseAsset(loaded.get(url));
        loaded.delete(url);
        delete cc.loader.cache[url];
    },
    releaseAll() { [...loaded.keys()].forEach(cc.loader.release); },
    ...lacking('cc.loader', 'loadJs loadJsWithImg loadBinary loadAliases register'),
};
cc.loader = { ...loader, cache: {} };

/** @param {any} source A texture or its path. */
export const textureOf = source => (typeof source === 'string' ? assetAt(source) : source) ?? null;

addMembers(Texture.prototype, {
    get pixelsWidth() { return this.width; },
    get pixelsHeight() { return this.height; },
    getPixelsWide() { return this.width; },
    getPixelsHigh() { return this.height; },
    getContentSize() { return cc.size(this.width, this.height); },
    getContentSizeInPixels() { return this.getContentSize(); },
    isLoaded: () => true,
    setAliasTexParameters() { this.setFilters(Texture.Filter.NEAREST, Texture.Filter.NEAREST); },
    setAntiAliasTexParameters() { this.setFilters(Texture.Filter.LINEAR, Texture.Filter.LINEAR); },
    generateMipmap() { this.genMipmaps = true; },
    /** @param {any[]} args */
    setTexParameters(...args) {
        const { minFilter = args[0], magFilter = args[1], wrapS = args[2], wrapT = args[3] } = args[0];
        this.setFilters(minFilter, magFilter);
        this.setWrapMode(wrapS, wrapT);
    },
    ...needless('retain release'),
    ...lacking('cc.Texture2D', 'initWithElement handleLoadedTexture'),
});
Object.assign(Frame.prototype, needless('retain release'), { getRectInPixels: Frame.prototype.getRect, getOriginalSizeInPixels: Frame.prototype.getOriginalSize, getOffsetInPixels: Frame.prototype.getOffset });
cc.Texture2D = Texture;

/** @param {any} source @param {any} [rect] @param {boolean} [isRotated] @param {unknown} [offset] @param {unknown} [size] */
function SpriteFrame(source, rect, isRotated, offset, size) {
    return new Frame(textureOf(source), rect, isRotated, offset, size ?? (rect && cc.size(rect.width, rect.height)));
}
cc.SpriteFrame = creatable(Object.assign(SpriteFrame, { prototype: Frame.prototype }), 'createWithTexture');

/** @type {import('./class.js').Functions} */
const textureCache = {
    addImage(url, onLoaded, owner) {
        const texture = assetAt(url);
        onLoaded?.call(owner, texture);
        return texture;
    },
    addImageAsync: (url, onLoaded, owner) => loadLater(url, (failure, texture) => (failure ? error(failure) : onLoaded?.call(owner, texture))),
    getTextureForKey: url => loaded.get(url) ?? null,
    textureForKey: url => textureCache.getTextureForKey(url),
    getKeyByTexture: texture => [...loaded].find(([, asset]) => asset === texture)?.[0] ?? null,
    removeTextureForKey: url => cc.loader.release(url),
    removeTexture: texture => cc.loader.release(textureCache.getKeyByTexture(texture)),
    removeAllTextures() { for (const [url, asset] of [...loaded]) if (asset instanceof Texture) cc.loader.release(url); },
};
cc.textureCache = textureCache;

/** @type {Map<string, any>} */
const frames = new Map();
/** @param {string} url @returns {any[]} */
const framesAt = url => assetAt(url)?.getSpriteFrames?.() ?? [];

/** @type {import('./class.js').Functions} */
const frameCache = {
    addSpriteFrames(url, texture) {
        for (const frame of framesAt(url).filter(({ name }) => !frames.has(name))) {
            if (texture) frame.setTexture(textureOf(texture));
            frames.set(frame.name, frame);
        }
    },
    addSpriteFrame: (frame, name) => void frames.set(name, frame),
    getSpriteFrame: name => frames.get(name) ?? null,
    removeSpriteFrames: () => frames.clear(),
    removeSpriteFrameByName: name => void frames.delete(name),
    removeSpriteFramesFromFile: url => framesAt(url).forEach(({ name }) => frames.delete(name)),
    removeSpriteFramesFromTexture: texture => frames.forEach((frame, name) => frame.getTexture() === texture && frames.delete(name)),
};
cc.spriteFrameCache = frameCache;

/** The frame of a name in the cache. One that is not there is told of. @param {string} name */
export const frameNamed = name => frames.get(name) ?? error(`there is no sprite frame called ${name}`) ?? null;

/** The frame that a frame, a texture, a path or a `#name` stands for. @param {any} source @param {any} [rect] @param {boolean} [isRotated] @returns {any} */
export function frameOf(source, rect, isRotated) {
    if (!source || source instanceof Frame) return source || null;
    if (source[0] === '#') return frameNamed(source.slice(1));
    const texture = textureOf(source);
    if (!(texture instanceof Texture)) return null;
    return rect?.width || rect?.height ? SpriteFrame(texture, rect, isRotated) : (texture.__whole ??= new Frame(texture));
}

const AnimationFrame = (cc.AnimationFrame = define(Class, {
    ctor(frame, units = 0, info = null) { Object.assign(this, { __spriteFrame: frame, __delayUnits: units, __userInfo: info }); },
}));
keep(AnimationFrame, { spriteFrame: null, delayUnits: 0, userInfo: null });

const Animation = (cc.Animation = define(Class, {
    ctor(list, delay, loops) { Animation.prototype.initWithSpriteFrames.call(this, list, delay, loops); },
    initWithSpriteFrames(list, delay = 0, loops = 1) {
        this.__frames = (list ?? []).map((/** @type {any} */ frame) => (frame instanceof AnimationFrame ? frame : new AnimationFrame(frame, 1)));
        return !!Object.assign(this, { __delayPerUnit: delay, __loops: loops });
    },
    addSpriteFrame(frame) { this.__frames.push(new AnimationFrame(frame, 1)); },
    addSpriteFrameWithFile(url) { this.addSpriteFrame(frameOf(url)); },
    addSpriteFrameWithTexture(texture, rect) { this.addSpriteFrame(frameOf(texture, rect)); },
    getTotalDelayUnits() { return this.__frames.reduce((/** @type {number} */ sum, /** @type {any} */ frame) => sum + frame.__delayUnits, 0); },
    getDuration() { return this.getTotalDelayUnits() * this.__delayPerUnit; },
    clone() { return Object.assign(new Animation(this.__frames, this.__delayPerUnit, this.__loops), { __restoreOriginalFrame: this.__restoreOriginalFrame }); },
    copy() { return this.clone(); },
    ...needless('retain release'),
}));
keep(creatable(Animation, 'createWithAnimationFrames'), { frames: null, delayPerUnit: 0, loops: 1, restoreOriginalFrame: false });

/** @type {Map<string, any>} */
const animations = new Map();
/** @type {import('./class.js').Functions} */
const animationCache = {
    addAnimation: (animation, name) => void animations.set(name, animation),
    getAnimation: name => animations.get(name) ?? null,
    removeAnimation: name => void animations.delete(name),
    addAnimations(url) {
        const { animations: all = {}, properties } = contentOf(assetAt(url)) ?? {};
        for (const sheet of properties?.spritesheets ?? []) frameCache.addSpriteFrames(path.changeBasename(url, sheet));
        for (const [name, { frames: list, delay, delayPerUnit, loops, restoreOriginalFrame }] of Object.entries(all)) {
            const made = list.map((/** @type {any} */ frame) => new AnimationFrame(frameNamed(frame.spriteframe ?? frame), Number(frame.delayUnits ?? 1)));
            animationCache.addAnimation(Object.assign(new Animation(made, Number(delayPerUnit ?? delay), loops), { restoreOriginalFrame }), name);
        }
    },
};
cc.animationCache = animationCache;

const { audioEngine: audio } = services;
/** The music that was last asked for, and what counts such requests: a site may still be fetching the sound. */
const music = { clip: null, loops: false, turn: 0 };

/** Games name one format of a sound, and may ship only another. @param {string} url @param {(clip: any) => unknown} play */
function withSound(url, play) {
    if (loaded.has(url)) return loaded.get(url) && play(loaded.get(url));
    const file = [url, ...['.mp3', '.ogg', '.wav', '.m4a'].map(end => path.changeExtname(url, end))].find(uuidOf) ?? url;
    const uuid = uuidOf(file), clip = uuid && manager._loadNow(uuid);
    if (clip) return play(loaded.set(url, clip).get(url));
    if (!uuid) loaded.set(url, null);
    return loadLater(file, (failure, late) => (failure ? error(failure) : play(late))) ?? null;
}

/** @type {import('./class.js').Functions} */
const sounds = {
    playMusic(url, loops) {
        const turn = ++music.turn;
        withSound(url, clip => turn === music.turn && audio.playMusic(Object.assign(music, { clip, loops }).clip, loops));
    },
    stopMusic() {
        music.turn++;
        audio.stopMusic();
    },
    rewindMusic: () => void (music.clip && audio.playMusic(music.clip, music.loops)),
    willPlayMusic: () => false,
    playEffect: (url, loops) => withSound(url, clip => audio.playEffect(clip, loops)),
    unloadEffect: url => audio.uncache(loaded.get(url)),
    preloadMusic: url => void withSound(url, () => {}),
    preloadEffect: url => sounds.preloadMusic(url),
    end: () => audio.stopAll(),
};
cc.audioEngine = Object.assign(Object.create(audio), sounds);
cc.plistParser = { parse: () => unsupported('cc.plistParser.parse') };
