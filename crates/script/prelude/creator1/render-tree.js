// `_sgNode`. There is no second tree here, so these are views of a node or a component, with what games reach for.
import { declareAbsent } from '../absent.js';
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';
import { value } from '../language/objects.js';
import { unsupported } from '../log.js';
import { visit } from './camera.js';

const { cc } = global;
const Label = engineTypes['cc.Label'];

/** @param {string} what */
const lacking = what => () => unsupported(what);
/** What is drawn follows every change by itself. */
const command = { setDirtyFlag() {} };

/** What a view has of its own. @param {any} node @param {any} component @returns {Record<string, unknown>} */
const membersOf = (node, component) => ({
    _ownerNode: node,
    _renderCmd: command,
    visit: () => visit(node),
    isVisible: () => (component ? component.enabled : node.active),
    setVisible: (/** @type {boolean} */ isOn) => (component ? (component.enabled = isOn) : (node.active = isOn)),
    addChild: (/** @type {any} */ child, /** @type {unknown[]} */ ...args) => typeof child === 'function' || node.addChild(child._ownerNode ?? child, ...args),
    getTexture: () => component?.spriteFrame?.getTexture() ?? null,
    setBlendFunc: (/** @type {any} */ source, /** @type {number} */ destination) =>
        Object.assign(component, { srcBlendFactor: source.src ?? source, dstBlendFactor: source.dst ?? destination }),
    setShaderProgram: lacking('a shader program'),
    setGLProgramState: lacking('a shader program'),
});

/** Any other `getName` or `setName` stands for the engine's own property, whatever a subclass has put over it. @param {any} owner @param {string} key */
function accessorOf(owner, key) {
    const [, verb, initial, rest] = /^(get|set|is)([A-Z])(.*)/.exec(key) ?? [];
    const name = verb && initial.toLowerCase() + rest;
    let holder = owner;
    while (holder && !(Object.hasOwn(holder, '__nativeProperties') && Object.hasOwn(holder, name))) holder = Object.getPrototypeOf(holder);
    if (!holder) return undefined;
    return verb === 'set' ? (/** @type {unknown} */ content) => void Reflect.set(holder, name, content, owner) : () => Reflect.get(holder, name, owner);
}

/** @param {any} node @param {any} [component] */
const viewOf = (node, component) => new Proxy(membersOf(node, component), {
    get(own, key) {
        if (key in own || typeof key !== 'string') return Reflect.get(own, key);
        for (const owner of component ? [component, node] : [node]) {
            const member = accessorOf(owner, key) ?? (typeof owner[key] === 'function' ? owner[key].bind(owner) : owner[key]);
            if (member !== undefined) return member;
        }
        return /^(get|set|is|enable|update)[A-Z]/.test(key) ? lacking(`_sgNode.${key}`) : undefined;
    },
    set: (own, key, content) => Reflect.set(key in node ? node : own, key, content),
});

addMembers(engineTypes['cc.Node'].prototype, { get _sgNode() { return (this.__view ??= viewOf(this)); } });
addMembers(engineTypes['cc.RenderComponent'].prototype, { get _sgNode() { return this.node && (this.__view ??= viewOf(this.node, this)); } });

const { _refreshHooks: refreshHooks } = Label.prototype;
addMembers(Label.prototype, {
    _updateNodeSize() { this._forceUpdateRenderData(); },
    /** A subclass with a `string` of its own, as in the manual's recipe for translations, shows that from the start. */
    _refreshHooks() {
        if (this.constructor !== Label && !Object.hasOwn(this, '__preload')) {
            const inherited = this.__preload;
            value(this, '__preload', () => {
                inherited?.call(this);
                this._sgNode.setString(this.string);
            }, true);
        }
        refreshHooks.call(this);
    },
});

for (const name of ['GLProgram', 'GLProgramState', 'shaderCache', 'DrawNode']) declareAbsent(cc, name);
declareAbsent(global, '_ccsg', '_ccsg');
cc.renderer = {};
cc.Scale9Sprite = { state: cc.Sprite.State, RenderingType: cc.Sprite.Type };
