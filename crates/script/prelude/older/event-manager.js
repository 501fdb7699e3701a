// `cc.eventManager` and `cc.EventListener`. The engine decides whose turn it is, and this finds the callback.
import { addMembers, engineTypes } from '../binding/classes.js';
import { NODES, kindOf } from '../binding/tables.js';
import { Event, EventKeyboard } from '../events/event.js';
import { entries, global, service } from '../host.js';
import { error, unsupported } from '../log.js';

const watchers = service('watchers');
// A classic node has none of these under its own prototype.
const { isChildOf, pauseSystemEvents, resumeSystemEvents } = engineTypes['cc.Node'].prototype;
const KINDS = { UNKNOWN: 0, TOUCH_ONE_BY_ONE: 1, TOUCH_ALL_AT_ONCE: 2, KEYBOARD: 3, MOUSE: 4, ACCELERATION: 6, CUSTOM: 8 };

/** Listeners with a fixed priority, by their numbers. The others hang from their nodes. @type {Map<number, any>} */
const fixed = new Map();
/** @param {any} node @returns {Map<number, any>} */
const listenersOn = node => (node ? (node.__watchers ??= new Map()) : fixed);

/** @constructor */
function EventListener() {}
Object.assign(EventListener, KINDS, {
    /** Every member but `event` becomes the listener's own. @param {Record<string, any>} description */
    create({ event, ...members }) {
        if (!event || !Object.values(KINDS).includes(event)) throw new TypeError('cc.EventListener.create: `event` must be a kind of listener.');
        return Object.assign(new EventListener(), members, { _type: event });
    },
});

addMembers(EventListener.prototype, {
    _id: 0,
    _node: null,
    _priority: 0,
    _isEnabled: true,
    _swallows: false,
    _sync() { watchers.set(this._id, this._isEnabled, this._swallows, this._priority); },
    get swallowTouches() { return this._swallows; },
    set swallowTouches(swallows) { this.setSwallowTouches(swallows); },
    /** @param {boolean} swallows */
    setSwallowTouches(swallows) { Object.assign(this, { _swallows: !!swallows })._sync(); },
    isSwallowTouches() { return this._swallows; },
    /** @param {boolean} enabled */
    setEnabled(enabled) { Object.assign(this, { _isEnabled: !!enabled })._sync(); },
    isEnabled() { return this._isEnabled; },
    checkAvailable() { return this._type !== KINDS.TOUCH_ONE_BY_ONE || !!this.onTouchBegan; },
    clone() { return Object.assign(new EventListener(), this, { _id: 0, _node: null, _isEnabled: true }); },
    // Native builds count references, and games that ran there too call these.
    retain() {},
    release() {},
});

/** @type {Record<string, string>} */
const CALLBACKS = {
    touchstart: 'Began', touchmove: 'Moved', touchend: 'Ended', touchcancel: 'Cancelled',
    mousedown: 'onMouseDown', mouseup: 'onMouseUp', mousemove: 'onMouseMove', mousewheel: 'onMouseScroll',
    keydown: 'onKeyPressed', keyup: 'onKeyReleased',
};

/** The touches that no listener has swallowed. @type {WeakSet<object>} */
const unswallowed = new WeakSet();

/** The name of a listener's callback for an event, and what it is given before the event. @param {number} kind @param {string} type @param {any} event @returns {any[]} */
function callOf(kind, type, event) {
    switch (kind) {
        case KINDS.TOUCH_ONE_BY_ONE: return [`onTouch${CALLBACKS[type]}`, event.touch];
        case KINDS.TOUCH_ALL_AT_ONCE:
            unswallowed.add(event.touch);
            return [`onTouches${CALLBACKS[type]}`, event.getTouches().filter((/** @type {object} */ touch) => unswallowed.has(touch))];
        case KINDS.KEYBOARD: return [CALLBACKS[type], event.keyCode];
        case KINDS.MOUSE: return [CALLBACKS[type]];
        default: return ['callback'];
    }
}

