// `cc.Node`: points with no depth, tags, a turn for each axis, and a method for each property.
import { Tween } from '../actions/tween.js';
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';
import { Vec2 } from '../math/vec2.js';

const { cc } = global;
const { prototype } = engineTypes['cc.Node'];
const { addChild } = prototype;
/** @type {Record<string, any>} */
const { position, opacity, rotation } = Object.getOwnPropertyDescriptors(prototype);

/** Only a node whose axes are apart pays for `rotation` bringing them together. @param {any} node @param {number} x @param {number} y */
function turn(node, x, y) {
    rotation.set.call(node, x);
    node._axisTurn = y - x;
    if (x === y) delete node.rotation;
    else Object.defineProperty(node, 'rotation', { ...rotation, set(degrees) { turn(node, degrees, degrees); } });
}

addMembers(prototype, {
    get position() { return new Vec2(this.x, this.y); },
    set position(point) { position.set.call(this, point); },
    /** The engine keeps it within bounds, and games count on reading back what they wrote. */
    get opacity() {
        const shown = opacity.get.call(this);
        return (shown === 0 && this.__opacity < 0) || (shown === 255 && this.__opacity > 255) ? this.__opacity : shown;
    },
    set opacity(given) { opacity.set.call(this, (this.__opacity = given)); },
    get rotationX() { return this.rotation; },
    set rotationX(degrees) { turn(this, degrees, this.rotationY); },
    get rotationY() { return this.rotation + this._axisTurn; },
    set rotationY(degrees) { turn(this, this.rotation, degrees); },
    get zIndex() { return this._zOrder; },
    set zIndex(z) { this._zOrder = z; },
    get cascadeOpacity() { return this._cascades; },
    set cascadeOpacity(cascades) { this._cascades = cascades; },
    get tag() { return '__tag' in this ? this.__tag : this._tag; },
    set tag(tag) {
        this.__tag = tag;
        if (typeof tag === 'number') this._tag = tag;
    },

    /** @param {any} child @param {number} [z] @param {number | string} [tagOrName] */
    addChild(child, z, tagOrName) {
        if (tagOrName !== undefined) child[typeof tagOrName === 'string' ? 'name' : 'tag'] = tagOrName;
        addChild.call(this, child);
        if (z !== undefined) child.zIndex = z;
    },
    /** @param {unknown} tag */
    getChildByTag(tag) { return this.children.find((/** @type {any} */ child) => child.tag === tag) ?? null; },
    /** @param {unknown} tag @param {boolean} [cleansUp] */
    removeChildByTag(tag, cleansUp) { this.removeChild(this.getChildByTag(tag), cleansUp); },
    isRunning() { return this.activeInHierarchy; },
    isCascadeOpacityEnabled() { return this._cascades; },
    /** @param {boolean} cascades */
    setCascadeOpacityEnabled(cascades) { this._cascades = cascades; },
    getDisplayedOpacity() {
        let share = 1;
        for (let above = this.parent; above?._cascades; above = above.parent) share *= above.opacity / 255;
        return this.opacity * share;
    },
    getDisplayedColor() { return this.color; },
    getAnchorPointInPoints() { return new Vec2(this.anchorX * this.width, this.anchorY * this.height); },
    // The web engine keeps these two, and draws the same whatever they are.
    /** @param {number} z */
    setGlobalZOrder(z) { this.__globalZ = z; },
    getGlobalZOrder() { return this.__globalZ ?? 0; },
    /** @param {boolean} modifies */
    setOpacityModifyRGB(modifies) { this.__modifiesRgb = modifies; },
    isOpacityModifyRGB() { return !!this.__modifiesRgb; },
});

const ACCESSORS = {
    PositionX: 'x', PositionY: 'y', LocalZOrder: 'zIndex', Tag: 'tag', Opacity: 'opacity', Color: 'color',
    ScaleX: 'scaleX', ScaleY: 'scaleY', SkewX: 'skewX', SkewY: 'skewY', Rotation: 'rotation', RotationX: 'rotationX', RotationY: 'rotationY',
};
for (const [name, property] of Object.entries(ACCESSORS)) {
    prototype[`get${name}`] = /** @this {any} */ function () { return this[property]; };
    prototype[`set${name}`] = /** @this {any} */ function (/** @type {unknown} */ value) { this[property] = value; };
}

// A second angle is for the y axis.
for (const [name, step] of [['rotateBy', 'by'], ['rotateTo', 'to']]) {
    const rotate = cc[name];
    cc[name] = function (/** @type {number} */ seconds, /** @type {number} */ x, /** @type {number | undefined} */ y) {
        return y === undefined ? rotate(seconds, x) : cc.spawn(rotate(seconds, x), .../** @type {any} */ (new Tween())[step](seconds, { _axisTurn: y - x })._actions);
    };
}
