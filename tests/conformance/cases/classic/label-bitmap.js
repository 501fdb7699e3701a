// Bitmap fonts and grids of letters.
module.exports = async function (t) {
    const label = put(new cc.LabelBMFont('AB A\nB', 'res/font.fnt'), 100, 100), grid = put(new cc.LabelAtlas('10', 'res/quarters.png', 32, 32, '0'), 300, 100);
    await t.frames();
    say(label.getContentSize(), grid.getContentSize());
    await look(t, 'seen', 80, 110, 105, 110, 80, 88, 95, 88, 310, 110, 350, 110);
    label.setString('AA');
    say(label.getContentSize());
};
