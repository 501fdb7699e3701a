// A list lays its items out from the top, and scrolls.
module.exports = async function (t) {
    const list = put(new ccui.ListView(), 100, 100), items = [0, 1, 2].map(() => new ccui.ImageView('res/quarters.png'));
    list.setContentSize(100, 100);
    list.setItemsMargin(10);
    list.setGravity(ccui.ListView.GRAVITY_CENTER_HORIZONTAL);
    items.forEach(item => list.pushBackCustomItem(item));
    await t.frames(2);
    say(list.getInnerContainerSize(), list.getInnerContainer().y, items.map(item => item.getPosition()));
    list.jumpToBottom();
    say(list.getInnerContainer().y, list.getItems().length);
};
