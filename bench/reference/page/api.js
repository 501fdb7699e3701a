// The `t` object of docs/play-tests.md.
(function (reference) {
    'use strict';
    const RealPromise = Promise;

    // Input goes in where the engine's DOM listeners would put it. With this as the canvas's box, a page point is a
    // canvas pixel with y negated.
    const ORIGIN = Object.freeze({ left: 0, top: 0, width: 0, height: 0 });

    function toPixels(x, y) {
        const viewport = reference.viewport();
        return { x: x * cc.view.getScaleX() + viewport.x, y: y * cc.view.getScaleY() + viewport.y };
    }

    function choose(table, phase) {
        if (!Object.hasOwn(table, phase)) throw new Error(`unknown phase ${phase}`);
        return table[phase];
    }

    function centreOf(node) {
        const local = cc.v2((0.5 - node.anchorX) * node.width, (0.5 - node.anchorY) * node.height);
        const world = node.convertToWorldSpaceAR(local);
        const seen = cc.Camera.findCamera(node)?.getWorldToScreenPoint(world) ?? world;
        // The camera's matrices have single precision; do not let them blur a point that it has not moved.
        return Math.hypot(seen.x - world.x, seen.y - world.y) < 0.01 ? world : seen;
    }

    // What the two engines name differently. `classic.js` has its own.
    Object.assign(reference, { centreOf, viewport: () => cc.view.getViewportRect(), frameRate: () => cc.game.getFrameRate(), managers: () => cc.internal });

    async function runFrame() {
        await reference.advanceClock(reference.frameRate());
        if (cc.game.isPaused()) return;
        reference.guard(() => cc.director.mainLoop(performance.now()));
        reference.frameWasDrawn();
    }

    function setHidden(hidden) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    }

    const t = reference.t = {
        async frames(n = 1) {
            await reference.settle();
            for (let i = 0; i < n; i++) {
                if (reference.isFinished()) await new RealPromise(() => {});
                await reference.holdLoads(runFrame);
                await reference.settle();
            }
        },

        async until(condition, max = 600) {
            for (let frames = 0; !condition(); frames++) {
                if (frames >= max) throw new Error(`t.until: still false after ${max} frames`);
                await t.frames();
            }
        },

        async loadScene(name) {
            await reference.settle();
            await new RealPromise((resolve, reject) => {
                const started = cc.director.loadScene(name, error => (error ? reject(new Error(error)) : resolve()));
                if (!started) reject(new Error(`cannot load scene ${name}`));
            });
            await reference.settle();
        },

        touch(phase, x, y, id = 0) {
            const input = reference.managers().inputManager;
            const handle = choose({
                start: input.handleTouchesBegin, move: input.handleTouchesMove,
                end: input.handleTouchesEnd, cancel: input.handleTouchesCancel,
            }, phase);
            const point = toPixels(x, y);
            const changedTouches = [{ clientX: point.x, clientY: -point.y, identifier: id }];
            reference.guard(() => handle.call(input, input.getTouchesByEvent({ changedTouches }, ORIGIN)));
        },

        async tap(x, y) {
            if (typeof x === 'object') ({ x, y } = reference.centreOf(x));
            t.touch('start', x, y);
            await t.frames();
            t.touch('end', x, y);
            await t.frames();
        },

        mouse(phase, x, y, extra) {
            const { DOWN, UP, MOVE, SCROLL } = cc.Event.EventMouse ?? cc.EventMouse;
            const type = choose({ down: DOWN, up: UP, move: MOVE, wheel: SCROLL }, phase);
            const point = toPixels(x, y);
            const event = reference.managers().inputManager.getMouseEvent({ x: point.x, y: -point.y }, ORIGIN, type);
            event.setButton(type === MOVE ? null : type === SCROLL ? 0 : extra ?? 0);
            if (type === SCROLL) event.setScrollData(0, extra ?? 0);
            reference.guard(() => reference.managers().eventManager.dispatchEvent(event));
        },

        key(phase, keyCode) {
            const type = choose({ down: 'keydown', up: 'keyup' }, phase);
            cc.game.canvas.dispatchEvent(new KeyboardEvent(type, { keyCode, bubbles: true, cancelable: true }));
        },

        hide: () => setHidden(true),
        show: () => setHidden(false),

        resize(width, height) {
            reference.setFrameSize(width, height);
            dispatchEvent(new Event('resize'));
        },

        async pixel(x, y) {
            const frame = reference.lastFrame();
            const point = toPixels(x, y);
            const row = frame.height - 1 - Math.floor(point.y);
            return [...frame.getContext('2d').getImageData(Math.floor(point.x), row, 1, 1).data];
        },

        async screenshot(file) {
            reference.send('screenshot', { file, dataUrl: reference.lastFrame().toDataURL('image/png') });
        },

        now: () => reference.realNow(),
        env: {},
    };
})(__reference);
