// A Button fades its target's colour, takes a colour or scale set from outside as its own, and resets when disabled.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const rgb = c => c.r + ' ' + c.g + ' ' + c.b;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const pad = (name, parent, x, y, side) => node(name, parent, { x, y, width: side, height: side });
    const trace = async (label, times, step, read) => {
        const seen = [];
        for (let i = 0; i < times; i++) { await t.frames(step); seen.push(read()); }
        log(label, seen.join(' | '));
    };

    const n = pad('n', null, 200, 200, 100), face = node('face', n, { color: cc.color(1, 2, 3) });
    const button = n.addComponent(cc.Button), look = () => [rgb(face.color), r(face.opacity), r(face.scaleX)].join(' ');
    log('defaults', ...['normal', 'pressed', 'hover', 'disabled'].map(state => rgb(button[state + 'Color'])), button.target);
    Object.assign(button, { target: face, transition: cc.Button.Transition.COLOR, duration: 0.11 });
    Object.assign(button, { normalColor: cc.color(200, 100, 0), pressedColor: cc.color(0, 0, 200, 55) });
    log('detached', look());
    n.parent = scene;
    log('attached', look());
    await trace('idle', 3, 3, look);
    t.touch('start', 200, 200);
    await trace('pressed', 3, 3, look);
    t.touch('move', 600, 200);
    await trace('left', 3, 3, look);
    t.touch('move', 200, 200);
    await t.frames(10);
    button.enabled = false;
    log('switched off', look());
    button.enabled = true;
    t.touch('end', 200, 200);
    face.color = cc.color(9, 9, 9);
    log('tinted', rgb(button.normalColor));
    button.interactable = false;
    await trace('not interactable', 3, 3, look);
    Object.assign(button, { interactable: true });
    await t.frames(10);
    button.transition = cc.Button.Transition.SCALE;
    face.scale = 2;
    await trace('scaled', 2, 5, look);
    t.touch('start', 200, 200);
    await trace('zoomed', 3, 3, look);
    t.touch('move', 600, 200);
    await trace('left', 1, 1, look);
    t.touch('move', 200, 200);
    await trace('back', 2, 1, look);
    n.active = false;
    log('inactive', look());
};
