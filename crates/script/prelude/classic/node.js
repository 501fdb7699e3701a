// `cc.Node`. It is the engine's node under a prototype of its own, as classic games use many of Creator's names for
// their own fields.
import { start, stop } from '../actions/action.js';
import { actionManager, scheduler } from '../actions/managers.js';
import { engineTypes } from '../binding/classes.js';
import { helpers } from '../older/helpers.js';
import { Class, cc, creator, define, directProperties, keep, lacking, needless } from './class.js';

/** The members of the engine's node. */
export const engine = engineTypes['cc.Node'].prototype;
/** @type {Record<string, any>} */
const native = Object.getOwnPropertyDescriptors(engine);
const { eventManager } = creator;

/** Gives a node a component of the engine's. @param {any} node @param {string} name @returns {any} */
export const attach = (node, name) => engine._addComponent.call(node, engineTypes[name].__index);

/** @param {any} node @returns {any[]} */
const childrenOf = node => (node.__children ?? (native.childrenCount.get.call(node) ? native.children.get.call(node) : []));

/** Calls a method of a node and of all below it, each node after its children. Nodes that are added meanwhile are left out. @param {any} root @param {string} hook */
export function tell(root, hook) {
    const nodes = [root];
    for (let i = 0; i < nodes.length; i++) {
        const children = childrenOf(nodes[i]);
        for (let j = 0; j < children.length; j++) if (children[j].__isNode) nodes.push(children[j]);
        if (nodes[i].__stencil) nodes.push(nodes[i].__stencil);
    }
    for (let i = nodes.length - 1; i >= 0; i--) {
        const node = nodes[i];
        if (hook === 'onEnter' && (node.__isTold || node._running)) continue;
        // A game's `onEnter` may never call its base, so `_running` does not say who has been told.
        if (hook === 'onEnter' || hook === 'onExit') node.__isTold = hook === 'onEnter';
        node[hook]();
    }
}

/** @param {any} child @param {boolean} [cleansUp] */
function detach(child, cleansUp = true) {
    if (child._running || child.__isTold) {
        tell(child, 'onExitTransitionDidStart');
        tell(child, 'onExit');
    }
    if (cleansUp) tell(child, 'cleanup');
    native.parent.set.call(child, null);
}

/** @param {any} node @param {boolean} paused */
function setPaused(node, paused) {
    const verb = paused ? 'pauseTarget' : 'resumeTarget';
    if (node.__hasTimers) scheduler[verb](node);
    if (node.__hasActions) actionManager[verb](node);
    if (node.__watchers) eventManager[verb](node);
}

/** @param {any} node @param {boolean} toWorld */
function transformOf(node, toWorld) {
    const [a, b, c, d, tx, ty] = engine._transform.call(node, toWorld, true);
    return { a, b, c, d, tx, ty };
}

/** @param {any} node @param {number} x @param {number} y */
function turn(node, x, y) {
    native.rotation.set.call(node, x);
    native._axisTurn.set.call(node, y - x);
}

const ORIGIN = { x: 0, y: 0 };

