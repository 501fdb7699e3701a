// A vertical PageView whose pages have their own sizes centres the page that it turns to.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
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

    const view = scroller(cc.PageView, 200, 0, { sizeMode: 1, direction: 1, pageTurningSpeed: 0.11 });
    Object.assign(view.content.addComponent(cc.Layout), { type: 2, resizeMode: 1, spacingY: 10 });
    [100, 160, 60, 120].forEach(height => node('page', view.content, { width: 100, height }));
    view.node.parent = scene;
    await trace('started', 1, 2, () => r(view.content.y) + ' ' + wh(view.content));
    for (const index of [1, 2, 3, 0]) {
        view.scrollToPage(index, 0);
        await trace('page ' + index, 1, 2, () => r(view.content.y));
    }
    for (const dy of [1, 1.2, 1.5, -1, -1.5]) {
        const lift = await drag(300, 300, 0, dy, 50);
        lift();
        await trace('dragged ' + dy, 1, 10, () => view.getCurrentPageIndex() + ' ' + r(view.content.y));
    }
};
