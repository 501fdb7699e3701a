// Keys, the mouse, all touches at once, and custom events.
module.exports = async function (t) {
    const node = put(new cc.Node()), { KEYBOARD, MOUSE, TOUCH_ALL_AT_ONCE } = cc.EventListener;
    cc.eventManager.addListener({ event: KEYBOARD, onKeyPressed: (key, event) => say('down', key === cc.KEY.left, event.getCurrentTarget() === node), onKeyReleased: key => say('up', key) }, node);
    cc.eventManager.addListener({ event: MOUSE, onMouseDown: event => say('mouse', event.getLocation(), event.getButton() === cc.EventMouse.BUTTON_LEFT) }, node);
    cc.eventManager.addListener({ event: TOUCH_ALL_AT_ONCE, onTouchesEnded: touches => say('touches', touches.length, touches[0].getLocation()) }, node);
    const custom = cc.eventManager.addCustomListener('score', event => say('score', event.getUserData(), event.getEventName()));
    t.key('down', 37);
    t.key('up', 37);
    t.mouse('down', 30, 40);
    await t.tap(50, 60);
    cc.eventManager.dispatchCustomEvent('score', 5);
    cc.eventManager.removeListener(custom);
    cc.eventManager.dispatchCustomEvent('score', 6);
    cc.eventManager.pauseTarget(node);
    t.key('down', 37);
};
