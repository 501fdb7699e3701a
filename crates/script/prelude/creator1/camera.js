// The camera, which moves only its targets, and `cc.RenderTexture`, which takes what is visited between `begin` and `end`.
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';
import { unsupported } from '../log.js';
import { AffineTransform, Rect, Vec2 } from '../math/index.js';
import { physicsManager } from '../scene/physics.js';

const { cc } = global;
const [Camera, Node, Texture] = ['Camera', 'Node', 'RenderTexture'].map(name => engineTypes[`cc.${name}`]);
/** @type {any} */
const Affine = AffineTransform;

addMembers(Camera.prototype, {
    getTargets() { return this._targets.filter(Boolean); },
    /** @param {any} target */
    addTarget(target) {
        this.removeTarget(target);
        this._targets = [...this._targets, target._ownerNode ?? target];
    },
    /** @param {any} target */
    removeTarget(target) { this._targets = this.getTargets().filter((/** @type {any} */ node) => node !== (target._ownerNode ?? target)); },
    /** @param {any} node */
    containsNode(node) { return Camera.findCamera(node) === this; },
    get viewMatrix() {
        const [origin, across, up] = [[0, 0], [1, 0], [0, 1]].map(([x, y]) => this._toScreen(new Vec2(x, y)));
        return Affine.create(across.x - origin.x, across.y - origin.y, up.x - origin.x, up.y - origin.y, origin.x, origin.y);
    },
    get invertViewMatrix() { return Affine.invert({}, this.viewMatrix); },
    get visibleRect() { return Affine.transformRect(new Rect(), new Rect(0, 0, cc.winSize.width, cc.winSize.height), this.invertViewMatrix); },
    /** @param {any} node */
    getNodeToCameraTransform(node) {
        const toWorld = node.getNodeToWorldTransform();
        return this.containsNode(node) ? Affine.concat({}, toWorld, this.viewMatrix) : toWorld;
    },
});

for (const [manager, name] of [[cc.director.getCollisionManager(), 'COLLISION'], [physicsManager, 'PHYSICS']]) {
    /** @param {string} method */
    const withDrawing = method => (/** @type {any} */ camera) => {
        // The node that is drawn on may be made later in this frame.
        cc.director.once(cc.Director.EVENT_BEFORE_VISIT, () => {
            const drawing = cc.find(`${name}_MANAGER_DEBUG_DRAW`);
            if (drawing && cc.isValid(camera)) camera[method](drawing);
        });
    };
    if (manager) Object.assign(manager, { attachDebugDrawToCamera: withDrawing('addTarget'), detachDebugDrawFromCamera: withDrawing('removeTarget') });
}

/** The render textures that have begun, the innermost last. @type {any[]} */
const begun = [];

/** Draws a node and all below it into the render texture that has begun. @param {any} node */
export const visit = node => begun.at(-1)?._camera.render(node);

/** It is a node that shows its picture around its position. The picture is of the world from the origin. @param {number} width @param {number} height @returns {any} */
function RenderTexture(width, height) {
    const [node, eye, picture] = ['RenderTexture', 'Camera', 'Sprite'].map(name => new Node(name)), texture = new Texture();
    texture.initWithSize(width, height);
    eye.setPosition(texture.width / 2, texture.height / 2);
    const camera = Object.assign(eye.addComponent(Camera), { targetTexture: texture, alignWithScreen: false, orthoSize: texture.height / 2 });
    const frame = new cc.SpriteFrame(texture);
    frame.setFlipY(true);
    const sprite = Object.assign(picture.addComponent(cc.Sprite), { spriteFrame: frame });
    picture.parent = node;
    return Object.assign(Object.setPrototypeOf(node, RenderTexture.prototype), { _camera: camera, _sprite: sprite });
}
RenderTexture.create = RenderTexture;
Object.setPrototypeOf(RenderTexture.prototype, Node.prototype);
addMembers(RenderTexture.prototype, {
    begin() { begun.push(this); },
    end() { begun.pop(); },
    /** Channels are from 0 to 255. @param {number} r @param {number} g @param {number} b @param {number} a */
    clear(r, g, b, a) {
        Object.assign(this._camera, { clearFlags: Camera.ClearFlags.COLOR, backgroundColor: cc.color(r, g, b, a) }).render(this._camera.node);
        this._camera.clearFlags = 0;
    },
    /** @param {number[]} channels */
    beginWithClear(...channels) {
        this.clear(...channels);
        this.begin();
    },
    getSprite() { return this._sprite._sgNode; },
    saveToFile() { unsupported('cc.RenderTexture.saveToFile'); },
});
cc.RenderTexture = RenderTexture;
