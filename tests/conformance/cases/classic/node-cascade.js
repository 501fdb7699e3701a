// Opacity and colour reach children only when that is switched on.
module.exports = async function (t) {
    const parent = put(new cc.Node(), 100, 100), child = put(new cc.Sprite('res/white.png'), 0, 0, parent);
    parent.attr({ opacity: 128, color: cc.color(255, 0, 255) });
    for (const property of ['tag', 'cascadeOpacity', 'cascadeColor']) {
        parent[property] = true;
        await t.frames();
        await look(t, property, 100, 100);
        say(Math.round(child.getDisplayedOpacity()), child.getDisplayedColor(), child.opacity);
    }
};
