// Layouts, and the views that scroll, which are the engine's own scroll and page views.
import { listen } from '../../events/target.js';
import { unsupported } from '../../log.js';
import { Class, cc, ccui, counted, creator, define, forward, keep, needless } from '../class.js';
import { Node, attach } from '../node.js';
import { Widget, addPart } from './widget.js';
import { ImageView } from './widgets.js';

/** Far below any z that a game gives a child. */
const BACK = -30000;

ccui.Margin = define(Class, { ctor(left = 0, top = 0, right = 0, bottom = 0) { Object.assign(this, typeof left === 'object' ? left : { left, top, right, bottom }); } });
const Parameter = (ccui.LinearLayoutParameter = define(Class, {
    setMargin(...args) { this.__margin = new ccui.Margin(...args); },
    getMargin() { return this.__margin ?? new ccui.Margin(); },
}));
keep(Object.assign(Parameter, counted('', 'NONE LEFT TOP RIGHT BOTTOM CENTER_VERTICAL CENTER_HORIZONTAL')), { gravity: 0 });
/** For each gravity, how far across a line a child sits. */
const SHARES = [0, 0, 0, 1, 1, 0.5, 0.5];

/** Puts children in a line from a box's top left. @param {any} box @param {any[]} children @param {boolean} isColumn @param {(child: any) => number} shareOf @param {number} gap */
function lineUp(box, children, isColumn, shareOf, gap) {
    let along = 0;
    for (const child of children) {
        const { left, top, right, bottom } = child.__layoutParameter?.getMargin() ?? new ccui.Margin();
        const x = left + (isColumn ? shareOf(child) * (box.width - child.width) : along), y = top + (isColumn ? along : shareOf(child) * (box.height - child.height));
        child.setPosition(x + child.anchorX * child.width, box.height - y - (1 - child.anchorY) * child.height);
        along += gap + (isColumn ? top + child.height + bottom : left + child.width + right);
    }
}

const Layout = (ccui.Layout = define(Widget, {
    __follows: false,
    ctor() {
        Widget.prototype.ctor.call(this);
        this.setAnchorPoint(0, 0);
    },
    addChild(child, z, tag) {
        Node.prototype.addChild.call(this, child, z, tag);
        this.__arrange();
    },
    removeChild(child, cleansUp) {
        Node.prototype.removeChild.call(this, child, cleansUp);
        this.__arrange();
    },
    onEnter() {
        Widget.prototype.onEnter.call(this);
        this.__arrange();
    },
    requestDoLayout() { this.__arrange(); },
    forceDoLayout() { this.__arrange(); },
    isClippingEnabled() { return !!this.__mask?.enabled; },
    setClippingEnabled(clips) { if (clips || this.__mask) (this.__mask ??= attach(this, 'cc.Mask')).enabled = clips; },
    setBackGroundColor(color, end) { this.attr({ __start: color, __end: end, backGroundColorType: this.__backGroundColorType }); },
    getBackGroundColor() { return this.__start ?? cc.color.WHITE; },
    __image() { return (this.__picture ??= addPart(this, new ImageView(), BACK + 1)); },
    setBackGroundImage(name, kind) {
        this.__image().loadTexture(name, kind);
        this.__arrange();
    },
    setBackGroundImageScale9Enabled(isSliced) { this.__image().setScale9Enabled(isSliced); },
    setBackGroundImageCapInsets(middle) { this.__image().setCapInsets(middle); },
    setBackGroundImageColor(color) { this.__image().color = color; },
    setBackGroundImageOpacity(opacity) { this.__image().opacity = opacity; },
    removeBackGroundImage() { this.setBackGroundImage(''); },
    __arrange() {
        const kind = this.__backGroundColorType, type = this.__layoutType, start = this.getBackGroundColor();
        if (kind) this.__ground ??= addPart(this, new cc.LayerGradient(), BACK);
        this.__ground?.attr({
            visible: !!kind, width: this.width, height: this.height, opacity: this.__backGroundColorOpacity, vector: this.__backGroundColorVector,
            startColor: start, endColor: (kind === Layout.BG_COLOR_GRADIENT && this.__end) || start,
        });
        this.__picture?.setContentSize(this.getContentSize());
        this.__picture?.setPosition(this.width / 2, this.height / 2);
        if (type === Layout.RELATIVE) unsupported('a relative ccui.Layout');
        else if (type) lineUp(this.__inner ?? this, this.getChildren(), type === Layout.LINEAR_VERTICAL, child => SHARES[child.__layoutParameter?.gravity ?? 0], 0);
    },
    ...needless('setClippingType'),
}, 'clippingEnabled'));
keep(Layout, { layoutType: 0, backGroundColorType: 0, backGroundColorOpacity: 255, backGroundColorVector: { x: 0, y: -1 } }, '__arrange');
Object.assign(Layout, counted('BG_COLOR_', 'NONE SOLID GRADIENT'), counted('', 'ABSOLUTE LINEAR_VERTICAL LINEAR_HORIZONTAL RELATIVE'), counted('CLIPPING_', 'STENCIL SCISSOR'));

