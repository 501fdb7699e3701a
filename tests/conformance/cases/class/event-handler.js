// An event handler finds its component by name or id, and is copied with the component that holds it.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const handler = (target, component, method, customEventData) =>
        Object.assign(new cc.Component.EventHandler(), { target, component, handler: method, customEventData });

    const Wired = comp({
        name: 'Wired',
        properties: { calls: [cc.Component.EventHandler] },
        ring(...args) { log('ring', this.node.name, ...args); }
    });
    const n = node('first', scene), wired = n.addComponent(Wired), call = handler(n, 'Wired', 'ring', 'data');
    log(cc.js.getClassName(call), call instanceof cc.Component.EventHandler, new cc.Component.EventHandler().target);
    wired.calls.push(call);
    n.addComponent(cc.Button).clickEvents.push(call);
    log('kept', n.getComponent(cc.Button).clickEvents[0] === call);
    const copy = Object.assign(cc.instantiate(n), { name: 'second' });
    call.customEventData = 7;
    cc.Component.EventHandler.emitEvents(copy.getComponent(Wired).calls, 1, 2);
    copy.getComponent(cc.Button).clickEvents[0].emit([3]);
    call.emit([]);
    call.customEventData = { key: 'value' };
    wired.ring = data => log('object', data === call.customEventData);
    call.emit([]);
    handler(n, 'cc.Button', 'destroy', '').emit([]);
    await t.frames(1);
    log('button', n.getComponent(cc.Button));
};
