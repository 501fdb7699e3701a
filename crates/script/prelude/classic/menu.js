// `cc.Menu` and its items.
import { cc, creator, define, keep } from './class.js';
import { LabelTTF } from './labels.js';
import { Layer } from './layers.js';
import { Node, hearTouches, holds, isInSight } from './node.js';
import { Sprite } from './sprites.js';

const PADDING = 5, ZOOM = 1.2, ZOOM_SECONDS = 0.1;

/** @param {any} item @param {unknown[]} args Whatever of these is a function is the callback, and its owner comes next. */
function prepare(item, args) {
    const at = args.findIndex(arg => typeof arg === 'function');
    item.attr({ cascadeOpacity: true, cascadeColor: true });
    if (at >= 0) item.setCallback(args[at], args[at + 1]);
}

/** Puts a child in another's place, at the item's corner. @param {any} item @param {string} field @param {any} child */
function replace(item, field, child) {
    if (item[field] === child) return;
    item.removeChild(item[field]);
    item[field] = child;
    child?.setAnchorPoint(0, 0);
    if (child) item.addChild(child, 0);
}

const MenuItem = (cc.MenuItem = define(Node, {
    __isSelected: false,
    ctor(...args) { prepare(this, args); },
    setCallback(callback, owner) { this.attr({ __callback: callback, __owner: owner }); },
    setTarget(callback, owner) { this.setCallback(callback, owner); },
    initWithCallback(callback, owner) { return !this.setCallback(callback, owner); },
    rect() { return cc.rect(this.x - this.width * this.anchorX, this.y - this.height * this.anchorY, this.width, this.height); },
    isSelected() { return this.__isSelected; },
    selected() { this.__isSelected = true; this.__show(); },
    unselected() { this.__isSelected = false; this.__show(); },
    activate() {
        const callback = typeof this.__callback === 'string' ? this.__owner[this.__callback] : this.__callback;
        if (this.__enabled) callback?.call(this.__owner, this);
    },
    __show() {},
}));
keep(MenuItem, { enabled: true }, '__show');

const MenuItemLabel = (cc.MenuItemLabel = define(MenuItem, {
    __wasEnabled: true,
    ctor(label, ...args) {
        prepare(this, args);
        if (label) this.setLabel(label);
    },
    initWithLabel(label, ...args) { return !MenuItemLabel.prototype.ctor.call(this, label, ...args); },
    getLabel() { return this.__label; },
    setLabel(label) {
        replace(this, '__label', label);
        this.setContentSize(label.getContentSize());
    },
    getString() { return this.__label.getString(); },
    setString(text) {
        this.__label.setString(text);
        this.setLabel(this.__label);
    },
    __show() {
        if (this.__enabled === this.__wasEnabled) return;
        if (!this.__enabled) this.__enabledColor = this.color;
        this.attr({ __wasEnabled: this.__enabled, color: this.__enabled ? this.__enabledColor : this.__disabledColor });
    },
    /** @param {number} [factor] Without one, it is at rest at once. */
    __zoom(factor) {
        if (!this.__enabled) return;
        if (!this.__zooming || (factor === ZOOM && this.__zooming.isDone())) this.__restScale = this.scale;
        this.stopAction(this.__zooming);
        if (factor) this.__zooming = this.runAction(cc.scaleTo(ZOOM_SECONDS, this.__restScale * factor));
        else this.scale = this.__restScale;
    },
    selected() { MenuItem.prototype.selected.call(this); this.__zoom(ZOOM); },
    unselected() { MenuItem.prototype.unselected.call(this); this.__zoom(1); },
    activate() { this.__zoom(); MenuItem.prototype.activate.call(this); },
}, 'label string'));
keep(MenuItemLabel, { disabledColor: creator.color(126, 126, 126) });

const font = { name: 'Arial', size: 32 };
const MenuItemFont = (cc.MenuItemFont = define(MenuItemLabel, {
    ctor(text, ...args) { MenuItemLabel.prototype.ctor.call(this, new LabelTTF(text, font.name, font.size), ...args); },
    getFontSize() { return this.__label.fontSize; },
    setFontSize(fontSize) { this.setLabel(Object.assign(this.__label, { fontSize })); },
    getFontName() { return this.__label.fontName; },
    setFontName(fontName) { this.setLabel(Object.assign(this.__label, { fontName })); },
}, 'fontSize fontName'));
Object.assign(MenuItemFont, {
    fontSize: () => font.size, setFontSize: (/** @type {number} */ size) => void (font.size = size),
    fontName: () => font.name, setFontName: (/** @type {string} */ name) => void (font.name = name),
});

cc.MenuItemAtlasFont = define(MenuItemLabel, {
    ctor(...args) { MenuItemLabel.prototype.ctor.call(this, new cc.LabelAtlas(...args.slice(0, 5)), ...args.slice(5)); },
});

const STATES = ['Normal', 'Selected', 'Disabled'];
const MenuItemSprite = (cc.MenuItemSprite = define(MenuItem, {
    ctor(...args) {
        prepare(this, args);
        STATES.forEach((state, at) => args[at] instanceof Node && (at < 2 || typeof args[1] !== 'function') && this[`set${state}Image`](args[at]));
    },
    __show() {
        const shown = (!this.__enabled ? this.__Disabled : this.__isSelected && this.__Selected) || this.__Normal;
        for (const image of [this.__Normal, this.__Selected, this.__Disabled]) image?.setVisible(image === shown);
    },
    ...Object.assign({}, ...STATES.map(state => /** @type {import('./class.js').Functions} */ ({
        [`get${state}Image`]() { return this[`__${state}`] ?? null; },
        [`set${state}Image`](image) {
            // One sprite may be given for several states.
            if (!image?.parent || image.parent !== this) replace(this, `__${state}`, image);
            if (image && state === 'Normal') this.setContentSize(image.getContentSize());
            this.__show();
        },
        [`set${state}SpriteFrame`](frame) { this[`set${state}Image`](new Sprite(frame)); },
    }))),
}, 'normalImage selectedImage disabledImage'));

