//! Contacts, and telling the nodes of their bodies.
//!
//! Creator's games may switch a contact off before it is solved, but Box2D 3 reports contacts only after a step. So
//! while any body listens, each step is preceded by one of no time, whose contacts are told. A sensor is a shape whose
//! contacts are all switched off.

use std::cell::RefCell;

use box2d_rust::body::{body_is_awake, body_is_enabled};
use box2d_rust::collision::ManifoldPoint;
use box2d_rust::shape::{shape_get_body, shape_get_contact_data, shape_is_valid};
use box2d_rust::{ShapeId, Vec2 as Point};
use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game};

use super::units::{PIXELS_PER_METRE, direction, pixels};
use super::world::{physics, world};
use super::{RigidBody, body};
use crate::collision::manager::{News, tell_node_of};

/// A node's event, if its body [listens](RigidBody::hears_contacts): one of its colliders has begun to touch another.
/// The values are the [`PhysicsContact`], its own collider and the other.
pub const BEGIN_CONTACT: &str = "begin-contact";
/// As [`BEGIN_CONTACT`], when they have parted.
pub const END_CONTACT: &str = "end-contact";
/// As [`BEGIN_CONTACT`], before each step in which they touch and are awake.
pub const PRE_SOLVE: &str = "pre-solve";
/// As [`BEGIN_CONTACT`], after each step in which they have pushed on each other.
pub const POST_SOLVE: &str = "post-solve";

/// The indices of two shapes, the lower first.
pub(super) type Pair = (i32, i32);

fn pair([a, b]: [ShapeId; 2]) -> Pair {
    (a.index1.min(b.index1), a.index1.max(b.index1))
}

/// Two colliders that touch.
#[derive(Debug, Default)]
pub struct PhysicsContact {
    /// Whether they pass through each other until they part.
    pub is_disabled: bool,
    /// Whether they pass through each other in the coming step.
    pub is_disabled_once: bool,
    /// The deepest point, in the world.
    pub point: Vec2,
    /// The way from the collider that is being told to the other.
    pub normal: Vec2,
    pub(super) colliders: [Option<ComponentId>; 2],
    shapes: [ShapeId; 2],
    /// Whether the second collider is being told.
    is_turned: bool,
    is_sensed: bool,
    is_seen: bool,
    /// Box2D does not look at the contacts of sleeping bodies, which last.
    is_resting: bool,
    is_solved: bool,
    has_begun: bool,
    has_ended: bool,
}

impl AssetType for PhysicsContact {
    const CLASS: &'static str = "cc.PhysicsContact";
}

/// Decides, within a step, which contacts are solved.
#[derive(Default)]
pub(super) struct Sieve {
    is_sensor: Vec<bool>,
    /// In order.
    disabled: Vec<Pair>,
    records: bool,
    /// Shapes, a point and a normal.
    touches: Vec<([ShapeId; 2], Point, Point)>,
}

thread_local! {
    /// Box2D calls back a plain function, so a game lends its sieve here for the length of a step.
    static LENT: RefCell<Sieve> = RefCell::default();
}

impl Sieve {
    pub fn set_sensor(&mut self, shape: ShapeId, is_sensor: bool) {
        let place = shape.index1 as usize;
        self.is_sensor.resize(self.is_sensor.len().max(place + 1), false);
        self.is_sensor[place] = is_sensor;
    }

    fn senses(&self, shapes: [ShapeId; 2]) -> bool {
        shapes.iter().any(|shape| self.is_sensor.get(shape.index1 as usize) == Some(&true))
    }

    pub fn during(&mut self, records: bool, step: impl FnOnce()) {
        self.records = records;
        LENT.with_borrow_mut(|lent| std::mem::swap(lent, self));
        step();
        LENT.with_borrow_mut(|lent| std::mem::swap(lent, self));
    }
}

pub(super) fn sift(a: ShapeId, b: ShapeId, point: Point, normal: Point, _: u64) -> bool {
    LENT.with_borrow_mut(|sieve| {
        if sieve.records {
            sieve.touches.push(([a, b], point, normal));
        }
        !sieve.senses([a, b]) && sieve.disabled.binary_search(&pair([a, b])).is_err()
    })
}

fn listens(game: &Game, collider: ComponentId) -> bool {
    body::beside(game, collider).and_then(|id| game.component(id)).is_some_and(|it: &RigidBody| it.hears_contacts)
}

fn tell(game: &mut Game, contact: &Asset<PhysicsContact>, news: News) {
    let [Some(a), Some(b)] = contact.get().colliders else { return };
    for (own, other, is_turned) in [(a, b, false), (b, a, true)] {
        if listens(game, own) {
            contact.get_mut().face(is_turned);
            tell_node_of(game, own, news, &[contact.clone().into_value(), own.into_value(), other.into_value()]);
        }
    }
}

impl PhysicsContact {
    fn is_pressing(&self) -> bool {
        self.is_seen && !self.is_sensed && !self.has_ended
    }

    fn face(&mut self, is_turned: bool) {
        if std::mem::replace(&mut self.is_turned, is_turned) != is_turned {
            self.normal = Vec2::ZERO - self.normal;
        }
    }
}

pub(super) fn tell_ended(game: &mut Game, contacts: Vec<Asset<PhysicsContact>>) {
    contacts.iter().for_each(|contact| contact.get_mut().has_ended = true);
    for contact in contacts.iter().filter(|contact| contact.get().has_begun) {
        tell(game, contact, (END_CONTACT, "onEndContact"));
    }
}

