// The controls of the `gui` module: buttons and switches.
import { cc, define, keep } from './class.js';
import { ClippingNode } from './effects.js';
import { LabelTTF } from './labels.js';
import { Node, hearTouches, holds, isInSight } from './node.js';
import { Scale9Sprite } from './sprites.js';

/** @param {string} prefix @param {string} names */
const bits = (prefix, names) => Object.fromEntries(names.split(' ').map((name, bit) => [prefix + name, 1 << bit]));
Object.assign(cc, bits('CONTROL_STATE_', 'NORMAL HIGHLIGHTED DISABLED SELECTED'),
    bits('CONTROL_EVENT_', 'TOUCH_DOWN TOUCH_DRAG_INSIDE TOUCH_DRAG_OUTSIDE TOUCH_DRAG_ENTER TOUCH_DRAG_EXIT TOUCH_UP_INSIDE TOUCH_UP_OUTSIDE TOUCH_CANCEL VALUECHANGED'));

const Control = (cc.Control = define(Node, {
    ctor() { this.attr({ __targets: [], cascadeOpacity: true }); },
    onEnter() {
        hearTouches(this);
        Node.prototype.onEnter.call(this);
    },
    addTargetWithActionForControlEvents(owner, callback, events) { this.__targets.push({ owner, callback, events }); },
    removeTargetWithActionForControlEvents(owner, callback, events) {
        for (const target of this.__targets) if ((!owner || target.owner === owner) && (!callback || target.callback === callback)) target.events &= ~events;
    },
    sendActionsForControlEvents(event) {
        for (const { owner, callback, events } of this.__targets.slice()) if (events & event) callback.call(owner, this, event);
    },
    getState() { return !this.__enabled ? cc.CONTROL_STATE_DISABLED : this.__highlighted ? cc.CONTROL_STATE_HIGHLIGHTED : cc.CONTROL_STATE_NORMAL; },
    isTouchInside(touch) { return holds(this, touch.getLocation()); },
    needsLayout() {},
    __began(point) {
        if (!this.__enabled || !isInSight(this) || !holds(this, point)) return false;
        this.setHighlighted(true);
        this.sendActionsForControlEvents(cc.CONTROL_EVENT_TOUCH_DOWN);
        return true;
    },
    __moved(point) {
        const was = this.__highlighted, is = holds(this, point);
        if (is !== was) this.setHighlighted(is);
        this.sendActionsForControlEvents(cc[`CONTROL_EVENT_TOUCH_DRAG_${is ? (was ? 'INSIDE' : 'ENTER') : was ? 'EXIT' : 'OUTSIDE'}`]);
    },
    __ended(point) {
        const event = !point ? 'CANCEL' : holds(this, point) ? 'UP_INSIDE' : 'UP_OUTSIDE';
        this.setHighlighted(false);
        this.sendActionsForControlEvents(cc[`CONTROL_EVENT_TOUCH_${event}`]);
    },
}, 'state'));
keep(Control, { enabled: true, selected: false, highlighted: false }, 'needsLayout');

const ZOOM = 1.1, ZOOM_SECONDS = 0.05;

