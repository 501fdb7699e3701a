// A PageView turns on a long drag or a flick, reports it, and keeps its pages and its indicator in step.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const wh = s => r(s.width) + ' ' + r(s.height);
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const handler = (target, component, method, customEventData) =>
        Object.assign(new cc.Component.EventHandler(), { target, component, handler: method, customEventData });
    const hear = (n, types) => types.split(' ').forEach(type => n.on(type, () => log(n.name, type)));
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

    const view = scroller(cc.PageView, 0, 200, { pageTurningSpeed: 0.21, bounceDuration: 0.21 });
    Object.assign(view.content.addComponent(cc.Layout), { type: 1, resizeMode: 1, paddingLeft: 10, paddingRight: 10, spacingX: 30 });
    const page = name => node(name, null, { width: 180, height: 180 });
    ['a', 'b', 'c'].forEach(name => view.content.addChild(page(name)));
    const dots = node('dots', view.node);
    view.indicator = Object.assign(dots.addComponent(cc.PageViewIndicator), { spacing: 6 });
    view.node.addComponent(comp({ name: 'Ear', said(who, type) { log('pageEvents', who.getCurrentPageIndex(), type); } }));
    view.pageEvents.push(handler(view.node, 'Ear', 'said', ''));
    hear(view.node, 'page-turning scroll-began scroll-ended touch-up');
    view.node.parent = scene;
    const state = async label => {
        await trace(label, 4, 5, () => r(view.content.x));
        log('page', view.getCurrentPageIndex(), 'of', ...view.getPages().map(n => n.name), 'dots', ...dots.children.map(n => r(n.x) + ' ' + r(n.opacity)));
    };
    await state('started');
    for (const [label, dx, pause] of [['short', -10, 40], ['slow', -2, 0], ['flick', -10, 0], ['past the end', -30, 40], ['back', 30, 40]]) {
        await early();
        const lift = await drag(300, 300, dx, 0, 4);
        await t.frames(pause);
        lift();
        await state(label);
    }
    view.scrollToPage(0, 0.11);
    await state('scrollToPage');
    view.addPage(page('d'));
    view.insertPage(page('e'), 1);
    view.setCurrentPageIndex(4);
    await state('added');
    await t.frames(60);
    view.removePageAtIndex(4);
    await state('removed');
    view.removeAllPages();
    await state('emptied');
    log('axes', view.horizontal, view.vertical, 'dots', wh(dots));
};
