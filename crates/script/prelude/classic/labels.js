// Labels. Every one is a node with the engine's label on it.
import { assetAt, fontFiles, frameOf } from './assets.js';
import { Class, cc, creatable, creator, define, forward, keep, needless } from './class.js';
import { Node, attach, blending } from './node.js';
import { Sprite } from './sprites.js';

const { Overflow } = creator.Label;
/** A line's height as a share of the font size, as browsers give it for the common fonts. */
const LINE = 1.15;
const { getColor, setColor } = Node.prototype;

/** @type {import('./class.js').Functions} */
const strings = {
    getString() { return this.__painter.string; },
    setString(text) { this.__painter.string = String(text); },
};

/** What `cc.LabelTTF` and `ccui.Text` share. @type {import('./class.js').Functions} */
export const lettering = {
    ...strings,
    getFontName() { return this.__fontName; },
    setFontName(name) {
        const file = /\.ttf$/i.test(name) ? name : fontFiles.get(name);
        Object.assign(this.__painter, { fontFamily: (this.__fontName = name), font: file ? assetAt(file) : null });
    },
    getFontSize() { return this.__painter.fontSize; },
    setFontSize(fontSize) { Object.assign(this.__painter, { fontSize, lineHeight: this.__lineHeight ?? Math.round(fontSize * LINE - 1e-9) }); },
    getLineHeight() { return this.__painter.lineHeight; },
    setLineHeight(height) { this.__painter.lineHeight = this.__lineHeight = height; },
    getDimensions() { return cc.size(this.__room); },
    setDimensions(width, height) {
        const room = (this.__room = cc.size(width, height));
        if (room.width) Node.prototype.setContentSize.call(this, room);
        this.__painter.overflow = !room.width ? Overflow.NONE : room.height ? Overflow.CLAMP : Overflow.RESIZE_HEIGHT;
    },
    getHorizontalAlignment() { return this.__painter.horizontalAlign; },
    setHorizontalAlignment(align) { this.__painter.horizontalAlign = align; },
    getVerticalAlignment() { return this.__painter.verticalAlign; },
    setVerticalAlignment(align) { this.__painter.verticalAlign = align; },
    /** The letters have a colour of their own, which the node's multiplies. */
    setFontFillColor(fill) {
        const tint = this.getColor();
        this.__fill = cc.color(fill);
        lettering.setColor.call(this, tint);
    },
    getFontFillColor() { return cc.color(this.__fill ?? cc.color.WHITE); },
    getColor() { return this.__fill ? cc.color(this.__tint) : getColor.call(this); },
    setColor(tint) {
        const fill = this.__fill;
        this.__tint = tint;
        setColor.call(this, fill ? cc.color((tint.r * fill.r) / 255, (tint.g * fill.g) / 255, (tint.b * fill.b) / 255) : tint);
    },
    enableStroke(color, width) { Object.assign((this.__outline ??= attach(this, 'cc.LabelOutline')), { enabled: true, color, width }); },
    disableStroke() { if (this.__outline) this.__outline.enabled = false; },
    /** It takes a colour, an offset and a blur, or an offset's two numbers, an opacity and a blur. */
    enableShadow(a = cc.color.BLACK, b = cc.size(2, -2), c = 0, d = 0) {
        const [color, offset, blur] = typeof a === 'number' ? [cc.color(128, 128, 128, (c || 0.5) * 255), cc.p(a, b), d] : [a, cc.p(b.x ?? b.width, b.y ?? b.height), c];
        Object.assign((this.__shadow ??= attach(this, 'cc.LabelShadow')), { enabled: true, color, offset, blur });
    },
    disableShadow() { if (this.__shadow) this.__shadow.enabled = false; },
};

/** @type {import('./class.js').Method} */
export function addLetters(text, name, size, room, across, down) {
    this.__painter ??= attach(this, 'cc.Label');
    lettering.setFontName.call(this, name || 'Arial');
    lettering.setFontSize.call(this, Number(size) || 16);
    Object.assign(this.__painter, { horizontalAlign: across ?? cc.TEXT_ALIGNMENT_LEFT, verticalAlign: down ?? cc.VERTICAL_TEXT_ALIGNMENT_TOP });
    if (room) lettering.setDimensions.call(this, room);
    this.__painter.string = String(text ?? '');
    return true;
}

cc.FontDefinition = define(Class, { fontName: 'Arial', fontSize: 12, ctor(fields) { Object.assign(this, fields); } });

