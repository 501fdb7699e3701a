// `cc.game`, `cc.director`, `cc.view`, transitions and the loading screen.
import { actionManager, scheduler } from '../actions/managers.js';
import { addMembers, engineTypes } from '../binding/classes.js';
import { entries, global, host, service } from '../host.js';
import { guard, unsupported, warn } from '../log.js';
import { Director, services } from '../services.js';
import { absent, cc, counted, creator, define, needless } from './class.js';
import { LabelTTF } from './labels.js';
import { LayerColor, Scene } from './layers.js';
import { engine, tell } from './node.js';
import { startDespiteMissingSaves } from './saves.js';

const { game, director, view, debug } = services, { eventManager } = creator;
const { runScene, pushScene } = director;
const LONGEST_WAIT_FOR_A_SCENE = 3600;

/** What `getRunningScene` gives, which is a transition while one lasts. @type {any} */
let running = null;
/** The scene that a transition is leaving, and whether it is kept on the stack. @type {{ scene: any, isKept: boolean } | undefined} */
let leaving;

const TransitionScene = (cc.TransitionScene = define(Scene, {
    __kind: 'crossFade',
    ctor(seconds, scene, detail) {
        Scene.prototype.ctor.call(this);
        this.attr({ __seconds: seconds, __scene: scene, __detail: this.__detail ?? detail });
    },
}));

/** @param {string} name @param {string} kind @param {any} [detail] */
const addTransition = (name, kind, detail = null) => (cc[`Transition${name}`] = define(TransitionScene, { __kind: kind, __detail: detail }));
for (const name of ['Fade', 'CrossFade', 'ShrinkGrow', 'RotoZoom', 'JumpZoom']) addTransition(name, name[0].toLowerCase() + name.slice(1));
for (const [side, [x, y]] of Object.entries({ L: [-1, 0], R: [1, 0], T: [0, 1], B: [0, -1] })) {
    addTransition(`MoveIn${side}`, 'moveIn', { x, y });
    addTransition(`SlideIn${side}`, 'slideIn', { x, y });
}
for (const [way, [x, y]] of Object.entries({ X: [1, 0], Y: [0, 1], Angular: [1, 1] })) for (const zoom of ['', 'Zoom']) addTransition(`${zoom}Flip${way}`, 'flip', { x, y });
const CUT_UP = 'PageTurn TurnOffTiles SplitCols SplitRows FadeTR FadeBL FadeUp FadeDown ProgressRadialCW ProgressRadialCCW ProgressHorizontal ProgressVertical ProgressInOut ProgressOutIn';
absent(cc, 'cc', CUT_UP.replace(/\w+/g, 'Transition$&'), cc.TransitionCrossFade);

/** A classic scene is any node. It is given one of the engine's scenes to be in each time that it is run. @param {any} given @param {boolean} pushes */
function launch(given, pushes) {
    if (!given?.__isNode) throw new TypeError('only a scene can be run');
    const holder = Object.assign(new engineTypes['cc.Scene'](''), { __given: given, __scene: given.__scene ?? given, __pushes: pushes });
    if (given instanceof TransitionScene && director.getScene()) director._launchThrough(holder, pushes, given.__seconds, given.__kind, given.__detail);
    else (pushes ? pushScene : runScene).call(director, Object.assign(holder, { __given: holder.__scene }));
}

/** @param {any} scene @param {boolean} isKept */
function leave(scene, isKept) {
    tell(scene, 'onExit');
    if (!isKept) tell(scene, 'cleanup');
}

director.on(Director.EVENT_AFTER_SCENE_LAUNCH, (/** @type {any} */ holder) => {
    const { __given: given, __scene: scene, __pushes: isKept } = holder, old = running;
    // A scene that is come back to has no transition.
    Object.assign(holder, { __given: scene, __pushes: false });
    if (old) tell(old, 'onExitTransitionDidStart');
    if (given !== scene) leaving = { scene: old, isKept };
    else if (old) leave(old, isKept);
    running = given;
    engine.setParent.call(scene, holder);
    tell(scene, 'onEnter');
    if (given === scene) tell(scene, 'onEnterTransitionDidFinish');
});

director.on('director_after_transition', (/** @type {any} */ { __scene: scene }) => {
    const { scene: old, isKept } = leaving ?? {};
    leaving = undefined;
    if (old) tell(old, 'onExit');
    tell(scene, 'onEnterTransitionDidFinish');
    if (old && !isKept) tell(old, 'cleanup');
    running = scene;
});

