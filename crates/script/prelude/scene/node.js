// `cc.Node`: its overloads and `out` parameters, its live list of children, and its listeners.
import { start, stop } from '../actions/action.js';
import { actionManager } from '../actions/managers.js';
import { addMembers, engineTypes, indexOfType, isComponentType } from '../binding/classes.js';
import { eventMethods, listen, unlisten } from '../events/target.js';
import { entries, service } from '../host.js';
import { mixin, value } from '../language/objects.js';
import { getClassByName } from '../language/registry.js';
import { error, unsupported } from '../log.js';
import { AffineTransform, Mat4, Quat, Vec3 } from '../math/index.js';
import { Component } from './component.js';

/** @import { XY, XYZ } from '../math/value-type.js' */

export const Node = engineTypes['cc.Node'];
const Scene = engineTypes['cc.Scene'];
const events = service('events');

Object.assign(Node, {
    isNode: (/** @type {unknown} */ value) => value instanceof Node && !(value instanceof Scene),
    BuiltinGroupIndex: { DEBUG: 31 },
});

/** A class's place in the engine's table, or -1 for what is no component class. @param {any} typeOrName */
function indexOf(typeOrName) {
    const type = typeof typeOrName === 'string' ? getClassByName(typeOrName) : typeOrName;
    // A subclass may inherit its base's statics, so the mark is the class itself.
    if (type && type.__component === type) return type.__index;
    if (!isComponentType(type)) return -1;
    const index = indexOfType(type);
    value(type, '__component', type, true);
    return index;
}

/** Puts a point in `out` if there is one, or else in a vector of the same kind as `like`. @param {XY} point @param {any} like @param {any} [out] */
export function deliverPoint(point, like, out) {
    if (!out) return like instanceof Vec3 ? new Vec3(point.x, point.y, like.z) : point;
    out.x = point.x;
    out.y = point.y;
    return out;
}

/** @param {number[]} numbers @param {any} [out] */
const toAffine = ([a, b, c, d, tx, ty], out) => Object.assign(out ?? /** @type {any} */ (AffineTransform).identity(), { a, b, c, d, tx, ty });

/** @param {any} transform */
const inverted = transform => /** @type {any} */ (AffineTransform).invert(transform, { ...transform });

/** @param {number[]} numbers @param {any} out */
function toMatrix([a, b, c, d, tx, ty], out = new Mat4()) {
    out.m.set([a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, tx, ty, 0, 1]);
    return out;
}

/** Only touches and the mouse can be captured. @param {unknown} type @param {unknown} capture */
const captures = (type, capture) => !!capture && /^(touch|mouse)/.test(String(type));

/** Games sort a node's children in place, to change the order in which they are drawn. @this {any[]} @param {(a: any, b: any) => number} [compare] */
function sortChildren(compare) {
    Array.prototype.sort.call(this, compare).slice().forEach((child, index) => child.setSiblingIndex(index));
    return this;
}

/** @param {any} node */
function watchChildren(node) {
    const children = node._watchChildren();
    value(children, 'sort', sortChildren, true);
    return children;
}

const { hasEventListener, emit, targetOff } = eventMethods;

