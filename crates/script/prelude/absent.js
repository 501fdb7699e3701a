// What the engine lacks besides the classes of its table.
import { value } from './language/objects.js';
import { unsupported } from './log.js';

/**
 * Gives an object a member that is reported once it is read. That has every member and takes any call, so a script that
 * patches or extends it loads, and the game plays on without it.
 * @param {Record<string, any>} owner @param {string} key @param {string} name
 */
export function declareAbsent(owner, key, name = `cc.${key}`) {
    /** @type {any} */
    const standIn = new Proxy(function () {}, {
        get: (own, member) => (typeof member === 'string' && !(member in own) && member !== 'then' ? standIn : Reflect.get(own, member)),
        // A game's subclass keeps its own instance.
        apply: (own, self) => (self instanceof own ? undefined : standIn),
        construct: (own, args, type) => (type === standIn ? standIn : Reflect.construct(own, args, type)),
    });
    const get = () => unsupported(name) ?? standIn;
    Object.defineProperty(owner, key, { get, set(content) { value(owner, key, content, true, true); }, configurable: true });
}
