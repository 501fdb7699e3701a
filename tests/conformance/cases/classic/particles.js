// A plist's settings, and a system that removes itself.
module.exports = async function (t) {
    const system = new cc.ParticleSystem('res/sparks.plist');
    say(system.getPosition(), system.totalParticles, system.duration, system.getLife(), system.emissionRate, system.positionType, system.isActive());
    system.setAutoRemoveOnFinish(true);
    put(system, 300, 300);
    await t.frames(20);
    say(system.isActive(), system.particleCount > 5);
    await look(t, 'seen', 300, 300, 350, 300);
    await t.frames(40);
    say(system.parent, system.x);
};
