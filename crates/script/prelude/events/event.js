// The objects that listeners are given.
import { engineTypes } from '../binding/classes.js';
import { extend } from '../language/objects.js';
import { setClassName } from '../language/registry.js';
import { Vec2 } from '../math/vec2.js';

/** @import { XY } from '../math/value-type.js' */

/** Points "in view" are measured from the top. @param {XY} point */
const inView = ({ x, y }) => new Vec2(x, engineTypes['cc.view'].prototype.getDesignResolutionSize().height - y);

/** @param {string} name @param {any} type @param {Function | undefined} base @param {object} statics @param {Record<string, any> & ThisType<any>} methods */
function define(name, type, base, statics, methods) {
    if (base) extend(type, base);
    Object.assign(Object.assign(type, statics).prototype, methods);
    setClassName(name, type);
}

/** What touches and the mouse share. Each has a `_point` and a `_prevPoint`. @type {Record<string, Function> & ThisType<any>} */
const pointerMethods = {
    getLocation() { return new Vec2(this._point); },
    getLocationX() { return this._point.x; },
    getLocationY() { return this._point.y; },
    getLocationInView() { return inView(this._point); },
    getPreviousLocation() { return new Vec2(this._prevPoint); },
    getDelta() { return new Vec2(this.getDeltaX(), this.getDeltaY()); },
    getDeltaX() { return this._point.x - this._prevPoint.x; },
    getDeltaY() { return this._point.y - this._prevPoint.y; },
};

/** @constructor @param {number} [x] @param {number} [y] @param {number} [id] */
export function Touch(x, y, id) {
    this._id = id;
    this._point = new Vec2(x, y);
    this._prevPoint = new Vec2(x, y);
    this._startPoint = new Vec2(x, y);
}
define('cc.Touch', Touch, undefined, {}, {
    ...pointerMethods,
    getID() { return this._id; },
    getStartLocation() { return new Vec2(this._startPoint); },
    getStartLocationInView() { return inView(this._startPoint); },
    getPreviousLocationInView() { return inView(this._prevPoint); },
    /** @param {number} id @param {number} x @param {number} y */
    setTouchInfo(id, x, y) {
        Object.assign(this, { _id: id, _prevPoint: this._point, _point: new Vec2(x, y) });
    },
});

/** @constructor @param {string} type @param {boolean} [bubbles] */
export function Event(type, bubbles) {
    this.type = type;
    this.bubbles = !!bubbles;
    this.target = null;
    this.currentTarget = null;
    this.eventPhase = 0;
    this._propagationStopped = false;
    this._propagationImmediateStopped = false;
}
define('cc.Event', Event, undefined, {
    NO_TYPE: 'no_type', TOUCH: 'touch', MOUSE: 'mouse', KEYBOARD: 'keyboard', ACCELERATION: 'acceleration',
    NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3,
}, {
    stopPropagation() { this._propagationStopped = true; },
    stopPropagationImmediate() { this._propagationImmediateStopped = true; },
    isStopped() { return this._propagationStopped || this._propagationImmediateStopped; },
    getCurrentTarget() { return this.currentTarget; },
    getType() { return this.type; },
});

/** @this {any} @param {string} type @param {boolean} [bubbles] */
function EventCustom(type, bubbles) {
    Event.call(this, type, bubbles);
    this.detail = null;
}
define('cc.Event.EventCustom', EventCustom, Event, {}, {
    /** @param {unknown} data */
    setUserData(data) { this.detail = data; },
    getUserData() { return this.detail; },
    getEventName() { return this.type; },
});

/** @this {any} @param {Touch[]} [touches] @param {boolean} [bubbles] */
export function EventTouch(touches = [], bubbles) {
    Event.call(this, 'touch', bubbles);
    Object.assign(this, { _eventCode: 0, _touches: touches, touch: touches[0] ?? null, currentTouch: touches[0] ?? null });
}
define('cc.Event.EventTouch', EventTouch, Event, { MAX_TOUCHES: 5, BEGAN: 0, MOVED: 1, ENDED: 2, CANCELED: 3 }, {
    ...pointerMethods,
    getEventCode() { return this._eventCode; },
    getTouches() { return this._touches; },
    getID() { return this.touch?.getID() ?? null; },
    getStartLocation() { return new Vec2(this.touch?._startPoint); },
    /** @param {number} x @param {number} y */
    setLocation(x, y) { this.touch?.setTouchInfo(this.touch.getID(), x, y); },
});
for (const point of ['_point', '_prevPoint']) {
    Object.defineProperty(EventTouch.prototype, point, { get() { return this.touch?.[point] ?? new Vec2(); } });
}

/** @this {any} @param {number} [eventType] @param {boolean} [bubbles] */
export function EventMouse(eventType, bubbles) {
    Event.call(this, 'mouse', bubbles);
    Object.assign(this, { _eventType: eventType, _button: 0, _point: new Vec2(), _prevPoint: new Vec2(), _scroll: new Vec2() });
}
define('cc.Event.EventMouse', EventMouse, Event, {
    DOWN: 1, UP: 2, MOVE: 3, SCROLL: 4,
    BUTTON_LEFT: 0, BUTTON_MIDDLE: 1, BUTTON_RIGHT: 2, BUTTON_4: 3, BUTTON_5: 4, BUTTON_6: 5, BUTTON_7: 6, BUTTON_8: 7,
}, {
    ...pointerMethods,
    getButton() { return this._button; },
    getScrollX() { return this._scroll.x; },
    getScrollY() { return this._scroll.y; },
    /** @param {number | null} button */
    setButton(button) { this._button = button; },
    /** @param {number} x @param {number} y */
    setLocation(x, y) { this._point = new Vec2(x, y); },
    /** @param {number} x @param {number} y */
    setScrollData(x, y) { this._scroll = new Vec2(x, y); },
});

/** @this {any} @param {number} keyCode @param {boolean} isPressed @param {boolean} [bubbles] */
export function EventKeyboard(keyCode, isPressed, bubbles) {
    Event.call(this, 'keyboard', bubbles);
    Object.assign(this, { keyCode, isPressed });
}
define('cc.Event.EventKeyboard', EventKeyboard, Event, {}, {});

Object.assign(Event, { EventCustom, EventTouch, EventMouse, EventKeyboard });
