//! Collision: shapes that tell when they begin, go on and cease to overlap. Nothing is moved.

mod colliders;
pub(crate) mod debug;
pub mod intersection;
pub(crate) mod manager;

pub use colliders::{BoxCollider, CircleCollider, Collider, PolygonCollider, WorldShape};
pub use manager::{COLLISION_ENTER, COLLISION_EXIT, COLLISION_STAY, Collisions};
use nucifera_scene::Game;

pub(crate) fn install(game: &mut Game) {
    game.class_for::<Collider>();
    game.class_for::<BoxCollider>();
    game.class_for::<CircleCollider>();
    game.class_for::<PolygonCollider>();
    intersection::install(game);
    manager::install(game);
}
