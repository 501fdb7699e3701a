// Children are put in order by `setSiblingIndex`, and by sorting their array in place.
module.exports = async function (t) {
    const parent = new cc.Node('parent');
    parent.parent = cc.director.getScene();
    const nodes = Object.fromEntries([...'abcdef'].map((name) => [name, Object.assign(new cc.Node(name), { parent })]));
    const show = (label) => console.log(label, parent.children.map((child) => child.name + child.getSiblingIndex()).join(' '));
    await t.frames(1);
    for (const [name, index] of [['a', 3], ['f', 1], ['c', 2], ['b', 99], ['e', 0], ['d', -1]]) {
        nodes[name].setSiblingIndex(index);
        show(`${name} to ${index}:`);
    }
    nodes.c.parent = null;
    show('without c:');
    nodes.c.parent = parent;
    nodes.f.setSiblingIndex(4);
    show('with c again:');
    await t.frames(1);
    parent.children.sort((a, b) => (a.name < b.name ? 1 : -1));
    show('sorted:');
    await t.frames(1);
    show('a frame on:');
    parent.children.sort((a, b) => (a.name < b.name ? -1 : 1)).slice().forEach((child, index) => child.setSiblingIndex(index));
    show('sorted, then placed:');
};
