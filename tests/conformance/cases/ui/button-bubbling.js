// Which of a Button's touches go on to its parent, and what a subclass's touch methods and a click handler are given.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const pad = (name, parent, x, y, side) => node(name, parent, { x, y, width: side, height: side });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const handler = (target, component, method, customEventData) =>
        Object.assign(new cc.Component.EventHandler(), { target, component, handler: method, customEventData });
    const hear = (n, types) => types.split(' ').forEach(type => n.on(type, () => log(n.name, type)));

    const holder = node('holder', scene), n = pad('n', holder, 200, 200, 100);
    const button = n.addComponent(cc.Class({
        extends: cc.Button,
        _onTouchBegan(event) { log('began', event.type, xy(event.getLocation()), event.currentTarget.name); this._super(event); }
    }));
    let heard;
    holder.addComponent(comp({ name: 'Menu', pick(...args) { log('pick', args.length, args[0] === heard, args[0].currentTarget.name); } }));
    button.clickEvents = [handler(holder, 'Menu', 'pick', '')];
    holder.on('touchend', event => { heard = event; }, null, true);
    hear(holder, 'touchstart touchmove touchend touchcancel');
    for (const [interactable, x] of [[true, 210], [true, 600], [false, 210]]) {
        log('--', interactable, x);
        button.interactable = interactable;
        t.touch('start', 200, 200);
        t.touch('move', x, 200);
        t.touch('end', x, 200);
    }
};
