// What a Button does to a colour, a scale or a frame that a script gives its node.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const pad = (name, parent, x, y, side) => node(name, parent, { x, y, width: side, height: side });
    const trace = async (label, times, step, read) => {
        const seen = [];
        for (let i = 0; i < times; i++) { await t.frames(step); seen.push(read()); }
        log(label, seen.join(' | '));
    };

    for (const transition of [1, 2, 3]) {
        const n = pad('n', null, 200, 200, 100), sprite = n.addComponent(cc.Sprite), button = n.addComponent(cc.Button);
        const frame = name => Object.assign(new cc.SpriteFrame(), { name });
        Object.assign(sprite, { sizeMode: 0, spriteFrame: frame('own') });
        Object.assign(button, { transition, duration: 0.06, normalSprite: frame('normal'), normalColor: cc.color(50, 50, 50) });
        const step = (label, act) => { act(); return trace(`${transition} ${label}`, 2, 3, () => [n.color.r, r(n.scale), sprite.spriteFrame.name].join(' ')); };
        const change = () => { n.color = cc.color(9, 9, 9); n.scale *= 2; sprite.spriteFrame = frame('given'); };
        await step('attached and changed', () => { n.parent = scene; change(); });
        await step('changed', change);
        await step('pressed', () => t.touch('start', 200, 200));
        await step('released', () => t.touch('end', 200, 200));
        await step('changed', change);
        await step('hovered', () => t.mouse('move', 200, 200));
        await step('left', () => t.mouse('move', 900, 600));
        await step('changed', change);
        await step('not interactable', () => { button.interactable = false; });
        await step('interactable', () => { button.interactable = true; });
        await step('changed', change);
        await step('pressed colour', () => { button.pressedColor = cc.color(1, 1, 1); });
        await step('zoom', () => { button.zoomScale = 2; });
        await step('off', () => { button.enabled = false; });
        await step('changed and on', () => { change(); button.enabled = true; });
        n.destroy();
    }
};
