// The plain objects of collision: a collider's `world`, and circles.
import { addMembers, engineTypes } from '../binding/classes.js';
import { value } from '../language/objects.js';

export const Intersection = new engineTypes['cc.Intersection']();
/** @typedef {{ position: unknown, radius: number }} Circle */
Object.assign(Intersection, {
    circleCircle: (/** @type {Circle} */ a, /** @type {Circle} */ b) => Intersection._circleCircle(a.position, a.radius, b.position, b.radius),
    polygonCircle: (/** @type {unknown} */ polygon, /** @type {Circle} */ circle) => Intersection._polygonCircle(polygon, circle.position, circle.radius),
});

/** It reads through to its collider, so a game may keep it. */
class World {
    /** @param {any} collider */
    constructor(collider) { this._collider = collider; }
    get aabb() { return this._collider._aabb; }
    get preAabb() { return this._collider._preAabb; }
    get points() { return this._collider._worldPoints; }
    get position() { return this._collider._worldPosition; }
    get radius() { return this._collider._worldRadius; }
}

addMembers(engineTypes['cc.Collider'].prototype, {
    get world() {
        value(this, 'world', new World(this), true);
        return /** @type {unknown} */ (this.world);
    },
});

export const collisionManager = new engineTypes['cc.CollisionManager']();
