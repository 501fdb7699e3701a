//! The shapes of bodies.

use box2d_rust::collision::{Circle, Segment};
use box2d_rust::geometry::make_polygon;
use box2d_rust::hull::compute_hull;
use box2d_rust::types::{Filter, ShapeDef, default_shape_def};
use box2d_rust::{ShapeId, shape as b2};
use earcut::Earcut;
use nucifera_scene::asset::Asset;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::{Rect, Size, Vec2};
use nucifera_scene::{ComponentId, Game};

use super::queries::QUERY_BIT;
use super::units::{amount, length, metres, pixels};
use super::world::{physics, world};
use super::{PhysicsContact, body, contact};
use crate::collision::intersection::corners;
use crate::collision::manager::groups_of;
use crate::fresh::Fresh;

/// What every collider of a [`RigidBody`](super::RigidBody) has. A change counts from the next [`apply`](Self::apply).
#[derive(Clone, Debug)]
pub struct PhysicsCollider {
    /// Tells a node's colliders apart.
    pub tag: i32,
    /// Where the shape's origin is in its node.
    pub offset: Vec2,
    /// The mass of a square of 32 pixels.
    pub density: f64,
    /// From 0, for ice, to about 1.
    pub friction: f64,
    /// How well it bounces, from 0 to 1.
    pub restitution: f64,
    /// Whether it only tells of contacts, and stops nothing.
    pub is_sensor: bool,
    is_being_edited: bool,
    shapes: Fresh<Vec<ShapeId>>,
}

impl Default for PhysicsCollider {
    fn default() -> Self {
        Self {
            tag: 0,
            offset: Vec2::ZERO,
            density: 1.0,
            friction: 0.2,
            restitution: 0.0,
            is_sensor: false,
            is_being_edited: false,
            shapes: Fresh::default(),
        }
    }
}

impl PhysicsCollider {
    /// Makes a collider anew, from its settings and its node's scale and group. Its contacts end.
    pub fn apply(game: &mut Game, id: ComponentId) {
        let ended = detach(game, id);
        attach(game, id);
        if let Some(body) = body::beside(game, id) {
            body::weigh(game, body);
        }
        contact::tell_ended(game, ended);
    }
}

impl ComponentType for PhysicsCollider {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.PhysicsCollider")
            .extends("cc.Collider")
            .requires("cc.RigidBody")
            .field("tag", |it| &mut it.tag)
            .field("editing", |it| &mut it.is_being_edited)
            .field_saved_as("offset", &["_offset"], |it| &mut it.offset)
            .live()
            .field_saved_as("density", &["_density"], |it| &mut it.density)
            .field_saved_as("friction", &["_friction"], |it| &mut it.friction)
            .field_saved_as("restitution", &["_restitution"], |it| &mut it.restitution)
            .field_saved_as("sensor", &["_sensor"], |it| &mut it.is_sensor)
            .property("body", |game, id| body::beside(game, id), None)
            .method("apply", Self::apply)
            .method("getAABB", |game: &mut Game, id: ComponentId| {
                let shapes = game.component(id).map(|it: &Self| it.shapes.to_vec()).unwrap_or_default();
                let bounds = shapes.into_iter().map(|shape| bounds(world(game), shape));
                bounds.reduce(|a, b| Rect::between(a.min().min(b.min()), a.max().max(b.max()))).unwrap_or_default()
            })
            .on(Hook::Enable, |game, id, _| Self::apply(game, id))
            .on(Hook::Disable, |game, id, _| Self::apply(game, id))
    }
}

pub(super) fn bounds(world: &box2d_rust::world::World, shape: ShapeId) -> Rect {
    let bounds = b2::shape_get_aabb(world, shape);
    Rect::between(pixels(bounds.lower_bound), pixels(bounds.upper_bound))
}

