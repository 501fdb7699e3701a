// Rays, points and rectangles find colliders; torques, forces and a contact's manifold have Creator's units and signs.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const near = (v, step = 1) => Math.round(v / step) * step + 0;
    const xy = (p, step) => near(p.x, step) + ',' + near(p.y, step);
    const physics = Object.assign(cc.director.getPhysicsManager(), { enabled: true, gravity: cc.v2(0, 0) });
    const body = (name, type, x, y, shape = cc.PhysicsBoxCollider, props = { size: cc.size(64, 64) }) => {
        const node = Object.assign(new cc.Node(name), { x, y });
        Object.assign(node.addComponent(cc.RigidBody), { type: cc.RigidBodyType[type], enabledContactListener: true });
        Object.assign(node.addComponent(shape), props);
        node.parent = cc.director.getScene();
        return node.getComponent(cc.RigidBody);
    };
    const wall = body('wall', 'Static', 200, 100), crate = body('crate', 'Dynamic', 400, 100);
    const points = [[0, 0], [64, 0], [64, 32], [32, 32], [32, 64], [0, 64]].map(([x, y]) => cc.v2(x, y));
    const corner = body('corner', 'Dynamic', 600, 300, cc.PhysicsPolygonCollider, { points });
    body('line', 'Static', 100, 500, cc.PhysicsChainCollider, {});
    await t.frames(1);
    const hits = (...args) => physics.rayCast(...args).map(hit => [hit.collider.node.name, xy(hit.point), xy(hit.normal), near(hit.fraction * 100)].join(' ')).sort().join('; ');
    log('closest', hits(cc.v2(0, 100), cc.v2(800, 100)));
    log('all', hits(cc.v2(0, 100), cc.v2(800, 100), cc.RayCastType.All));
    log('from inside', hits(cc.v2(200, 100), cc.v2(800, 100), cc.RayCastType.AllClosest));
    log('chain', hits(cc.v2(100, 600), cc.v2(100, 400)), hits(cc.v2(100, 400), cc.v2(100, 600)));
    log('points', [[200, 100], [400, 100], [610, 350], [650, 350]].map(([x, y]) => physics.testPoint(cc.v2(x, y))).map(it => it && it.node.name));
    log('rectangle', physics.testAABB(cc.rect(0, 0, 500, 200)).map(it => it.node.name).sort());
    log('corner', near(corner.getMass()), xy(corner.getLocalCenter()), near(corner.getInertia(), 10));
    corner.applyAngularImpulse(1000, true);
    log('spin', near(corner.angularVelocity));
    corner.angularVelocity = 0;
    corner.applyTorque(1000, true);
    corner.applyForceToCenter(cc.v2(0, 1800), true);
    await t.frames(10);
    log('pushed', near(corner.angularVelocity), xy(corner.linearVelocity), 'rotation', near(corner.getWorldRotation()));
    let solved = 0;
    const Listen = cc.Class({
        extends: cc.Component,
        onBeginContact(contact) { this.seen = contact.getWorldManifold().points.map(at => xy(at, 10)).sort().join(' ') + ' normal ' + xy(contact.getWorldManifold().normal); },
        onPostSolve(contact, self) { if (self.body === crate) solved += contact.getImpulse().normalImpulses.reduce((a, b) => a + b, 0); },
    });
    const listeners = [wall, crate].map(it => it.addComponent(Listen));
    crate.linearVelocity = cc.v2(-150, 0);
    await t.frames(70);
    listeners.forEach(it => log(it.node.name, it.seen));
    log('impulse', near(solved, 100));
};
