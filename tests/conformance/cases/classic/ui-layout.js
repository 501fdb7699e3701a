// A coloured, clipping layout that lines its children up.
module.exports = async function (t) {
    const layout = put(new ccui.Layout(), 100, 100), images = ['white', 'quarters'].map(name => new ccui.ImageView(`res/${name}.png`));
    layout.setContentSize(50, 200);
    layout.setBackGroundColorType(ccui.Layout.BG_COLOR_SOLID);
    layout.setBackGroundColor(cc.color(255, 0, 255));
    layout.setLayoutType(ccui.Layout.LINEAR_VERTICAL);
    layout.setClippingEnabled(true);
    images.forEach(image => layout.addChild(image));
    await t.frames(2);
    say(images.map(image => image.getPosition()), layout.getChildren().length);
    await look(t, 'seen', 120, 120, 120, 290, 140, 270, 158, 270);
};
