// A toggle goes round its items, and a label grows while it is pressed.
module.exports = async function (t) {
    const toggle = new cc.MenuItemToggle(new cc.MenuItemImage('res/white.png'), new cc.MenuItemImage('res/quarters.png'), () => say('now', toggle.getSelectedIndex(), toggle.getContentSize()));
    const item = new cc.MenuItemLabel(new cc.LabelBMFont('AA', 'res/font.fnt'), () => say('chosen', item.scale));
    put(new cc.Menu(toggle, item), 100, 100);
    item.x = 200;
    await t.frames();
    await t.tap(100, 100);
    await t.tap(100, 100);
    t.touch('start', 300, 100);
    await t.frames(10);
    say(item.scale, item.getContentSize());
    t.touch('end', 300, 100);
    item.setEnabled(false);
    say(item.color);
};