export const Node = (cc.Node = define(Class, {
    __isNode: true, __hasTimers: false, __hasActions: false, __hasArrived: false, __isTold: false, __name: '',
    _running: false, tag: -1, userData: null, userObject: null,

    ctor() { engine.setAnchorPoint.call(this, 0, 0); },
    init: () => true,
    attr(values) { for (const key in values) this[key] = values[key]; },

    setPosition: engine.setPosition, setScale: engine.setScale, setAnchorPoint: engine.setAnchorPoint, getAnchorPoint: engine.getAnchorPoint,
    setContentSize: engine.setContentSize, getContentSize: engine.getContentSize, getBoundingBox: engine.getBoundingBox,
    getBoundingBoxToWorld: engine.getBoundingBoxToWorld, sortAllChildren: engine.sortAllChildren, _watchChildren: engine._watchChildren,
    getPosition() { return { x: native.x.get.call(this), y: native.y.get.call(this) }; },
    getScale: native.scaleX.get,
    boundingBox() { return this.getBoundingBox(); },
    getAnchorPointInPoints() { return { x: this.anchorX * this.width, y: this.anchorY * this.height }; },
    setNormalizedPosition(x, y) { this.__share = cc.p(x, y); if (this.parent) this.setPosition(this.__share.x * this.parent.width, this.__share.y * this.parent.height); },
    getNormalizedPosition() { return cc.p(this.__share); },
    getRotationX: native.rotation.get,
    getRotationY() { return this.getRotationX() + native._axisTurn.get.call(this); },
    setRotationX(degrees) { turn(this, degrees, this.getRotationY()); },
    setRotationY(degrees) { turn(this, this.getRotationX(), degrees); },
    ignoreAnchorPointForPosition: native._ignoresAnchor.set,
    getDisplayedOpacity() { return this.opacity * (this.parent?.cascadeOpacity ? this.parent.getDisplayedOpacity() / 255 : 1); },
    getDisplayedColor() {
        const own = this.color, above = this.parent?.cascadeColor ? this.parent.getDisplayedColor() : cc.color.WHITE;
        return cc.color((own.r * above.r) / 255, (own.g * above.g) / 255, (own.b * above.b) / 255);
    },

    getNodeToParentTransform() { return transformOf(this, false); },
    getNodeToWorldTransform() { return transformOf(this, true); },
    getParentToNodeTransform() { return helpers.affineTransformInvert(transformOf(this, false)); },
    getWorldToNodeTransform() { return helpers.affineTransformInvert(transformOf(this, true)); },
    convertToWorldSpace(point) { return engine.convertToWorldSpace.call(this, point ?? ORIGIN); },
    convertToNodeSpace(point) { return engine.convertToNodeSpace.call(this, point ?? ORIGIN); },
    convertToWorldSpaceAR(point) { return engine._toWorld.call(this, point ?? ORIGIN); },
    convertToNodeSpaceAR(point) { return engine._toLocal.call(this, point ?? ORIGIN); },
    convertTouchToNodeSpace(touch) { return this.convertToNodeSpace(touch.getLocation()); },
    convertTouchToNodeSpaceAR(touch) { return this.convertToNodeSpaceAR(touch.getLocation()); },

    /** The engine's own scene, which holds a classic one, is kept out of sight. */
    getParent() {
        const parent = native.parent.get.call(this);
        return parent?.__isNode ? parent : null;
    },
    setParent: native.parent.set,
    getChildren() { return this.children; },
    getChildrenCount: native.childrenCount.get,
    getChildByTag(tag) { return this.getChildren().find((/** @type {any} */ child) => child.tag === tag) ?? null; },
    getChildByName(name) { return this.getChildren().find((/** @type {any} */ child) => child.__name === name) ?? null; },
    addChild(child, z, tagOrName) {
        if (!child?.__isNode) throw new TypeError('addChild needs a node');
        if (tagOrName !== undefined && tagOrName !== null) child[typeof tagOrName === 'string' ? '__name' : 'tag'] = tagOrName;
        if (z !== undefined) native._zOrder.set.call(child, z);
        native.parent.set.call(child, this);
        if (child.__share) child.setNormalizedPosition(child.__share);
        if (!this._running) return;
        tell(child, 'onEnter');
        if (this.__hasArrived) tell(child, 'onEnterTransitionDidFinish');
    },
    removeChild(child, cleansUp) { if (child?.__isNode && native.parent.get.call(child) === this) detach(child, cleansUp); },
    removeFromParent(cleansUp = true) { this.parent?.removeChild(this, cleansUp); },
    removeFromParentAndCleanup(cleansUp) { this.removeFromParent(cleansUp); },
    removeChildByTag(tag, cleansUp) { this.removeChild(this.getChildByTag(tag), cleansUp); },
    removeAllChildren(cleansUp) { for (const child of this.getChildren().slice()) detach(child, cleansUp ?? true); },
    removeAllChildrenWithCleanup(cleansUp) { this.removeAllChildren(cleansUp); },
    /** It goes after the others of its z. */
    setLocalZOrder(z) {
        if (z === native._zOrder.get.call(this)) return;
        native._zOrder.set.call(this, z);
        engine.setSiblingIndex.call(this, -1);
    },
    getLocalZOrder: native._zOrder.get,
    setZOrder(z) { this.setLocalZOrder(z); },
    getZOrder: native._zOrder.get,
    reorderChild(child, z) { child.setLocalZOrder(z); },

    isRunning() { return this._running; },
    onEnter() {
        this._running = true;
        this.__hasArrived = false;
        setPaused(this, false);
        // Those that a subclass has added just before it called this.
        for (const child of childrenOf(this)) if (child.__isNode && !child.__isTold) tell(child, 'onEnter');
    },
    onEnterTransitionDidFinish() { this.__hasArrived = true; },
    onExitTransitionDidStart() {},
    onExit() {
        this._running = this.__isTold = false;
        setPaused(this, true);
    },
    cleanup() {
        if (this.__hasActions) actionManager.removeAllActionsFromTarget(this);
        if (this.__hasTimers) scheduler.unscheduleAllForTarget(this);
        if (this.__watchers) for (const listener of [...this.__watchers.values()]) eventManager.removeListener(listener);
    },
    pause() { setPaused(this, true); },
    resume() { setPaused(this, false); },
    pauseSchedulerAndActions() { this.pause(); },
    resumeSchedulerAndActions() { this.resume(); },

    runAction(action) {
        this.__hasActions = true;
        if (this._running) start(action, this);
        else actionManager.addAction(action, this, true);
        return action;
    },
    stopAction: stop,
    stopAllActions() { actionManager.removeAllActionsFromTarget(this); },
    stopActionByTag(tag) { actionManager.removeActionByTag(tag, this); },
    getActionByTag(tag) { return actionManager.getActionByTag(tag, this); },
    getNumberOfRunningActions() { return actionManager.getNumberOfRunningActionsInTarget(this); },
    getActionManager: () => actionManager,

    getScheduler: () => scheduler,
    update() {},
    scheduleUpdate() { this.scheduleUpdateWithPriority(0); },
    scheduleUpdateWithPriority(priority) {
        this.__hasTimers = true;
        scheduler.scheduleUpdate(this, priority, !this._running);
    },
    unscheduleUpdate() { scheduler.unscheduleUpdate(this); },
    /** A key may follow any of the numbers. */
    schedule(callback, ...rest) {
        if (typeof rest.at(-1) === 'string') (this.__keyed ??= new Map()).set(rest.pop(), callback);
        this.__hasTimers = true;
        scheduler.schedule(callback, this, rest[0], rest[1] ?? Infinity, rest[2], !this._running);
    },
    scheduleOnce(callback, delay, key) { this.schedule(callback, 0, 0, delay, key); },
    unschedule(callback) { scheduler.unschedule(this.__keyed?.get(callback) ?? callback, this); },
    unscheduleAllCallbacks() { scheduler.unscheduleAllForTarget(this); },

    // `RenderTexture` draws what is visited.
    visit() { cc.RenderTexture.__open?.__draw(this); },
    // Native builds count references, and the canvas renderer cached layers.
    ...needless('retain release bake unbake setNodeDirty setOpacityModifyRGB'),
    ...lacking('cc.Node', 'setShaderProgram setGLProgramState setAdditionalTransform addComponent'),
}, 'parent zIndex:LocalZOrder rotationX rotationY running'));

