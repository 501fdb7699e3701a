// In Creator 1, `buildArmature` gives an armature, and an armature's `display` is its place in the render tree.
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';

const Armature = engineTypes.SkeletonPuppet;

if (Armature) {
    const { prototype } = engineTypes['dragonBones.ArmatureDisplay'], { buildArmature } = prototype;
    prototype.buildArmature = function (/** @type {string} */ name) { return buildArmature.call(this, name)?.armature() ?? null; };
    addMembers(Armature.prototype, { get display() { return this._holder === this ? this : this._holder._sgNode; } });
    global.dragonBones.DragonBones = { RADIAN_TO_ANGLE: 180 / Math.PI, ANGLE_TO_RADIAN: Math.PI / 180 };
}