addMembers(Node.prototype, {
    /** Those of built-in components count. @param {unknown} type @param {Function} [callback] @param {any} [target] */
    hasEventListener(type, callback, target) {
        return hasEventListener.call(this, type, callback, target) || (!callback && events.isHeardByEngine(this, String(type)));
    },
    emit,
    targetOff,
    get _emitter() { return this; },
    /** @param {unknown} type @param {Function} callback @param {any} [target] @param {boolean} [capture] */
    on(type, callback, target, capture) { return listen(this, type, callback, target, false, captures(type, capture)); },
    /** @param {unknown} type @param {Function} callback @param {any} [target] @param {boolean} [capture] */
    once(type, callback, target, capture) { listen(this, type, callback, target, true, captures(type, capture)); },
    /** @param {unknown} type @param {Function} [callback] @param {any} [target] @param {boolean} [capture] */
    off(type, callback, target, capture) { unlisten(this, type, callback, target, captures(type, capture)); },
    /** @param {any} event */
    dispatchEvent(event) {
        event.target = this;
        events.dispatch(this, event.type, event, event.bubbles);
    },
    /** Games reach for this to let touches through. */
    get _touchListener() {
        const node = this;
        const setSwallowTouches = (/** @type {boolean} */ swallow) => node._swallowTouches(swallow);
        return { setSwallowTouches, set swallowTouches(/** @type {boolean} */ swallow) { setSwallowTouches(swallow); } };
    },

    /** The same array for as long as the node lives, kept in step from now on. */
    get children() { return (this.__children ??= watchChildren(this)); },
    /** @param {(node: any) => void} [before] @param {(node: any) => void} [after] */
    walk(before, after) {
        for (const pending = [{ node: this, next: -1 }]; pending.length;) {
            const top = pending[pending.length - 1];
            if (top.next < 0) before?.(top.node);
            const child = top.node.childrenCount ? top.node.children[++top.next] : undefined;
            if (child) {
                pending.push({ node: child, next: -1 });
            } else {
                pending.pop();
                after?.(top.node);
            }
        }
    },
    /** @param {object} values */
    attr(values) { mixin(this, values); },

    /** @param {unknown} type */
    addComponent(type) {
        const index = indexOf(type);
        if (index >= 0) return this._addComponent(index);
        error(`addComponent: ${typeof type === 'function' ? type.name : type} is not a component class.`);
        return null;
    },
    /** @param {unknown} type */
    getComponent(type) {
        const index = indexOf(type);
        return index >= 0 ? this._getComponent(index) : null;
    },
    /** @param {any} component A component, or its class or class name. */
    removeComponent(component) { (component instanceof Component ? component : this.getComponent(component))?.destroy(); },

    /** @param {any} action */
    runAction(action) { return this.active ? start(action, this) : undefined; },
    stopAction: stop,
    stopAllActions() { actionManager.removeAllActionsFromTarget(this); },
    pauseAllActions() { actionManager.pauseTarget(this); },
    resumeAllActions() { actionManager.resumeTarget(this); },
    getNumberOfRunningActions() { return actionManager.getNumberOfRunningActionsInTarget(this); },
    /** @param {number} tag */
    stopActionByTag(tag) { actionManager.removeActionByTag(tag, this); },
    /** @param {number} tag */
    getActionByTag(tag) { return actionManager.getActionByTag(tag, this); },

    /** @param {XYZ} [out] */
    getPosition(out) {
        if (!out) return this.position;
        out.x = this.x;
        out.y = this.y;
        out.z = this.z;
        return out;
    },
    /** @param {XYZ} [out] */
    getScale(out) { return out ? Object.assign(out, { x: this.scaleX, y: this.scaleY, z: this.scaleZ }) : this.scaleX; },
    get quat() { return /** @type {any} */ (Quat).fromEuler(new Quat(), 0, 0, this.angle); },
    /** @param {object} [out] */
    getRotation(out) { return out instanceof Quat ? Object.assign(out, this.quat) : this.rotation; },
    /** @param {any} rotation Degrees clockwise, or a quaternion. */
    setRotation(rotation) { this.angle = typeof rotation === 'object' ? (Math.atan2(rotation.z, rotation.w) * 360) / Math.PI : -rotation; },
    /** @param {XY} point @param {XY} [out] */
    convertToWorldSpaceAR(point, out) { return deliverPoint(this._toWorld(point), point, out); },
    /** @param {XY} point @param {XY} [out] */
    convertToNodeSpaceAR(point, out) { return deliverPoint(this._toLocal(point), point, out); },
    /** @param {any} touch */
    convertTouchToNodeSpace(touch) { return this.convertToNodeSpace(touch.getLocation()); },
    /** @param {any} touch */
    convertTouchToNodeSpaceAR(touch) { return this.convertToNodeSpaceAR(touch.getLocation()); },
    /** @param {XY} [out] */
    getWorldPosition(out) { return this.convertToWorldSpaceAR(new Vec3(), out); },
    /** @param {XY} point */
    setWorldPosition(point) { this.setPosition(this.parent?.convertToNodeSpaceAR(point) ?? point); },
    /** @param {object} [out] */
    getNodeToParentTransform(out) { return toAffine(this._transform(false, true), out); },
    /** @param {object} [out] */
    getNodeToParentTransformAR(out) { return toAffine(this._transform(false, false), out); },
    /** @param {object} [out] */
    getNodeToWorldTransform(out) { return toAffine(this._transform(true, true), out); },
    /** @param {object} [out] */
    getNodeToWorldTransformAR(out) { return toAffine(this._transform(true, false), out); },
    /** @param {object} [out] */
    getParentToNodeTransform(out) { return inverted(this.getNodeToParentTransformAR(out)); },
    /** @param {object} [out] */
    getWorldToNodeTransform(out) { return inverted(this.getNodeToWorldTransformAR(out)); },
    /** @param {object} [out] */
    getLocalMatrix(out) { return toMatrix(this._transform(false, false), out); },
    /** @param {object} [out] */
    getWorldMatrix(out) { return toMatrix(this._transform(true, false), out); },

    getParent() { return this.parent; },
    getChildren() { return this.children; },
    getChildrenCount() { return this.childrenCount; },
    getName() { return this.name; },
    /** @param {string} name */
    setName(name) { this.name = name; },
    get _components() { return this.getComponents(Component); },
});

for (const [method, isList] of Object.entries({ getComponentInChildren: false, getComponents: true, getComponentsInChildren: true })) {
    const find = Node.prototype[`_${method}`];
    Node.prototype[method] = /** @this {any} @param {unknown} type */ function (type) {
        const index = indexOf(type);
        return index >= 0 ? find.call(this, index) : isList ? [] : null;
    };
}

// Fields that games read though they are private.
for (const [field, property] of Object.entries({ _name: 'name', _id: 'uuid', _parent: 'parent', _children: 'children', _active: 'active', _activeInHierarchy: 'activeInHierarchy' })) {
    Object.defineProperty(Node.prototype, field, { ...Object.getOwnPropertyDescriptor(Node.prototype, property) });
}

for (const axis of ['rotationX', 'rotationY']) {
    const set = (/** @type {number} */ degrees) => degrees && unsupported(`cc.Node's ${axis}`);
    Object.defineProperty(Node.prototype, axis, { get: () => 0, set, configurable: true });
}

/** @param {any} parent @param {any} child */
entries.childAdded = (parent, child) => parent.children.push(child);

/** @param {any} parent @param {any} child */
entries.childRemoved = ({ children }, child) => {
    if (children[children.length - 1] === child) return void children.pop();
    const index = children.indexOf(child);
    if (index === 0) children.shift();
    else if (index > 0) children.splice(index, 1);
};

/** @param {any} parent @param {any} child @param {number} to */
entries.childMoved = ({ children }, child, to) => {
    if (children[to] === child) return;
    const from = children.indexOf(child);
    if (from >= 0) children.splice(from, 1);
    children.splice(to, 0, child);
};

/** @param {any} parent */
entries.childrenReordered = parent => parent._watchChildren().forEach((/** @type {any} */ child, /** @type {number} */ index) => (parent.children[index] = child));

/** `cc.find`. @param {string} path @param {any} [from] */
export function find(path, from = engineTypes['cc.director'].prototype.getScene()) {
    return (path !== undefined && path !== null && from?._find(path)) || null;
}
