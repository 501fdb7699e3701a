// Vec3 arithmetic, mixed with Vec2, and its transforms.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xyz = v => [v.x, v.y, v.z].map(r).join(' ');

    const { Vec3, v3 } = cc, a = v3(1, 2, 3), b = v3(-4, 0.5, 2);
    log('made from', xyz(v3()), xyz(v3(cc.v2(5, 6))), 'plus a Vec2', xyz(a.add(cc.v2(1, 1))), 'text', a.toString());
    log('sub', xyz(a.sub(b)), 'mul', xyz(a.mul(2)), 'scale', xyz(a.scale(b)), 'cross', xyz(a.cross(b)), 'dot', a.dot(b));
    log('mag', r(a.mag()), 'normalize', xyz(a.normalize()), 'angle', r(a.angle(b)), 'of zero', v3().angle(a));
    log('in place', xyz(a.clone().subtract(b).multiply(b).divide(2).negate()), 'lerp', xyz(a.lerp(b, 0.25)));
    const onto = b.clone();
    log('project writes into its argument', a.project(onto) === onto, xyz(onto));
    log('min', xyz(Vec3.min(v3(), a, b)), 'round', xyz(Vec3.round(v3(), b)), 'inverseSafe', xyz(Vec3.inverseSafe(v3(), v3(0, 4, -2))));
    log('rotateZ', xyz(Vec3.rotateZ(v3(), a, b, 1)), 'projectOnPlane', xyz(Vec3.projectOnPlane(v3(), a, b)));
    const turn = cc.Quat.fromEuler(cc.quat(), 10, 20, 30), moved = Vec3.transformRTS(v3(), a, turn, b, v3(2, 3, 4));
    log('transformRTS', xyz(moved), 'and back', xyz(Vec3.transformInverseRTS(v3(), moved, turn, b, v3(2, 3, 4))));
    log('equals', Vec3.equals(a, v3(1, 2, 3.000001)), Vec3.strictEquals(a, v3(1, 2, 3.000001)), 'forward', xyz(Vec3.FORWARD));
    const four = cc.v4(1, 2, 3, 4);
    log('Vec4', four.add(cc.Vec4.ONE), four.subtract(cc.Vec4.ONE), four.dot(four), four.lerp(cc.v4(), 0.5) === four, four);
};
