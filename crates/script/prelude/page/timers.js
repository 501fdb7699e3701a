// `setTimeout` and its kin, for a host that has none and for a play test's virtual clock.
import { global } from '../host.js';
import { guard } from '../log.js';

/** In milliseconds. It absorbs the rounding in sums of frame times. */
const SLACK = 1e-6;

/** @typedef {{ id: number, due: number, period: number, run: () => void }} Timer */

/** By when they are due, then by when they were set. @type {Timer[]} */
const queue = [];
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Map<number, Function>} */
let frameCallbacks = new Map();
let lastId = 0;

/** @param {Timer} timer @param {Timer} other */
const comesBefore = (timer, other) => (Math.abs(timer.due - other.due) > SLACK ? timer.due < other.due : timer.id < other.id);

/** @param {Timer} timer */
function placeOf(timer) {
    let low = 0;
    for (let high = queue.length; low < high;) {
        const middle = (low + high) >> 1;
        if (comesBefore(queue[middle], timer)) low = middle + 1;
        else high = middle;
    }
    return low;
}

/**
 * Replaces the global timer functions.
 * @param {() => number} now The clock, in milliseconds.
 * @param {boolean} catchesUp Whether an interval that is late makes up the calls that it has missed.
 * @returns {(isNewTurn: boolean) => boolean} Runs one timer that is due, and says whether it did. Otherwise it runs
 *     the animation frame callbacks. A timer that is set during a turn waits for the next.
 */
export function installTimers(now, catchesUp) {
    /** @param {boolean} repeats @returns {(handler: Function | string, delay?: number, ...args: unknown[]) => number} */
    const setter = repeats => (handler, delay, ...args) => {
        const wait = Math.max(Math.trunc(/** @type {number} */ (delay)) || 0, Number(repeats));
        const run = () => (typeof handler === 'function' ? handler(...args) : (0, eval)(String(handler)));
        const timer = { id: ++lastId, due: now() + wait, period: repeats ? wait : 0, run };
        timers.set(timer.id, timer);
        queue.splice(placeOf(timer), 0, timer);
        return timer.id;
    };
    /** @param {unknown} id */
    function clear(id) {
        const timer = timers.get(Number(id));
        if (timer && timers.delete(timer.id)) queue.splice(queue.indexOf(timer, Math.max(0, placeOf(timer) - 1)) >>> 0, 1);
    }
    Object.assign(global, {
        setTimeout: setter(false),
        setInterval: setter(true),
        clearTimeout: clear,
        clearInterval: clear,
        requestAnimationFrame: (/** @type {Function} */ callback) => frameCallbacks.set(++lastId, callback) && lastId,
        cancelAnimationFrame: (/** @type {number} */ id) => void frameCallbacks.delete(id),
    });

    let newestId = 0, time = 0;
    return isNewTurn => {
        if (isNewTurn) [newestId, time] = [lastId, now()];
        for (let place = 0; place < queue.length && queue[place].due <= time + SLACK; place++) {
            if (queue[place].id > newestId) continue;
            const [timer] = queue.splice(place, 1);
            if (timer.period) {
                timer.due += timer.period;
                if (!catchesUp && timer.due <= time + SLACK) timer.due = time + timer.period;
                queue.splice(placeOf(timer), 0, timer);
            } else {
                timers.delete(timer.id);
            }
            guard(timer.run);
            return true;
        }
        if (frameCallbacks.size) {
            const due = frameCallbacks;
            frameCallbacks = new Map();
            for (const callback of due.values()) guard(callback, time);
        }
        return false;
    };
}
