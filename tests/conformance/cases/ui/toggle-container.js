// A ToggleContainer or a ToggleGroup keeps one toggle checked, and scripts' changes are reported only when asked for.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const pad = (name, parent, x, y, side) => node(name, parent, { x, y, width: side, height: side });
    const comp = members => cc.Class(Object.assign({ extends: cc.Component }, members));
    const handler = (target, component, method, customEventData) =>
        Object.assign(new cc.Component.EventHandler(), { target, component, handler: method, customEventData });
    const hear = (n, types) => types.split(' ').forEach(type => n.on(type, () => log(n.name, type)));

    const Ear = comp({ name: 'Ear', said(who, data) { log(data, who.node ? who.node.name : who.type); } });
    for (const kind of ['ToggleContainer', 'ToggleGroup']) {
        const box = node('box', null), group = box.addComponent(cc[kind]);
        box.addComponent(Ear);
        if (group.checkEvents) group.checkEvents.push(handler(box, 'Ear', 'said', 'container'));
        const toggles = ['a', 'b', 'c'].map((name, i) => {
            const toggle = pad(name, box, 100 + 100 * i, 200, 50).addComponent(cc.Toggle);
            if (kind === 'ToggleGroup') toggle.toggleGroup = group;
            toggle.checkEvents.push(handler(box, 'Ear', 'said', 'check'));
            toggle.clickEvents.push(handler(box, 'Ear', 'said', 'click'));
            hear(toggle.node, 'toggle');
            return toggle;
        });
        const [a, b, c] = toggles, step = async (label, act) => { await act(); log(kind, label, ...toggles.map(toggle => toggle.isChecked)); };
        await step('attached', () => { box.parent = scene; });
        await step('started', () => t.frames(1));
        await step('tap b', () => t.tap(b.node));
        await step('tap b again', () => t.tap(b.node));
        await step('assign c', () => { c.isChecked = true; });
        await step('uncheck c', () => c.uncheck());
        await step('clear c', () => { c.isChecked = false; });
        cc.Toggle._triggerEventInScript_check = true;
        await step('loud check a', () => a.check());
        await step('assign b', () => { b.isChecked = true; });
        cc.Toggle._triggerEventInScript_isChecked = true;
        await step('loud assign c', () => { c.isChecked = true; });
        await step('loud check b', () => b.check());
        cc.Toggle._triggerEventInScript_check = cc.Toggle._triggerEventInScript_isChecked = false;
        group.allowSwitchOff = true;
        await step('tap b off', () => t.tap(b.node));
        log('items', group.toggleItems.length);
        box.parent = null;
    }
};
