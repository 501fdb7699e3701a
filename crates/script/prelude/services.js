// `cc.game`, `cc.director`, `cc.view`, `cc.debug` and `cc.systemEvent`.
import { actionManager, scheduler } from './actions/managers.js';
import { addMembers, engineTypes } from './binding/classes.js';
import { eventMethods, makeEmitter } from './events/target.js';
import { entries, global } from './host.js';
import { classOptions } from './language/class.js';
import { value } from './language/objects.js';
import { unsupported } from './log.js';
import { macro } from './macro.js';
import { Vec2 } from './math/vec2.js';
import { collisionManager } from './scene/collision.js';
import { physicsManager } from './scene/physics.js';

/** The one instance of each of the engine's services, by its name on `cc`. @type {Record<string, any>} */
export const services = {};
for (const [name, type] of Object.entries(engineTypes)) {
    if (/^cc\.[a-z]/.test(name)) services[name.slice('cc.'.length)] = new type();
}

/** @param {string} service @param {string} name @param {unknown[]} args */
entries.callService = (service, name, args) => entries.callMethod(services[service.slice('cc.'.length)], name, args);

const { game, director, view } = services;
[game, director, view].forEach(makeEmitter);

/** @param {Record<string, string>} events */
const eventConstants = events => Object.fromEntries(Object.entries(events).map(([key, name]) => [`EVENT_${key}`, name]));

const config = game._config();
Object.defineProperty(config, 'frameRate', { get: game.getFrameRate, set: game.setFrameRate, enumerable: true });
for (const [name, setting] of [['ENABLE_MULTI_TOUCH', '_multiTouch'], ['ENABLE_TRANSPARENT_CANVAS', '_transparent']]) {
    Object.defineProperty(macro, name, { ...Object.getOwnPropertyDescriptor(game.constructor.prototype, setting), enumerable: true });
}
classOptions.exposesNames = config.exposeClassName;

/** One who listens for the start after it has happened is called at once. @param {Function} listen */
const unlessStarted = listen => /** @param {string} type @param {Function} callback @param {unknown} [target] */ (type, callback, target) =>
    game._prepared && type.endsWith?.('_inited') ? callback.call(target) : listen.call(game, type, callback, target);

addMembers(Object.assign(game, eventConstants(game._events)), {
    config,
    get _sceneInfos() { return config.scenes.filter((/** @type {{ url: string }} */ scene) => services.assetManager._findScene('main', scene.url)); },
    on: unlessStarted(eventMethods.on),
    once: unlessStarted(eventMethods.once),
    /** The host has prepared the game by the time that a script can ask. @param {Function} [callback] */
    prepare(callback) { game.once(game.EVENT_GAME_INITED, () => callback?.()); },
    /** @param {unknown} config @param {Function} [onStart] */
    run(config, onStart) { game.prepare(typeof config === 'function' ? config : onStart); },
});

export const Director = Object.assign(engineTypes['cc.director'], eventConstants(director._events), {
    EVENT_BEFORE_DRAW: director._events.BEFORE_VISIT,
});
value(Director, 'name', 'Director');

/** Stands for a manager that the engine lacks, so that a game that only switches it on plays without it. @param {string} name */
const missingManager = name => () => {
    unsupported(name);
    return {};
};

addMembers(Director.prototype, {
    getScheduler: () => scheduler,
    getActionManager: () => actionManager,
    getCollisionManager: () => collisionManager,
    getPhysicsManager: physicsManager ? () => physicsManager : missingManager('cc.PhysicsManager'),
    getPhysics3DManager: missingManager('3D physics'),
    /** @param {string} name @param {Function} [onProgress] @param {Function} [onLoaded] */
    preloadScene(name, onProgress, onLoaded) {
        if (onLoaded === undefined) this._preloadScene(name, null, onProgress);
        else this._preloadScene(name, onProgress, onLoaded);
    },
});

export const ResolutionPolicy = { ...view._policies, UNKNOWN: 5 };

/** @type {Function | undefined} */
let onResize;
view.on('after-resize', () => onResize?.());

// The frame always follows the window, at the display's own resolution, so these have nothing to change.
for (const method of ['resizeWithBrowserSize', 'enableRetina', 'enableAntiAlias', 'enableAutoFullScreen', 'adjustViewportMeta', 'setOrientation']) {
    view[method] = () => {};
}
addMembers(view, {
    /** @param {Function} [callback] */
    setResizeCallback(callback) { onResize = callback; },
    isRetinaEnabled: () => true,
    get _scaleX() { return view.getScaleX(); },
    get _scaleY() { return view.getScaleY(); },
});

/** @type {any} */
const page = global.document;

/** Where the host has no page, this stands for its canvas. */
const frame = { style: {}, get width() { return view.getCanvasSize().width; }, get height() { return view.getCanvasSize().height; }, addEventListener() {}, removeEventListener() {} };
game.canvas = frame;

services.screen = {
    fullScreen: () => !!page?.fullscreenElement,
    requestFullScreen() {
        if (page?.fullscreenEnabled) page.documentElement.requestFullscreen().catch(() => {});
        else unsupported('cc.screen.requestFullScreen');
    },
    exitFullScreen() { if (page?.fullscreenElement) page.exitFullscreen(); },
    autoFullScreen() { unsupported('cc.screen.autoFullScreen'); },
    disableAutoFullScreen() {},
};

// Sprites of different textures are drawn together as they are, so there is no atlas for these to change.
services.dynamicAtlasManager = {
    enabled: true, maxAtlasCount: 5, textureSize: 2048, maxFrameSize: 512, minFrameSize: 8, textureBleeding: true, atlasCount: 0,
    insertSpriteFrame: () => null,
    reset() {},
    showDebug() {},
};

/** `cc.visibleRect`. */
export const visibleRect = {
    get width() { return view.getVisibleSize().width; },
    get height() { return view.getVisibleSize().height; },
};
['bottomLeft', 'bottom', 'bottomRight', 'left', 'center', 'right', 'topLeft', 'top', 'topRight'].forEach((name, spot) => {
    const get = () => new Vec2((visibleRect.width * (spot % 3)) / 2, (visibleRect.height * Math.floor(spot / 3)) / 2);
    Object.defineProperty(visibleRect, name, { get, enumerable: true });
});

/** @constructor */
export function SystemEvent() {}
SystemEvent.EventType = { KEY_DOWN: 'keydown', KEY_UP: 'keyup', DEVICEMOTION: 'devicemotion' };

services.systemEvent = Object.assign(makeEmitter(new SystemEvent(), 3), {
    setAccelerometerEnabled: (/** @type {boolean} */ enabled) => enabled && unsupported('the accelerometer'),
    setAccelerometerInterval() {},
});
