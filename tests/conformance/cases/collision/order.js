// Pairs are told in the order that they were made; a change of group, a timer and a switched-off manager each have their place.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const scene = cc.director.getScene(), manager = cc.director.getCollisionManager();
    const tell = kind => function (other) { log(this.node.name, kind, other.node.name); };
    const Hit = cc.Class({ extends: cc.Component, onCollisionEnter: tell('enter'), onCollisionStay: tell('stay'), onCollisionExit: tell('exit') });
    const make = (name, x) => {
        const n = Object.assign(new cc.Node(name), { x, parent: scene });
        n.addComponent(cc.BoxCollider);
        n.addComponent(Hit);
        return n;
    };
    const step = async (label, act) => { log('--', label); act(); log('frame'); await t.frames(1); };
    cc.game.collisionMatrix = [[true, false], [false, false]];
    manager.enabled = true;
    const [a, b, c] = [make('a', 60), make('b', 30), make('c', 0)];
    await step('three', () => a.getComponent(Hit).scheduleOnce(() => log('timer'), 0));
    await step('again', () => a.runAction(cc.callFunc(() => log('action'))));
    await step('a is last', () => { a.active = false; a.active = true; });
    await step('b leaves the group', () => { b.groupIndex = 1; });
    await step('b is back', () => { b.groupIndex = 0; });
    await step('edges touch', () => { a.x = 100; b.x = 500; });
    await step('manager off', () => { manager.enabled = false; c.x = -500; });
    await step('manager on', () => { manager.enabled = true; });
    await step('matrix changes', () => { cc.game.collisionMatrix = [[false]]; c.x = 100; });
    await step('off while the manager is', () => { manager.enabled = false; c.active = false; });
};
