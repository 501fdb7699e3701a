// Answers for a check of a project, which looks at `cc` and calls nothing.
import { entries, global } from './host.js';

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