const ControlButton = (cc.ControlButton = define(Control, {
    /** It takes a label and a background, a background alone, or a title with its font's name and size. */
    ctor(first, second, fontSize) {
        Control.prototype.ctor.call(this);
        const label = second instanceof Node ? first : new LabelTTF(typeof first === 'string' ? first : '', second, fontSize ?? 30);
        const background = [second, first].find(part => part instanceof Node) ?? new Scale9Sprite();
        this.attr({ __label: label, __margins: cc.size(24, 12), __Title: { 1: label.getString() }, __TitleColor: { 1: label.color }, __BackgroundSprite: {} });
        this.addChild(label, 1);
        this.setBackgroundSpriteForState(background, cc.CONTROL_STATE_NORMAL);
    },
    setMargins(across, down) {
        this.__margins = cc.size(across, down);
        this.needsLayout();
    },
    getTitleLabelForState() { return this.__label; },
    setBackgroundSpriteFrameForState(frame, state) { this.setBackgroundSpriteForState(new Scale9Sprite(frame), state); },
    /** Only the backgrounds take it. */
    setColor(color) {
        Node.prototype.setColor.call(this, color);
        for (const sprite of Object.values(this.__BackgroundSprite)) sprite.color = color;
    },
    setHighlighted(isOn) {
        Control.prototype.setHighlighted.call(this, isOn);
        this.stopAction(this.__zooming);
        if (this.__zoomOnTouchDown) this.__zooming = this.runAction(cc.scaleTo(ZOOM_SECONDS, isOn ? ZOOM : 1));
    },
    needsLayout() {
        const state = this.getState(), label = this.__label, shown = this.getBackgroundSpriteForState(state), preferred = this.__preferredSize;
        label.attr({ string: this.getTitleForState(state), color: this.getTitleColorForState(state), anchorX: 0.5, anchorY: 0.5 });
        const fitted = cc.size(label.width + 2 * this.__margins.width, label.height + 2 * this.__margins.height);
        const size = preferred ? cc.size(preferred.width || label.width, preferred.height || label.height) : this.__adjustBackgroundImage ? fitted : shown.getContentSize();
        this.setContentSize(Math.max(size.width, label.width), Math.max(size.height, label.height));
        for (const part of this.children) if (part.__isBackground && !Object.values(this.__BackgroundSprite).includes(part)) part.visible = false;
        for (const sprite of Object.values(this.__BackgroundSprite)) {
            if (!sprite.parent) this.addChild(sprite);
            sprite.attr({ __isBackground: true, visible: sprite === shown, anchorX: 0.5, anchorY: 0.5, x: this.width / 2, y: this.height / 2, width: size.width, height: size.height });
        }
        label.setPosition(this.width / 2, this.height / 2);
    },
    ...Object.assign({}, ...['Title', 'TitleColor', 'BackgroundSprite'].map(name => /** @type {import('./class.js').Functions} */ ({
        [`get${name}ForState`](state) { return this[`__${name}`][state] ?? this[`__${name}`][cc.CONTROL_STATE_NORMAL]; },
        [`set${name}ForState`](given, state) {
            this[`__${name}`][state] = given;
            this.needsLayout();
        },
    }))),
}));
keep(ControlButton, { preferredSize: null, adjustBackgroundImage: true, zoomOnTouchDown: true }, 'needsLayout');

const SLIDE_SECONDS = 0.2;

cc.ControlSwitch = define(Control, {
    __isOn: true,
    /** The two sides lie on either hand of the thumb, and slide with it behind the mask. */
    ctor(mask, on, off, thumb, onLabel, offLabel) {
        Control.prototype.ctor.call(this);
        const { width, height } = mask, clip = Object.assign(new ClippingNode(mask), { alphaThreshold: 0.5 }), room = on.width / 2 + thumb.width / 4;
        this.attr({ width, height, __track: new Node(), __thumb: thumb, __ends: [thumb.width / 2, on.width] });
        mask.setPosition(width / 2, height / 2);
        for (const [part, x] of [[on, -on.width / 2], [off, off.width / 2], [onLabel, -room], [offLabel, room]]) {
            if (part) this.__track.addChild(Object.assign(part, { x }));
        }
        clip.addChild(this.__track);
        [clip, thumb].forEach(part => this.addChild(part));
        this.__slide(0);
    },
    isOn() { return this.__isOn; },
    setOn(isOn, isAnimated) {
        this.__isOn = !!isOn;
        this.__slide(isAnimated ? SLIDE_SECONDS : 0);
        this.sendActionsForControlEvents(cc.CONTROL_EVENT_VALUECHANGED);
    },
    __slide(seconds) {
        const to = cc.p(this.__ends[Number(this.__isOn)], this.height / 2);
        for (const part of [this.__track, this.__thumb]) {
            part.stopAllActions();
            if (seconds) part.runAction(cc.moveTo(seconds, to));
            else part.setPosition(to);
        }
    },
    __moved() { this.__wasDragged = true; },
    __ended(point) {
        const isOn = this.__wasDragged && point ? this.convertToNodeSpace(point).x > this.width / 2 : !this.__isOn;
        this.attr({ __wasDragged: false, highlighted: false });
        if (point) this.setOn(isOn, true);
    },
});
