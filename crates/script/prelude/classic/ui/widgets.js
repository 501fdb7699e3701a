// The widgets that show a picture or a text, or take a choice.
import { listen } from '../../events/target.js';
import { cc, ccui, counted, creator, define, forward, keep, needless } from '../class.js';
import { LabelTTF, addLetters, bitmapLettering, gridLettering, lettering } from '../labels.js';
import { Node, attach, engine } from '../node.js';
import { Scale9Sprite, Sprite, addSprite, fillBar, slice } from '../sprites.js';
import { Widget, addPart, pictureOf } from './widget.js';

const { Type, SizeMode } = creator.Sprite;
const prepare = Widget.prototype.ctor;
ccui.Scale9Sprite = Scale9Sprite;

/** A widget whose own node shows a frame, whole or sliced. */
const Picture = define(Widget, {
    __isSliced: false,
    ctor() {
        prepare.call(this);
        addSprite(this, SizeMode.CUSTOM);
    },
    __frameNow() { return this.__frame; },
    __setFrame(frame) {
        this.attr({ __frame: frame, __natural: frame?.getOriginalSize() });
        this.__resize();
        this.__show();
    },
    __show() {
        if (this.__isSliced) slice(this.__painter, this.__frameNow(), this.__capInsets);
        else Object.assign(this.__painter, { type: Type.SIMPLE, spriteFrame: this.__frameNow() ?? null });
    },
    isScale9Enabled() { return this.__isSliced; },
    setScale9Enabled(isSliced) {
        this.ignoreContentAdaptWithSize(!(this.__isSliced = isSliced));
        this.__show();
    },
});
keep(Picture, { capInsets: null }, '__show');

export const ImageView = (ccui.ImageView = define(Picture, {
    ctor(name, kind) {
        Picture.prototype.ctor.call(this);
        if (name) this.loadTexture(name, kind);
    },
    loadTexture(name, kind) { this.__setFrame(pictureOf(name, kind)); },
    setTextureRect(rect) { this.__setFrame(new cc.SpriteFrame(this.__frame?.getTexture(), rect)); },
}));

const ZOOM_SECONDS = 0.05;

const Button = (ccui.Button = define(Picture, {
    ctor(...names) {
        Picture.prototype.ctor.call(this);
        this.attr({ __title: addPart(this, new LabelTTF('', 'Arial', 12)), touchEnabled: true, cascadeColor: false });
        this.loadTextures(...names);
    },
    loadTextures(normal, pressed, disabled, kind) {
        this.loadTexturePressed(pressed, kind);
        this.loadTextureDisabled(disabled, kind);
        this.loadTextureNormal(normal, kind);
    },
    loadTextureNormal(name, kind) { this.__setFrame(pictureOf(name, kind)); },
    loadTexturePressed(name, kind) { this.__pressed = pictureOf(name, kind); },
    loadTextureDisabled(name, kind) { this.__disabled = pictureOf(name, kind); },
    setCapInsetsNormalRenderer(middle) { this.setCapInsets(middle); },
    getTitleRenderer() { return this.__title; },
    getTitleText() { return this.__title.string; },
    setTitleText(text) {
        this.__title.string = text;
        if (!this.__frame) this.__natural = this.__title.getContentSize();
        this.__resize();
    },
    setEnabled(enabled) { this.attr({ __enabled: enabled, bright: enabled }); },
    /** With no picture for being pressed, it grows. */
    setHighlighted(isOn) {
        if (isOn === this.__highlighted) return;
        Widget.prototype.setHighlighted.call(this, isOn);
        if (this.__pressed && !this.__pressedActionEnabled) return;
        if (isOn) this.__rest = cc.p(this.scaleX, this.scaleY);
        this.stopAction(this.__zooming);
        if (isOn) this.__zooming = this.runAction(cc.scaleBy(ZOOM_SECONDS, 1 + this.__zoomScale));
        else this.setScale(this.__rest.x, this.__rest.y);
    },
    __frameNow() { return (!this.__bright ? this.__disabled : this.__highlighted && this.__pressed) || this.__frame; },
    __show() {
        Picture.prototype.__show.call(this);
        this.__painter.setState(Number(!this.__bright && !this.__disabled));
    },
    __arrange() { this.__title.setPosition(this.width / 2, this.height / 2); },
    ...needless('setCapInsetsPressedRenderer setCapInsetsDisabledRenderer'),
}, 'titleText'));
keep(Button, { pressedActionEnabled: false, zoomScale: 0.1 });
forward(Button, '__title', 'titleFontSize:fontSize titleFontName:fontName titleColor:fillStyle');

