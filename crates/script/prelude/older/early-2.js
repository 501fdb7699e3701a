// What Creator had up to 2.3, and 2.4 dropped or keeps only in debug builds.
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';
import { getClassName } from '../language/registry.js';
import { Mat3, Mat4, Quat, Vec2, Vec3, Vec4, math, v2 } from '../math/index.js';
import { services } from '../services.js';

const { cc } = global;
const { Material, MaterialVariant, macro } = cc, { clampf, clamp01, lerp, degreesToRadians, radiansToDegrees } = cc.misc;
const { director, view, debug } = services;

/** A value type's statics, which all take `out` first. @param {any} type */
const functionsOf = type => Object.setPrototypeOf({ create: (/** @type {number[]} */ ...numbers) => new type(...numbers) }, type);

/** The objects that wait to be used again, by their class. @type {Map<Function, any[]>} */
const pooled = new Map();

Object.assign(cc, {
    clampf, clamp01, lerp, degreesToRadians, radiansToDegrees,
    isChildClassOf: cc.js.isChildClassOf,
    info: cc.log,
    KEY: macro.KEY,
    TextAlignment: macro.TextAlignment,
    VerticalTextAlignment: macro.VerticalTextAlignment,
    BlendFunc: { BlendFactor: macro.BlendFactor },
    p: v2,
    RawAsset: engineTypes['cc.Asset'],
    vmath: { ...math, vec2: functionsOf(Vec2), vec3: functionsOf(Vec3), vec4: functionsOf(Vec4), quat: functionsOf(Quat), mat3: functionsOf(Mat3), mat4: functionsOf(Mat4) },
    pool: {
        /** @param {any} object */
        putInPool(object) {
            const waiting = pooled.get(object.constructor) ?? [];
            if (!getClassName(object) || waiting.includes(object)) return;
            object.unuse?.();
            pooled.set(object.constructor, [...waiting, object]);
        },
        hasObject: (/** @type {Function} */ type) => !!pooled.get(type)?.length,
        /** @param {Function} type @param {unknown[]} args */
        getFromPool(type, ...args) {
            const object = pooled.get(type)?.pop();
            object?.reuse?.(...args);
            return object;
        },
        removeObject: (/** @type {object} */ object) => void pooled.set(object.constructor, (pooled.get(object.constructor) ?? []).filter(other => other !== object)),
        drainAllPools: () => pooled.clear(),
    },
});

Material.getInstantiatedMaterial = MaterialVariant.create;
Material.getInstantiatedBuiltinMaterial = MaterialVariant.createWithBuiltin;
addMembers(engineTypes['cc.RenderComponent'].prototype, {
    get sharedMaterials() { return this.materials; },
    set sharedMaterials(materials) { this.materials = materials; },
});
addMembers(engineTypes['cc.Label'].prototype, {
    /** @param {boolean} [isForced] */
    _updateRenderData(isForced) { if (isForced) this._forceUpdateRenderData(); },
});
addMembers(engineTypes['cc.Canvas'].prototype, {
    alignWithScreen() {
        this.applySettings();
        this.getComponent(cc.Widget)?.updateAlignment();
    },
});
cc.loader.getXMLHttpRequest = () => new global.XMLHttpRequest();

/** @param {{ x: number, y: number }} point */
const flipped = ({ x, y }) => new Vec2(x, view.getVisibleSize().height - y);
view.adjustViewPort = view.adjustViewportMeta;
Object.assign(director, {
    getVisibleSize: view.getVisibleSize,
    getVisibleOrigin: view.getVisibleOrigin,
    setDisplayStats: debug.setDisplayStats,
    isDisplayStats: debug.isDisplayStats,
    convertToGL: flipped,
    convertToUI: flipped,
    /** @param {unknown} color */
    setClearColor(color) {
        director._setBackdrop(color);
        if (cc.Camera.main) cc.Camera.main.backgroundColor = color;
    },
});
