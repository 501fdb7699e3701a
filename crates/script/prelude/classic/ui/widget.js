// `ccui.Widget`. Its touches are the engine's own node events, so scroll views and clipping deal with them as usual.
import { listen, unlisten } from '../../events/target.js';
import { unsupported } from '../../log.js';
import { frameNamed, frameOf } from '../assets.js';
import { cc, ccui, counted, define, keep, lacking, needless } from '../class.js';
import { Node, engine, holds } from '../node.js';

const PHASES = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];

/** The frame that a widget is given by a path, or by a name in the cache. @param {string} name @param {number} [kind] */
export const pictureOf = (name, kind) => (name && kind === Widget.PLIST_TEXTURE ? frameNamed(name) : frameOf(name));

/** Adds a child that is a part of a widget, and is not among its children for a game. @param {any} widget @param {any} part @param {number} [z] */
export function addPart(widget, part, z = 0) {
    Node.prototype.addChild.call(widget, Object.assign(part, { __isPart: true }), z);
    return part;
}

/** @type {import('../class.js').Method} */
function onTouch(event) {
    const phase = PHASES.indexOf(event.type), point = event.getLocation();
    if (event.target !== this || !this.__enabled) return;
    this[['__touchBeganPosition', '__touchMovePosition', '__touchEndPosition'][Math.min(phase, 2)]] = point;
    this.setHighlighted(phase < Widget.TOUCH_ENDED && holds(this, point));
    if (!this.__cancelled || phase === Widget.TOUCH_BEGAN) this.__touched(phase, point);
    this.__cancelled = phase === Widget.TOUCH_CANCELED;
}

export const Widget = (ccui.Widget = define(Node, {
    ctor() { this.attr({ cascadeOpacity: true, cascadeColor: true }); },
    getChildren() { return this.children.filter((/** @type {any} */ child) => !child.__isPart); },
    getChildrenCount() { return this.getChildren().length; },
    addProtectedChild(child, z) { addPart(this, child, z); },
    addNode(child, z, tag) { this.addChild(child, z, tag); },
    getWidgetParent() { return this.parent instanceof Widget ? this.parent : null; },
    getVirtualRenderer() { return this; },
    getVirtualRendererSize() { return this.__natural ?? this.getContentSize(); },

    /** While a widget follows its content, a size that it is given is only kept. */
    setContentSize(width, height) {
        this.__custom = cc.size(width, height);
        this.__resize();
    },
    setSize(size) { this.setContentSize(size); },
    getSize() { return this.getContentSize(); },
    getCustomSize() { return cc.size(this.__custom); },
    setWidth(width) { this.setContentSize(width, this.height); },
    setHeight(height) { this.setContentSize(this.width, height); },
    ignoreContentAdaptWithSize(follows) {
        this.__follows = follows;
        this.__resize();
    },
    isIgnoreContentAdaptWithSize() { return this.__follows; },
    __follows: true,
    __resize() {
        const size = (this.__follows && this.__natural) || this.__custom || this.__natural;
        if (size) engine.setContentSize.call(this, size);
        this.__arrange();
    },
    __arrange() {},
    __show() {},
    onEnter() {
        if (this.__share) this.setNormalizedPosition(this.__share);
        if (this.__sizePercent && this.parent) this.setContentSize(this.__sizePercent.x * this.parent.width, this.__sizePercent.y * this.parent.height);
        Node.prototype.onEnter.call(this);
    },
    setPositionPercent: Node.prototype.setNormalizedPosition,
    getPositionPercent: Node.prototype.getNormalizedPosition,
    getLeftBoundary() { return this.x - this.anchorX * this.width; },
    getBottomBoundary() { return this.y - this.anchorY * this.height; },
    getRightBoundary() { return this.getLeftBoundary() + this.width; },
    getTopBoundary() { return this.getBottomBoundary() + this.height; },
    getWorldPosition() { return this.convertToWorldSpaceAR(); },
    hitTest(point) { return holds(this, point); },
    __flip() { if (this.__painter) Object.assign(this.__painter, { _flipsX: this.__flippedX, _flipsY: this.__flippedY }); },

    isTouchEnabled() { return !!this.__hearsTouches; },
    setTouchEnabled(hears) {
        for (const type of PHASES) {
            if ((this.__hearsTouches = hears)) listen(this, type, onTouch, this, false, false);
            else unlisten(this, type, onTouch, this);
        }
    },
    setSwallowTouches(swallows) { engine._swallowTouches.call(this, swallows); },
    addTouchEventListener(callback, owner) { this.__onTouch = callback?.bind(owner); },
    addClickEventListener(callback) { this.__onClick = callback; },
    addEventListener(callback, owner) { this.__onEvent = callback?.bind(owner); },
    __touched(phase) {
        this.__onTouch?.(this, phase);
        if (phase === Widget.TOUCH_ENDED) this.__onClick?.(this);
    },
    ...needless('setSizeType setPositionType setPropagateTouchEvents setUnifySizeEnabled setLayoutComponentEnabled'),
    /** The copy is as the file has it. */
    clone() { return this.__rebuild?.() ?? unsupported('cloning a ccui.Widget that is not from Cocos Studio') ?? new Widget(); },
    ...lacking('ccui.Widget', 'setFocused'),
}, 'touchEnabled name'));
Object.defineProperty(Widget.prototype, '_emitter', { get() { return this; } });
keep(Widget, { enabled: true, bright: true, highlighted: false }, '__show');
keep(Widget, { flippedX: false, flippedY: false }, '__flip');
keep(Widget, { touchBeganPosition: null, touchMovePosition: null, touchEndPosition: null, sizePercent: null, layoutParameter: null, actionTag: 0, callbackName: null, callbackType: null });
Object.assign(Widget, counted('TOUCH_', 'BEGAN MOVED ENDED CANCELED'), counted('', 'LOCAL_TEXTURE PLIST_TEXTURE'), counted('SIZE_', 'ABSOLUTE PERCENT'), counted('POSITION_', 'ABSOLUTE PERCENT'));

/** @param {any} root @param {(node: any) => boolean} matches @returns {any} */
function seek(root, matches) {
    if (!root || matches(root)) return root ?? null;
    for (const child of root.getChildren()) {
        const found = seek(child, matches);
        if (found) return found;
    }
    return null;
}

/** @type {import('../class.js').Functions} */
const helper = {
    seekWidgetByName: (root, name) => seek(root, node => node.getName() === name),
    seekWidgetByTag: (root, tag) => seek(root, node => node.tag === tag),
    seekActionWidgetByActionTag: (root, tag) => seek(root, node => node.__actionTag === tag),
};
ccui.helper = helper;
