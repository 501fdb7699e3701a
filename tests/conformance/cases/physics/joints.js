// Each joint holds or drives a ball against a static body, in the units and directions that its properties have.
module.exports = async function (t) {
    const near = (v, step) => Math.round(v / step) * step + 0;
    Object.assign(cc.director.getPhysicsManager(), { enabled: true, gravity: cc.v2(0, 0) });
    const body = type => {
        const node = new cc.Node();
        node.setPosition(100, 300);
        Object.assign(node.addComponent(cc.PhysicsCircleCollider), { radius: 10, sensor: true });
        return Object.assign(node.getComponent(cc.RigidBody), { type });
    };
    const motor = { enableMotor: true, maxMotorTorque: 1000, maxMotorForce: 1000 };
    const joints = [
        ['RevoluteJoint', { ...motor, motorSpeed: 30 }],
        ['RevoluteJoint', { ...motor, motorSpeed: 90, enableLimit: true, lowerAngle: -10, upperAngle: 20, referenceAngle: 5 }],
        ['PrismaticJoint', { ...motor, motorSpeed: 2 }],
        ['PrismaticJoint', { ...motor, motorSpeed: 20, enableLimit: true, upperLimit: 40, referenceAngle: 10 }],
        ['WheelJoint', { ...motor, motorSpeed: 30 }],
        ['WeldJoint', { referenceAngle: 20, connectedAnchor: cc.v2(0, 50) }],
        ['MotorJoint', { linearOffset: cc.v2(30, 0), maxForce: 1000, maxTorque: 1000 }],
        ['DistanceJoint', { distance: 80, connectedAnchor: cc.v2(50, 0) }],
        ['RopeJoint', { maxLength: 50 }, cc.v2(100, 0)],
    ].map(([name, props, linearVelocity]) => {
        const post = body(cc.RigidBodyType.Static), ball = body(cc.RigidBodyType.Dynamic);
        if (linearVelocity) ball.linearVelocity = linearVelocity;
        const joint = Object.assign(ball.addComponent(cc[name]), { connectedBody: post }, props);
        post.node.parent = ball.node.parent = cc.director.getScene();
        return [name, joint];
    });
    await t.frames(60);
    for (const [name, { node }] of joints) console.log([name, near(node.x, 5), near(node.y, 5), near(node.angle, 5)].join(' '));
    const [, hinge] = joints[0];
    console.log('hinge at ' + near(hinge.getJointAngle(), 5) + ', joints ' + hinge.connectedBody.getJointList().length);
    hinge.motorSpeed = -60;
    await t.frames(60);
    console.log('reversed to ' + near(hinge.node.angle, 5));
};
