// Mat4 and Mat3 are stored by column; composing, inverting and taking apart.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;
    const xyz = v => [v.x, v.y, v.z].map(r).join(' ');
    const cells = matrix => Array.from(matrix.m, r).join(' ');

    const { Mat3, Mat4, mat4, v3 } = cc;
    const a = mat4().fromRTS(cc.Quat.fromEuler(cc.quat(), 10, 20, 30), v3(5, 6, 7), v3(-2, 3, 4));
    log('fromRTS', cells(a), 'determinant', r(a.determinant()));
    log('invert', cells(a.invert()), 'undoes', a.mul(a.invert()).fuzzyEquals(Mat4.IDENTITY));
    log('singular', Mat4.invert(mat4(), Mat4.fromScaling(mat4(), v3(1, 0, 1))));
    const turn = cc.quat(), shift = v3(), scale = v3();
    Mat4.toRTS(a, turn, shift, scale);
    log('toRTS', xyz(turn.toEuler(v3())), xyz(shift), xyz(scale), 'getScale', xyz(a.getScale()));
    log('rotate', cells(a.rotate(1, v3(1, 2, 2))));
    log('transform', cells(Mat4.transform(mat4(), a, v3(1, 1, 1))));
    log('point', xyz(v3(1, 2, 3).transformMat4(a)), 'rect', cc.rect(1, 2, 3, 4).transformMat4(cc.rect(), a));
    log('perspective', cells(Mat4.perspective(mat4(), 1, 1.5, 1, 10)));
    log('ortho', cells(Mat4.ortho(mat4(), 0, 8, 0, 4, 1, 11)));
    log('lookAt', cells(Mat4.lookAt(mat4(), v3(1, 2, 3), v3(), cc.Vec3.UP)));
    const flat = Mat3.fromTranslation(new Mat3(), cc.v2(3, 4));
    log('Mat3', cells(Mat3.rotate(flat, flat, 0.5)), 'invert', cells(Mat3.invert(new Mat3(), flat)));
};
