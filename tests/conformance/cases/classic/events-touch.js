// Turns go from the top down, after fixed priorities below 0, and a claim can swallow.
module.exports = async function (t) {
    const listen = (name, where, claims, swallowTouches) => cc.eventManager.addListener({ event: cc.EventListener.TOUCH_ONE_BY_ONE, swallowTouches,
        onTouchBegan(touch, event) { say(name, touch.getLocation(), event.getCurrentTarget() === where); return claims; }, onTouchMoved: touch => say(name, 'moved', touch.getDelta()) }, where);
    const under = put(new cc.Node()), middle = put(new cc.Node()), over = put(new cc.Node());
    listen('under', under, true, true);
    listen('middle', middle, true, true);
    listen('over', over, false, true);
    listen('fixed', -1, true, false);
    over.visible = false;
    await t.frames();
    t.touch('start', 100, 100);
    t.touch('move', 110, 130);
    t.touch('end', 110, 130);
    middle.removeFromParent();
    put(middle);
    await t.tap(5, 5);
};
