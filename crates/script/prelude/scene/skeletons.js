// The listeners, enums and aliases of Spine and DragonBones. A site without skeletons leaves this file out.
import { addMembers, engineTypes } from '../binding/classes.js';
import { EventTarget, listen } from '../events/target.js';
import { global } from '../host.js';
import { unsupported } from '../log.js';

/** By the engine's moments: a Spine listener's name, and a DragonBones event's. */
const MOMENTS = [
    ['start', 'start'], ['', 'fadeIn'], ['', 'fadeInComplete'], ['event', 'frameEvent'], ['complete', 'loopComplete'],
    ['', 'complete'], ['interrupt', 'fadeOut'], ['end', 'fadeOutComplete'], ['dispose', ''],
];

/** @param {string} name */
const capital = name => name[0].toUpperCase() + name.slice(1);

/** The object that holds something's listeners. @param {any} object */
const targetOf = object => (object._target ??= new (/** @type {any} */ (EventTarget))());

/** @this {any} @param {any} given In Creator 1, an event that has the skeleton's as its detail. */
function relay(given) {
    const event = given.detail ?? given;
    const [listener, type] = MOMENTS[event._moment], { animationState: entry, armature } = event;
    if (this._spineListeners) {
        for (const listeners of [entry.listener, this._spineListeners]) listeners?.[listener]?.(entry, listener === 'event' ? event : undefined);
    } else if (type) {
        event.type = event._isSound ? 'soundEvent' : type;
        (armature === this._puppet ? this : armature)._target?.emit(event.type, event);
    }
}

/** @param {any} component */
function hear(component) {
    if (component) listen(component, 'skeleton-event', relay, component, false, false);
    return component;
}

/** @param {(object: any) => any} holderOf */
function listenerMethods(holderOf) {
    /** @param {string} method */
    const forward = method => /** @this {any} @param {unknown[]} args */ function (...args) { return targetOf(holderOf(this))[method](...args); };
    const [on, off] = [forward('on'), forward('off')];
    return { on, off, once: forward('once'), addEventListener: on, removeEventListener: off, hasEventListener: forward('hasEventListener') };
}

/** Files are parsed on import, so their sources are not there to read or to replace. @param {string} type @param {string} names */
function refuseSources(type, names) {
    for (const name of names.split(' ')) {
        const refuse = () => unsupported(`${type}.${name}`);
        Object.defineProperty(engineTypes[type].prototype, name, { get: refuse, set: refuse, configurable: true });
    }
}

function addSpine() {
    refuseSources('sp.SkeletonData', 'skeletonJson skeletonJsonStr atlasText textureNames');
    engineTypes['sp.SkeletonData'].prototype.getRuntimeData = () => unsupported('sp.SkeletonData.getRuntimeData') ?? null;
    const Skeleton = engineTypes['sp.Skeleton'], { prototype } = Skeleton;
    for (const name of `findBone findSlot findAnimation getAttachment setAttachment setSkin setToSetupPose setBonesToSetupPose
        setSlotsToSetupPose updateWorldTransform setMix setAnimation addAnimation getCurrent clearTrack clearTracks`.split(/\s+/)) {
        prototype[name] = function (/** @type {unknown[]} */ ...args) { return this._puppet?.[name](...args) ?? null; };
    }
    /** @param {any} skeleton */
    const listenersOf = skeleton => (hear(skeleton)._spineListeners ??= {});
    for (const [name] of MOMENTS.filter(([name]) => name)) {
        prototype[`set${capital(name)}Listener`] = function (/** @type {Function} */ listener) { listenersOf(this)[name] = listener; };
        prototype[`setTrack${capital(name)}Listener`] = function (/** @type {any} */ entry, /** @type {Function} */ listener) {
            listenersOf(this);
            const withLaps = () => listener(entry, Math.floor(entry.trackTime / entry.animationEnd));
            (entry.listener ??= {})[name] = name === 'complete' && listener ? withLaps : listener;
        };
    }
    addMembers(prototype, {
        getState() { return this._puppet; },
        get _skeleton() { return this._puppet; },
    });
    class VertexEffectDelegate {}
    for (const name of ['clear', 'initJitter', 'initSwirlWithPow', 'initSwirlWithPowOut', 'getJitterVertexEffect', 'getSwirlVertexEffect']) {
        Object.assign(VertexEffectDelegate.prototype, { [name]: () => unsupported('sp.VertexEffectDelegate') ?? {} });
    }
    global.sp = {
        VertexEffectDelegate,
        AnimationEventType: { START: 0, INTERRUPT: 1, END: 2, DISPOSE: 3, COMPLETE: 4, EVENT: 5 },
        spine: {
            TrackEntry: engineTypes.SkeletonPlayback, Bone: engineTypes.SkeletonBone, Slot: engineTypes.SkeletonSlot,
            MixBlend: { setup: 0, first: 1, replace: 2, add: 3 },
        },
    };
}

