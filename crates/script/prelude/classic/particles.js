// `cc.ParticleSystem`: a node with the engine's particles on it.
import { assetAt, frameOf } from './assets.js';
import { absent, cc, counted, creatable, creator, define, forward, needless } from './class.js';
import { Node, attach, blending } from './node.js';

const ParticleSystem = (cc.ParticleSystem = define(Node, {
    /** It takes a plist's path, or a number of particles. */
    ctor(source) {
        Node.prototype.ctor.call(this);
        this.__painter = Object.assign(attach(this, 'cc.ParticleSystem'), { playOnLoad: false });
        this.__painter.resetSystem();
        if (typeof source === 'string') this.initWithFile(source);
        else this.initWithTotalParticles(source ?? 100);
    },
    initWithFile(url) {
        const file = assetAt(url), system = this.__painter;
        if (!(file instanceof creator.ParticleAsset)) return false;
        Object.assign(system, { file, positionType: ParticleSystem.TYPE_FREE });
        this.setPosition(file._position);
        this.setBlendFunc(system.srcBlendFactor, system.dstBlendFactor);
        return true;
    },
    initWithTotalParticles(totalParticles) {
        const clear = cc.color(0, 0, 0, 0);
        return !!Object.assign(this.__painter, { totalParticles, emissionRate: 0, life: 0, angle: 0, angleVar: 0, speed: 0, speedVar: 0, startSize: 0, tangentialAccel: 0, endColor: clear });
    },
    getTexture() { return this.__painter.texture; },
    setTexture(texture) { this.setDisplayFrame(frameOf(texture)); },
    setTextureWithRect(texture, rect) { this.setDisplayFrame(frameOf(texture, rect)); },
    setDisplayFrame(frame) { this.__painter.spriteFrame = frame; },
    isBlendAdditive() { return this.getBlendFunc().dst === cc.ONE; },
    setBlendAdditive(adds) { this.setBlendFunc(cc.SRC_ALPHA, adds ? cc.ONE : cc.ONE_MINUS_SRC_ALPHA); },
    isActive() { return this.__painter.active; },
    isFull() { return this.__painter.isFull(); },
    getParticleCount() { return this.__painter.particleCount; },
    stopSystem() { this.__painter.stopSystem(); },
    resetSystem() { this.__painter.resetSystem(); },
    isAutoRemoveOnFinish() { return !!this.__removes; },
    /** The engine would destroy the node, and classic games may use it again. */
    setAutoRemoveOnFinish(removes) {
        this.__removes = removes;
        this[removes ? 'schedule' : 'unschedule'](this.__removeIfOver);
    },
    __removeIfOver() { if (!this.isActive() && !this.getParticleCount()) this.removeFromParent(); },
    ...blending,
    ...needless('setDrawMode setShapeType setBatchNode'),
}, 'texture active particleCount autoRemoveOnFinish'));

const SPREADS = 'life angle speed startSize endSize startSpin endSpin startColor endColor radialAccel tangentialAccel startRadius endRadius';
forward(ParticleSystem, '__painter', `${SPREADS.replace(/\w+/g, '$& $&Var')} rotatePerS rotatePerSVar rotatePerSecond:rotatePerS rotatePerSecondVar:rotatePerSVar`);
forward(ParticleSystem, '__painter', 'duration emissionRate emitterMode positionType totalParticles gravity posVar sourcePos sourcePosition:sourcePos rotationIsDir');
Object.assign(creatable(ParticleSystem, 'createWithTotalParticles'), counted('MODE_', 'GRAVITY RADIUS'), counted('TYPE_', 'FREE RELATIVE GROUPED'), counted('', 'SHAPE_MODE TEXTURE_MODE'),
    { DURATION_INFINITY: -1, START_SIZE_EQUAL_TO_END_SIZE: -1, START_RADIUS_EQUAL_TO_END_RADIUS: -1 });
absent(cc, 'cc', 'Fire Fireworks Sun Galaxy Flower Meteor Spiral Explosion Smoke Snow Rain'.replace(/\w+/g, 'Particle$&'), ParticleSystem);
