// Shapes, and the width of lines.
module.exports = async function (t) {
    const draw = put(new cc.DrawNode(), 100, 100), [red, green] = [cc.color(255, 0, 0), cc.color(0, 255, 0)];
    draw.drawRect(cc.p(0, 0), cc.p(100, 100), red, 20, green);
    draw.drawSegment(cc.p(200, 0), cc.p(300, 0), 20, green);
    draw.drawDot(cc.p(400, 0), 30, red);
    draw.drawPoly([cc.p(0, 200), cc.p(100, 200), cc.p(0, 300)], null, 10, green);
    await t.frames();
    await look(t, 'rect', 150, 150, 150, 96, 150, 85, 150, 115, 150, 75);
    await look(t, 'segment', 350, 104, 350, 114, 350, 125);
    await look(t, 'dot and outline', 500, 120, 500, 140, 130, 330, 130, 300);
    draw.clear();
    await t.frames();
    await look(t, 'cleared', 150, 150);
};
