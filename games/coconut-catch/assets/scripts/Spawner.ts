/** Hands out copies of a prefab under one parent, and keeps those that come back. */
export default class Spawner {
    private pool = new cc.NodePool();

    constructor(private prefab: cc.Prefab, private parent: cc.Node) {}

    take(): cc.Node {
        const node = this.pool.get() || cc.instantiate(this.prefab);
        node.parent = this.parent;
        return node;
    }

    giveBack(node: cc.Node): void {
        this.pool.put(node);
    }
}
