// A TrueType label's size in each overflow mode, with kerning, styles, outlines and the CHAR cache mode.
module.exports = async function (t) {
    const { font } = cc.find('Font').getComponent(cc.Label);
    function add(type, settings, width = 0, height = 0) {
        const node = new cc.Node();
        const component = Object.assign(node.addComponent(type), { font }, settings);
        node.setContentSize(width, height);
        node.parent = cc.director.getScene();
        return component;
    }
    const long = 'aa bb aab ba abab b';
    const all = [
        { string: '' }, { string: 'ab ' }, { string: 'AVA' }, { string: 'a\nbb\n' }, { string: 'ab', fontSize: 20, lineHeight: 0 },
        { string: 'ab', spacingX: 5 }, { string: 'ab', enableItalic: true }, { string: 'AV\na', cacheMode: 2, spacingX: 3 },
        { string: long, overflow: 1 }, { string: long, overflow: 3 }, { string: long, overflow: 2 }, { string: 'a', overflow: 2 },
        { string: long, overflow: 2, lineHeight: 60 }, { string: long, overflow: 2, enableWrapText: false },
    ];
    for (const effect of [null, cc.LabelOutline, cc.LabelShadow]) {
        const labels = all.map(settings => add(cc.Label, settings, 140, 75));
        if (effect) labels.forEach(label => (label.addComponent(effect).width = 3));
        await t.frames(2);
        labels.forEach(({ node, actualFontSize }, at) => console.log(JSON.stringify(all[at]), node.width.toFixed(2), node.height.toFixed(2), actualFontSize));
    }
};
