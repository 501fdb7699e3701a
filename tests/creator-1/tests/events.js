// What listeners are given, and which nodes the pointer reaches.
module.exports = async function (t) {
    const seen = [], node = box(100, 100), target = new cc.EventTarget();
    for (const emitter of [node, target]) {
        emitter.on('score', event => seen.push(event.type, event.detail, event.target === emitter));
        emitter.on('score', () => seen.push('captured'), true);
        emitter.emit('score', 5);
        same(seen.splice(0), ['captured', 'score', 5, true]);
    }
    node.once('child-added', event => seen.push(event.detail));
    same(box(0, 0, null, node) === seen.pop(), true);

    const button = node.addComponent(cc.Button);
    node.on('click', event => seen.push(event.detail === button));
    await t.tap(node);
    same(seen.splice(0), [true]);

    const animation = node.addComponent(cc.Animation), clip = Object.assign(new cc.AnimationClip(), { name: 'wait', _duration: 0.11 });
    animation.addClip(clip);
    animation.on('finished', event => seen.push(event.type, event.detail.name));
    animation.play('wait').on('finished', event => seen.push(event.detail.name));
    await t.frames(12);
    same(seen.splice(0), ['wait', 'finished', 'wait']);

    for (const name of ['under', 'over']) box(400, 100).on('mousedown', () => seen.push(name));
    t.mouse('down', 400, 100, 0);
    same(seen.splice(0), ['over']);

    const outer = box(0, 500), inner = box(300, 0, null, outer);
    [outer, inner].forEach(masked => masked.addComponent(cc.Mask));
    box(0, 0, null, inner).on('touchstart', () => seen.push('masked'));
    await t.tap(300, 500);
    same(seen.splice(0), ['masked']);

    const manager = cc.eventManager;
    manager.addCustomListener('canvas-resize', () => seen.push('resized'));
    t.resize(800, 640);
    manager.addCustomListener('coin', event => seen.push(`fixed ${event.getUserData()}`));
    manager.addListener({ event: cc.EventListener.CUSTOM, eventName: 'coin', callback: () => seen.push('node') }, node);
    manager.dispatchCustomEvent('coin', 1);
    manager.pauseTarget(node);
    manager.dispatchCustomEvent('coin', 2);
    manager.removeCustomListeners('coin');
    manager.dispatchCustomEvent('coin', 3);
    same(seen, ['resized', 'node', 'fixed 1', 'fixed 2']);
};
