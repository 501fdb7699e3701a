// A control button's margins and events.
module.exports = async function (t) {
    const button = put(new cc.ControlButton(new cc.LabelBMFont('AA', 'res/font.fnt'), new cc.Scale9Sprite('res/quarters.png')), 200, 200);
    say(button.getContentSize());
    button.setMargins(50, 30);
    say(button.getContentSize());
    button.addTargetWithActionForControlEvents({}, (_, event) => say('event', event), cc.CONTROL_EVENT_TOUCH_DOWN | cc.CONTROL_EVENT_TOUCH_UP_INSIDE | cc.CONTROL_EVENT_TOUCH_UP_OUTSIDE);
    await t.tap(200, 200);
    for (const [phase, x] of [['start', 200], ['move', 500], ['end', 500]]) t.touch(phase, x, 200);
};
