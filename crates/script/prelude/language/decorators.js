// A decorated class keeps its own constructor, which sets its fields. So these only record what is declared:
// a field with no initialiser stays undefined, whatever type or default `@property` gives.
import { toAttributes } from './attributes.js';
import { applyEditorOptions, applyMixins, finishClass } from './class.js';
import { declareProperty } from './declarations.js';

/** `@ccclass`, `@ccclass()` or `@ccclass('Name')`. @param {Function | string} [subject] @returns {Function} */
function ccclass(subject) {
    /** @param {Function} type */
    const decorate = type => {
        finishClass(type, typeof subject === 'string' ? subject : undefined);
        return type;
    };
    return typeof subject === 'function' ? decorate(subject) : decorate;
}

/** @param {unknown} written @param {object} prototype @param {string} name @param {PropertyDescriptor} [descriptor] */
function decorateProperty(written, prototype, name, descriptor) {
    // A static member is never saved.
    if (typeof prototype === 'function') return;
    const { default: _default, ...attributes } = toAttributes(written);
    const isAccessor = descriptor?.get || descriptor?.set;
    declareProperty(prototype.constructor, name, { ...attributes, ...(isAccessor ? { get: descriptor.get } : { default: undefined }) });
}

/** `@property`, `@property(type)` or `@property(options)`. @param {any} subject @param {string} [name] @param {PropertyDescriptor} [descriptor] */
function property(subject, name, descriptor) {
    return name === undefined ? decorateProperty.bind(null, subject) : decorateProperty(undefined, subject, name, descriptor);
}

/** @param {string} key */
const editorOption = key => (/** @type {unknown} */ content) => (/** @type {Function} */ type) => applyEditorOptions(type, { [key]: content });

/** A decorator that only the editor reads, used bare or with an argument. @param {unknown} subject */
const editorOnly = subject => (typeof subject === 'function' ? undefined : () => {});

const disallowMultiple = editorOption('disallowMultiple')(true);

/** `cc._decorator`. */
export const decorators = {
    ccclass,
    property,
    executionOrder: editorOption('executionOrder'),
    requireComponent: editorOption('requireComponent'),
    /** @param {unknown} subject */
    disallowMultiple: subject => (typeof subject === 'function' ? disallowMultiple(subject) : disallowMultiple),
    /** @param {Function[]} types */
    mixins: (...types) => (/** @type {Function} */ type) => applyMixins(type, types),
    executeInEditMode: editorOnly,
    playOnFocus: editorOnly,
    menu: editorOnly,
    inspector: editorOnly,
    icon: editorOnly,
    help: editorOnly,
};
