// Play tests: the virtual clock, seeded chance, and the `t` object that drives a game.
import { engineTypes } from './binding/classes.js';
import { entries, global, host, natives, service } from './host.js';
import { describe, guard, printers } from './log.js';
import { Vec2 } from './math/vec2.js';
import { installOfflineNetwork } from './page/offline.js';
import { localStorage } from './page/storage.js';
import { installTimers } from './page/timers.js';
import { assertions, unfinishedAssertion } from './play-test/assertions.js';
import { digest } from './play-test/digest.js';
import { services } from './services.js';

const engine = service('playTest');
/** It is there while a play is being recorded. */
const recorder = service('recorder');
const EPOCH = Date.UTC(2020, 0, 1);
/** How long a test may wait, in real milliseconds, with nothing under way that could end its wait. */
const PATIENCE = 1000;
/** Some games install their own. */
const RealPromise = Promise;
const { stringify } = JSON;

/** @type {(() => void)[]} */
const tasks = [];
entries.runNextTask = () => tasks.shift()?.();

/** Resolves after every promise reaction that is waiting now. @type {() => Promise<void>} */
const nextTask = host.nextTask ?? (() => new RealPromise(resolve => void tasks.push(resolve)));

/** The clock, and the frames since the frame rate last changed: counting those keeps rounding out of it. */
const clock = { now: 0, since: 0, frames: 0, frameRate: 0 };

/** @param {number} frameRate */
function advanceClock(frameRate) {
    if (frameRate !== clock.frameRate) Object.assign(clock, { since: clock.now, frames: 0, frameRate });
    clock.now = clock.since + (++clock.frames * 1000) / frameRate;
}

function installDate() {
    const RealDate = Date;
    RealDate.now = () => EPOCH + Math.floor(clock.now + 1e-6);
    global.Date = new Proxy(RealDate, {
        apply: () => new RealDate(RealDate.now()).toString(),
        construct: (type, args, subclass) => Reflect.construct(type, args.length ? args : [RealDate.now()], subclass),
    });
    global.performance.now = () => clock.now;
}

/** Of `Math.random`. */
let state = 0;