for (const [name, layoutType] of [['VBox', Layout.LINEAR_VERTICAL], ['HBox', Layout.LINEAR_HORIZONTAL]]) {
    ccui[name] = define(Layout, {
        __layoutType: layoutType,
        ctor(size) {
            Layout.prototype.ctor.call(this);
            if (size) this.setContentSize(size);
        },
    });
}

const EVENTS = 'scroll-to-top scroll-to-bottom scroll-to-left scroll-to-right scrolling bounce-top bounce-bottom bounce-left bounce-right';

const ScrollView = (ccui.ScrollView = define(Layout, {
    __component: 'cc.ScrollView', __events: EVENTS,
    ctor() {
        Layout.prototype.ctor.call(this);
        this.__inner = addPart(this, new Layout());
        this.__view = Object.assign(attach(this, this.__component), { content: this.__inner, elastic: false, horizontal: false });
        this.setClippingEnabled(true);
        this.__events.split(' ').forEach((/** @type {string} */ type, /** @type {number} */ event) => listen(this, type, () => this.__onEvent?.(this, event), undefined, false, false));
    },
    addChild(child, z, tag) {
        this.__inner.addChild(child, z, tag);
        this.__arrange();
    },
    removeChild(child, cleansUp) {
        this.__inner.removeChild(child, cleansUp);
        this.__arrange();
    },
    removeAllChildren(cleansUp) {
        this.__inner.removeAllChildren(cleansUp);
        this.__arrange();
    },
    getChildren() { return this.__inner.getChildren(); },
    getInnerContainer() { return this.__inner; },
    getInnerContainerSize() { return this.__inner.getContentSize(); },
    /** It is never smaller than the view, and its top stays where it is. */
    setInnerContainerSize({ width, height }) {
        const inner = this.__inner, above = inner.y + inner.height - (this.__height ?? 0);
        inner.setContentSize(Math.max(width, this.width), Math.max(height, (this.__height = this.height)));
        inner.y = Math.min(this.height + above - inner.height, 0);
    },
    getInnerContainerPosition() { return this.__inner.getPosition(); },
    setInnerContainerPosition(point) { this.__inner.setPosition(point); },
    getDirection() { return Number(this.__view.vertical) + 2 * Number(this.__view.horizontal); },
    setDirection(direction) {
        Object.assign(this.__view, { vertical: !!(direction & 1), horizontal: !!(direction & 2) });
        this.__arrange();
    },
    setTouchEnabled(hears) { this.__view.enabled = hears; },
    isTouchEnabled() { return this.__view.enabled; },
    stopAutoScroll() { this.__view.stopAutoScroll(); },
    scrollToPercentVertical(percent, seconds, slows) { this.__view.scrollToPercentVertical(1 - percent / 100, seconds, slows); },
    scrollToPercentHorizontal(percent, seconds, slows) { this.__view.scrollToPercentHorizontal(percent / 100, seconds, slows); },
    jumpToPercentVertical(percent) { this.scrollToPercentVertical(percent, 0); },
    jumpToPercentHorizontal(percent) { this.scrollToPercentHorizontal(percent, 0); },
    __arrange() {
        this.setInnerContainerSize(this.__inner);
        Layout.prototype.__arrange.call(this);
    },
    ...Object.assign({}, ...'Top Bottom Left Right TopLeft TopRight BottomLeft BottomRight'.split(' ').map(end => /** @type {import('../class.js').Functions} */ ({
        [`scrollTo${end}`](seconds, slows) { this.__view[`scrollTo${end}`](seconds, slows); },
        [`jumpTo${end}`]() { this.__view[`scrollTo${end}`](0); },
    }))),
    setScrollBarEnabled: isOn => isOn && unsupported("a ccui.ScrollView's bars"),
}, 'direction'));
forward(ScrollView, '__view', 'bounceEnabled:elastic inertiaScrollEnabled:inertia');
Object.assign(ScrollView, counted('DIR_', 'NONE VERTICAL HORIZONTAL BOTH'), counted('EVENT_', EVENTS.toUpperCase().replaceAll('-', '_')));