/** It answers 1 if the listener claims the touch, plus 2 if it stops the event. @param {any} node @param {number} id @param {string} type @param {any} data */
entries.callWatcher = (node, id, type, data) => {
    const listener = listenersOn(node).get(id);
    if (!listener) return 0;
    const event = listener._type === KINDS.KEYBOARD ? new (/** @type {any} */ (EventKeyboard))(data, type === 'keydown') : data;
    event.currentTarget = node ?? null;
    const [name, ...first] = callOf(listener._type, type, event);
    return Number(!!listener[name]?.(...first, event)) + 2 * Number(!!event.isStopped?.());
};

/** The listeners of a kind, or of a custom event, or all. @param {number | string} [kind] @returns {any[]} */
const listenersOf = kind => watchers.list(kind).map((/** @type {any[]} */ [node, id]) => listenersOn(node).get(id)).filter(Boolean);

/** @param {any} listener */
function removeListener(listener) {
    if (!listener?._id) return;
    watchers.remove(listener._id);
    listenersOn(listener._node).delete(listener._id);
    Object.assign(listener, { _id: 0, _node: null });
}

let isEnabled = true;

const eventManager = {
    /** @param {any} listener One, or what describes one. @param {any} where A node, or a fixed priority. */
    addListener(listener, where) {
        const node = typeof where === 'object' ? where?._ownerNode ?? where : null;
        if (node ? kindOf(node.__handle ?? -1) !== NODES : !Number(where)) throw new TypeError('cc.eventManager.addListener needs a node, or a priority other than 0.');
        if (!(listener instanceof EventListener)) listener = global.cc.EventListener.create(listener);
        if (listener._id && listener._node?.isValid !== false) return error('cc.eventManager.addListener: the listener has been added already.');
        if (!listener.checkAvailable()) return error('cc.eventManager.addListener: a one-by-one touch listener needs onTouchBegan.');
        if (listener._type === KINDS.ACCELERATION) return unsupported('the accelerometer') ?? listener;
        const id = watchers.add(listener._type === KINDS.CUSTOM ? String(listener.eventName) : listener._type, node);
        listenersOn(node).set(id, Object.assign(listener, { _id: id, _node: node, _priority: node ? 0 : Number(where) }));
        listener._sync();
        return listener;
    },
    /** @param {string} eventName @param {Function} callback */
    addCustomListener: (eventName, callback) => eventManager.addListener({ event: KINDS.CUSTOM, eventName, callback }, 1),
    removeListener,
    /** @param {any} which A kind of listener, or a node. @param {boolean} [below] Whether those of the nodes below it go too. */
    removeListeners(which, below) {
        const isOn = (/** @type {any} */ { _node: node }) => node === which || (below && node && isChildOf.call(node, which));
        listenersOf().filter(typeof which === 'number' ? listener => listener._type === which : isOn).forEach(removeListener);
    },
    removeCustomListeners: (/** @type {string} */ name) => listenersOf(String(name)).forEach(removeListener),
    removeAllListeners: () => listenersOf().forEach(removeListener),
    hasEventListener: (/** @type {string} */ name) => listenersOf(String(name)).length > 0,
    /** @param {any} listener @param {number} priority */
    setPriority(listener, priority) { Object.assign(listener, { _priority: priority })._sync(); },
    pauseTarget: (/** @type {any} */ node, /** @type {boolean} */ below) => pauseSystemEvents.call(node, below),
    resumeTarget: (/** @type {any} */ node, /** @type {boolean} */ below) => resumeSystemEvents.call(node, below),
    setEnabled: (/** @type {boolean} */ enabled) => watchers.setEnabled((isEnabled = !!enabled)),
    isEnabled: () => isEnabled,
    dispatchEvent: (/** @type {any} */ event) => watchers.tell(event.type, event),
    /** @param {string} name @param {unknown} [detail] */
    dispatchCustomEvent(name, detail) {
        eventManager.dispatchEvent(Object.assign(new (/** @type {any} */ (Event).EventCustom)(name), { detail }));
    },
};

Object.assign(global.cc, { eventManager, EventListener });
