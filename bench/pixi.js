// The workloads on PixiJS, in a page. `workloads.js` says what each does; a frame is its step and one `render`.
/* global PIXI */

window.runWorkload = async function (name, way) {
    let seed = 7;
    const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
    const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
    const spot = () => ({ x: random() * 900 + 30, y: random() * 580 + 30 });

    const renderer = await PIXI.autoDetectRenderer({ preference: 'webgl', width: 960, height: 640, antialias: false });
    const stage = new PIXI.Container({ eventMode: 'none' });
    const textures = times(8, (i) => {
        const resource = new Uint8Array(64).map((_, at) => (at % 4 === 3 ? 255 : 255 - i * 20));
        return new PIXI.Texture({ source: new PIXI.BufferImageSource({ resource, width: 4, height: 4 }) });
    });
    const sprite = (parent, at, texture = textures[0]) => parent.addChild(new PIXI.Sprite({ texture, anchor: 0.5, ...at }));
    const isRenderGroup = way === 'render groups';

    const workloads = {
        scripted() {
            // A particle is no scene node: it has no children, events or texture source of its own.
            const swarm = way === 'ParticleContainer' && stage.addChild(new PIXI.ParticleContainer({ dynamicProperties: { position: true } }));
            const make = (at) => (swarm ? swarm.addParticle(new PIXI.Particle({ texture: textures[0], anchorX: 0.5, anchorY: 0.5, ...at })) : sprite(stage, at));
            const movers = times(20000, () => ({ node: make(spot()), vx: random() * 200 - 100, vy: random() * 200 - 100 }));
            const step = () => {
                for (const mover of movers) {
                    const { node } = mover, x = node.x + mover.vx / 60, y = node.y + mover.vy / 60;
                    if (x < 0 || x > 960) mover.vx = -mover.vx;
                    if (y < 0 || y > 640) mover.vy = -mover.vy;
                    node.x = x;
                    node.y = y;
                }
            };
            return { step, checksum: () => sum(movers, ({ node }) => node.x + node.y) };
        },
        still() {
            const groups = times(500, () => {
                const group = stage.addChild(new PIXI.Container({ isRenderGroup, ...spot() }));
                times(10, (i) => {
                    const row = group.addChild(new PIXI.Container({ y: i * 2 }));
                    times(10, (j) => sprite(row, { x: j * 2 }));
                });
                return group;
            });
            return { step: (at) => times(5, (i) => (groups[(at * 5 + i) % groups.length].x += 1)), checksum: () => sum(groups, (g) => g.x) };
        },
        textures() {
            const pivot = stage.addChild(new PIXI.Container({ isRenderGroup, x: 480, y: 320 }));
            times(5000, (i) => sprite(pivot, { x: random() * 400 - 200, y: random() * 400 - 200 }, textures[i % 8]));
            return { step: () => (pivot.angle += 1), checksum: () => pivot.angle + pivot.children.length };
        },
        labels() {
            PIXI.BitmapFont.install({ name: 'Score', chars: 'Score 0123456789', style: { fontFamily: 'Arial', fontSize: 12, fill: 'white' } });
            const labels = times(200, () => stage.addChild(new PIXI.BitmapText({ text: '0', style: { fontFamily: 'Score', fontSize: 12 }, ...spot() })));
            return { step: (at) => labels.forEach((l, i) => (l.text = `Score ${at * 37 + i}`)), checksum: () => sum(labels, (l) => l.text.length) };
        },
    };

    const [WARM_UP, TIMED] = [30, 60];
    const work = workloads[name](), costs = [], { gl } = renderer;
    for (let at = 0; at < WARM_UP + TIMED; at++) {
        const began = performance.now();
        work.step(at);
        renderer.render(stage);
        costs.push(performance.now() - began);
        gl.readPixels(1, 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        await new Promise((resolve) => setTimeout(resolve));
    }
    const timed = costs.slice(WARM_UP).sort((a, b) => a - b);
    return { median_ms: timed[TIMED / 2], p95_ms: timed[Math.floor(TIMED * 0.95)], checksum: Math.round(work.checksum()) };
};
