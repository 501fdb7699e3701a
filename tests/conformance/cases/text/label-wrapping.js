// Where a TrueType label breaks its lines: at spaces and hyphens, inside long words, and not before a closing mark.
module.exports = async function (t) {
    const { font } = cc.find('Font').getComponent(cc.Label);
    function add(type, settings, width = 0, height = 0) {
        const node = new cc.Node();
        const component = Object.assign(node.addComponent(type), { font }, settings);
        node.setContentSize(width, height);
        node.parent = cc.director.getScene();
        return component;
    }
    const widths = [33, 47, 66, 83, 104, 127, 166, 208];
    for (const string of ['aa bb aa bb', 'aaaaaaaa', 'a bbbbbb a', 'aa-bb-aa', 'aa,bb,aa', '中中中。中中。', 'aa    bb', '中ab中ba']) {
        const labels = widths.map(width => add(cc.Label, { string, overflow: cc.Label.Overflow.RESIZE_HEIGHT }, width));
        await t.frames(1);
        console.log(string, labels.map(label => Math.floor(label.node.height / 40)).join(' '));
    }
};
