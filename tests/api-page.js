// Prints docs/api.md: the classes that the engine's class table gives scripts, with what the prelude adds to them.

const isPublic = (name) => !name.startsWith('_') && !['constructor', 'prototype', 'length', 'extend', '$super'].includes(name);
const ownOf = (object) => Object.getOwnPropertyNames(object).filter(isPublic).sort();
const code = (names) => names.map((name) => `\`${name}\``).join(' ');
const HOOKS = ['onLoad', 'onEnable', 'start', 'update', 'lateUpdate', 'onDisable', 'onDestroy'];

/** Reading a member may report it as unsupported, so only descriptors are looked at. */
const plainValue = (object, name) => Object.getOwnPropertyDescriptor(object, name).value;

module.exports = async function () {
    const [classes, objects, functions, lacking] = [[], [], [], []];
    for (const namespace of ['cc', 'sp', 'dragonBones']) {
        for (const key of ownOf(globalThis[namespace])) {
            const [name, value] = [`${namespace}.${key}`, plainValue(globalThis[namespace], key)];
            if (typeof value === 'function' && value.__isUnsupported) {
                lacking.push(name);
            } else if (typeof value === 'function' && /^[A-Z]/.test(key) && value.prototype) {
                const base = cc.js.getClassName(Object.getPrototypeOf(value.prototype) ?? {});
                const members = ownOf(value.prototype).filter((member) => value === cc.Component || !(value.prototype instanceof cc.Component && HOOKS.includes(member)));
                const statics = ownOf(value).filter((member) => !['name', 'arguments', 'caller'].includes(member));
                classes.push(`| \`${name}\` | ${base ? code([base]) : ''} | ${code(members)} | ${code(statics)} |`);
            } else if (typeof value === 'function') {
                functions.push(name);
            } else if (value && typeof value === 'object') {
                const prototype = Object.getPrototypeOf(value), inherited = prototype && prototype !== Object.prototype ? ownOf(prototype) : [];
                objects.push(`| \`${name}\` | ${code([...new Set([...ownOf(value), ...inherited])].sort())} |`);
            }
        }
    }
    console.log(`# The script API

What scripts of a Creator 2 project can use. [Compatibility](compatibility.md) has the limits and the differences, and
\`nucifera check\` names what a project uses that is not here. \`tests/api-page.js\` generates this page from the class table.

## Classes that exist by name only

${code(lacking)}

## Classes

| Class | Extends | Members | Statics |
| --- | --- | --- | --- |
${classes.join('\n')}

## Objects

| Object | Members |
| --- | --- |
${objects.join('\n')}

## Functions

${code(functions)}`);
};
