// Grids in every direction with uneven and oversized cells, empty containers, and layouts inside layouts.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xy = p => r(p.x) + ' ' + r(p.y);
    const wh = s => r(s.width) + ' ' + r(s.height);
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const trace = async (label, times, step, read) => {
        const seen = [];
        for (let i = 0; i < times; i++) { await t.frames(step); seen.push(read()); }
        log(label, seen.join(' | '));
    };

    const L = cc.Layout, sizes = [[90, 20], [70, 60], [50, 30], [220, 10], [70, 240], [30, 30]];
    const pads = { paddingLeft: 3, paddingRight: 5, paddingTop: 7, paddingBottom: 11, spacingX: 2, spacingY: 4 };
    for (const resizeMode of [0, 1, 2]) for (const startAxis of [0, 1]) for (const flip of [0, 1]) {
        const grid = node('grid', scene, { width: 200, height: 150, anchorX: 0.25, anchorY: 0.75 });
        Object.assign(grid.addComponent(L), pads, { type: 3, resizeMode, startAxis, horizontalDirection: flip, verticalDirection: 1 - flip });
        sizes.forEach(([width, height], i) => node('cell', grid, { width, height, anchorX: i % 2 ? 0.2 : 0.5, anchorY: i % 2 ? 0.9 : 0.5 }));
        await trace(`grid ${resizeMode} ${startAxis} ${flip}:`, 1, 1, () => grid.children.map(xy).join(' | ') + ' size ' + wh(grid));
    }
    for (const type of [0, 1, 2, 3]) {
        const empty = node('empty', scene, { width: 50, height: 60 });
        Object.assign(empty.addComponent(L), pads, { type, resizeMode: 1 });
        await trace('empty ' + type, 1, 1, () => wh(empty));
    }
    const outer = node('outer', scene), inner = node('inner', outer);
    for (const n of [outer, inner]) Object.assign(n.addComponent(L), { type: 1, resizeMode: 1 });
    node('leaf', inner, { width: 40 });
    await trace('nested', 3, 1, () => r(outer.width) + ' ' + r(inner.width));
    const mirrored = node('mirrored', outer, { width: 20, scaleX: -2, anchorX: 0.25 });
    outer.getComponent(L).affectedByScale = true;
    await trace('mirrored', 1, 1, () => r(mirrored.x) + ' ' + r(outer.width));
};
