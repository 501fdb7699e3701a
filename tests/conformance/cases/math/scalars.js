// The number helpers of cc.misc and cc.math.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const r = v => Math.round(v * 100) / 100 + 0;

    const { misc, math } = cc;
    log('clampf', misc.clampf(12, 9, 1), misc.clampf(-3, 1, 9), misc.clampf(NaN, 1, 9), 'clamp01', misc.clamp01(1.5), math.clamp01(-1));
    log('lerp', misc.lerp(2, 10, 1.5), 'inverseLerp', math.inverseLerp(1, 5, 2), 'radians', r(misc.degreesToRadians(90)));
    log('powers of two', ...[0, 1, 5, 8, 1025].map(misc.NextPOT), 'sign', ...[-4, 0, 2].map(math.sign));
    log('repeat', math.repeat(-1, 3), 'pingPong', math.pingPong(4, 3), math.pingPong(7, 3));
    log('equals', math.equals(1000, 1000.0005), 'approx', math.approx(1000, 1000.0005), math.approx(1, 1.1, 0.2));
    log('pseudoRandom', r(math.pseudoRandom(7)), math.pseudoRandomRangeInt(42, 10, 90));
};