Object.assign(Director, { PROJECTION_2D: 0, PROJECTION_3D: 1, PROJECTION_CUSTOM: 3, PROJECTION_DEFAULT: 1, getInstance: () => director });

/** With no border, the design is cropped. */
const visibleSize = () => cc.size(Math.min(view.getCanvasSize().width / view.getScaleX(), cc.winSize.width), Math.min(view.getCanvasSize().height / view.getScaleY(), cc.winSize.height));
const visibleOrigin = () => cc.p((cc.winSize.width - visibleSize().width) / 2, (cc.winSize.height - visibleSize().height) / 2);

/** @type {import('./class.js').Functions} */
const directing = {
    runScene: scene => launch(scene, false),
    pushScene: scene => launch(scene, true),
    replaceScene: scene => launch(scene, false),
    runWithScene: scene => launch(scene, false),
    getRunningScene: () => running,
    getVisibleSize: visibleSize,
    getVisibleOrigin: visibleOrigin,
    getAnimationInterval: () => 1 / game.getFrameRate(),
    setAnimationInterval: seconds => game.setFrameRate(Math.round(1 / seconds)),
    getSecondsPerFrame: director.getDeltaTime,
    getContentScaleFactor: () => 1,
    setContentScaleFactor: factor => factor !== 1 && unsupported('a content scale factor'),
    getOpenGLView: () => view,
    getProjection: () => Director.PROJECTION_2D,
    // Either of the built-in projections shows a flat scene the same.
    setProjection: projection => projection === Director.PROJECTION_CUSTOM && unsupported('a custom projection'),
    setDepthTest: isOn => isOn && unsupported('depth testing'),
    ...needless('purgeCachedData setNextDeltaTimeZero'),
};
Object.assign(director, directing);
director.setClearColor(creator.Color.BLACK);

/** @type {import('./class.js').Functions} */
const scheduling = {
    scheduleCallbackForTarget: (target, callback, interval, repeats, delay, paused) => scheduler.schedule(callback, target, interval, repeats, delay, paused),
    unscheduleCallbackForTarget: (target, callback) => scheduler.unschedule(callback, target),
    scheduleUpdateForTarget: scheduler.scheduleUpdate,
    unscheduleUpdateForTarget: scheduler.unscheduleUpdate,
    unscheduleAllCallbacksForTarget: scheduler.unscheduleAllForTarget,
    unscheduleAllCallbacks: scheduler.unscheduleAll,
};
Object.assign(scheduler, scheduling);
actionManager.numberOfRunningActionsInTarget = actionManager.getNumberOfRunningActionsInTarget;

/** A policy that is made of two strategies fits the design as its second does. @param {unknown} _container @param {number} content */
function ResolutionPolicy(_container, content) { return Object(content); }
const { setDesignResolutionSize, getViewportRect } = view;
Object.assign(view, needless('setTargetDensityDPI setFrameSize setRealPixelResolution'), {
    getViewPortRect: getViewportRect, getVisibleSize: visibleSize, getVisibleOrigin: visibleOrigin, isAutoFullScreenEnabled: () => false,
    /** @type {import('./class.js').Method} */
    setDesignResolutionSize: (width, height, policy) => setDesignResolutionSize(width, height, policy?.valueOf()),
});
Object.defineProperty(cc, 'winSize', { get: director.getWinSize, set() {}, configurable: true });

const visibleRect = { get width() { return visibleSize().width; }, get height() { return visibleSize().height; } };
['bottomLeft', 'bottom', 'bottomRight', 'left', 'center', 'right', 'topLeft', 'top', 'topRight'].forEach((name, spot) => {
    const get = () => cc.pAdd(visibleOrigin(), cc.p((visibleRect.width * (spot % 3)) / 2, (visibleRect.height * Math.floor(spot / 3)) / 2));
    Object.defineProperty(visibleRect, name, { get, enumerable: true });
});

