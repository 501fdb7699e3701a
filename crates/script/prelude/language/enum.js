import { value } from './objects.js';

/** @typedef {{ name: string, value: number }} Member */

/**
 * `cc.Enum`. Numbers each member given as -1, and adds a hidden entry from each value back to its name.
 * @template {Record<string, any>} T @param {T} members @returns {T}
 */
export function Enum(members) {
    if (Enum.isEnum(members)) return members;
    value(members, '__enums__', null, true);
    let last = -1;
    for (const name of Object.keys(members)) {
        let content = members[name];
        if (content === -1) content = Object.assign(members, { [name]: last + 1 })[name];
        if (typeof content === 'number') last = content;
        // A TypeScript enum already maps its numbers back to names.
        else if (typeof content === 'string' && Number.isInteger(parseFloat(name))) continue;
        if (name !== '' + content) value(members, content, name);
    }
    return members;
}

/** @param {object | null | undefined} subject */
Enum.isEnum = subject => !!subject && Object.hasOwn(subject, '__enums__');

/** The numeric members, by value. @param {Record<string, any>} members @returns {Member[]} */
Enum.getList = members =>
    members.__enums__ ||
    Object.entries(members)
        .filter(([, content]) => Number.isInteger(content))
        .map(([name, content]) => ({ name, value: content }))
        .sort((a, b) => a.value - b.value);