cc.MenuItemImage = define(MenuItemSprite, {
    ctor(...args) { MenuItemSprite.prototype.ctor.apply(this, args.map((arg, at) => (at < 3 && arg && (typeof arg === 'string' || arg instanceof cc.SpriteFrame) ? new Sprite(arg) : arg))); },
});

cc.MenuItemToggle = define(MenuItem, {
    ctor(...args) {
        const end = args.findIndex(arg => !(arg instanceof MenuItem));
        prepare(this, args);
        this.subItems = args.slice(0, end < 0 ? args.length : end);
        if (this.subItems.length) this.setSelectedIndex(0);
    },
    getSubItems() { return this.subItems; },
    setSubItems(items) { this.subItems = items; },
    getSelectedIndex() { return this.__index; },
    setSelectedIndex(index) {
        this.removeChild(this.__item, false);
        this.addChild((this.__item = this.subItems[(this.__index = index)]), 0);
        this.setContentSize(this.__item.getContentSize());
        this.__item.setPosition(this.width / 2, this.height / 2);
    },
    getSelectedItem() { return this.__item; },
    selectedItem() { return this.__item; },
    selected() { MenuItem.prototype.selected.call(this); this.__item.selected(); },
    unselected() { MenuItem.prototype.unselected.call(this); this.__item.unselected(); },
    activate() {
        if (this.__enabled) this.setSelectedIndex((this.__index + 1) % this.subItems.length);
        MenuItem.prototype.activate.call(this);
    },
    __show() { for (const item of this.subItems) item.enabled = this.__enabled; },
}, 'selectedIndex');

/** Centres of things of these lengths, side by side about 0. @param {number[]} lengths @param {number} gap */
function centres(lengths, gap) {
    let edge = -lengths.reduce((sum, length) => sum + length + gap, -gap) / 2;
    return lengths.map(length => (edge += length + gap) - gap - length / 2);
}

/** @param {any[]} items @param {any[]} counts @returns {any[][]} */
function grouped(items, counts) {
    const rest = items.slice();
    return counts.flat().map(count => rest.splice(0, count));
}

const Menu = (cc.Menu = define(Layer, {
    ctor(...items) {
        Layer.prototype.ctor.call(this);
        this.attr({ x: this.width / 2, y: this.height / 2, cascadeOpacity: true, cascadeColor: true });
        Menu.prototype.initWithArray.call(this, items.flat());
    },
    initWithArray(items) { return !items?.filter(Boolean).forEach((/** @type {any} */ item, /** @type {number} */ z) => this.addChild(item, z)); },
    onEnter() {
        hearTouches(this);
        Layer.prototype.onEnter.call(this);
    },
    onExit() {
        this.__choose(null);
        this.__isTracking = false;
        Layer.prototype.onExit.call(this);
    },
    alignItemsVertically() { this.alignItemsVerticallyWithPadding(PADDING); },
    alignItemsHorizontally() { this.alignItemsHorizontallyWithPadding(PADDING); },
    alignItemsVerticallyWithPadding(gap) {
        centres(this.children.map((/** @type {any} */ item) => item.height * item.scaleY), gap).forEach((y, at) => this.children[at].setPosition(0, 0 - y));
    },
    alignItemsHorizontallyWithPadding(gap) {
        centres(this.children.map((/** @type {any} */ item) => item.width * item.scaleX), gap).forEach((x, at) => this.children[at].setPosition(x, 0));
    },
    alignItemsInColumns(...counts) {
        const rows = grouped(this.children, counts), heights = rows.map(row => Math.max(0, ...row.map(item => item.height))), { width } = cc.winSize;
        centres(heights, PADDING).forEach((y, at) => rows[at].forEach((item, column, row) => {
            item.setPosition((width * (column + 1)) / (row.length + 1) - width / 2, (heights[at] - item.height) / 2 - y);
        }));
    },
    alignItemsInRows(...counts) {
        const columns = grouped(this.children, counts), widths = columns.map(column => Math.max(0, ...column.map(item => item.width)));
        centres(widths, 2 * PADDING).forEach((x, at) => {
            centres(columns[at].map(item => item.height), 2 * PADDING).forEach((y, row) => columns[at][row].setPosition(x, 0 - y));
        });
    },
    __choose(point) {
        const item = point && this.children.findLast((/** @type {any} */ each) => each instanceof MenuItem && each.isEnabled() && holds(each, point));
        if (item === this.__chosen) return;
        this.__chosen?.unselected();
        (this.__chosen = item)?.selected();
    },
    __began(point) {
        if (this.__isTracking || !this.__enabled || !isInSight(this)) return false;
        this.__choose(point);
        return (this.__isTracking = !!this.__chosen);
    },
    __moved(point) { if (this.__isTracking) this.__choose(point); },
    __ended(point) {
        const item = this.__chosen;
        this.__choose(null);
        this.__isTracking = false;
        if (point) item?.activate();
    },
}));
keep(Menu, { enabled: true });
