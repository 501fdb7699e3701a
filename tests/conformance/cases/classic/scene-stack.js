// A scene under another waits, and goes on when that is popped.
module.exports = async function (t) {
    const [a, b] = [...'ab'].map(name => talking(cc.Scene, name)), node = put(new cc.Node(), 0, 0, a);
    node.runAction(cc.moveBy(1, 60, 0));
    for (const change of [() => cc.director.runScene(a), () => cc.director.pushScene(b), () => cc.director.popScene()]) {
        change();
        await t.frames(5);
        say(node.x, cc.director.getRunningScene() === a);
    }
};
