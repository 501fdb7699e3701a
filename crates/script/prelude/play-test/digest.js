// A short text that stands for a game's state. It leaves out what fonts decide, as those differ between machines.
import { engineTypes } from '../binding/classes.js';
import { host } from '../host.js';

/** The engine's own getters of a node, which every dialect's nodes answer to. @param {string[]} names */
function gettersOf(names) {
    const properties = host.classes.find(({ name }) => name === 'cc.Node')?.properties ?? [];
    return properties.filter(([name]) => names.includes(name)).sort().map(([, getter]) => host.member(getter));
}

/**
 * Hundredths. JavaScript engines differ in the last digits of a sine, so the steps are put where round numbers are not.
 * @param {unknown} value
 */
const coarse = value => (typeof value === 'number' ? Math.floor(value * 100 + 0.3719) : value);

/** @param {any} node @param {string} type */
const componentOf = (node, type) => engineTypes[type] && node._getComponent && node.getComponent(engineTypes[type]);

/** @param {any} scene @param {number} chance The state of `Math.random`. */
export function digest(scene, chance) {
    const [look, place] = [['name', 'active', 'angle', 'scaleX', 'scaleY', 'opacity'], ['x', 'y']].map(gettersOf);
    let [hash, count] = [0x811c9dc5, 0];
    /** FNV-1a. @param {string} text */
    const add = text => {
        for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    };
    add(String(chance));
    for (const waiting = scene ? [{ node: scene, isLaidOut: false }] : []; waiting.length; count++) {
        const [{ node, isLaidOut }] = waiting.splice(-1), richText = componentOf(node, 'cc.RichText');
        const getters = isLaidOut || componentOf(node, 'cc.Widget') ? look : [...look, ...place];
        // A classic node has no components: it is itself the label.
        const text = node._getComponent ? (richText || componentOf(node, 'cc.Label'))?.string : [node.visible, node.getString?.()];
        const children = richText ? [] : node.children ?? [], laysOut = !!componentOf(node, 'cc.Layout');
        add(`${getters.map(getter => coarse(getter.call(node)))},${text},${children.length};`);
        for (const child of children) waiting.push({ node: child, isLaidOut: laysOut });
    }
    return `${count} nodes ${(hash >>> 0).toString(16).padStart(8, '0')}`;
}