export const LabelTTF = (cc.LabelTTF = define(Node, {
    ctor(text, name, ...rest) {
        if (name instanceof cc.FontDefinition) this.initWithStringAndTextDefinition(text, name);
        else addLetters.call(this, text, name, ...rest);
    },
    initWithString: addLetters,
    initWithStringAndTextDefinition(text, font) {
        addLetters.call(this, text, font.fontName, font.fontSize, cc.size(font.boundingWidth, font.boundingHeight), font.textAlign, font.verticalAlign);
        if (font.fillStyle) this.setFontFillColor(font.fillStyle);
        if (font.strokeEnabled) this.enableStroke(font.strokeStyle ?? cc.color.WHITE, font.lineWidth ?? 1);
        if (font.shadowEnabled) this.enableShadow(font.shadowOffsetX ?? 0, font.shadowOffsetY ?? 0, font.shadowOpacity, font.shadowBlur);
        this.attr({ fontWeight: font.fontWeight, fontStyle: font.fontStyle });
        return true;
    },
    setTextDefinition(font) { this.initWithStringAndTextDefinition(this.getString(), font); },
    __restyle() {
        Object.assign(this.__painter, { enableBold: /bold|[6-9]00/.test(this.__fontWeight), enableItalic: /italic|oblique/.test(this.__fontStyle) });
        if (this.__strokeStyle && this.__lineWidth) this.enableStroke(this.__strokeStyle, this.__lineWidth);
    },
    getBoundingWidth() { return this.getDimensions().width; },
    setBoundingWidth(width) { this.setDimensions(width, this.getDimensions().height); },
    getBoundingHeight() { return this.getDimensions().height; },
    setBoundingHeight(height) { this.setDimensions(this.getDimensions().width, height); },
    ...lettering,
    ...blending,
}, 'string fontName fontSize textAlign:HorizontalAlignment verticalAlign:VerticalAlignment fillStyle:FontFillColor boundingWidth boundingHeight'));
keep(creatable(LabelTTF, 'createWithFontDefinition'), { fontWeight: 'normal', fontStyle: 'normal', strokeStyle: null, lineWidth: 0 }, '__restyle');

/** What `cc.LabelBMFont` and `ccui.TextBMFont` share. @type {import('./class.js').Functions} */
export const bitmapLettering = {
    ...strings,
    getFntFile() { return this.__file; },
    setFntFile(file) {
        const font = assetAt((this.__file = file));
        if (font) Object.assign(this.__painter, { font, fontSize: font.fontSize, lineHeight: font.lineHeight });
    },
};

const LabelBMFont = (cc.LabelBMFont = define(Node, {
    ctor(...args) {
        this.attr({ __painter: attach(this, 'cc.Label'), cascadeOpacity: true, cascadeColor: true });
        LabelBMFont.prototype.initWithString.apply(this, args);
    },
    initWithString(text, file, width, align) {
        if (file) this.setFntFile(file);
        this.setAlignment(align ?? 0);
        this.setBoundingWidth(width);
        return !strings.setString.call(this, text ?? '');
    },
    setBoundingWidth(width) { lettering.setDimensions.call(this, width > 0 ? width : 0, 0); },
    getBoundingWidth() { return this.__room.width; },
    setCString: strings.setString,
    ...bitmapLettering,
    ...blending,
    ...needless('setLineBreakWithoutSpace'),
}, 'string boundingWidth textAlign:Alignment'));
forward(LabelBMFont, '__painter', 'alignment:horizontalAlign');

/** What `cc.LabelAtlas` and `ccui.TextAtlas` share: a sprite for each letter, from a grid in one image. @type {import('./class.js').Functions} */
export const gridLettering = {
    initWithString(text, file, width, height, first) {
        this.attr({ __grid: { texture: frameOf(file)?.getTexture(), width, height, first: String(first).charCodeAt(0) }, __letters: this.__letters ?? [], cascadeOpacity: true, cascadeColor: true });
        return !gridLettering.setString.call(this, text ?? '');
    },
    getString() { return this.__text ?? ''; },
    setString(text) {
        const { texture, width, height, first } = this.__grid ?? {}, letters = this.__letters;
        this.__text = text = String(text);
        if (!texture) return;
        const columns = Math.floor(texture.width / width);
        while (letters.length > text.length) letters.pop().removeFromParent();
        for (let at = 0; at < text.length; at++) {
            const cell = text.charCodeAt(at) - first, letter = (letters[at] ??= Object.assign(new Sprite(), { __isPart: true }));
            letter.initWithTexture(cell < 0 ? null : texture, cc.rect((cell % columns) * width, Math.floor(cell / columns) * height, width, height));
            letter.setPosition((at + 0.5) * width, height / 2);
            if (!letter.parent) this.addChild(letter);
        }
        Node.prototype.setContentSize.call(this, text.length * width, height);
    },
};

cc.LabelAtlas = define(Node, {
    ctor(...args) {
        Node.prototype.ctor.call(this);
        gridLettering.initWithString.apply(this, args);
    },
    ...gridLettering,
}, 'string');
