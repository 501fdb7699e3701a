// The `cc` of cocos2d-html5. Where it behaves otherwise than Creator, the engine has a rule.
import { global } from '../host.js';
import { getset } from '../language/objects.js';
import { helpers } from '../older/helpers.js';
import { absent, cc, ccui, counted, creator, lacking } from './class.js';
import './actions.js';
import './assets.js';
import './controls.js';
import './director.js';
import './effects.js';
import './menu.js';
import './particles.js';
import './tiles.js';
import './ui/containers.js';
import { ccs } from './ui/studio.js';

const { macro, Color, Event } = creator;
const SHARED = `log warn error assert path sys screen pool eventManager EventListener Event Touch Scheduler ActionManager Color Size Rect KEY
    clampf lerp degreesToRadians radiansToDegrees`;
for (const name of SHARED.split(/\s+/)) cc[name] = creator[name];
for (const name of ['RAD', 'DEG', 'REPEAT_FOREVER', 'FLT_EPSILON', 'SRC_ALPHA_SATURATE', ...Object.keys(macro).filter(key => /^(ORIENTATION|DENSITYDPI)_/.test(key))]) cc[name] = macro[name];

/** @type {import('./class.js').Functions} */
const functions = {
    // Games call these with `new` too, and count on getting plain objects.
    p: function (x, y) { return typeof x === 'object' && x ? { x: x.x, y: x.y } : { x: x ?? 0, y: y ?? 0 }; },
    size: function (width, height) { return typeof width === 'object' && width ? { width: width.width, height: width.height } : { width: width ?? 0, height: height ?? 0 }; },
    rect: function (x, y, width, height) { return typeof x === 'object' && x ? { x: x.x, y: x.y, width: x.width, height: x.height } : { x: x ?? 0, y: y ?? 0, width: width ?? 0, height: height ?? 0 }; },
    color: function (r, g, b, a) {
        // A channel that is out of range keeps its lowest byte.
        return typeof r === 'string' ? helpers.hexToColor(r) : typeof r === 'object' ? new Color(r) : new Color(r & 255, g & 255, b & 255, (a ?? 255) & 255);
    },
    BlendFunc: function (src, dst) { Object.assign(this, { src, dst }); },
    isFunction: thing => typeof thing === 'function',
    isNumber: thing => typeof thing === 'number' || thing instanceof Number,
    isString: thing => typeof thing === 'string' || thing instanceof String,
    isArray: Array.isArray,
    isObject: thing => Object.prototype.toString.call(thing) === '[object Object]',
    isUndefined: thing => thing === undefined,
    extend: (target, ...sources) => Object.assign(target, ...sources),
    each(all, visit, owner) { Object.entries(all ?? {}).some(([key, item]) => visit.call(owner, item, Array.isArray(all) ? Number(key) : key) === false); },
    clone: thing => (Array.isArray(thing) ? thing.map(cc.clone)
        : cc.isObject(thing) && !thing.__handle ? Object.setPrototypeOf(Object.fromEntries(Object.entries(thing).map(([key, item]) => [key, cc.clone(item)])), Object.getPrototypeOf(thing)) : thing),
    formatStr: (text, ...args) => args.reduce((so, arg) => (/%[ds]/.test(so) ? so.replace(/%[ds]/, () => arg) : `${so}    ${arg}`), String(text ?? '')),
    defineGetterSetter: (owner, name, get, set) => getset(owner, name, get, set, false, true),
    arrayRemoveObject(list, item) { if (list.includes(item)) list.splice(list.indexOf(item), 1); },
    arrayRemoveArray(list, items) { for (const item of items) cc.arrayRemoveObject(list, item); },
    copyArray: list => Array.from(list),
    contentScaleFactor: () => 1,
    newElement: tag => global.document.createElement(tag),
};

Object.assign(cc, helpers, functions, macro.BlendFactor, counted('TEXT_ALIGNMENT_', 'LEFT CENTER RIGHT'), counted('VERTICAL_TEXT_ALIGNMENT_', 'TOP CENTER BOTTOM'), {
    ENGINE_VERSION: 'Cocos2d-JS v3.17', Point: creator.Vec2, EventCustom: Event.EventCustom, EventMouse: Event.EventMouse, EventTouch: Event.EventTouch, EventKeyboard: Event.EventKeyboard,
    PI: Math.PI, PI2: 2 * Math.PI, FLT_MAX: 3.402823466e38, UINT_MAX: 2 ** 32 - 1, NODE_TAG_INVALID: -1, ACTION_TAG_INVALID: -1, DEFAULT_PADDING: 5,
    BLEND_SRC: macro.ONE, BLEND_DST: macro.ONE_MINUS_SRC_ALPHA, LINEAR: 9729, REPEAT: 10497, CLAMP_TO_EDGE: 33071, MIRRORED_REPEAT: 33648,
    inputManager: lacking('cc.inputManager', 'setAccelerometerEnabled setAccelerometerInterval'),
}, counted('TRANSITION_ORIENTATION_', 'LEFT_OVER RIGHT_OVER'), counted('TRANSITION_ORIENTATION_', 'UP_OVER DOWN_OVER'));
Object.assign(cc.sys, { OS_WP8: 'WP8', OS_WINRT: 'WINRT', OS_UNIX: 'UNIX', OS_BLACKBERRY: 'Blackberry' });
Object.assign(cc.BlendFunc, { ADDITIVE: new cc.BlendFunc(cc.SRC_ALPHA, cc.ONE), ALPHA_PREMULTIPLIED: new cc.BlendFunc(cc.ONE, cc.BLEND_DST), ALPHA_NON_PREMULTIPLIED: new cc.BlendFunc(cc.SRC_ALPHA, cc.BLEND_DST) });
for (const name of ['WHITE', 'BLACK', 'RED', 'GREEN', 'BLUE', 'MAGENTA', 'ORANGE']) getset(cc.color, name, () => Color[name]);
getset(cc.color, 'YELLOW', () => new Color(255, 255, 0));
getset(cc.color, 'GRAY', () => new Color(166, 166, 166));

// A game that asks for the canvas renderer is told that it has it, whatever draws.
getset(cc, '_renderType', () => (cc.game.config.renderMode === 1 ? cc.game.RENDER_TYPE_CANVAS : cc.game.renderType));
getset(cc, '_canvas', () => cc.game.canvas);
getset(cc, 'container', () => cc.game.container ?? cc.game.canvas);

absent(cc, 'cc', 'GLProgram GLProgramState shaderCache NodeGrid PhysicsSprite PhysicsDebugNode EditBox TextFieldTTF ScrollView TableView TableViewCell '
    + 'ControlSlider ControlStepper ControlPotentiometer ControlColourPicker BuilderReader', cc.Node);
absent(ccui, 'ccui', 'RichElementImage RichElementCustomNode RelativeLayoutParameter VideoPlayer WebView', ccui.Widget);

Object.assign(global, { cc, ccui, ccs });
