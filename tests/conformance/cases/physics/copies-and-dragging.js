// A copied pendulum hangs from its own pivot, a scaled collider weighs more, and a mouse joint drags what is touched.
module.exports = async function (t) {
    const near = (v, step) => Math.round(v / step) * step + 0;
    const scene = cc.director.getScene();
    const physics = Object.assign(cc.director.getPhysicsManager(), { enabled: true, debugDrawFlags: cc.PhysicsManager.DrawBits.e_all });
    const body = (parent, type, x, y) => {
        const node = Object.assign(new cc.Node(), { x, y });
        node.addComponent(cc.PhysicsCircleCollider).radius = 20;
        node.getComponent(cc.RigidBody).type = cc.RigidBodyType[type];
        node.parent = parent;
        return node.getComponent(cc.RigidBody);
    };
    const pendulum = new cc.Node();
    const pivot = body(pendulum, 'Static', 0, 0), bob = body(pendulum, 'Dynamic', 0, -50);
    Object.assign(bob.addComponent(cc.RopeJoint), { connectedBody: pivot, maxLength: 100 });
    const copy = Object.assign(cc.instantiate(pendulum), { x: 100, y: 500, parent: scene });
    const ball = Object.assign(body(scene, 'Dynamic', 400, 300), { gravityScale: 0 });
    const light = ball.getMass();
    ball.node.scale = 2;
    const hand = Object.assign(new cc.Node(), { width: 4000, height: 4000 });
    hand.addComponent(cc.MouseJoint);
    hand.parent = scene;
    await t.frames(90);
    console.log('bob ' + near(copy.children[1].x, 5) + ' ' + near(copy.children[1].y, 5) + ', heavier by ' + near(ball.getMass() / light, 1));
    await t.touch('start', 400, 300);
    await t.touch('move', 500, 350);
    await t.frames(60);
    await t.touch('end', 500, 350);
    physics.debugDrawFlags = 0;
    await t.frames(2);
    console.log('dragged to ' + near(ball.node.x, 10) + ' ' + near(ball.node.y, 10));
};
