// The statics and `out` parameters of physics, in a build that has it.
import { engineTypes } from '../binding/classes.js';

const Manager = engineTypes['cc.PhysicsManager'];
export const physicsManager = Manager && new Manager();
export const physicsEnums = Manager ? { RigidBodyType: physicsManager._BodyType, RayCastType: physicsManager._RayCastType } : {};

if (Manager) {
    for (const name of ['DrawBits', 'PTM_RATIO', 'FIXED_TIME_STEP', 'MAX_ACCUMULATOR', 'VELOCITY_ITERATIONS', 'POSITION_ITERATIONS']) {
        Object.defineProperty(Manager, name, {
            get: () => physicsManager[name],
            set: value => { physicsManager[name] = value; },
            enumerable: true,
        });
    }
    const body = engineTypes['cc.RigidBody'].prototype;
    const placesOfOut = {
        getWorldPosition: 0, getLocalCenter: 0, getWorldCenter: 0,
        getLocalPoint: 1, getWorldPoint: 1, getLocalVector: 1, getWorldVector: 1, getLinearVelocityFromWorldPoint: 1,
    };
    for (const [name, place] of Object.entries(placesOfOut)) {
        const method = body[name];
        body[name] = function (/** @type {any[]} */ ...args) {
            const point = method.apply(this, args.slice(0, place));
            return args[place] ? Object.assign(args[place], { x: point.x, y: point.y }) : point;
        };
    }
}
