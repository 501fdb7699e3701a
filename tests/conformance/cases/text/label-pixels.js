// Where a TrueType label's letters fall, and that the node's colour tints them but not their outline or shadow.
module.exports = async function (t) {
    const { font } = cc.find('Font').getComponent(cc.Label);
    function add(type, settings, width = 0, height = 0) {
        const node = new cc.Node();
        const component = Object.assign(node.addComponent(type), { font }, settings);
        node.setContentSize(width, height);
        node.parent = cc.director.getScene();
        return component;
    }
    if (!cc.Camera.main) { const eye = new cc.Node(); eye.setPosition(480, 320); eye.parent = cc.director.getScene(); eye.addComponent(cc.Camera).clearFlags = 7; }
    async function show(name, label, points) {
        label.node.setPosition(200, 200);
        await t.frames(2);
        let seen = '';
        for (const [x, y] of points) seen += ' ' + (await t.pixel(200 + x, 200 + y)).slice(0, 3).map(value => Math.round(value / 255)).join('');
        console.log(name + seen);
        label.node.active = false;
    }
    const grid = [-45, -20, 0, 20, 45].flatMap(y => [-60, 0, 60].map(x => [x, y]));
    for (const align of [0, 1, 2]) {
        await show('align', add(cc.Label, { string: 'A', overflow: 1, horizontalAlign: align, verticalAlign: align }, 160, 130), grid);
    }
    await show('crop', add(cc.Label, { string: 'AAAA', overflow: 1, enableWrapText: false }, 40, 40), [[10, 0], [30, 0]]);
    const label = add(cc.Label, { string: 'A', verticalAlign: 1 });
    label.node.color = cc.Color.BLUE;
    Object.assign(label.addComponent(cc.LabelOutline), { width: 8, color: cc.Color.RED });
    Object.assign(label.addComponent(cc.LabelShadow), { offset: cc.v2(12, 0), blur: 0, color: cc.Color.GREEN });
    await show('effects', label, [[0, 0], [-22, 0], [22, 0], [32, 0], [45, 0]]);
};
