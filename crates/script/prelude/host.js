// What the JavaScript engine's host gives the prelude, and the engine's services that games do not see.

/**
 * @typedef {object} ClassDescription
 * @property {string} name
 * @property {number} family A node, a component, an asset or a service.
 * @property {number | null} base
 * @property {boolean} isUnsupported
 * @property {boolean} isSavedObject
 * @property {[name: string, getter: number, setter: number | null, isLive: boolean][]} properties
 * @property {[name: string, member: number, takesThis: boolean][]} methods
 * @property {Record<string, boolean>} slots The methods that scripts may replace, each with whether it takes a touch event.
 * @property {Record<string, any>} constants
 */

/**
 * @typedef {object} Links
 * @property {any[][]} tables Objects by the place that their handle names.
 * @property {Function[]} valueTypes Vec2, Vec3, Size, Rect and Color.
 * @property {(handle: number) => any} wrap Gives the object of a handle whose place is empty.
 * @property {(value: unknown) => number} hold Keeps a value for the engine, and gives its place.
 * @property {Record<string, Function>} entries What the engine calls by name.
 */

/**
 * @typedef {object} Host
 * @property {ClassDescription[]} classes
 * @property {(member: number) => (...args: any[]) => any} member Makes the function of a member of the class table.
 * @property {(prototype: object, handle: number) => any} newNode Makes a node's object, in the host's fastest form.
 * @property {(source: string, file: string) => any} evaluate Runs a global script.
 * @property {(links: Links) => void} link
 * @property {(node: object, handle: number) => void} [attachNode] Told of a node's object that `newNode` did not make.
 * @property {(node: object) => void} [detachNode] Told of a node's object whose node is gone.
 * @property {(count: number) => void} [noteParked] Told of objects that only the garbage collector can now free.
 * @property {(type: string, bytes: Uint8Array<ArrayBuffer>) => Promise<{ file: Uint8Array, duration?: number }>} [adoptFile] Present where the host decodes images and sounds.
 * @property {() => Promise<void>} [nextTask] Present where the host has an event loop of its own, as a browser does.
 */

/** The global object, which games add to freely. @type {Record<string, any>} */
export const global = globalThis;

/** @type {Host} */
export const host = global.__nuciferaHost;
delete global.__nuciferaHost;

/** The methods and constants of a service, if the game has it. @param {string} name @returns {Record<string, any>} */
export function service(name) {
    const description = host.classes.find(candidate => candidate.name === name);
    const methods = description?.methods.map(([method, member]) => [method, host.member(member)]);
    return /** @type {any} */ (description && { ...description.constants, ...Object.fromEntries(methods ?? []) });
}

export const natives = service('natives');

/** The functions that the engine calls by name. Each module adds its own. @type {Record<string, Function>} */
export const entries = {};
