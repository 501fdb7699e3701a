// Where a ProgressBar puts a bar that is off centre, and what a Slider does with a handle that is off its line.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
    const wh = s => r(s.width) + ' ' + r(s.height);
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const pad = (name, parent, x, y, side) => node(name, parent, { x, y, width: side, height: side });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const handler = (target, component, method, customEventData) =>
        Object.assign(new cc.Component.EventHandler(), { target, component, handler: method, customEventData });
    const hear = (n, types) => types.split(' ').forEach(type => n.on(type, () => log(n.name, type)));
    const drag = async (x, y, dx, dy, steps) => { // leaves the finger down; the result lifts it
        t.touch('start', x, y);
        for (let i = 1; i <= steps; i++) { await t.frames(1); t.touch('move', x + dx * i, y + dy * i); }
        return () => t.touch('end', x + dx * steps, y + dy * steps);
    };

    for (const isChild of [true, false]) {
        const root = node('root', scene, { width: 300, height: 40, anchorX: 0.25 });
        const n = node('bar', isChild ? root : scene, { x: 7, y: 9, width: 200, height: 20 }), bar = root.addComponent(cc.ProgressBar);
        const state = label => log(label, bar.progress, bar.totalLength, wh(n), xy(n.getAnchorPoint()), xy(n));
        bar.barSprite = n.addComponent(cc.Sprite);
        state('given');
        bar.progress = 0.5;
        state('half');
        bar.totalLength = 100;
        state('shorter');
    }
    const track = node('track', null, { x: 300, y: 200, width: 200, height: 20, anchorX: 0.25, anchorY: 0 }), grip = pad('grip', track, 5, 8, 40);
    const slider = Object.assign(track.addComponent(cc.Slider), { handle: grip.addComponent(cc.Button) });
    track.parent = node('holder', scene);
    log('slider', slider.progress, xy(grip));
    slider.progress = 2;
    log('overfull', slider.progress, xy(grip));
    track.addComponent(comp({ name: 'Ear', said(who) { log('slideEvents', r(who.progress)); } }));
    slider.slideEvents.push(handler(track, 'Ear', 'said', ''));
    hear(track, 'slide');
    hear(track.parent, 'touchstart touchmove touchend');
    (await drag(280, 210, 20, 0, 1))();
};