/** For each of a list's gravities, how far across it an item sits. */
const LIST_SHARES = [0, 1, 0.5, 0, 1, 0.5];

const ListView = (ccui.ListView = define(ScrollView, {
    __selectedIndex: -1,
    ctor() {
        this.__items = [];
        ScrollView.prototype.ctor.call(this);
        ['touchstart', 'touchend'].forEach((type, event) => listen(this, type, (/** @type {any} */ { target }) => {
            this.__selectedIndex = this.__items.findIndex((/** @type {any} */ item) => Reflect.apply(creator.Node.prototype.isChildOf, target, [item]));
            if (this.__selectedIndex >= 0) this.__onItem?.(this, event);
        }, undefined, false, false));
    },
    addEventListener(callback, owner) { this.__onItem = callback?.bind(owner); },
    getCurSelectedIndex() { return this.__selectedIndex; },
    getItems() { return this.__items; },
    getItem(index) { return this.__items[index] ?? null; },
    getIndex(item) { return this.__items.indexOf(item); },
    insertCustomItem(item, index) {
        this.__items.splice(index, 0, item);
        ScrollView.prototype.addChild.call(this, item);
    },
    pushBackCustomItem(item) { this.insertCustomItem(item, this.__items.length); },
    setItemModel(model) { this.__model = model; },
    pushBackDefaultItem() { this.pushBackCustomItem(this.__model.clone()); },
    addChild(item) { this.pushBackCustomItem(item); },
    removeChild(item, cleansUp) {
        this.__items = this.__items.filter((/** @type {any} */ other) => other !== item);
        ScrollView.prototype.removeChild.call(this, item, cleansUp);
    },
    removeItem(index) { this.removeChild(this.__items[index]); },
    removeLastItem() { this.removeItem(this.__items.length - 1); },
    removeAllChildren(cleansUp) {
        this.__items = [];
        ScrollView.prototype.removeAllChildren.call(this, cleansUp);
    },
    removeAllItems() { this.removeAllChildren(); },
    refreshView() { this.__arrange(); },
    requestRefreshView() { this.__arrange(); },
    doLayout() { this.__arrange(); },
    __arrange() {
        const isColumn = this.__view.vertical, side = isColumn ? 'height' : 'width', gap = this.__itemsMargin;
        this.setInnerContainerSize({ width: 0, height: 0, [side]: this.__items.reduce((/** @type {number} */ sum, /** @type {any} */ item) => sum + item[side] + gap, -gap) });
        Layout.prototype.__arrange.call(this);
        lineUp(this.__inner, this.__items, isColumn, () => LIST_SHARES[this.__gravity], gap);
    },
}));
keep(ListView, { itemsMargin: 0, gravity: 0 }, '__arrange');
Object.assign(ListView, counted('GRAVITY_', 'LEFT RIGHT CENTER_HORIZONTAL TOP BOTTOM CENTER_VERTICAL'), counted('ON_SELECTED_ITEM_', 'START END'), { EVENT_SELECTED_ITEM: 0 });

ccui.PageView = Object.assign(define(ListView, {
    __component: 'cc.PageView', __events: 'page-turning',
    ctor() {
        ListView.prototype.ctor.call(this);
        this.setDirection(ScrollView.DIR_HORIZONTAL);
    },
    addEventListener: Widget.prototype.addEventListener,
    insertCustomItem(page, index) {
        page.setContentSize(this.getContentSize());
        ListView.prototype.insertCustomItem.call(this, page, index);
        this.__view.insertPage(page, index);
    },
    removeChild(page, cleansUp) {
        ListView.prototype.removeChild.call(this, page, cleansUp);
        if (this.__view.getPages().includes(page)) this.__view.removePage(page);
    },
    removeAllChildren(cleansUp) { for (const page of this.__items) this.removeChild(page, cleansUp); },
    addPage(page) { this.pushBackCustomItem(page); },
    insertPage(page, index) { this.insertCustomItem(page, index); },
    removePage(page) { this.removeChild(page); },
    removePageAtIndex: ListView.prototype.removeItem,
    removeAllPages: ListView.prototype.removeAllItems,
    getPages: ListView.prototype.getItems,
    getPage: ListView.prototype.getItem,
    scrollToPage(index) { this.__view.scrollToPage(index); },
    setCurrentPageIndex(index) { this.__view.scrollToPage(index, 0); },
    setCurPageIndex(index) { this.setCurrentPageIndex(index); },
    getCurrentPageIndex() { return this.__view.getCurrentPageIndex(); },
    getCurPageIndex() { return this.getCurrentPageIndex(); },
}), { EVENT_TURNING: 0 });
