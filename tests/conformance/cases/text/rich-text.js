// A RichText's size with each tag and with wrapping, its colours, and the calls that its links make.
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
    for (const string of ['', 'a<size=60>b</size><br/>a\n', 'a<br>b', '<outline width=4>ab</outline>a', '<foo>a</foo><i>b</>', 'aaa <u>bbb aa</u> bb aa']) {
        for (const maxWidth of [0, 125]) {
            const { node } = add(cc.RichText, { string, maxWidth, lineHeight: 50 });
            console.log(JSON.stringify(string), node.width.toFixed(2), node.height.toFixed(2));
            node.active = false;
        }
    }
    const text = add(cc.RichText, { string: '<color=#ff0000>A</c><on click="go" param="to here">A</on><color=blue>A</color>' });
    text.addComponent(cc.Class({ extends: cc.Component, go: (event, param) => console.log('go', event.type, param) }));
    text.node.setPosition(200, 200);
    await t.frames(2);
    for (const x of [160, 200, 240]) {
        console.log('at', x, (await t.pixel(x, 200)).join(' '));
        await t.tap(x, 200);
    }
};
