// Pressing, dragging between items, and lifting.
module.exports = async function (t) {
    const items = ['a', 'b'].map(name => new cc.MenuItemImage('res/white.png', 'res/quarters.png', function (item) { say(name, 'chosen', this.id, item === items[name === 'a' ? 0 : 1]); }, { id: 7 }));
    put(new cc.Menu(items), 100, 100);
    items[1].x = 100;
    await t.frames();
    const step = async (phase, x) => { t.touch(phase, x, 100); await t.frames(); say(phase, items.map(item => item.isSelected())); };
    await step('start', 100);
    await look(t, 'pressed', 100, 100);
    await step('move', 200);
    await step('end', 200);
    await step('start', 100);
    await step('move', 400);
    await step('end', 400);
    items[0].enabled = false;
    await t.tap(100, 100);
    items[1].visible = false;
    await t.tap(200, 100);
};
