// Lines and tables of items.
module.exports = async function () {
    const items = ['white', 'quarters', 'white', 'font'].map(name => new cc.MenuItemSprite(new cc.Sprite(`res/${name}.png`))), menu = new cc.Menu(...items);
    const tell = label => say(label, items.map(item => item.getPosition()));
    items[0].scale = 2;
    menu.alignItemsVertically();
    tell('vertically');
    menu.alignItemsHorizontallyWithPadding(20);
    tell('horizontally');
    menu.alignItemsInColumns(1, 2, 1);
    tell('columns');
};
