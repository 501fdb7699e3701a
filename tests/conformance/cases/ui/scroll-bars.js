// A Scrollbar sizes and places its handle, squeezes it past the end, and fades after a pause.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
    const wh = s => r(s.width) + ' ' + r(s.height);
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

    const view = scroller(cc.ScrollView, 500, 800, { inertia: false, bounceDuration: 0.21 });
    const bar = (direction, props) => {
        const track = node('track', view.node, props), handle = node('handle', track, { width: 10, height: 12 }).addComponent(cc.Sprite);
        return Object.assign(track.addComponent(cc.Scrollbar), { handle, direction, autoHideTime: 0.21 });
    };
    const bars = [bar(0, { y: -95, width: 180, height: 16 }), bar(1, { x: 95, width: 16, height: 160, anchorY: 0.25 })];
    [view.horizontalScrollBar, view.verticalScrollBar] = bars;
    const look = () => bars.map(({ node: track, handle }) => [xy(handle.node), wh(handle.node), r(track.opacity), r(handle.node.opacity)].join(' ')).join(' and ');
    view.node.parent = scene;
    await trace('started', 2, 1, look);
    view.scrollToOffset(cc.v2(100, 450));
    await trace('moved', 3, 5, look);
    view.scrollToTopLeft();
    const lift = await drag(300, 380, 0, -20, 3);
    await trace('pulled', 1, 30, look);
    lift();
    await trace('released', 3, 10, look);
    bars[1].enableAutoHide = false;
    view.content.height = 100;
    view.scrollToTop();
    await trace('short', 1, 20, look);
    view.content.height = 400;
    await trace('long', 1, 20, look);
    view.enabled = false;
    await trace('off', 1, 1, look);
};