/** The engine's own events are heard through the event manager, once a game has asked for them. @type {Map<string, any>} */
const unheard = new Map([
    ...[game.EVENT_HIDE, game.EVENT_SHOW].map(name => /** @type {[string, any]} */ ([name, game])),
    ...[Director.EVENT_AFTER_UPDATE, Director.EVENT_AFTER_VISIT, Director.EVENT_AFTER_DRAW].map(name => /** @type {[string, any]} */ ([name, director])),
    ['canvas-resize', view],
]);
const { addListener } = eventManager;
eventManager.addListener = (/** @type {any} */ listener, /** @type {unknown} */ where) => {
    const name = listener?.eventName;
    unheard.get(name)?.on(name, () => eventManager.dispatchCustomEvent(name));
    unheard.delete(name);
    return addListener(listener, where);
};

const KEYS = 'width height engineDir modules debugMode exposeClassName showFPS frameRate id renderMode jsList';
addMembers(Object.assign(game, counted('DEBUG_MODE_', 'NONE INFO WARN ERROR INFO_FOR_WEB_PAGE WARN_FOR_WEB_PAGE ERROR_FOR_WEB_PAGE')), {
    CONFIG_KEY: Object.fromEntries(KEYS.split(' ').map(key => [key, key])),
    onStart: null,

    /** The importer calls this with `project.json`, before any script. @param {Record<string, any>} config */
    _configure(config) {
        const { debugMode = 0, showFPS, frameRate, id, width, height } = config;
        Object.assign(game.config, config, { frameRate: Number(frameRate) || 60 });
        // What a test prints is its result.
        if (!service('playTest')) debug._resetDebugSetting(debugMode > 3 ? debugMode - 3 : debugMode);
        if (showFPS && !service('playTest')) debug.setDisplayStats(true);
        if (width && height) view.setDesignResolutionSize(width, height, cc.ResolutionPolicy.SHOW_ALL);
        const page = global.document, { getElementById } = page;
        page.getElementById = (/** @type {string} */ wanted) => (wanted === id ? game.canvas : getElementById.call(page, wanted));
    },

    /** And this with each script of `index.html`. @param {[source: string, file: string]} script */
    _tryScript([source, file]) {
        try {
            host.evaluate(source, file);
        } catch (thrown) {
            warn(`a script in ${file} stopped early: ${thrown}`);
        }
    },

    /** @param {unknown[]} args Settings, a function that stands for `onStart`, or both. */
    run(...args) {
        game.onStart = args.find(arg => typeof arg === 'function') ?? game.onStart;
        const begin = () => guard(startDespiteMissingSaves, () => game.onStart?.());
        game.once(game.EVENT_GAME_INITED, begin);
        game.on(game.EVENT_RESTART, () => {
            running = null;
            begin();
        });
    },
});

/** The original's screen waits this long before it starts to load, and games' timing includes that. */
const LOADING_DELAY = 0.3;

const LoaderScene = (cc.LoaderScene = define(Scene, {
    init() {
        this.addChild((this._bgLayer = new LayerColor(cc.color(32, 32, 32))));
        this._bgLayer.addChild((this._label = new LabelTTF('Loading', 'Arial', 24)));
        this._label.attr({ x: this.width / 2, y: this.height / 2, color: cc.color(180, 180, 180) });
        return true;
    },
    initWithResources(resources, cb, target) { this.attr({ resources, cb, target }); },
    onEnter() {
        Scene.prototype.onEnter.call(this);
        this.scheduleOnce(this._startLoading, LOADING_DELAY);
    },
    _startLoading() {
        /** @type {import('./class.js').Method} */
        const onProgress = (_, all, done) => this._label?.setString(`Loading ${Math.round((100 * (done + 1)) / all)}%`);
        cc.loader.load(this.resources, onProgress, () => this.cb?.call(this.target));
    },
}));
LoaderScene.preload = (/** @type {unknown[]} */ ...args) => {
    const scene = (cc.loaderScene = new LoaderScene());
    scene.init();
    scene.initWithResources(...args);
    director.runScene(scene);
    return scene;
};

/** @param {any} t */
entries.beforePlayTest = t => t.until(() => running && !(running instanceof LoaderScene), LONGEST_WAIT_FOR_A_SCENE);

Object.assign(cc, {
    game, director, view, visibleRect, Director,
    ResolutionPolicy: Object.assign(ResolutionPolicy, creator.ResolutionPolicy),
    ContentStrategy: creator.ResolutionPolicy,
    ContainerStrategy: counted('', 'EQUAL_TO_FRAME PROPORTION_TO_FRAME ORIGINAL_CONTAINER'),
});
