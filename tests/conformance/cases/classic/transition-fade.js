// A fade through a colour, its callbacks, and no input meanwhile.
module.exports = async function (t) {
    const [a, b] = [...'ab'].map(name => talking(cc.Scene, name));
    put(new cc.LayerColor(cc.color(255, 0, 0)), 0, 0, a);
    put(new cc.LayerColor(cc.color(0, 0, 255)), 0, 0, b);
    cc.eventManager.addListener({ event: cc.EventListener.KEYBOARD, onKeyPressed: () => say('key') }, 1);
    cc.director.runScene(a);
    await t.frames();
    cc.director.runScene(new cc.TransitionFade(0.99, b, cc.color(0, 255, 0)));
    for (const frames of [2, 15, 30, 15, 1]) {
        await t.frames(frames);
        await look(t, cc.director.getRunningScene() === b, 100, 100);
        t.key('down', 32);
    }
};
