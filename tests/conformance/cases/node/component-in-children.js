// The search for one component leaves out the node itself, and the search for all does not. Both go depth first.
module.exports = async function () {
    const [top, first, deep, second] = ['top', 'first', 'deep', 'second'].map((name) => new cc.Node(name));
    first.parent = second.parent = top;
    deep.parent = first;
    for (const node of [top, second, deep]) {
        node.addComponent(cc.Sprite);
        const all = top.getComponentsInChildren(cc.Sprite).map((sprite) => sprite.node.name);
        console.log(top.getComponentInChildren(cc.Sprite)?.node.name, all.join());
    }
};