fn note_touch(game: &mut Game, (shapes, point, normal): ([ShapeId; 2], Point, Point)) {
    let colliders = shapes.map(|shape| physics(game).collider_of(shape));
    if colliders.iter().flatten().any(|&collider| listens(game, collider)) {
        let physics = physics(game);
        let contact = physics.contacts.entry(pair(shapes)).or_insert_with(|| Asset::new(PhysicsContact::default()));
        let mut it = contact.get_mut();
        (it.shapes, it.colliders, it.is_sensed) = (shapes, colliders, physics.sieve.senses(shapes));
        (it.point, it.normal, it.is_turned, it.is_seen) = (pixels(point), direction(normal), false, true);
    }
}

/// Visits the contacts that last. A visit may end others.
fn visit(game: &mut Game, visit: fn(&mut Game, &Asset<PhysicsContact>)) {
    let mut contacts = std::mem::take(&mut physics(game).spare_contacts);
    contacts.extend(physics(game).contacts.values().cloned());
    contacts.drain(..).filter(|contact| !contact.get().has_ended).for_each(|contact| visit(game, &contact));
    physics(game).spare_contacts = contacts;
}

pub(super) fn before_solving(game: &mut Game) {
    let it = physics(game);
    if it.listeners.is_empty() && it.contacts.is_empty() {
        return it.sieve.disabled.clear();
    }
    for contact in it.contacts.values() {
        let mut contact = contact.get_mut();
        let bodies = contact.shapes.map(|shape| shape_get_body(&it.world, shape));
        contact.is_resting = bodies.iter().all(|&id| body_is_enabled(&it.world, id) && !body_is_awake(&it.world, id));
        contact.is_seen = false;
    }
    it.advance(0.0);
    let mut touches = std::mem::take(&mut it.sieve.touches);
    touches.drain(..).for_each(|touch| note_touch(game, touch));
    let it = physics(game);
    it.sieve.touches = touches;
    let ended = it.contacts.extract_if(.., |_, it| !it.get().is_seen && !it.get().is_resting).map(|it| it.1).collect();
    tell_ended(game, ended);
    visit(game, |game, contact| {
        if !std::mem::replace(&mut contact.get_mut().has_begun, true) {
            tell(game, contact, (BEGIN_CONTACT, "onBeginContact"));
        }
        if contact.get().is_pressing() {
            tell(game, contact, (PRE_SOLVE, "onPreSolve"));
        }
    });
    let it = physics(game);
    it.sieve.disabled.clear();
    for (&pair, contact) in &it.contacts {
        let mut contact = contact.get_mut();
        let is_off = std::mem::take(&mut contact.is_disabled_once) || contact.is_disabled;
        contact.is_solved = contact.is_pressing() && !is_off;
        it.sieve.disabled.extend(is_off.then_some(pair));
    }
}

pub(super) fn after_solving(game: &mut Game) {
    visit(game, |game, contact| {
        if contact.get().is_solved {
            tell(game, contact, (POST_SOLVE, "onPostSolve"));
        }
    });
}

/// The points that Box2D has, in the world. It keeps none of a sensor's or a disabled contact.
fn points(game: &mut Game, contact: &Asset<PhysicsContact>) -> Vec<(Vec2, ManifoldPoint)> {
    let (shapes, world) = (contact.get().shapes, &*world(game));
    if !shapes.iter().all(|&shape| shape_is_valid(world, shape)) {
        return Vec::new();
    }
    let capacity = box2d_rust::shape::shape_get_contact_capacity(world, shapes[0]) as usize;
    let centre = pixels(box2d_rust::body::body_get_world_center(world, shape_get_body(world, shapes[0])));
    let all = shape_get_contact_data(world, shapes[0], capacity).into_iter();
    all.filter(|data| [data.shape_id_a, data.shape_id_b] == shapes)
        .flat_map(|data| data.manifold.points.into_iter().take(data.manifold.point_count as usize))
        .map(|point| (centre + pixels(point.anchor_a), point))
        .collect()
}

pub(super) fn install(game: &mut Game) {
    type This = Asset<PhysicsContact>;
    fn each(points: &[(Vec2, ManifoldPoint)], metres: fn(&ManifoldPoint) -> f32) -> Value {
        points.iter().map(|(_, point)| f64::from(metres(point)) * PIXELS_PER_METRE).collect::<Vec<_>>().into_value()
    }
    let mut class = ClassBuilder::<PhysicsContact>::object()
        .accessor("disabled", |it| it.is_disabled, |it, is| it.is_disabled = is)
        .accessor("disabledOnce", |it| it.is_disabled_once, |it, is| it.is_disabled_once = is)
        .derived("colliderA", |it| it.colliders[0])
        .derived("colliderB", |it| it.colliders[1])
        .method("isTouching", |_: &mut Game, it: This| !it.get().has_ended)
        .method("setEnabled", |_: &mut Game, it: This, is: bool| it.get_mut().is_disabled_once = !is)
        .method("getWorldManifold", |game: &mut Game, it: This| {
            let mut points = points(game, &it);
            if points.is_empty() && !it.get().has_ended {
                points.push((it.get().point, ManifoldPoint::default()));
            }
            Value::map([
                ("points", points.iter().map(|point| point.0).collect::<Vec<_>>().into_value()),
                ("separations", each(&points, |point| point.separation)),
                ("normal", it.get().normal.into_value()),
            ])
        })
        .method("getImpulse", |game: &mut Game, it: This| {
            let points = points(game, &it);
            Value::map([
                ("normalImpulses", each(&points, |point| point.total_normal_impulse)),
                ("tangentImpulses", each(&points, |point| point.tangent_impulse)),
            ])
        });
    let missing = "getManifold getFriction setFriction resetFriction getRestitution setRestitution resetRestitution \
                   getTangentSpeed setTangentSpeed";
    for name in missing.split(' ') {
        class =
            class.method(name, move |game: &mut Game, _: This| game.unsupported(&format!("cc.PhysicsContact.{name}")));
    }
    game.declare(class);
}
