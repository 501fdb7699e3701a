//! The world, and its turn in the frame.

use std::collections::BTreeMap;

use box2d_rust::types::{WorldDef, default_world_def};
use box2d_rust::world::{self as b2, World};
use box2d_rust::{BodyId, ShapeId};
use nucifera_scene::asset::Asset;
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::{ComponentId, Game, NodeId, Stage};
use rustc_hash::{FxHashMap, FxHashSet};

use super::contact::{self, Pair, Sieve};
use super::units::{PIXELS_PER_METRE, amount, metres};
use super::{BodyType, PhysicsContact, RayCastType, body, bounce, drawing, joints};

/// The physics manager: `game.service::<Physics>()`. Groups collide as
/// [`Config::collision_matrix`](nucifera_scene::Config::collision_matrix) says.
pub struct Physics {
    /// Whether bodies move, after actions and before timers. At first they do not.
    pub is_enabled: bool,
    /// In pixels a second squared.
    pub gravity: Vec2,
    /// Whether a frame takes as many steps as its time calls for. If not, it takes one, of the game's frame rate.
    pub accumulates: bool,
    /// The seconds in a step, when time is accumulated.
    pub fixed_step: f64,
    /// The most seconds that are accumulated.
    pub max_accumulated: f64,
    /// What is drawn over the scene: 1 for shapes, 2 for joints, 4 for bounding boxes and 16 for centres of mass.
    pub draw_flags: u32,
    iterations: [i32; 2],
    accumulated: f64,
    pub(super) world: World,
    pub(super) bodies: FxHashMap<i32, ComponentId>,
    /// Each shape with its collider, by the shape's index.
    pub(super) shapes: BTreeMap<i32, (ShapeId, ComponentId)>,
    pub(super) listeners: FxHashSet<ComponentId>,
    pub(super) contacts: BTreeMap<Pair, Asset<PhysicsContact>>,
    pub(super) spare_contacts: Vec<Asset<PhysicsContact>>,
    pub(super) sieve: Sieve,
    /// The enabled ones.
    pub(super) joints: Vec<ComponentId>,
    pub(super) joints_are_due: bool,
    /// The animated bodies that were given a speed for this frame.
    pub(super) steered: Vec<BodyId>,
    /// The node that is being put where its body is.
    pub(super) following: Option<NodeId>,
    pub(super) canvas: Option<NodeId>,
}

impl Default for Physics {
    fn default() -> Self {
        let mut world = World::new(&WorldDef { maximum_linear_speed: 120.0, ..default_world_def() });
        b2::world_set_pre_solve_callback(&mut world, Some(contact::sift), 0);
        Self {
            is_enabled: false,
            gravity: Vec2::new(0.0, -320.0),
            accumulates: false,
            fixed_step: 1.0 / 60.0,
            max_accumulated: 0.2,
            draw_flags: 0,
            iterations: [10; 2],
            accumulated: 0.0,
            world,
            bodies: FxHashMap::default(),
            shapes: BTreeMap::new(),
            listeners: FxHashSet::default(),
            contacts: BTreeMap::new(),
            spare_contacts: Vec::new(),
            sieve: Sieve::default(),
            joints: Vec::new(),
            joints_are_due: false,
            steered: Vec::new(),
            following: None,
            canvas: None,
        }
    }
}

impl Physics {
    pub(super) fn collider_of(&self, shape: ShapeId) -> Option<ComponentId> {
        self.shapes.get(&shape.index1).filter(|(known, _)| *known == shape).map(|&(_, collider)| collider)
    }

    /// A step of no time finds contacts, and moves nothing.
    pub(super) fn advance(&mut self, seconds: f64) {
        // Creator's ten iterations are worth the four sub-steps that Box2D 3 advises.
        let sub_steps = (self.iterations[0].clamp(1, 100) * 2 / 5).max(1);
        b2::world_set_gravity(&mut self.world, metres(self.gravity));
        self.sieve.during(seconds == 0.0, || b2::world_step(&mut self.world, amount(seconds), sub_steps));
    }
}

pub(super) fn physics(game: &mut Game) -> &mut Physics {
    game.service()
}

pub(super) fn world(game: &mut Game) -> &mut World {
    &mut physics(game).world
}

/// How many steps this frame takes, and how long each is.
fn steps(game: &mut Game) -> (u32, f64) {
    let (elapsed, frame) = (game.scheduler().step(), 1.0 / game.frame_rate());
    let it = physics(game);
    if !it.accumulates {
        return (1, frame);
    }
    let step = it.fixed_step.max(1e-3);
    it.accumulated = (it.accumulated + elapsed).min(it.max_accumulated).clamp(0.0, 1.0);
    let count = (it.accumulated / step + 1e-9) as u32;
    it.accumulated -= f64::from(count) * step;
    (count, step)
}

fn run(game: &mut Game) {
    if !physics(game).is_enabled {
        return;
    }
    let (count, seconds) = steps(game);
    for _ in 0..count {
        joints::connect_due(game);
        contact::before_solving(game);
        joints::restrain_motors(game, seconds);
        physics(game).advance(seconds);
        bounce::finish(world(game));
        body::move_nodes(game);
        contact::after_solving(game);
    }
    if count > 0 {
        body::halt_steered(game);
    }
    drawing::draw(game);
}

pub(super) fn install(game: &mut Game) {
    macro_rules! settings {
        ($class:expr, $($name:literal: |$it:ident| $place:expr),*) => {
            $class$(.property(
                $name,
                |game, _: Value| { let $it = physics(game); $place },
                Some(|game, _, value| { let $it = physics(game); $place = value }),
            ))*
        };
    }
    game.add_system(Stage::AfterActions, run);
    game.add_system(Stage::Purge, |game| *physics(game) = Physics::default());
    let class = settings!(
        ClassBuilder::service("cc.PhysicsManager"),
        "enabled": |it| it.is_enabled,
        "gravity": |it| it.gravity,
        "enabledAccumulator": |it| it.accumulates,
        "debugDrawFlags": |it| it.draw_flags,
        "FIXED_TIME_STEP": |it| it.fixed_step,
        "MAX_ACCUMULATOR": |it| it.max_accumulated,
        "VELOCITY_ITERATIONS": |it| it.iterations[0],
        "POSITION_ITERATIONS": |it| it.iterations[1]
    );
    game.declare(
        class
            .constant("PTM_RATIO", PIXELS_PER_METRE)
            .constant("DrawBits", Value::map(drawing::BITS.map(|(name, bit)| (name, bit.into_value()))))
            .enumeration::<BodyType>("_BodyType")
            .enumeration::<RayCastType>("_RayCastType")
            .method("testPoint", |game: &mut Game, point: Vec2| physics(game).collider_at(point))
            .method("testAABB", |game: &mut Game, rect: Rect| physics(game).colliders_in(rect))
            .method("rayCast", |game: &mut Game, from: Vec2, to: Vec2, kind: Option<RayCastType>| {
                physics(game).ray_cast(from, to, kind.unwrap_or_default())
            }),
    );
}
