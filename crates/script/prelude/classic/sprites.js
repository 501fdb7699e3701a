// Sprites of each kind. Every one is a node with the engine's sprite on it.
import { Texture, frameNamed, frameOf, textureOf } from './assets.js';
import { cc, creatable, creator, define, forward, keep, needless } from './class.js';
import { Node, attach, blending } from './node.js';

const { Type, SizeMode, FillType } = creator.Sprite;

/** @param {any} node @param {number} [sizeMode] */
export function addSprite(node, sizeMode = SizeMode.RAW) {
    const sprite = (node.__painter = attach(node, 'cc.Sprite'));
    sprite.sizeMode = sizeMode;
    sprite.trim = false;
    return sprite;
}

/** @type {any} */
let white;
/** What a sprite with a rectangle and no texture shows. */
function blank() {
    if (!white) (white = new Texture()).initWithData(new Uint8Array(4).fill(255), Texture.PixelFormat.RGBA8888, 1, 1);
    return white;
}

/** @type {import('./class.js').Method} */
function show(source, rect, isRotated) {
    return !!((this.__painter ?? addSprite(this)).spriteFrame = frameOf(source, rect, isRotated)) || !source;
}

export const Sprite = (cc.Sprite = define(Node, {
    ctor: show, initWithFile: show, initWithTexture: show, initWithSpriteFrame: show,
    init(...args) { return !args[0] || show.apply(this, args); },
    initWithSpriteFrameName(name) { return show.call(this, frameNamed(name)); },
    setSpriteFrame(frame) { show.call(this, typeof frame === 'string' ? frameNamed(frame) : frame); },
    getSpriteFrame() { return this.__painter.spriteFrame; },
    setDisplayFrame(frame) { this.setSpriteFrame(frame); },
    displayFrame() { return this.getSpriteFrame(); },
    isFrameDisplayed(frame) { return this.getSpriteFrame() === frame; },
    setDisplayFrameWithAnimationName(name, index) { this.setSpriteFrame(cc.animationCache.getAnimation(name).getFrames()[index].getSpriteFrame()); },
    getTexture() { return this.getSpriteFrame()?.getTexture() ?? null; },
    setTexture(texture) { show.call(this, texture); },
    getTextureRect() { return this.getSpriteFrame()?.getRect() ?? cc.rect(); },
    setTextureRect(rect, isRotated, size) { show.call(this, new cc.SpriteFrame(this.getTexture() ?? blank(), rect, isRotated, undefined, size)); },
    isTextureRectRotated() { return !!this.getSpriteFrame()?.isRotated(); },
    textureLoaded: () => true,
    ...blending,
}, 'texture textureRectRotated'));
creatable(Sprite, 'createWithTexture createWithSpriteFrame').createWithSpriteFrameName = (/** @type {string} */ name) => new Sprite(`#${name}`);
forward(Sprite, '__painter', 'flippedX:_flipsX flippedY:_flipsY');

/** The engine batches all sprites, so this only gives its blend to its children. */
const Batch = (cc.SpriteBatchNode = define(Node, {
    ctor(texture) {
        Node.prototype.ctor.call(this);
        this.__texture = textureOf(texture);
    },
    addChild(child, z, tag) {
        if (this.__blend) child.setBlendFunc?.(this.__blend);
        Node.prototype.addChild.call(this, child, z, tag);
    },
    setBlendFunc(src, dst) {
        this.__blend = typeof src === 'object' ? src : { src, dst };
        for (const child of this.children) child.setBlendFunc?.(this.__blend);
    },
    getBlendFunc: blending.getBlendFunc,
    getDescendants() { return this.children; },
    removeChildAtIndex(index, cleansUp) { this.removeChild(this.children[index], cleansUp); },
    ...needless('increaseAtlasCapacity'),
}));
keep(creatable(Batch, 'createWithTexture'), { texture: null });
cc.ParticleBatchNode = Batch;

/**
 * Has a sprite stretch a frame's middle.
 * @param {any} sprite @param {any} frame @param {any} [middle] From the top left of the untrimmed picture. With no area, it is a third of each side.
 */
export function slice(sprite, frame, middle) {
    sprite.type = Type.SLICED;
    if (!frame) return void (sprite.spriteFrame = null);
    const whole = frame.getOriginalSize(), { width, height } = frame.getRect(), offset = frame.getOffset();
    if (!middle?.width && !middle?.height) middle = cc.rect(whole.width / 3, whole.height / 3, whole.width / 3, whole.height / 3);
    const left = Math.max(middle.x - (whole.width - width) / 2 - offset.x, 0), top = Math.max(middle.y - (whole.height - height) / 2 + offset.y, 0);
    sprite.spriteFrame = Object.assign(frame.clone(), {
        insetLeft: left, insetTop: top, insetRight: Math.max(width - left - middle.width, 0), insetBottom: Math.max(height - top - middle.height, 0),
    });
    return middle;
}

