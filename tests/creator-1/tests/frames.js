// The order of a frame, and of a switch of scenes.
module.exports = async function (t) {
    const { director, Director } = cc, seen = [];
    const Late = cc.Class({ extends: cc.Component, start: () => seen.push('start') });
    const Spawner = cc.Class({
        extends: cc.Component,
        update() {
            this.addComponent(Late);
            this.destroy();
        },
        onDestroy: () => seen.push('destroy'),
    });
    const names = ['BEFORE_UPDATE', 'AFTER_UPDATE', 'BEFORE_VISIT', 'AFTER_VISIT', 'AFTER_DRAW'];
    names.forEach(name => director.on(Director[`EVENT_${name}`], () => seen.push(name)));
    box(0, 0).addComponent(Spawner);
    await t.frames(1);
    same(seen.splice(0), ['BEFORE_UPDATE', 'AFTER_UPDATE', 'destroy', 'BEFORE_VISIT', 'AFTER_VISIT', 'AFTER_DRAW']);
    await t.frames(1);
    same(seen.splice(0, 2), ['BEFORE_UPDATE', 'start']);

    const kept = box(0, 0), first = director.getScene(), second = new cc.Scene('Second'), states = [];
    cc.game.addPersistRootNode(kept);
    director.once(Director.EVENT_BEFORE_SCENE_LAUNCH, event => states.push(kept.parent, event.detail === second));
    director.once(Director.EVENT_BEFORE_VISIT, () => states.push(director.getScene().name));
    director.pushScene(second);
    await t.frames(1);
    same(states, [null, true, 'Second']);
    same([kept.parent === second, cc.game.isPersistRootNode(kept), first.isValid], [true, true, true]);
    director.popScene();
    await t.frames(1);
    same([director.getScene() === first, second.isValid], [true, false]);
    ['A', 'B'].forEach(name => director.pushScene(new cc.Scene(name)));
    director.popToRootScene();
    await t.frames(1);
    same([director.getScene() === first, kept.parent === first, director.getRunningScene() instanceof cc.Scene], [true, true, false]);

    cc.game.pause();
    await t.loadScene(0);
    same([director.getScene().name, director.getScene() === first, cc.game.isPaused()], ['Main', false, true]);
};
