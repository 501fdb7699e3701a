// What is hidden is not drawn, and goes on running.
module.exports = async function (t) {
    const parent = put(new cc.Node(), 100, 100), child = put(new cc.Sprite('res/white.png'), 0, 0, parent);
    let updates = 0;
    child.update = () => updates++;
    child.scheduleUpdate();
    child.runAction(cc.moveBy(1, 60, 0));
    parent.visible = false;
    await t.frames(5);
    await look(t, 'hidden', 100, 100);
    say(updates, child.x, child.visible);
    parent.setVisible(true);
    await t.frames();
    await look(t, 'shown', 100, 100);
};
