// Prints, as JSON, all that a script can reach from `cc`, `sp`, `dragonBones` and `t`: an entry for each path.

const OF_CLASSES = ['prototype', 'name', 'length', 'arguments', 'caller', 'extend', '$super'];
const isPublic = (object, name) => !/^(_|\d+$|constructor$)/.test(name) && !(typeof object === 'function' && OF_CLASSES.includes(name));
const ownOf = (object) => Object.getOwnPropertyNames(object).filter(name => isPublic(object, name));

function chainOf(object) {
    return object && ![Object.prototype, Function.prototype].includes(object) ? [object, ...chainOf(Object.getPrototypeOf(object))] : [];
}

const namesOf = (object) => [...new Set(chainOf(object).flatMap(ownOf))].sort();

/** An instance shows the fields that it is given. */
function sampleOf(type) {
    try {
        return [cc.director, cc.systemEvent].find(service => service.constructor === type) ?? new type();
    } catch {
        return type.prototype;
    }
}

function describeClass(type) {
    const bases = chainOf(type.prototype).slice(1).map(prototype => prototype.constructor);
    const isInherited = (name) => bases.some(base => Object.hasOwn(base, name) && base[name] === type[name]);
    return {
        kind: 'class',
        className: cc.js.getClassName(type),
        bases,
        isUnsupported: type.__isUnsupported === true,
        names: [...new Set([type, ...bases].flatMap(ownOf))].sort(),
        children: ownOf(type).filter(name => !isInherited(name)).sort(),
        instanceNames: type.__isUnsupported ? undefined : namesOf(sampleOf(type)),
    };
}

function describe(key, value) {
    if (typeof value === 'function') {
        // Whatever is read from what the engine lacks is itself.
        if (value.anything === value) return { kind: 'absent' };
        const isClass = /^[A-Z][a-z0-9]|^[A-Z]+[a-z]/.test(key) && value.prototype;
        return isClass ? describeClass(value) : { kind: 'function' };
    }
    if (typeof value !== 'object') return { kind: 'value', type: typeof value, value };
    if (value instanceof cc.ValueType || value instanceof cc.Mat3) return { kind: 'value', type: cc.js.getClassName(value) || 'cc.Mat3' };
    if (value instanceof cc.Object || value === localStorage || Object.prototype.toString.call(value) !== '[object Object]') return { kind: 'value' };
    const names = namesOf(value), isEnum = names.length > 0 && names.every(name => typeof value[name] === 'number');
    return isEnum ? { kind: 'enum', names, members: names.map(name => [name, value[name]]) } : { kind: 'object', names, children: names };
}

module.exports = async function (t) {
    const [entries, paths] = [{}, new Map()];
    const pending = Object.entries({ cc, sp, dragonBones, t: { ...t, env: null } });
    for (const [path, value, isWritable] of pending) {
        const entry = (entries[path] = { ...describe(path.split('.').pop(), value), isWritable });
        if (entry.kind === 'value') continue;
        entry.first = paths.get(value) ?? path;
        paths.set(value, entry.first);
        for (const name of entry.first === path ? entry.children ?? [] : []) {
            pending.push([`${path}.${name}`, value[name], !!cc.js.getPropertyDescriptor(value, name).set]);
        }
    }
    for (const entry of Object.values(entries)) entry.bases &&= entry.bases.map(base => paths.get(base) ?? cc.js.getClassName(base));
    console.log(JSON.stringify(entries));
};
