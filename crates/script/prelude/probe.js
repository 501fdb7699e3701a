// Answers for a check of a project and for the inspector, which look and call nothing.
import { entries, global } from './host.js';

const ENGINE_FIELD = /^(__|(node|children|_name|_id)$)/;

/** How many parts of a dotted name exist. What is below a value that a game has yet to fill counts as there. @param {string} name */
entries.partsFound = name => {
    const parts = name.split('.');
    let owner = global;
    for (const [index, part] of parts.entries()) {
        if (!(part in Object(owner)) && Object(owner)[part] === undefined) return index;
        owner = owner[part];
        if (owner === null || owner === undefined) break;
    }
    return parts.length;
};

/** @param {any} value */
function shown(value) {
    const { Asset, Color, Rect, Size, Vec2, Vec3 } = global.cc;
    if (['number', 'string', 'boolean'].includes(typeof value) || [Color, Rect, Size, Vec2, Vec3].some(type => type && value?.constructor === type)) return value;
    if (value === null || typeof value !== 'object') return [String(value)];
    if (Array.isArray(value)) return [`a list of ${value.length}`];
    const isNamed = value.__handle || (Asset && value instanceof Asset);
    return [(isNamed && value.name) || 'an object'];
}

/** A getter is not called, as it may change the game. @param {object} object */
entries.ownFields = object => {
    const isOwn = (/** @type {[string, PropertyDescriptor]} */ [name, field]) =>
        'value' in field && field.enumerable && typeof field.value !== 'function' && !ENGINE_FIELD.test(name);
    return Object.fromEntries(Object.entries(Object.getOwnPropertyDescriptors(object)).filter(isOwn).map(([name, { value }]) => [name, shown(value)]));
};