macro_rules! colliders {
    ($(
        $(#[$about:meta])* $name:ident($field:ident: $type:ty = $default:expr, $doc:literal)
        { $($(#[$more_doc:meta])* $more:ident: $more_type:ty)? } $members:expr;
    )*) => {
        $(
            $(#[$about])*
            #[derive(Clone, Debug)]
            pub struct $name {
                /// What every collider has.
                pub collider: PhysicsCollider,
                #[doc = $doc]
                pub $field: $type,
                $($(#[$more_doc])* pub $more: $more_type,)?
            }

            impl $name {
                /// One of this extent, around its node's origin.
                pub fn new($field: impl Into<$type>) -> Self {
                    Self { collider: PhysicsCollider::default(), $field: $field.into(), $($more: Default::default())? }
                }
            }

            impl Default for $name {
                fn default() -> Self {
                    Self::new($default)
                }
            }

            impl AsRef<PhysicsCollider> for $name {
                fn as_ref(&self) -> &PhysicsCollider {
                    &self.collider
                }
            }

            impl AsMut<PhysicsCollider> for $name {
                fn as_mut(&mut self) -> &mut PhysicsCollider {
                    &mut self.collider
                }
            }

            impl ComponentType for $name {
                fn declare() -> ClassBuilder<Self> {
                    let members: fn(ClassBuilder<Self>) -> ClassBuilder<Self> = $members;
                    let class = ClassBuilder::component(concat!("cc.", stringify!($name)));
                    members(class.inherits::<PhysicsCollider>("cc.PhysicsCollider"))
                }
            }
        )*

        pub(super) fn install(game: &mut Game) {
            game.class_for::<PhysicsCollider>();
            $(game.class_for::<$name>();)*
        }
    };
}

colliders! {
    /// A solid rectangle.
    PhysicsBoxCollider(size: Size = Size::new(100.0, 100.0), "Its size.") {}
        |class| class.field_saved_as("size", &["_size"], |it| &mut it.size).live();
    /// A solid circle. It is scaled as its node's x axis is.
    PhysicsCircleCollider(radius: f64 = 50.0, "Its radius.") {}
        |class| class.field_saved_as("radius", &["_radius"], |it| &mut it.radius);
    /// A solid polygon. It need not be convex.
    PhysicsPolygonCollider(points: Vec<Vec2> = crate::PolygonCollider::default().points, "Its corners.") {}
        |class| class.field("points", |it| &mut it.points).live();
    /// A line that is solid from both sides, and has no mass.
    PhysicsChainCollider(points: Vec<Vec2> = [Vec2::new(-50.0, 0.0), Vec2::new(50.0, 0.0)], "Its corners.") {
        /// Whether the last corner is joined to the first.
        is_loop: bool
    } |class| class.field("loop", |it| &mut it.is_loop).field("points", |it| &mut it.points).live();
}

/// A polygon in the parts that Box2D takes: convex ones of up to eight corners.
fn convex_parts(points: Vec<Vec2>) -> Vec<Vec<Vec2>> {
    let at = |place: usize| points[place % points.len()];
    let bends = || (0..points.len()).map(|place| (at(place + 1) - at(place)).perp_dot(at(place + 2) - at(place + 1)));
    if points.len() <= 8 && (bends().all(|bend| bend >= 0.0) || bends().all(|bend| bend <= 0.0)) {
        return vec![points];
    }
    let mut cut = Vec::<u32>::new();
    Earcut::new().earcut(points.iter().map(Vec2::to_array), &[], &mut cut);
    cut.chunks(3).map(|corners| corners.iter().map(|&corner| at(corner as usize)).collect()).collect()
}

fn definition(game: &Game, id: ComponentId) -> Option<ShapeDef> {
    let (it, (group, meets)) = (game.component::<PhysicsCollider>(id)?, groups_of(game, id)?);
    let mut definition = ShapeDef {
        density: amount(it.density),
        filter: Filter { category_bits: group.into(), mask_bits: u64::from(meets) | QUERY_BIT, group_index: 0 },
        enable_pre_solve_events: true,
        enable_contact_events: false,
        enable_hit_events: it.restitution > 0.0,
        invoke_contact_creation: true,
        update_body_mass: false,
        ..default_shape_def()
    };
    (definition.material.friction, definition.material.restitution) = (amount(it.friction), amount(it.restitution));
    Some(definition)
}

/// Parts too small or thin for Box2D are left out.
fn attach(game: &mut Game, id: ComponentId) -> Option<()> {
    let body = body::handle(game, body::beside(game, id)?).filter(|_| game.is_enabled_in_hierarchy(id))?;
    let (definition, scale) = (definition(game, id)?, body::world_scale(game, id));
    let &PhysicsCollider { offset, is_sensor, .. } = game.component(id)?;
    let place = |&point: &Vec2| pixels(metres((point + offset) * scale));
    let mut shapes = Vec::new();
    if let Some(&PhysicsCircleCollider { radius, .. }) = game.component(id) {
        let circle = Circle { center: metres(place(&Vec2::ZERO)), radius: length(radius * scale.x).abs() };
        shapes.extend((circle.radius > 0.0).then(|| b2::create_circle_shape(world(game), body, &definition, &circle)));
    } else if let Some(PhysicsChainCollider { points, is_loop, .. }) = game.component(id) {
        let points: Vec<_> = points.iter().chain(points.first().filter(|_| *is_loop)).map(place).collect();
        for ends in points.windows(2).filter(|ends| ends[0].distance(ends[1]) > 0.2) {
            let segment = Segment { point1: metres(ends[0]), point2: metres(ends[1]) };
            shapes.push(b2::create_segment_shape(world(game), body, &definition, &segment));
        }
    } else {
        let outline = match game.component(id) {
            Some(PhysicsBoxCollider { size, .. }) => {
                corners(Rect::between(size.to_vec2() / -2.0, size.to_vec2() / 2.0)).iter().map(place).collect()
            }
            None => game.component::<PhysicsPolygonCollider>(id)?.points.iter().map(place).collect(),
        };
        for part in convex_parts(outline).into_iter().filter(|part| part.len() >= 3) {
            let hull = compute_hull(&part.into_iter().map(metres).collect::<Vec<_>>());
            if hull.count >= 3 {
                shapes.push(b2::create_polygon_shape(world(game), body, &definition, &make_polygon(&hull, 0.0)));
            }
        }
    }
    for &shape in &shapes {
        physics(game).shapes.insert(shape.index1, (shape, id));
        physics(game).sieve.set_sensor(shape, is_sensor);
    }
    *game.component_mut::<PhysicsCollider>(id)?.shapes = shapes;
    Some(())
}

/// Takes a collider out of the world, and gives the contacts that this ends, for the caller to tell.
pub(super) fn detach(game: &mut Game, id: ComponentId) -> Vec<Asset<PhysicsContact>> {
    let shapes = game.component_mut(id).map(|it: &mut PhysicsCollider| std::mem::take(&mut *it.shapes));
    let Some(shapes) = shapes.filter(|shapes| !shapes.is_empty()) else { return Vec::new() };
    let physics = physics(game);
    for shape in shapes {
        physics.shapes.remove(&shape.index1);
        b2::destroy_shape(&mut physics.world, shape, false);
    }
    physics.contacts.extract_if(.., |_, contact| contact.get().colliders.contains(&Some(id))).map(|it| it.1).collect()
}
