// Check boxes, sliders and loading bars.
module.exports = async function (t) {
    const box = put(new ccui.CheckBox('res/white.png', 'res/font.png'), 100, 100), slider = put(new ccui.Slider(), 300, 100), bar = put(new ccui.LoadingBar('res/quarters.png', 25), 500, 100);
    slider.loadBarTexture('res/quarters.png');
    slider.loadSlidBallTextures('res/white.png', 'res/white.png', '');
    slider.percent = 50;
    box.addEventListener((_, event) => say('box', event, box.isSelected()));
    await t.frames();
    await t.tap(100, 100);
    await t.tap(100, 100);
    await t.tap(316, 100);
    say(slider.percent, bar.percent);
    await look(t, 'bar', 475, 115, 495, 115);
};
