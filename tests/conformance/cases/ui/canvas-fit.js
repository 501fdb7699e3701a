// A Canvas applies its fit flags at once, and gives a scene with no camera one.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const scene = cc.director.getScene();
    const node = (name, parent, props) => Object.assign(new cc.Node(name), props, { parent });
    const box = n => [n.x, n.y, n.width, n.height].map(r).join(' ');
    const widget = (n, props) => Object.assign(n.addComponent(cc.Widget), props);

    const canvas = cc.Canvas.instance;
    const state = label => log(label, 'visible', r(cc.winSize.width), r(cc.winSize.height), 'scale', r(cc.view.getScaleX()), box(cc.Canvas.instance.node));
    canvas.designResolution = cc.size(400, 400);
    for (const [fitWidth, fitHeight] of [[true, false], [true, true], [false, true], [false, false]]) {
        Object.assign(canvas, { fitWidth, fitHeight });
        state('at once');
        await t.frames(1);
        state(fitWidth + ' ' + fitHeight);
    }
    canvas.node.destroy();
    await t.frames(1);
    log('none', cc.Canvas.instance);
    const bare = node('bare', scene);
    node('first', bare);
    const made = bare.addComponent(cc.Canvas);
    state('added');
    log('is the instance', cc.Canvas.instance === made, 'has a widget', !!bare.getComponent(cc.Widget));
    await t.frames(1);
    state('started');
    const camera = cc.Camera.main;
    log(...bare.children.map(child => child.name), camera.depth, camera.clearFlags);
    node('second', scene).addComponent(cc.Canvas).designResolution = cc.size(300, 200);
    log('still the instance', cc.Canvas.instance === made, r(cc.winSize.height));
};
