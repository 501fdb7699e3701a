// A project's scripts: plug-ins as global scripts, then every module, with `require`.
import { entries, global, host, natives } from './host.js';
import { scriptFrames } from './language/script-frames.js';
import { describe } from './log.js';

/**
 * @typedef {object} Definition
 * @property {string} file
 * @property {string} classId
 * @property {string | Function} code A function expression, or the function itself.
 * @property {{ exports: any }} [module]
 */

/** @param {string} file */
const withoutExtension = file => file.replace(/\.[jt]s$/i, '');

/** @param {string} path */
const lastPart = path => path.slice(path.lastIndexOf('/') + 1);

/** @param {string} from A file. @param {string} relative */
function join(from, relative) {
    const parts = from.split('/').slice(0, -1);
    for (const part of relative.split('/')) {
        if (part === '..') parts.pop();
        else if (part && part !== '.') parts.push(part);
    }
    return parts.join('/');
}

/** Evaluates every module once, in order, except that a `require` evaluates its module first. @param {Definition[]} definitions */
function runModules(definitions) {
    const byPath = new Map(definitions.map(definition => [withoutExtension(definition.file), definition]));
    const byName = new Map([...byPath].map(([path, definition]) => [lastPart(path), definition]));

    /** File names are unique in a project, so a path that is wrong in all but its last part still counts. @param {string} request @param {string} from */
    function resolve(request, from) {
        const bare = withoutExtension(String(request).replace(/\\/g, '/')), path = join(from, bare), name = lastPart(bare);
        const found = (bare.startsWith('.') && (byPath.get(path) ?? byPath.get(`${path}/index`))) || byName.get(name);
        // The game may have been made where letter case does not count.
        const alike = found ? [found] : [...byName].filter(([known]) => known.toLowerCase() === name.toLowerCase()).map(entry => entry[1]);
        if (alike.length !== 1) throw new Error(`Cannot find module '${request}'`);
        return alike[0];
    }

    /** @param {Definition} definition */
    function evaluate(definition) {
        if (!definition.module) {
            const { file, classId, code } = definition;
            const module = (definition.module = { exports: {} });
            const body = typeof code === 'function' ? code : host.evaluate(code, file);
            scriptFrames.push(module, classId, lastPart(withoutExtension(file)));
            try {
                body.call(module.exports, (/** @type {string} */ request) => evaluate(resolve(request, file)), module, module.exports);
            } finally {
                scriptFrames.pop();
            }
        }
        return definition.module.exports;
    }

    global.__require = (/** @type {string} */ request) => evaluate(resolve(request, ''));
    definitions.forEach(evaluate);
}

/** @param {[file: string, code: string][]} plugins @param {[file: string, classId: string, code: string | Function][]} modules */
entries.runScripts = (plugins, modules) => {
    try {
        for (const [file, code] of plugins) host.evaluate(code, file);
        runModules(modules.map(([file, classId, code]) => ({ file, classId, code })));
    } catch (thrown) {
        natives.fail(describe(thrown));
    }
};
