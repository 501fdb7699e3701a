// Children behind their parent, opacity that does not cascade, the camera and render textures.
module.exports = async function (t) {
    const { RED, GREEN, BLUE } = cc.Color, [red, green, blue, black] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]];
    async function shows(...spots) {
        await t.frames(1);
        for (const [x, y, color] of spots) same([x, y, (await t.pixel(x, y)).slice(0, 3)], [x, y, color]);
    }

    const parent = box(100, 100, RED), child = box(50, 0, GREEN, parent), touched = [];
    await shows([120, 100, green]);
    same(cc.Camera.main, null);
    child.zIndex = -1;
    [parent, child].forEach(node => node.on('touchstart', () => touched.push(node === parent)));
    await t.tap(120, 100);
    same(touched, [true]);
    await shows([120, 100, green]);
    child.zIndex = -2;
    await shows([120, 100, red], [180, 100, green]);
    const front = box(0, 50, BLUE, parent);
    await shows([120, 80, red], [120, 120, blue]);
    parent.x += 200;
    await shows([320, 80, red], [380, 80, green], [120, 80, black]);
    parent.width = 20;
    await shows([305, 80, red], [320, 80, green]);
    child.active = false;
    await shows([305, 80, red], [320, 80, black]);
    child.active = true;
    await shows([305, 80, red], [320, 80, green]);

    parent.opacity = 0;
    await shows([300, 180, black]);
    parent.cascadeOpacity = false;
    await shows([300, 180, blue], [295, 80, black]);
    same(front.getDisplayedOpacity(), 255);
    parent.destroy();

    // The target stays between its siblings in drawing order.
    const [below, target] = [box(400, 300, RED), box(530, 300, GREEN), box(480, 300, BLUE)];
    const camera = box(580, 320).addComponent(cc.Camera);
    camera.addTarget(target);
    await shows([360, 300, red], [400, 300, green], [450, 300, blue], [560, 300, black]);
    target.on('touchstart', () => touched.push('target'));
    await t.tap(400, 300);
    same([touched.pop(), camera.containsNode(below), camera.getCameraToWorldPoint(cc.p(0, 0)).x], ['target', false, 100]);
    camera.node.y -= 200;
    await shows([400, 300, red], [400, 500, green]);
    camera.enabled = false;
    cc.director.setClearColor(BLUE);
    await shows([560, 300, green], [900, 600, blue]);

    const texture = cc.RenderTexture.create(200, 100), model = box(0, 0, RED);
    texture.beginWithClear(0, 255, 0, 255);
    model._sgNode.visit();
    texture.end();
    texture.setPosition(700, 550);
    cc.director.getRunningScene().addChild(texture);
    await shows([620, 520, red], [620, 580, green], [680, 520, green]);
};
