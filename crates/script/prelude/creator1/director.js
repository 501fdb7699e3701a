// `cc.director` and `cc.game`: scenes by index, projections, and the event manager's view of the window.
import { global } from '../host.js';
import { unsupported } from '../log.js';
import { Director, services } from '../services.js';

const { cc } = global;
const { director, game, view, debug } = services;
const { loadScene, preloadScene } = director;

/** A scene may be named by its place in the list of all. @param {number | string} key */
const sceneOf = key => (typeof key === 'number' ? game._sceneInfos[key]?.url ?? String(key) : key);

Object.assign(Director, { PROJECTION_2D: 0, PROJECTION_3D: 1, PROJECTION_CUSTOM: 3, PROJECTION_DEFAULT: 0 });
Object.assign(director, {
    loadScene: (/** @type {any} */ key, /** @type {unknown[]} */ ...args) => loadScene.call(director, sceneOf(key), ...args),
    preloadScene: (/** @type {any} */ key, /** @type {unknown[]} */ ...args) => preloadScene.call(director, sceneOf(key), ...args),
    getRunningScene: () => director.getScene()?._sgNode ?? null,
    getSecondsPerFrame: director.getDeltaTime,
    getContentScaleFactor: () => 1,
    getProjection: () => Director.PROJECTION_2D,
    // Either of the built-in projections shows a flat scene the same.
    setProjection: (/** @type {number} */ projection) => projection === Director.PROJECTION_CUSTOM && unsupported('a custom projection'),
    setDepthTest: (/** @type {boolean} */ isOn) => isOn && unsupported('depth testing'),
});

const KEYS = ['width', 'height', 'engineDir', 'debugMode', 'exposeClassName', 'showFPS', 'frameRate', 'id', 'renderMode', 'registerSystemEvent', 'jsList', 'scenes'];
game.CONFIG_KEY = Object.fromEntries(KEYS.map(key => [key, key]));
Object.defineProperty(cc, '_renderType', { get: () => game.renderType, configurable: true });
cc.DebugMode = debug.DebugMode;

for (const [emitter, type] of [[view, 'canvas-resize'], [game, game.EVENT_HIDE], [game, game.EVENT_SHOW]]) {
    emitter.on(type, () => cc.eventManager.dispatchCustomEvent(type));
}
