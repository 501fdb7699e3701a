// Each way to write a node's values is seen by each way to read them, with and without listeners and depth.
module.exports = async function () {
    const parent = new cc.Node('parent');
    parent.parent = cc.director.getScene();
    for (const isHeard of [false, true]) {
        const node = new cc.Node('node'), heard = [];
        const show = (label) => {
            const { position, color } = node, size = node.getContentSize(), out = node.getPosition(cc.v3());
            const values = [node.x, node.y, node.z, position.x, position.z, out.y, out.z, node.scale, node.scaleY, node.angle];
            console.log(label, ...values, color.r, color.g, size.width, node.height, node.anchorY, node.zIndex, heard.splice(0).join());
        };
        for (const type of isHeard ? ['position-changed', 'scale-changed', 'color-changed'] : []) node.on(type, () => heard.push(type));
        console.log('alone', node.parent, node.active, node.activeInHierarchy, parent.childrenCount);
        node.parent = parent;
        console.log('attached', node.parent === parent, node.activeInHierarchy, parent.childrenCount);
        const changes = {
            point: () => (node.position = cc.v2(1, 2)),
            numbers: () => node.setPosition(3, 4),
            same: () => node.setPosition(cc.v2(3, 4)),
            deep: () => (node.position = cc.v3(5, 6, 7)),
            x: () => (node.x = 8),
            shallow: () => node.setPosition(cc.v3(9, 10, 0)),
            scale: () => (node.scale = 2),
            scales: () => node.setScale(3, 4),
            'one scale': () => node.setScale(5),
            rotation: () => (node.rotation = 30),
            color: () => (node.color = cc.color(10, 20, 30)),
            size: () => node.setContentSize(11, 12),
            anchor: () => node.setAnchorPoint(0, 1),
            z: () => (node.zIndex = -3),
        };
        for (const [label, change] of Object.entries(changes)) {
            change();
            show(label);
        }
    }
};
