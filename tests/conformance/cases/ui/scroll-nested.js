// Of two ScrollViews, one inside the other, the inner one takes a touch that begins on it.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const pad = (name, parent, x, y, side) => node(name, parent, { x, y, width: side, height: side });
    const hear = (n, types) => types.split(' ').forEach(type => n.on(type, () => log(n.name, type)));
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

    const outer = scroller(cc.ScrollView, 200, 800, { horizontal: false, inertia: false });
    const inner = scroller(cc.ScrollView, 800, 200, { vertical: false, inertia: false });
    Object.assign(inner.node, { parent: outer.content, x: 100, y: -200 });
    const item = pad('item', inner.content, 50, -50, 60);
    item.on('touchcancel', event => log('item cancelled', event.simulate));
    outer.node.parent = node('holder', scene);
    hear(outer.node.parent, 'touchstart touchend touchcancel');
    await t.frames(1);
    for (const [x, y] of [[350, 250], [250, 250], [300, 350]]) {
        (await drag(x, y, -5, 5, 2))();
        log('outer', xy(outer.getScrollOffset()), 'inner', xy(inner.getScrollOffset()));
    }
};