export const Scale9Sprite = (cc.Scale9Sprite = define(Node, {
    ctor(source, rect, middle) {
        addSprite(this, SizeMode.CUSTOM);
        const frame = typeof source === 'string' && cc.spriteFrameCache.getSpriteFrame(source);
        if (source) Scale9Sprite.prototype.initWithFile.call(this, frame || source, rect, middle);
    },
    initWithFile(source, rect, middle) { return this.initWithSpriteFrame(frameOf(source, middle && rect), middle ?? rect); },
    initWithSpriteFrameName(name, middle) { return this.initWithSpriteFrame(frameNamed(name), middle); },
    initWithSpriteFrame(frame, middle) {
        this.__frame = frame;
        if (frame && !this.width && !this.height) this.setContentSize(frame.getOriginalSize());
        this.setCapInsets(middle);
        return !!frame;
    },
    setSpriteFrame(frame, middle) { this.initWithSpriteFrame(typeof frame === 'string' ? frameNamed(frame) : frame, middle ?? this.__middle); },
    setCapInsets(middle) { this.__middle = slice(this.__painter, this.__frame, middle); },
    getCapInsets() { return cc.rect(this.__middle); },
    getOriginalSize() { return this.__frame?.getOriginalSize() ?? cc.size(); },
    setPreferredSize(size) { this.setContentSize(size); },
    getPreferredSize() { return this.getContentSize(); },
    setScale9Enabled(isSliced) { this.__painter.type = isSliced ? Type.SLICED : Type.SIMPLE; },
    isScale9Enabled() { return this.__painter.type === Type.SLICED; },
    setState(state) { this.__painter.setState(state); },
    ...blending,
}, 'capInsets preferredSize'));
Object.assign(creatable(Scale9Sprite, 'createWithSpriteFrame createWithSpriteFrameName'), { state: { NORMAL: 0, GRAY: 1 } });
for (const side of ['Left', 'Top', 'Right', 'Bottom']) {
    const name = `inset${side}`;
    /** @type {import('./class.js').Functions} */
    const { get, set } = {
        get() { return this.__painter.spriteFrame?.[name] ?? 0; },
        set(inset) {
            const frame = this.__painter.spriteFrame;
            // A frame that is on show is not looked at again until it is given anew.
            if (frame) this.__painter.spriteFrame = Object.assign(frame, { [name]: inset });
        },
    };
    Object.defineProperty(Object.assign(Scale9Sprite.prototype, { [`getInset${side}`]: get, [`setInset${side}`]: set }), name, { get, set });
}

/** Has a sprite show a stretch of itself, along one axis. @param {any} sprite @param {boolean} isUpright @param {number} from @param {number} share */
export const fillBar = (sprite, isUpright, from, share) =>
    Object.assign(sprite, { type: Type.FILLED, fillType: isUpright ? FillType.VERTICAL : FillType.HORIZONTAL, fillStart: from * (1 - share), fillRange: share });

const ProgressTimer = (cc.ProgressTimer = define(Node, {
    ctor(sprite) {
        addSprite(this);
        this.setSprite(sprite);
    },
    initWithSprite(sprite) { return !this.setSprite(sprite); },
    getSprite() { return this.__sprite ?? null; },
    setSprite(sprite) {
        this.__painter.spriteFrame = (this.__sprite = sprite)?.getSpriteFrame() ?? null;
        if (sprite) this.attr({ color: sprite.color, opacity: sprite.opacity });
        this.__fill();
    },
    setReverseProgress(isReversed) { this.setReverseDirection(isReversed); },
    __fill() {
        const share = (this.__percentage = cc.clampf(this.__percentage, 0, 100)) / 100, axis = this.__barChangeRate.x ? 'x' : 'y';
        if (this.__type === ProgressTimer.TYPE_BAR) fillBar(this.__painter, axis === 'y', this.__midpoint[axis], share);
        else Object.assign(this.__painter, { type: Type.FILLED, fillType: FillType.RADIAL, fillCenter: this.__midpoint, fillStart: 0.25, fillRange: this.__reverseDirection ? share : -share });
    },
}, 'sprite midPoint:Midpoint reverseDir:ReverseDirection'));
keep(Object.assign(ProgressTimer, { TYPE_RADIAL: 0, TYPE_BAR: 1 }), { type: 0, percentage: 0, midpoint: { x: 0.5, y: 0.5 }, barChangeRate: { x: 1, y: 1 }, reverseDirection: false }, '__fill');
