// Quaternions to and from Euler angles, axes and directions.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xyz = v => [v.x, v.y, v.z].map(r).join(' ');
    const xyzw = q => xyz(q) + ' ' + r(q.w);

    const { Quat, quat, v3 } = cc, a = Quat.fromEuler(quat(), 10, 20, 30), b = Quat.fromAngleZ(quat(), 120);
    log('fromEuler', xyzw(a), 'toEuler', xyz(a.toEuler(v3())));
    log('past 90 about z', xyz(Quat.toEuler(v3(), b, true)), 'at a pole', xyz(Quat.toEuler(v3(), Quat.fromEuler(quat(), 10, 20, 90))));
    log('mul', xyzw(a.mul(b)), 'invert', xyzw(Quat.invert(quat(), a)), 'lerp is spherical', xyzw(a.lerp(b, 0.3)));
    const axis = v3();
    log('axis and angle', r(Quat.getAxisAngle(axis, a)), xyz(axis));
    log('rotateAround', xyzw(Quat.rotateAround(quat(), a, cc.Vec3.UP, 1)), 'local', xyzw(Quat.rotateAroundLocal(quat(), a, cc.Vec3.UP, 1)));
    log('rotationTo', xyzw(Quat.rotationTo(quat(), v3(1, 0, 0), v3(0, 0.6, 0.8))), 'opposite', xyzw(Quat.rotationTo(quat(), v3(1, 0, 0), v3(-1, 0, 0))));
    log('fromViewUp', xyzw(Quat.fromViewUp(quat(), v3(0.6, 0, -0.8))), 'fromMat3', xyzw(Quat.fromMat3(quat(), cc.Mat3.fromQuat(new cc.Mat3(), b))));
};
