// The canvas, widgets, labels and controls.
module.exports = async function (t) {
    const root = cc.find('Canvas'), canvas = root.getComponent(cc.Canvas), shape = () => [root.x, root.y, root.width, root.height];
    same(shape(), [480, 320, 960, 640]);
    root.x = 0;
    t.resize(480, 640);
    await t.frames(1);
    same([shape(), root.childrenCount, root.getComponent(cc.Widget)], [[240, 320, 480, 640], 2, null]);
    canvas.fitHeight = false;
    t.resize(960, 320);
    same([cc.director.getVisibleSize().width, cc.director.getVisibleSize().height], [960, 320]);

    const widget = Object.assign(box(0, 0, null, root).addComponent(cc.Widget), { isAlignLeft: true, left: 10 });
    cc.director.pause();
    await t.frames(1);
    same([widget.isAlignOnce, widget.node.x, widget.enabled], [true, -420, false]);
    cc.director.resume();

    const label = box(0, 0).addComponent(cc.Label);
    label.string = 'a';
    const { height } = label.node;
    label.string = 'a\nb';
    same(label.node.height - height, label.lineHeight);

    const Shouting = cc.Class({ extends: cc.Label, properties: { string: { override: true, get: () => 'HEY' } } });
    same(box(0, 0).addComponent(Shouting)._sgNode.getString(), 'HEY');

    const group = box(0, 0), reports = [];
    const toggles = [0, 1].map(() => box(0, 0, null, group).addComponent(cc.Toggle));
    group.addComponent(cc.ToggleContainer);
    toggles[1].node.on('toggle', event => reports.push(event.detail.isChecked));
    toggles[1].check();
    same([reports, toggles.map(toggle => toggle.isChecked)], [[true], [false, true]]);
    toggles[0].isChecked = true;
    same(toggles.map(toggle => toggle.isChecked), [true, true]);

    same(box(0, 0).addComponent(cc.Button).normalColor.r, 214);
    const [sprite, other] = [0, 1].map(() => box(0, 0, cc.Color.RED).getComponent(cc.Sprite));
    sprite.setInsetLeft(1);
    sprite._sgNode.setState(1);
    sprite._sgNode.setShaderProgram(new cc.GLProgram().link());
    same([sprite.getInsetLeft(), other.getInsetLeft(), sprite.getState()], [1, 0, 1]);

    const field = Object.assign(cc.find('Canvas/Field'), { active: true }).getComponent(cc.EditBox);
    same([field.placeholder, field.fontSize, field.backgroundImage.name], ['Name', 17, 'white']);
};
