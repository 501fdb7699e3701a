//! Rigid bodies, their colliders and joints, on Box2D.

mod body;
mod bounce;
mod colliders;
mod contact;
mod drawing;
mod joints;
mod mouse;
mod queries;
mod units;
mod world;

pub use body::{BodyType, RigidBody};
pub use colliders::{
    PhysicsBoxCollider, PhysicsChainCollider, PhysicsCircleCollider, PhysicsCollider, PhysicsPolygonCollider,
};
pub use contact::{BEGIN_CONTACT, END_CONTACT, POST_SOLVE, PRE_SOLVE, PhysicsContact};
pub use joints::{DistanceJoint, Joint, MotorJoint, PrismaticJoint, RevoluteJoint, RopeJoint, WeldJoint, WheelJoint};
pub use mouse::MouseJoint;
use nucifera_scene::Game;
pub use queries::{RayCastType, RayHit};
pub use world::Physics;

pub(crate) fn install(game: &mut Game) {
    game.class_for::<RigidBody>();
    colliders::install(game);
    contact::install(game);
    joints::install(game);
    game.class_for::<MouseJoint>();
    world::install(game);
}
