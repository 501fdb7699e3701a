// Work waits until a node enters, and cleaning up ends it.
module.exports = async function (t) {
    const node = new cc.Node();
    let calls = 0;
    node.runAction(cc.moveBy(1, 60, 0));
    node.schedule(() => calls++);
    const tell = async label => { await t.frames(5); say(label, node.x, calls, node.getNumberOfRunningActions()); };
    await tell('outside');
    put(node);
    await tell('inside');
    node.removeFromParent(false);
    await tell('removed');
    cc.director.getRunningScene().addChild(node);
    await tell('back');
    node.pause();
    await tell('paused');
    node.resume();
    await tell('resumed');
    node.removeFromParent();
    put(node);
    await tell('cleaned');
};