const CheckBox = (ccui.CheckBox = define(Picture, {
    /** The original's order, or a box, a cross and their kind. */
    ctor(...names) {
        Picture.prototype.ctor.call(this);
        this.attr({ __cross: addPart(this, new Sprite()), touchEnabled: true });
        if (names.length === 2 || typeof names[2] === 'number') this.loadTextures(names[0], '', names[1], '', '', names[2]);
        else this.loadTextures(...names);
    },
    loadTextures(box, pressed, cross, disabled, _disabledCross, kind) {
        this.loadTextureBackGroundSelected(pressed, kind);
        this.loadTextureBackGroundDisabled(disabled, kind);
        this.loadTextureFrontCross(cross, kind);
        this.loadTextureBackGround(box, kind);
    },
    loadTextureBackGround: Button.prototype.loadTextureNormal,
    loadTextureBackGroundSelected: Button.prototype.loadTexturePressed,
    loadTextureBackGroundDisabled: Button.prototype.loadTextureDisabled,
    loadTextureFrontCross(name, kind) { this.__cross.setSpriteFrame(pictureOf(name, kind)); },
    setSelectedState(isOn) { this.setSelected(isOn); },
    getSelectedState() { return this.__selected; },
    __frameNow: Button.prototype.__frameNow,
    __show() {
        Picture.prototype.__show.call(this);
        this.__cross.attr({ visible: this.__selected, x: this.width / 2, y: this.height / 2 });
    },
    __touched(phase) {
        if (phase === Widget.TOUCH_ENDED) {
            this.setSelected(!this.__selected);
            this.__onEvent?.(this, this.__selected ? CheckBox.EVENT_SELECTED : CheckBox.EVENT_UNSELECTED);
        }
        Widget.prototype.__touched.call(this, phase);
    },
    ...needless('loadTextureFrontCrossDisabled'),
}));
keep(Object.assign(CheckBox, counted('EVENT_', 'SELECTED UNSELECTED')), { selected: false }, '__show');

const LoadingBar = (ccui.LoadingBar = define(ImageView, {
    ctor(name, percent = 100) {
        ImageView.prototype.ctor.call(this, name);
        this.setPercent(percent);
    },
    __show() {
        this.__painter.spriteFrame = this.__frame ?? null;
        fillBar(this.__painter, false, this.__direction, (this.__percent = cc.clampf(this.__percent, 0, 100)) / 100);
    },
}));
keep(Object.assign(LoadingBar, counted('TYPE_', 'LEFT RIGHT')), { percent: 100, direction: 0 }, '__show');

const Slider = (ccui.Slider = define(Picture, {
    ctor(bar, ball, kind) {
        Picture.prototype.ctor.call(this);
        this.attr({ __progress: addPart(this, new LoadingBar()), __ball: addPart(this, new Sprite()), touchEnabled: true });
        this.loadSlidBallTextureNormal(ball, kind);
        this.loadBarTexture(bar, kind);
    },
    loadBarTexture: ImageView.prototype.loadTexture,
    loadProgressBarTexture(name, kind) { this.__progress.loadTexture(name, kind); },
    loadSlidBallTextureNormal(name, kind) { this.__ball.setSpriteFrame(pictureOf(name, kind)); },
    loadSlidBallTextures(normal, _pressed, _disabled, kind) { this.loadSlidBallTextureNormal(normal, kind); },
    __arrange() {
        const percent = (this.__percent = cc.clampf(this.__percent, 0, 100));
        this.__progress.attr({ __follows: false, percent, x: this.width / 2, y: this.height / 2 });
        this.__progress.setContentSize(this.getContentSize());
        this.__ball.setPosition((this.width * percent) / 100, this.height / 2);
    },
    __touched(phase, point) {
        if (phase < Widget.TOUCH_ENDED) {
            this.setPercent((100 * this.convertToNodeSpace(point).x) / this.width);
            this.__onEvent?.(this, Slider.EVENT_PERCENT_CHANGED);
        }
        Widget.prototype.__touched.call(this, phase);
    },
    ...needless('loadSlidBallTexturePressed loadSlidBallTextureDisabled'),
}));
keep(Object.assign(Slider, { EVENT_PERCENT_CHANGED: 0 }), { percent: 0 }, '__arrange');

/** A label sizes the node itself. @type {import('../class.js').Functions} */
const texts = {
    setText(text) { this.setString(text); },
    getStringValue() { return this.getString(); },
    getStringLength() { return this.getString().length; },
    __resize() {},
};

ccui.Text = define(Widget, {
    ctor(text, name, size) {
        prepare.call(this);
        addLetters.call(this, text, name, size);
    },
    ...lettering,
    ...texts,
    __resize() { this.setDimensions((!this.__follows && this.__custom) || cc.size()); },
    setTextAreaSize(size) {
        this.__custom = size;
        this.ignoreContentAdaptWithSize(false);
    },
    getTextAreaSize: lettering.getDimensions,
    setTextHorizontalAlignment: lettering.setHorizontalAlignment, getTextHorizontalAlignment: lettering.getHorizontalAlignment,
    setTextVerticalAlignment: lettering.setVerticalAlignment, getTextVerticalAlignment: lettering.getVerticalAlignment,
    setTextColor: lettering.setFontFillColor, getTextColor: lettering.getFontFillColor,
    enableOutline: lettering.enableStroke,
    disableEffect() {
        this.disableStroke();
        this.disableShadow();
    },
    ...needless('setTouchScaleChangeEnabled'),
}, 'string fontName fontSize textAlign:HorizontalAlignment verticalAlign:VerticalAlignment');

