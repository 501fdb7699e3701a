// A label's height follows its font size and lines, and it can be given a box.
module.exports = async function () {
    const label = new cc.LabelTTF('Hello', 'Arial', 20), first = label.width;
    say(label.height, label.getAnchorPoint(), label.fontSize, label.string);
    label.setString('Hello Hello');
    say(label.width > first * 2);
    label.string = 12;
    say(typeof label.getString(), new cc.LabelTTF('', 'Arial', 32).getContentSize(), new cc.LabelTTF('a', 'Arial', 24, cc.size(200, 80)).getContentSize());
};