/** Mulberry32. @param {number} seed */
function installRandom(seed) {
    state = seed;
    Math.random = () => {
        state = (state + 0x6d2b79f5) | 0;
        let bits = Math.imul(state ^ (state >>> 15), state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
    };
}

/** Requests that have yet to fail. They count as loads. @type {(() => void)[]} */
const requests = [];

/** Finishes what is loading now, and says whether anything was. */
function finishLoads() {
    const failing = requests.splice(0);
    failing.forEach(request => guard(request));
    return engine.finishLoads() || failing.length > 0;
}

async function settle() {
    do await nextTask();
    while (finishLoads());
}

/** How many calls are running frames. No load completes in the middle of one. */
let running = 0;
/** @type {(() => void) | undefined} */
let onIdle;

/** Completes loads while the test waits for something else, and fails one that waits for nothing. */
async function watch() {
    for (let idleSince = engine.now(); engine.now() - idleSince < PATIENCE;) {
        await nextTask();
        const wasRunning = running > 0;
        if (wasRunning) await new RealPromise(resolve => (onIdle = () => resolve(undefined)));
        if (wasRunning || finishLoads()) idleSince = engine.now();
    }
    natives.fail('the test waits for something that cannot happen: time moves only inside t.frames');
}

/** @param {any} node */
function centreOf(node) {
    const world = node.convertToWorldSpaceAR(new Vec2((0.5 - node.anchorX) * node.width, (0.5 - node.anchorY) * node.height));
    return engineTypes['cc.Camera'].findCamera(node)?.getWorldToScreenPoint(world) ?? world;
}

/** @param {(isNewTurn: boolean) => boolean} runNextTimer @param {Record<string, string>} env */
function makeDriver(runNextTimer, env) {
    const { game, director } = services;
    const t = {
        async frames(count = 1) {
            running++;
            await settle();
            for (let frame = 0; frame < count; frame++) {
                advanceClock(game.getFrameRate());
                for (let isNewTurn = true; runNextTimer(isNewTurn); isNewTurn = false) await nextTask();
                if (!game.isPaused()) game.step();
                await settle();
            }
            if (--running === 0) onIdle?.();
        },
        /** @param {() => unknown} condition */
        async until(condition, most = 600) {
            for (let frames = 0; !condition(); frames++) {
                if (frames >= most) throw new Error(`t.until: still false after ${most} frames`);
                await t.frames();
            }
        },
        /** @param {string} name */
        async loadScene(name) {
            await settle();
            await new RealPromise((resolve, reject) => {
                const onLaunched = (/** @type {unknown} */ failure) => (failure ? reject(failure) : resolve(undefined));
                if (!director.loadScene(name, onLaunched)) reject(new Error(`cannot load the scene ${name}`));
            });
            await settle();
        },
        /** @param {any} x A node, or a point's x. @param {number} [y] */
        async tap(x, y) {
            if (typeof x === 'object') ({ x, y } = centreOf(x));
            for (const phase of ['start', 'end']) {
                t.touch(phase, x, y);
                await t.frames();
            }
        },
        touch: (/** @type {string} */ phase, /** @type {number} */ x, /** @type {number | undefined} */ y, id = 0) => engine.touch(phase, x, y, id),
        mouse: engine.mouse,
        key: engine.key,
        /** @param {string | number} typed A text, or the code of a key. */
        type: typed => (typeof typed === 'number' ? engine.type('key', '', typed) : engine.type('text', typed, 0)),
        compose: (/** @type {string} */ text) => engine.type('composing', text, 0),
        hide: () => engine.setHidden(true),
        show: () => engine.setHidden(false),
        resize: engine.resize,
        pixel: async (/** @type {number} */ x, /** @type {number} */ y) => engine.pixel(x, y),
        screenshot: async (/** @type {string} */ path) => engine.picture(stringify({ file: String(path) }), false),
        /** The command compares the pictures, and has the test fail at its end. @param {string} name */
        async snapshot(name, { tolerance = undefined, pixels = undefined } = {}) {
            if (typeof name !== 'string') throw new TypeError('t.snapshot needs a name');
            if (![tolerance, pixels].every(limit => limit === undefined || (typeof limit === 'number' && limit >= 0))) {
                throw new TypeError('t.snapshot: tolerance and pixels are numbers, from 0 up');
            }
            engine.picture(stringify({ snapshot: name, tolerance, pixels, place: describe(new Error()).replace(/.*/, '') }), true);
        },
        digest: () => digest(director.getScene(), state),
        ...assertions,
        now: engine.now,
        env,
    };
    return t;
}

/**
 * The test of a play that is being recorded. It runs the very calls that are written down, and waits only where the
 * file will, so that a replay cannot go otherwise.
 * @param {object} t
 */
async function obeyRecorder(t) {
    running++;
    for (let result; ;) {
        /** @type {string | undefined} */
        const call = recorder.next(result);
        result = call ? host.evaluate(`t => ${call}`, 'nucifera:prelude/recorded')(t) : nextTask();
        if (result instanceof RealPromise) result = await result;
    }
}

/** Takes over time, chance, saves, the console and the network, if the game is under test. */
export function installPlayTest() {
    if (!engine) return;
    installDate();
    installRandom(engine.seed | 0);
    installOfflineNetwork(request => requests.push(request));
    Object.assign(global.console, printers);
    Object.defineProperty(global, 'localStorage', { value: localStorage, writable: true, configurable: true });
    const runNextTimer = installTimers(() => clock.now, true);

    /** @param {string} file @param {string} source @param {Record<string, string>} env */
    entries.startPlayTest = async (file, source, env) => {
        try {
            await settle();
            watch();
            const module = { exports: /** @type {any} */ (recorder ? obeyRecorder : {}) };
            host.evaluate(source, file)(module, module.exports);
            if (typeof module.exports !== 'function') throw new TypeError(`${file} does not set module.exports to a function`);
            const t = makeDriver(runNextTimer, env);
            await entries.beforePlayTest?.(t);
            await module.exports(t);
            // A rejection that nothing handles is reported in a task of its own.
            running++;
            await nextTask().then(nextTask);
            const unfinished = unfinishedAssertion();
            if (unfinished) throw unfinished;
            engine.pass();
        } catch (thrown) {
            natives.fail(describe(thrown));
        }
    };
}
