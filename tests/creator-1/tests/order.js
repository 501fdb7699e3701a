// Whatever is done to a tree, the picture is that of drawing it afresh, with children below -1 behind their parent.
module.exports = async function (t) {
    const pick = list => list[Math.floor(Math.random() * list.length)], root = box(0, 50);
    const nodes = Array.from({ length: 10 }, (_, at) => box(0, 0, cc.color(20 * (at + 1), 0, 0), root));
    const shape = node => Object.assign(node, { anchorX: -pick([0, 1, 2]) / 2, width: pick([40, 80, 160]) });
    nodes.forEach(shape);
    const changes = [
        shape,
        node => (node.zIndex = pick([-3, -2, -1, 0, 1])),
        node => (node.zIndex = -2),
        node => (node.active = Math.random() < 0.8),
        node => (node.getComponent(cc.Sprite).enabled = Math.random() < 0.8),
        node => (node.x = pick([0, 20])),
        node => (node.parent = pick([root, ...nodes].filter(other => !other.isChildOf(node)))),
    ];
    const drawn = node => (node.active
        ? [...node.children.filter(child => child.zIndex < -1).flatMap(drawn), node, ...node.children.filter(child => child.zIndex >= -1).flatMap(drawn)]
        : []);
    const covers = (node, x) => node.getComponent(cc.Sprite)?.enabled && (({ x: at }) => at > 0 && at < node.width)(node.convertToNodeSpace(cc.p(x, 50)));

    for (let round = 0; round < 150; round++) {
        for (let count = pick([1, 1, 3]); count > 0; count--) pick(changes)(pick(nodes));
        await t.frames(1);
        for (let x = 10; x < 340; x += 40) {
            same([round, x, (await t.pixel(x, 50))[0]], [round, x, drawn(root).findLast(node => covers(node, x))?.color.r ?? 0]);
        }
    }
};
