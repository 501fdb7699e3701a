// A button's touches.
module.exports = async function (t) {
    const button = put(new ccui.Button('res/white.png', 'res/quarters.png'), 100, 100);
    button.addTouchEventListener((sender, phase) => say('touch', phase, sender === button, button.isHighlighted()));
    button.addClickEventListener(() => say('click'));
    await t.frames();
    say(button.getContentSize(), button.childrenCount > 5, button.getChildren().length);
    await t.tap(100, 100);
    for (const [phase, x] of [['start', 100], ['move', 300], ['end', 300]]) t.touch(phase, x, 100);
    button.setTouchEnabled(false);
    await t.tap(100, 100);
};
