// cc.eventManager's keyboard and mouse listeners, and what each callback is given.
module.exports = async function (t) {
    const { eventManager: manager, EventListener: Listener } = cc;
    const [low, high] = ['low', 'high'].map(name => {
        const node = new cc.Node(name);
        node.parent = cc.director.getScene();
        return node;
    });
    await t.frames(1);
    console.log('kinds', ...['UNKNOWN', 'TOUCH_ONE_BY_ONE', 'TOUCH_ALL_AT_ONCE', 'KEYBOARD', 'MOUSE', 'ACCELERATION', 'CUSTOM'].map(kind => Listener[kind]));

    const keys = where => manager.addListener(Listener.create({
        event: Listener.KEYBOARD,
        label: where.name ?? where,
        onKeyPressed(code, event) { console.log('pressed', this.label, code, event.keyCode, event.getCurrentTarget()?.name); },
        onKeyReleased(code, event) {
            console.log('released', this.label, code);
            if (where === high) event.stopPropagation();
        },
    }), where);
    const listeners = [low, high, 3, -3].map(keys);
    t.key('down', 65);
    t.key('up', 65);
    manager.setPriority(listeners[2], -4);
    manager.removeListeners(high);
    t.key('down', 66);
    listeners.forEach(listener => manager.removeListener(listener));
    t.key('up', 66);

    const say = name => event => console.log(name, event.getLocationX(), event.getLocationY(), event.getCurrentTarget().name);
    const mouse = Listener.create({ event: Listener.MOUSE, onMouseDown: say('down'), onMouseUp: say('up'), onMouseMove: say('move'), onMouseScroll: say('scroll') });
    manager.addListener(mouse, low);
    manager.addListener(mouse.clone(), high);
    for (const phase of ['move', 'down', 'up', 'wheel']) t.mouse(phase, 30, 40, phase === 'wheel' ? 120 : 0);

    const touch = manager.addListener({
        event: Listener.TOUCH_ONE_BY_ONE,
        onTouchBegan(finger, event) {
            console.log('began', this === touch, finger.getID(), finger.getLocationX(), event.getCurrentTarget().name, event.getEventCode());
            return finger.getID() === 1;
        },
        onTouchMoved: finger => console.log('moved', finger.getID(), finger.getDelta().x),
    }, high);
    for (const id of [0, 1]) t.touch('start', 100 + id, 100, id);
    for (const id of [0, 1]) t.touch('move', 110, 100, id);
};