ccui.TextBMFont = define(Widget, {
    ctor(text, file) {
        prepare.call(this);
        this.__painter = attach(this, 'cc.Label');
        if (file) this.setFntFile(file);
        this.setString(text ?? '');
    },
    ...bitmapLettering,
    ...texts,
}, 'string');

ccui.TextAtlas = define(Widget, { ctor: gridLettering.initWithString, setProperty: gridLettering.initWithString, ...gridLettering, ...texts }, 'string');

const TextField = (ccui.TextField = define(Widget, {
    ctor(placeholder = '', _name, fontSize = 20) {
        prepare.call(this);
        // The engine's edit box lays its labels out about its node's anchor.
        const sheet = addPart(this, Object.assign(new Widget(), { anchorX: 0, anchorY: 0 }));
        this.__box = attach(sheet, 'cc.EditBox');
        for (const name of ['textLabel', 'placeholderLabel']) this.__box[name] = addPart(sheet, Object.assign(new LabelTTF('', 'Arial', fontSize), { anchorX: 0, anchorY: 1, verticalAlign: cc.VERTICAL_TEXT_ALIGNMENT_CENTER })).__painter;
        Object.assign(this.__box, { placeholder, maxLength: -1, inputMode: creator.EditBox.InputMode.SINGLE_LINE });
        this.setContentSize(Math.max(this.__box.placeholderLabel.node.width, 10 * fontSize), 1.5 * fontSize);
        ['editing-did-began', 'editing-did-ended', 'text-changed'].forEach((type, event) => listen(sheet, type, () => this.__onEvent?.(this, event), undefined, false, false));
    },
    __arrange() {
        const { node: sheet } = this.__box, { width, height } = this;
        sheet.setContentSize(width, height);
        for (const label of sheet.children) label.attr({ width, height, y: height });
    },
    setMaxLengthEnabled(isOn) { if (!isOn) this.__box.maxLength = -1; },
    setPasswordEnabled(isOn) { this.__box.inputFlag = creator.EditBox.InputFlag[isOn ? 'PASSWORD' : 'DEFAULT']; },
    attachWithIME() { this.__box.focus(); },
    didNotSelectSelf() { this.__box.blur(); },
    setTouchEnabled(hears) { this.__box.enabled = hears; },
    ...needless('setFontName setPasswordStyleText setTextHorizontalAlignment setTextVerticalAlignment'),
}));
forward(Object.assign(TextField, counted('EVENT_', 'ATTACH_WITH_IME DETACH_WITH_IME INSERT_TEXT DELETE_BACKWARD')), '__box', 'string placeHolder:placeholder maxLength fontSize textColor:fontColor placeHolderColor:placeholderFontColor');

ccui.RichElementText = define(cc.Class, {
    ctor(_tag, color, _opacity, text, _name, size) {
        const escaped = String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
        Object.assign(this, { __size: size ?? color.fontSize, __markup: `<color=${cc.colorToHex(color.fillStyle ?? color)}><size=${size ?? color.fontSize}>${escaped}</size></color>` });
    },
});

ccui.RichText = define(Widget, {
    __gap: 0,
    ctor() {
        prepare.call(this);
        // The engine's rich text lays its pieces out about its node's anchor.
        this.attr({ __elements: [], __sheet: addPart(this, new Node()) });
        this.__rich = Object.assign(attach(this.__sheet, 'cc.RichText'), { string: '', handleTouchEvent: false });
    },
    pushBackElement(element) { this.insertElement(element, this.__elements.length); },
    insertElement(element, index) {
        this.__elements.splice(index, 0, element);
        this.formatText();
    },
    removeElement(which) {
        this.__elements = this.__elements.filter((/** @type {any} */ element, /** @type {number} */ index) => element !== which && index !== which);
        this.formatText();
    },
    setVerticalSpace(gap) { this.__gap = gap; },
    formatText() {
        const size = Math.max(1, ...this.__elements.map((/** @type {any} */ element) => element.__size ?? 0)), room = !this.__follows && this.__custom;
        Object.assign(this.__rich, { maxWidth: room ? room.width : 0, lineHeight: size * 1.15 + this.__gap, string: this.__elements.map((/** @type {any} */ element) => element.__markup ?? '').join('') });
        engine.setContentSize.call(this, room || this.__sheet.getContentSize());
        this.__sheet.y = this.height - this.__sheet.height;
    },
    __resize() { this.formatText(); },
    onEnter() {
        Widget.prototype.onEnter.call(this);
        this.formatText();
    },
    ...needless('setLineBreakOnSpace'),
});
