// Where a particle goes, how it looks and what it follows. Each line is the box around what is drawn, and its colour.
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
    const target = new cc.RenderTexture();
    target.initWithSize(960, 640);
    const camera = Object.assign(new cc.Node(), { x: 480, y: 320, parent: cc.director.getScene() }).addComponent(cc.Camera);
    Object.assign(camera, { targetTexture: target, backgroundColor: cc.Color.BLACK, clearFlags: 7 });
    const shot = async (label, values, before = () => {}, meanwhile = () => {}) => {
        const system = make({ angle: 0, speed: 100, ...values });
        const parent = Object.assign(new cc.Node(), { parent: cc.director.getScene() });
        system.node.parent = parent;
        before(system.node);
        await t.frames(30);
        meanwhile(system.node);
        await t.frames(30);
        const pixels = target.readPixels(), box = [1e3, 1e3, 0, 0];
        for (let y = 200; y < 540; y++) for (let x = 280; x < 700; x++) {
            if (pixels[(y * 960 + x) * 4]) box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y));
        }
        const middle = ((box[1] + box[3] >> 1) * 960 + (box[0] + box[2] >> 1)) * 4;
        log(label, ...box, 'colour', ...Array.from(pixels.slice(middle, middle + 3), v => Math.round(v / 16)));
        parent.destroy();
    };
    await shot('straight', {});
    await shot('source', { angle: 90, sourcePos: cc.v2(20, 30) });
    await shot('gravity', { gravity: cc.v2(0, 200) });
    await shot('radial', { radialAccel: 100 });
    await shot('tangential', { tangentialAccel: 100 });
    await shot('grows', { life: 2, endSize: 50, startColor: cc.color(255, 0, 255, 255), endColor: cc.color(255, 255, 0, 100) });
    await shot('same size', { life: 2, startSize: 20, endSize: -1 });
    await shot('spins', { life: 2, startSize: 40, endSize: 40, endSpin: 60 });
    const bar = new cc.SpriteFrame(cc.find('fountain').getComponent(cc.ParticleSystem).file.spriteFrame.getTexture(), cc.rect(0, 0, 8, 2));
    await shot('bar', { spriteFrame: bar, startSize: 40, endSize: 40 });
    await shot('heading', { spriteFrame: bar, startSize: 40, endSize: 40, angle: 70, rotationIsDir: true });
    await shot('heading spins', { spriteFrame: bar, startSize: 40, endSize: 40, angle: 70, rotationIsDir: true, life: 2, startSpin: 10, endSpin: 50 });
    await shot('radius', { emitterMode: 1, startRadius: 50, endRadius: 150, life: 2, angle: 20, rotatePerS: 40 });
    await shot('same radius', { emitterMode: 1, startRadius: 50, endRadius: -1, angle: 20 });
    await shot('tinted', {}, node => Object.assign(node, { color: cc.color(255, 128, 0), opacity: 128 }));
    for (const positionType of [0, 1, 2]) {
        await shot(`moved ${positionType}`, { positionType }, undefined, node => { node.x += 20; node.parent.y += 30; });
        await shot(`turned ${positionType}`, { positionType, gravity: cc.v2(60, 0), sourcePos: cc.v2(10, 0) }, node => { node.angle = 90; });
        await shot(`scaled ${positionType}`, { positionType }, node => { node.scale = 2; });
        await shot(`turned later ${positionType}`, { positionType }, undefined, node => { node.angle = 90; });
        await shot(`parent ${positionType}`, { positionType }, node => Object.assign(node.setPosition(10, 0) ?? node.parent, { x: 400, y: 300, angle: 90, scale: 1.5 }));
    }
};
