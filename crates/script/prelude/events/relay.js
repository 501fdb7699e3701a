// The engine's events, on their way to scripts' listeners. Each entry says whether the event was stopped, or gives its object if there is no run of listeners.
import { entries } from '../host.js';
import { Vec2 } from '../math/vec2.js';
import { EventKeyboard, EventMouse, EventTouch, Touch } from './event.js';
import { notify, serviceEmitters } from './target.js';

/** @param {any} emitter */
const objectOf = emitter => (typeof emitter === 'number' ? serviceEmitters[emitter] : emitter);

/** @param {any} event @param {any} node @param {string} type @param {number} run @param {number} phase @param {any} target */
function deliver(event, node, type, run, phase, target) {
    event.target = target;
    event.currentTarget = node;
    event.eventPhase = phase;
    if (run === null) return event;
    notify(node, type, run, event);
    return (event._propagationStopped ? 1 : 0) + (event._propagationImmediateStopped ? 2 : 0);
}

/** @param {any} emitter @param {string} type @param {number} run @param {any[]} values @param {number} phase @param {number} _serial @param {any} target */
entries.relayValues = (emitter, type, run, values, phase, _serial, target) => {
    if (phase) return deliver(values[0], emitter, type, run, phase, target);
    notify(objectOf(emitter), type, run, values[0], values[1], values[2], values[3], values[4]);
    return 0;
};

/** @param {number} emitter @param {string} type @param {number} run @param {number[]} key */
entries.relayKey = (emitter, type, run, [code]) => {
    notify(objectOf(emitter), type, run, Object.assign(new (/** @type {any} */ (EventKeyboard))(code, type === 'keydown'), { type }));
    return 0;
};

/** The events that are on their way through the tree, innermost last. All of one's listeners get the same object. @type {{ serial: number, event: any }[]} */
let travelling = [];

/**
 * @param {(numbers: number[], type: string) => object} make
 * @returns {(node: any, type: string, run: number, numbers: number[], phase: number, serial: number, target: any) => number}
 */
const pointerRelay = make => (node, type, run, numbers, phase, serial, target) => {
    const MOST_NESTED = 4;
    let event = travelling.find(known => known.serial === serial)?.event;
    if (!event) {
        event = Object.assign(make(numbers, type), { type, bubbles: true, __serial: serial });
        travelling = [...travelling.slice(1 - MOST_NESTED), { serial, event }];
    }
    return deliver(event, node, type, run, phase, target);
};

/** A finger keeps its object while it is down, as games compare them. @type {Map<number, Touch>} */
const fingers = new Map();

entries.relayTouch = pointerRelay(([id, phase, x, y, lastX, lastY, startX, startY], type) => {
    const touch = (phase && fingers.get(id)) || new Touch(x, y, id);
    Object.assign(touch, { _point: new Vec2(x, y), _prevPoint: new Vec2(lastX, lastY), _startPoint: new Vec2(startX, startY) });
    if (phase < 2) fingers.set(id, touch);
    else fingers.delete(id);
    // A move tells of every finger that is down, which is how games see a pinch.
    const event = new (/** @type {any} */ (EventTouch))(phase === 1 ? [...fingers.values()] : [touch]);
    // A scroll view cancels a press in mid-move.
    if (phase === 1 && type === 'touchcancel') event.simulate = true;
    return Object.assign(event, { touch, currentTouch: touch, _eventCode: phase });
});

/** @type {Record<string, number>} */
const MOUSE_TYPES = { mousedown: 1, mouseup: 2, mousewheel: 4 };

entries.relayMouse = pointerRelay(([button, x, y, lastX, lastY, scrollX, scrollY], type) =>
    Object.assign(new (/** @type {any} */ (EventMouse))(MOUSE_TYPES[type] ?? 3), {
        _button: button < 0 ? null : button,
        _point: new Vec2(x, y),
        _prevPoint: new Vec2(lastX, lastY),
        _scroll: new Vec2(scrollX, scrollY),
    }));
