// A callback patched onto a built-in component's prototype runs for copies that no script has touched.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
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

    const enable = cc.Button.prototype.onEnable, moved = cc.ScrollView.prototype._onTouchMoved;
    const original = node('original', null);
    original.addComponent(cc.Button);
    cc.Button.prototype.onEnable = function () { log('enabled', this.node.name); enable.call(this); };
    const copy = Object.assign(cc.instantiate(original), { name: 'copy', x: 700, y: 100, width: 50, height: 50, parent: scene });
    hear(copy, 'click');
    await t.tap(copy);
    const view = scroller(cc.ScrollView, 200, 800, { inertia: false });
    cc.ScrollView.prototype._onTouchMoved = function (event, captures) { if (event.getDeltaY() > 5) moved.call(this, event, captures); };
    view.node.parent = scene;
    await t.frames(1);
    for (const dy of [4, 10]) {
        (await drag(300, 300, 0, dy, 2))();
        log('offset', r(view.getScrollOffset().y));
    }
};
