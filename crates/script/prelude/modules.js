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

/** For each file, where its requests for packages and aliases lead. False is an empty module. @type {Map<string, Record<string, string | false>>} */
const links = new Map();
/** The files of npm packages, which run when they are first required. @type {Map<string, { body: Function, module?: { exports: any } }>} */
const packageFiles = new Map();
/** What packages expect of Node, as bundlers give it to them. */
const process = {
    browser: true, env: { NODE_ENV: 'production' }, argv: [], version: '', versions: {},
    nextTick: (/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => void Promise.resolve().then(() => callback(...args)),
};

/** The importer's global scripts call this. @param {string} file @param {Record<string, string | false>} requests @param {Function} [body] */
global.__nuciferaModule = (file, requests, body) => {
    links.set(file, Object.setPrototypeOf(requests, null));
    if (body) packageFiles.set(file, { body });
};

/** @param {string} request */
const notFound = request => new Error(`Cannot find module '${request}'${/^[.A-Z]/.test(request) ? '' : '. If it is an npm package, run `npm install` in the project'}`);

/** @param {string | false | undefined} file @param {string} request */
function requirePackage(file, request) {
    if (file === false) return {};
    const known = file && packageFiles.get(file);
    if (!known) throw notFound(request);
    if (!known.module) {
        const module = (known.module = { exports: {} });
        known.body.call(module.exports, (/** @type {string} */ inner) => requirePackage(links.get(file)?.[inner], inner), module, module.exports, process, global);
    }
    return known.module.exports;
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
        if (alike.length !== 1) throw notFound(request);
        return alike[0];
    }

    /** @param {string} request @param {string} from */
    function require(request, from) {
        const linked = links.get(from)?.[request], own = linked ? byPath.get(withoutExtension(linked)) : resolve(request, from);
        return own ? evaluate(own) : requirePackage(linked, request);
    }

    /** @param {Definition} definition */
    function evaluate(definition) {
        if (!definition.module) {
            const { file, classId, code } = definition;
            const module = (definition.module = { exports: {} });
            const body = typeof code === 'function' ? code : host.evaluate(code, file);
            scriptFrames.push(module, classId, lastPart(withoutExtension(file)));
            try {
                body.call(module.exports, (/** @type {string} */ request) => require(request, file), module, module.exports);
            } finally {
                scriptFrames.pop();
            }
        }
        return definition.module.exports;
    }

    /** @param {string} request @param {string} from */
    entries.canRequire = (request, from) => {
        try {
            return links.get(from)?.[request] !== undefined || !!resolve(request, from);
        } catch {
            return false;
        }
    };
    global.__require = (/** @type {string} */ request) => evaluate(resolve(request, ''));
    definitions.forEach(evaluate);
}

/** @param {[file: string, code: string][]} plugins @param {[file: string, classId: string, code: string | Function][]} modules */
entries.runScripts = (plugins, modules) => {
    try {
        for (const [file, code] of plugins) host.evaluate(code, file);
        delete global.__nuciferaModule;
        runModules(modules.map(([file, classId, code]) => ({ file, classId, code })));
    } catch (thrown) {
        natives.fail(describe(thrown));
    }
};
