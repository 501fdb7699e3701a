// How far and how long a ScrollView glides, by the length of its content, its brake and the speed of the flick.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const trace = async (label, times, step, read) => {
        const seen = [];
        for (let i = 0; i < times; i++) { await t.frames(step); seen.push(read()); }
        log(label, seen.join(' | '));
    };
    const scroller = (type, width, height, props) => { // a 200 by 200 view, centred on 300 300
        const root = node('root', null, { x: 300, y: 300, width: 200, height: 200 }), view = node('view', root, { width: 200, height: 200 });
        const content = node('content', view, { x: -100, y: 100, anchorX: 0, anchorY: 1, width, height });
        return Object.assign(root.addComponent(type), { content }, props);
    };
    const drag = async (x, y, dx, dy, steps) => { // leaves the finger down; the result lifts it
        t.touch('start', x, y);
        for (let i = 1; i <= steps; i++) { await t.frames(1); t.touch('move', x + dx * i, y + dy * i); }
        return () => t.touch('end', x + dx * steps, y + dy * steps);
    };
    const early = () => t.until(() => Math.abs(Date.now() % 1000 - 116) < 5); // keeps a flick within one second of the clock

    for (const [width, height, brake, dx, dy, elastic] of [[200, 900, 0.5, 0, 6, true], [200, 20000, 0.5, 0, 30, true], [200, 20000, 0.1, 0, 3, true],
        [200, 5000, 0, 0, 8, true], [200, 5000, 0.5, 0, 9, true], [200, 9000, 0, 0, 60, true], [3000, 2000, 0.6, -20, 10, true], [200, 400, 0.5, 0, 40, false], [200, 100, 0.5, 0, 20, true], [200, 600, 0.5, 0, -20, true]]) {
        const view = scroller(cc.ScrollView, width, height, { horizontal: dx !== 0, brake, elastic });
        view.node.parent = scene;
        await t.frames(1);
        await early();
        (await drag(300, 300, dx, dy, 7))();
        await trace('flick', 6, 20, () => xy(view.getScrollOffset()) + ' ' + view.isAutoScrolling());
        view.node.destroy();
    }
};
