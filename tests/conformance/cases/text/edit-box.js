// How an EditBox shows its text and placeholder, and the events of its focus.
module.exports = async function (t) {
    const node = new cc.Node();
    node.setContentSize(160, 40);
    node.setPosition(200, 200);
    node.parent = cc.director.getScene();
    const box = node.addComponent(cc.EditBox);
    function label() {
        const child = new cc.Node();
        child.parent = node;
        return child.addComponent(cc.Label);
    }
    box.textLabel = label();
    box.placeholderLabel = label();
    const show = name => console.log(name, box.string, ...[box.textLabel, box.placeholderLabel].map(
        label => [label.node.active, label.string, label.overflow, label.verticalAlign, label.enableWrapText, label.node.anchorY].join(' ')));
    box.placeholder = 'name';
    show('empty');
    box.string = 'abc dEf. ghi';
    for (const flag of [0, 1, 2, 3, 4, 5]) {
        box.inputFlag = flag;
        show('flag');
    }
    box.inputMode = cc.EditBox.InputMode.SINGLE_LINE;
    box.maxLength = 3;
    show('single');
    box.string = 'abcdef';
    show('cut');

    const Listener = cc.Class({ name: 'BoxListener', extends: cc.Component, began: (from, data) => console.log('handler', from === box, data) });
    node.addComponent(Listener);
    box.editingDidBegan.push(Object.assign(new cc.Component.EventHandler(), { target: node, component: 'BoxListener', handler: 'began', customEventData: 'x' }));
    for (const name of ['editing-did-began', 'editing-did-ended']) node.on(name, from => console.log(name, from === box));
    await t.tap(200, 200);
    console.log('focused', box.isFocused());
    box.blur();
    await t.frames(2);
    console.log('focused', box.isFocused());
};
