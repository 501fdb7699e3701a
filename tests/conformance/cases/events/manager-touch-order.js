// cc.eventManager's touch listeners: fixed and scene-graph priority, swallowing, and their place among nodes' own.
module.exports = async function (t) {
    const scene = cc.director.getScene(), heard = [];
    const node = (name, parent = scene) => {
        const made = new cc.Node(name);
        made.setContentSize(100, 100);
        made.parent = parent;
        return made;
    };
    const one = (name, where, claims = true, swallowTouches = false) => cc.eventManager.addListener(cc.EventListener.create({
        event: cc.EventListener.TOUCH_ONE_BY_ONE,
        swallowTouches,
        onTouchBegan() { heard.push(`${name}:began`); return claims; },
        onTouchMoved() { heard.push(`${name}:moved`); },
        onTouchEnded() { heard.push(`${name}:ended`); },
        onTouchCancelled() { heard.push(`${name}:cancelled`); },
    }), where);
    const all = (name, where) => cc.eventManager.addListener(cc.EventListener.create({
        event: cc.EventListener.TOUCH_ALL_AT_ONCE,
        onTouchesBegan(touches) { heard.push(`${name}:began${touches.length}`); },
        onTouchesMoved(touches) { heard.push(`${name}:moved${touches.length}`); },
        onTouchesEnded(touches) { heard.push(`${name}:ended${touches.length}`); },
        onTouchesCancelled(touches) { heard.push(`${name}:cancelled${touches.length}`); },
    }), where);
    const press = async (label, x, phases = ['start', 'end']) => {
        await t.frames(1);
        phases.forEach((phase, step) => t.touch(phase, x + step, 10));
        console.log(label, ...heard.splice(0));
    };

    const low = node('low'), button = node('button'), high = node('high'), child = node('child', high);
    button.on('touchstart', () => heard.push('button:start'));
    button.on('touchend', () => heard.push('button:end'));
    all('allLow', low);
    all('allFirst', -5);
    one('late', 2);
    one('low', low);
    const top = one('high', high);
    one('child', child, false, true);
    one('early', -1);
    one('sooner', 1);
    await press('beside', 300, ['start', 'move', 'end']);
    await press('cancelled', 300, ['start', 'cancel']);
    await press('on the button', 10);
    top.setSwallowTouches(true);
    await press('swallowed', 10, ['start', 'move', 'end']);
    high.zIndex = -1;
    await press('reordered', 300);
    high.active = false;
    await press('inactive', 300, ['start']);
    await press('its end', 300, ['end']);
    high.active = true;
    cc.eventManager.pauseTarget(high, true);
    await press('paused', 300);
    cc.eventManager.resumeTarget(high);
    await press('resumed', 300);
    top.setEnabled(false);
    await press('disabled', 300);
    cc.eventManager.removeListeners(cc.EventListener.TOUCH_ALL_AT_ONCE);
    low.destroy();
    await press('removed', 300);
    cc.eventManager.setEnabled(false);
    await press('all off', 10);
};
