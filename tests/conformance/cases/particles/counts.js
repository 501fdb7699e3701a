// How many particles there are over time, and how a system stops, ends and removes its node.
module.exports = async function (t) {
    const r = v => (typeof v === 'number' ? Math.round(v * 100) / 100 + 0 : v);
    const log = (...parts) => console.log(parts.map(part => String(r(part))).join(' '));
    const make = values => {
        const node = Object.assign(new cc.Node(), { x: 400, y: 300, parent: cc.director.getScene() });
        const spriteFrame = cc.find('fountain').getComponent(cc.ParticleSystem).file.spriteFrame, none = cc.color(0, 0, 0, 0);
        const still = { lifeVar: 0, angleVar: 0, speedVar: 0, startSizeVar: 0, endSizeVar: 0, tangentialAccel: 0, startColorVar: none, endColorVar: none };
        const plain = { custom: true, spriteFrame, life: 5, totalParticles: 1, emissionRate: 100, startSize: 10, endSize: 10, endColor: cc.Color.WHITE };
        return Object.assign(node.addComponent(cc.ParticleSystem), plain, still, values);
    };
    const watch = async (label, system, frames, step = 1) => {
        const seen = [];
        for (let i = 0; i < frames; i++) {
            await t.frames(step);
            seen.push(system.isValid ? `${system.particleCount}${system.active ? 'a' : ''}${system.stopped ? 's' : ''}${system.isFull() ? 'f' : ''}` : 'gone');
        }
        log(label, ...seen);
    };
    const many = { totalParticles: 100, emissionRate: 47, life: 0.11 };
    await watch('timed', make({ ...many, duration: 0.21 }), 24);
    await watch('removed', make({ ...many, duration: 0.06, autoRemoveOnFinish: true }), 14);
    await watch('full', make({ totalParticles: 3, emissionRate: 97, life: 0.11 }), 20);
    const system = make(many);
    await watch('running', system, 5);
    system.stopSystem();
    await watch('stopped', system, 9);
    system.resetSystem();
    await watch('reset', system, 5);
    system.node.active = false;
    await watch('hidden', system, 2);
    system.node.active = true;
    await watch('shown', system, 3);
    const idle = Object.assign(new cc.Node().addComponent(cc.ParticleSystem), { playOnLoad: false, autoRemoveOnFinish: true });
    idle.node.parent = cc.director.getScene();
    await watch('idle', idle, 2);
    await watch('no picture', make({ ...many, spriteFrame: null }), 4);
    const removed = make({ ...many, autoRemoveOnFinish: true });
    await t.frames(3);
    removed.stopSystem();
    await watch('stopped and removed', removed, 10);
};