function addDragonBones() {
    refuseSources('dragonBones.DragonBonesAsset', 'dragonBonesJson');
    refuseSources('dragonBones.DragonBonesAtlasAsset', 'atlasJson');
    class WorldClock {
        static get clock() { return new WorldClock(); }
        constructor() { unsupported('dragonBones.WorldClock'); }
    }
    for (const name of ['add', 'remove', 'clear', 'contains', 'advanceTime']) Object.assign(WorldClock.prototype, { [name]() {} });
    const Armature = engineTypes.SkeletonPuppet, Factory = engineTypes['dragonBones.CCFactory'], factory = new Factory();
    addMembers(engineTypes['dragonBones.ArmatureDisplay'].prototype, listenerMethods(hear));
    addMembers(Armature.prototype, {
        ...listenerMethods(armature => hear(armature._owner) ? armature._holder : armature),
        // A nested armature stands in for its own display and node.
        get _holder() { return this._owner?._puppet === this ? this._owner : this; },
        get display() { return this._holder; },
        get node() { return this; },
        convertToWorldSpace: Armature.prototype.convertToWorldSpaceAR,
        getBone: Armature.prototype.findBone,
        getSlot: Armature.prototype.findSlot,
        // One object has the members of an armature, its animation and its data, and of Spine's skeleton and state.
        get animation() { return this; },
        get data() { return this; },
        get defaultSkin() { return this; },
        get bones() { return this.getBones(); },
        get slots() { return this.getSlots(); },
        dispose() { this.reset(); },
    });
    for (const unit of ['Time', 'Frame', 'Progress']) {
        /** @this {any} @param {string} name @param {number} [laps] */
        const play = function (name, at = 0, laps) {
            return this._goTo(name, unit === 'Frame' ? at / this._frameRate : at, laps, unit === 'Progress');
        };
        Armature.prototype[`gotoAndPlayBy${unit}`] = play;
        Armature.prototype[`gotoAndStopBy${unit}`] = function (/** @type {string} */ name, at = 0) {
            const state = play.call(this, name, at, 1);
            state?.stop();
            return state;
        };
    }
    factory.getArmatureData = factory.buildArmature;
    Factory.getInstance = () => factory;
    const types = [...MOMENTS.map(([, type]) => type), 'soundEvent'].filter(Boolean);
    global.dragonBones = {
        Armature, WorldClock, AnimationState: engineTypes.SkeletonPlayback, Bone: engineTypes.SkeletonBone, Slot: engineTypes.SkeletonSlot,
        EventObject: Object.assign(engineTypes.SkeletonEvent, Object.fromEntries(types.map(type => [type.replace(/[A-Z]/g, '_$&').toUpperCase(), type]))),
        AnimationFadeOutMode: { None: 0, SameLayer: 1, SameGroup: 2, SameLayerAndGroup: 3, All: 4 },
    };
}

const Renderer = engineTypes.SkeletonRenderer;
if (Renderer) {
    addMembers(Renderer.prototype, { get _emitter() { return this; } });
    for (const name of ['sp.Skeleton', 'dragonBones.ArmatureDisplay']) engineTypes[name].AnimationCacheMode = Renderer._CacheMode;
    addSpine();
    addDragonBones();
}