const { prototype } = Node;
const DIRECT = `x:PositionX y:PositionY rotation:Rotation scaleX:ScaleX scaleY:ScaleY skewX:SkewX skewY:SkewY opacity:Opacity color:Color
    width:Width height:Height visible:Visible:_isVisible cascadeOpacity:CascadeOpacityEnabled:_passesOpacity
    cascadeColor:CascadeColorEnabled:_passesColor ignoreAnchor:IgnoreAnchorPointForPosition:_ignoresAnchor`;
for (const [name, stem, own = name] of DIRECT.split(/\s+/).map(each => each.split(':'))) {
    Object.defineProperty(prototype, name, native[own]);
    Object.assign(prototype, { [`${own === name ? 'get' : 'is'}${stem}`]: native[own].get, [`set${stem}`]: native[own].set });
    directProperties[stem] = name;
}
for (const name of ['scale', 'anchorX', 'anchorY', 'children', 'childrenCount']) Object.defineProperty(prototype, name, native[name]);
directProperties.Scale = 'scale';
for (const [name, stem] of [['tag', 'Tag'], ['__name', 'Name'], ['userData', 'UserData'], ['userObject', 'UserObject']]) {
    /** @type {import('./class.js').Functions} */
    const methods = { [`get${stem}`]() { return this[name]; }, [`set${stem}`](given) { this[name] = given; } };
    Object.assign(prototype, methods);
}
for (const [old, name] of [['_children', 'children'], ['_parent', 'parent'], ['_visible', 'visible']]) {
    Object.defineProperty(prototype, old, { get() { return this[name]; }, set(given) { Object.defineProperty(this, old, { value: given, writable: true }); }, configurable: true });
}
Object.assign(prototype, { nodeToParentTransform: prototype.getNodeToParentTransform, nodeToWorldTransform: prototype.getNodeToWorldTransform, worldToNodeTransform: prototype.getWorldToNodeTransform });
// The original keeps these too, and draws the same whatever they are.
keep(Node, { globalZOrder: 0, vertexZ: 0 });

/** Whether a node and all above it are visible. @param {any} node @returns {boolean} */
export const isInSight = node => !node || (node.visible && isInSight(node.parent));

/** Whether a point of the world is in a node's own rectangle. @param {any} node @param {unknown} point */
export const holds = (node, point) => engine._hitTest.call(node, point);

/** Has a node hear touches whenever it enters, through its `__began`, `__moved` and `__ended`. Those that it claims go no further. @param {any} node */
export function hearTouches(node) {
    node.__touches ??= creator.EventListener.create({
        event: creator.EventListener.TOUCH_ONE_BY_ONE,
        swallowTouches: true,
        onTouchBegan: (/** @type {any} */ touch) => node.__began(touch.getLocation()),
        onTouchMoved: (/** @type {any} */ touch) => node.__moved(touch.getLocation()),
        onTouchEnded: (/** @type {any} */ touch) => node.__ended(touch.getLocation()),
        onTouchCancelled: () => node.__ended(null),
    });
    if (!node.__touches._id) eventManager.addListener(node.__touches, node);
}

/** The methods for the blend of the component in a node's `__painter`. The original's textures are premultiplied, and ours are not. @type {import('./class.js').Functions} */
export const blending = {
    setBlendFunc(src, dst) {
        if (typeof src === 'object') ({ src, dst } = src);
        this.__blend = { src, dst };
        Object.assign(this.__painter, { srcBlendFactor: src === cc.ONE && dst !== cc.ZERO ? cc.SRC_ALPHA : src, dstBlendFactor: dst });
    },
    getBlendFunc() { return this.__blend ?? { src: cc.ONE, dst: cc.ONE_MINUS_SRC_ALPHA }; },
};
