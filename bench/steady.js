// Long runs, as one play test of any project: switching scenes, then dropping nodes without destroying them.
// After each tenth of either, it prints a JSON line with the milliseconds that a step of that tenth took.

const Dropped = cc.Class({ extends: cc.Component, onLoad() { this.node.on('touchend', () => this.node.x++); }, update() {} });

module.exports = async function (t) {
    const { name } = cc.director.getScene();
    const frame = new cc.SpriteFrame();
    let batch = [];
    const runs = {
        switches: [10000, 1, () => cc.director.loadScene(name)],
        nodes: [1000000, 500, (count) => {
            batch.forEach((node) => node.removeFromParent());
            batch = Array.from({ length: count }, () => {
                const node = new cc.Node();
                node.addComponent(cc.Sprite).spriteFrame = frame;
                node.addComponent(Dropped);
                return Object.assign(node, { parent: cc.director.getScene() });
            });
        }],
    };
    await t.pixel(1, 1);
    for (const [run, [total, each, step]] of Object.entries(runs)) {
        for (let tenth = 1; tenth <= 10; tenth++) {
            const [began, steps] = [t.now(), total / each / 10];
            for (let i = 0; i < steps; i++) {
                step(each);
                await t.frames(1);
            }
            await console.log(JSON.stringify({ run, done: (total / 10) * tenth, ms: (t.now() - began) / steps }));
        }
    }
    // The process must still be there to be weighed.
    for (const began = t.now(); t.now() - began < 100;);
};
