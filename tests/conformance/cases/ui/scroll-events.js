// The events of a ScrollView through a drag, a flick into its end, a tap and the wheel.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const handler = (target, component, method, customEventData) =>
        Object.assign(new cc.Component.EventHandler(), { target, component, handler: method, customEventData });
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
    const early = () => t.until(() => Math.abs(Date.now() % 1000 - 116) < 5); // keeps a flick within one second of the clock

    const view = scroller(cc.ScrollView, 200, 500, { horizontal: false, bounceDuration: 0.21 });
    let seen = [];
    view.node.addComponent(comp({ name: 'Ear', said(who, type) { seen.push(type); } }));
    view.scrollEvents.push(handler(view.node, 'Ear', 'said', ''));
    hear(view.node, 'scroll-began touch-up scroll-ended scroll-ended-with-threshold scroll-to-bottom bounce-bottom');
    view.node.parent = scene;
    const state = label => { log(label, r(view.getScrollOffset().y), view.isScrolling(), view.isAutoScrolling(), 'events', ...seen); seen = []; };
    await t.tap(300, 300);
    state('tapped');
    let lift = await drag(300, 220, 0, 10, 2);
    await t.frames(40);
    state('held');
    lift();
    state('lifted');
    await early();
    lift = await drag(300, 220, 0, 50, 3);
    lift();
    for (let i = 0; i < 9; i++) { await t.frames(4); state('flicked'); }
    await t.until(() => !view.isAutoScrolling());
    state('rests');
    t.mouse('wheel', 300, 300, 120);
    state('wheel');
    await t.frames(10);
    state('after the wheel');
    t.mouse('wheel', 300, 300, 120);
    await t.frames(10);
    state('wheel again');
    view.elastic = view.inertia = false;
    lift = await drag(300, 220, 0, 50, 2);
    lift();
    await t.frames(2);
    state('not elastic');
    view.scrollToTop(0.11);
    await t.frames(2);
    view.stopAutoScroll();
    await t.frames(2);
    state('stopped');
    view.content.height = 120;
    view.scrollToBottom();
    state('short');
    view.scrollToOffset(cc.v2(0, 30));
    state('short, by offset');
};
