// `cc.NodePool`. It is an array in a script's hands, so that a pool that is dropped takes its nodes with it.
import { setClassName } from '../language/registry.js';

/** @constructor @param {Function | string} [handler] The component whose `unuse` and `reuse` are called. */
export function NodePool(handler) {
    this.poolHandlerComp = handler;
    /** @type {any[]} */
    this._pool = [];
}
setClassName('cc.NodePool', NodePool);

Object.assign(NodePool.prototype, /** @type {Record<string, Function> & ThisType<NodePool>} */ ({
    size() { return this._pool.length; },
    clear() { this._pool.splice(0).forEach(node => node.destroy()); },
    /** @param {any} node */
    put(node) {
        if (!node || this._pool.includes(node)) return;
        node.removeFromParent(false);
        if (this.poolHandlerComp) node.getComponent(this.poolHandlerComp)?.unuse?.();
        this._pool.push(node);
    },
    /** @param {unknown[]} args */
    get(...args) {
        const node = this._pool.pop() ?? null;
        if (this.poolHandlerComp) node?.getComponent(this.poolHandlerComp)?.reuse?.(...args);
        return node;
    },
}));
