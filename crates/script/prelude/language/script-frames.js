// Which script is being evaluated, so that the component it defines can take its id and its file name.
import { error } from '../log.js';
import { isChildClassOf, isEmptyObject } from './objects.js';
import { setClassId, setClassName } from './registry.js';

/** @typedef {{ uuid: string, script: string, module: { exports: any }, exports: any, cls?: Function }} Frame */

/** @type {Frame[]} */
const frames = [];
/** @type {Function | undefined} */
let componentBase;

/** Says which classes are components: this one and all below it. @param {Function} Component */
export function setComponentBase(Component) {
    componentBase = Component;
}

/** `cc._RF`. */
export const scriptFrames = {
    /** @param {{ exports: any }} module @param {string} classId May be left out. @param {string} [fileName] */
    push(module, classId, fileName) {
        frames.push({ uuid: fileName === undefined ? '' : classId, script: fileName ?? classId, module, exports: module.exports });
    },
    pop() {
        const frame = frames.pop();
        if (frame?.cls && frame.module.exports === frame.exports && isEmptyObject(frame.exports)) frame.module.exports = frame.cls;
    },
    peek: () => frames.at(-1),
};

/** Registers a class that was just defined. @param {Function} type @param {string} [name] The name it asked for. */
export function registerDefinedClass(type, name) {
    const frame = scriptFrames.peek();
    const isComponent = isChildClassOf(type, componentBase);
    if (frame && !isChildClassOf(frame.cls, componentBase)) {
        frame.cls = type;
        if (isComponent) {
            if (frame.uuid) setClassId(frame.uuid, type);
            name ||= frame.script;
        }
    } else if (frame && isComponent) {
        error(`The script ${frame.script} defines more than one component. Scenes can refer only to the first.`);
    }
    if (name) setClassName(name, type);
}
