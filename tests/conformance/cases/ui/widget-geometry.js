// Widgets with shares of the parent, flipped and scaled nodes, anchors, a scaled target and the scene as parent.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const box = n => [n.x, n.y, n.width, n.height].map(r).join(' ');
    const widget = (n, props) => Object.assign(n.addComponent(cc.Widget), props);

    const parent = node('parent', scene, { x: 7, y: 9, width: 400, height: 200, anchorX: 0.25, anchorY: 1 });
    const between = node('between', parent, { x: 30, y: 40, scaleX: 2, scaleY: -4 });
    const rules = {
        low: { isAlignLeft: true, isAlignBottom: true, left: 10, bottom: 0.1, isAbsoluteBottom: false },
        high: { isAlignRight: true, isAlignTop: true, right: 0.1, isAbsoluteRight: false, top: 10 },
        centre: { isAlignHorizontalCenter: true, isAlignVerticalCenter: true, horizontalCenter: 10, verticalCenter: 0.1, isAbsoluteVerticalCenter: false },
        stretch: { isAlignLeft: true, isAlignRight: true, isAlignTop: true, isAlignBottom: true, left: 10, right: 20, top: 0.1, isAbsoluteTop: false }
    };
    const places = { child: [parent, null], target: [between, parent], root: [scene, null], scene: [between, scene] };
    for (const [place, [above, target]] of Object.entries(places)) {
        for (const [name, rule] of Object.entries(rules)) {
            const n = node(name, above, { width: 20, height: 10, anchorX: 0.2, anchorY: 0.1, scaleX: -2, scaleY: 3 });
            widget(n, Object.assign({ target }, rule)).updateAlignment();
            log(place, name, box(n));
        }
    }
    const flat = node('flat', parent, { width: 20, height: 10, scale: 0 });
    widget(flat, rules.stretch).updateAlignment();
    log('no scale', box(flat));
};
