// The defaults, and what a plist sets.
module.exports = async function (t) {
    const r = v => (typeof v === 'number' ? Math.round(v * 100) / 100 + 0 : v);
    const log = (...parts) => console.log(parts.map(part => String(r(part))).join(' '));

    const names = `custom playOnLoad autoRemoveOnFinish active stopped particleCount totalParticles duration emissionRate life lifeVar startColor startColorVar
        endColor endColorVar angle angleVar startSize startSizeVar endSize endSizeVar startSpin startSpinVar endSpin endSpinVar sourcePos posVar positionType
        emitterMode gravity speed speedVar tangentialAccel tangentialAccelVar radialAccel radialAccelVar rotationIsDir startRadius startRadiusVar endRadius
        endRadiusVar rotatePerS rotatePerSVar srcBlendFactor dstBlendFactor`.split(/\s+/);
    const flat = v => (v instanceof cc.Color ? [v.r, v.g, v.b, v.a] : v instanceof cc.Vec2 ? [v.x, v.y] : [v]);
    const show = (label, system) => log(label, ...names.flatMap(name => [name, ...flat(system[name])]), Boolean(system.spriteFrame), Boolean(system.texture));
    const node = new cc.Node(), system = node.addComponent(cc.ParticleSystem);
    show('new', system);
    node.parent = cc.director.getScene();
    show('loaded', system);
    for (const name of ['fountain', 'ring']) {
        cc.find(name).active = true;
        await t.frames();
        show(name, cc.find(name).getComponent(cc.ParticleSystem));
    }
    system.file = cc.find('fountain').getComponent(cc.ParticleSystem).file;
    await t.frames();
    system.speed = 1;
    system.custom = true;
    await t.frames();
    log('custom', system.speed, system.life);
    system.custom = false;
    await t.frames();
    log('file again', system.speed);
};
