// A file of Cocos Studio 2.
module.exports = async function (t) {
    const { node } = ccs.load('res/panel.json'), find = name => ccui.helper.seekWidgetByName(node, name);
    put(node);
    say(node.getContentSize(), node.children.map(child => child.getName()), find('panel').tag, find('ok').getPosition(), find('picture').getContentSize(), find('title').getString(), node.getChildByName('hero').opacity);
    find('ok').addClickEventListener(() => say('click'));
    await t.frames();
    await look(t, 'seen', 110, 110, 160, 150, 285, 215, 600, 300);
    await t.tap(160, 150);
};
