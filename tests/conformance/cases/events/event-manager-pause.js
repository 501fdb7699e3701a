// cc.eventManager pauses and resumes a node's touches, alone or with all below it.
module.exports = async function (t) {
    const make = (name, parent) => {
        const node = Object.assign(new cc.Node(name), { parent, width: 100, height: 100 });
        node.on('touchend', () => console.log('hit', name));
        return node;
    };
    const outer = make('outer', cc.find('Canvas'));
    make('inner', outer);
    for (const [method, below] of [['pauseTarget', true], ['resumeTarget', false], ['resumeTarget', true]]) {
        console.log(method, below);
        cc.eventManager[method](outer, below);
        await t.tap(480, 320);
    }
};
