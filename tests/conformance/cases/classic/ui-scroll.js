// Dragging a scroll view takes the touch from a button in it.
module.exports = async function (t) {
    const view = put(new ccui.ScrollView(), 100, 100), button = new ccui.Button('res/quarters.png', 'res/quarters.png');
    view.setContentSize(200, 200);
    view.setInnerContainerSize(cc.size(200, 600));
    view.setDirection(ccui.ScrollView.DIR_VERTICAL);
    view.setInertiaScrollEnabled(false);
    view.setTouchEnabled(true);
    put(button, 100, 500, view).addClickEventListener(() => say('click'));
    await t.frames(2);
    say(view.getInnerContainer().y);
    await t.tap(200, 200);
    for (const [phase, y] of [['start', 200], ['move', 230], ['move', 260], ['end', 260]]) { t.touch(phase, 200, y); await t.frames(); }
    say(view.getInnerContainer().y);
};
