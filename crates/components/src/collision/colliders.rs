//! The three colliders, and their shapes in the world.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::{Rect, Size, Vec2};
use nucifera_scene::{ComponentId, Game};

use super::intersection::{self, corners};
use super::manager::{join, leave};

/// A collider's shape in the world, as of the last test for collisions.
#[derive(Clone, Debug, Default)]
pub struct WorldShape {
    /// The bounding box.
    pub bounds: Rect,
    /// What that was a frame earlier.
    pub previous_bounds: Rect,
    /// The corners of a box or a polygon.
    pub points: Vec<Vec2>,
    /// The centre and the radius of a circle.
    pub circle: Option<(Vec2, f64)>,
}

impl WorldShape {
    /// Whether two shapes overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        match (self.circle, other.circle) {
            (None, None) => intersection::polygons(&self.points, &other.points),
            (None, Some((centre, radius))) => intersection::polygon_circle(&self.points, centre, radius),
            (Some(_), None) => other.overlaps(self),
            (Some(a), Some(b)) => intersection::circles(a.0, a.1, b.0, b.1),
        }
    }
}

/// What every collider has.
#[derive(Clone, Debug, Default)]
pub struct Collider {
    /// Tells a node's colliders apart.
    pub tag: i32,
    /// Where the shape's origin is in its node.
    pub offset: Vec2,
    /// Where the shape is in the world.
    pub world: WorldShape,
    is_being_edited: bool,
}

impl ComponentType for Collider {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Collider")
            .field("tag", |it| &mut it.tag)
            .field("editing", |it| &mut it.is_being_edited)
            .field_saved_as("offset", &["_offset"], |it| &mut it.offset)
            .live()
            .derived("_aabb", |it| it.world.bounds)
            .derived("_preAabb", |it| it.world.previous_bounds)
            .derived("_worldPoints", |it| it.world.points.clone())
            .derived("_worldPosition", |it| it.world.circle.unwrap_or_default().0)
            .derived("_worldRadius", |it| it.world.circle.unwrap_or_default().1)
    }
}

macro_rules! colliders {
    ($($(#[$about:meta])* $name:ident { $(#[$doc:meta])* $field:ident: $type:ty = $default:expr })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug)]
        pub struct $name {
            /// What every collider has.
            pub collider: Collider,
            $(#[$doc])*
            pub $field: $type,
        }

        impl $name {
            /// One of this extent, around its node's origin.
            pub fn new($field: impl Into<$type>) -> Self {
                Self { collider: Collider::default(), $field: $field.into() }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new($default)
            }
        }

        impl AsRef<Collider> for $name {
            fn as_ref(&self) -> &Collider {
                &self.collider
            }
        }

        impl AsMut<Collider> for $name {
            fn as_mut(&mut self) -> &mut Collider {
                &mut self.collider
            }
        }
    )*};
}

colliders! {
    /// A rectangle that collides.
    BoxCollider {
        /// Its size.
        size: Size = Size::new(100.0, 100.0)
    }
    /// A circle that collides. It is scaled as its node's x axis is.
    CircleCollider {
        /// Its radius.
        radius: f64 = 50.0
    }
    /// A polygon that collides. It need not be convex.
    PolygonCollider {
        /// Its corners.
        points: Vec<Vec2> = [(-50.0, -50.0), (50.0, -50.0), (50.0, 50.0), (-50.0, 50.0)].map(Vec2::from)
    }
}

fn shape<T: AsRef<Collider> + AsMut<Collider> + Default + Clone + 'static>(name: &str) -> ClassBuilder<T> {
    ClassBuilder::component(name)
        .inherits::<Collider>("cc.Collider")
        .on(Hook::Enable, |game, id, _| _ = join(game, id))
        .on(Hook::Disable, |game, id, _| leave(game, id))
}

impl ComponentType for BoxCollider {
    fn declare() -> ClassBuilder<Self> {
        shape::<Self>("cc.BoxCollider")
            .saved(&["_size"], |it| &mut it.size)
            .accessor("size", |it| it.size, |it, size| it.size = size.to_vec2().max(Vec2::ZERO).into())
            .live()
    }
}

impl ComponentType for CircleCollider {
    fn declare() -> ClassBuilder<Self> {
        shape::<Self>("cc.CircleCollider").saved(&["_radius"], |it| &mut it.radius).accessor(
            "radius",
            |it| it.radius,
            |it, radius| it.radius = radius.max(0.0),
        )
    }
}

impl ComponentType for PolygonCollider {
    fn declare() -> ClassBuilder<Self> {
        // The threshold is the editor's, for tracing a picture's outline.
        shape::<Self>("cc.PolygonCollider")
            .accessor("threshold", |_| 1, |_, _| {})
            .field("points", |it| &mut it.points)
            .live()
    }
}

/// Works out where a collider is in the world now, and gives its bounds.
pub(super) fn place(game: &mut Game, id: ComponentId) -> Option<Rect> {
    let transform = game.node(game.node_of(id)?)?.world_transform();
    let collider = game.component_mut::<Collider>(id)?;
    let (offset, mut points) = (collider.offset, std::mem::take(&mut collider.world.points));
    let to_world = |point: Vec2| transform.transform_point2(point + offset);
    let circle =
        game.component(id).map(|it: &CircleCollider| (to_world(Vec2::ZERO), it.radius * transform.x_axis.length()));
    points.clear();
    if let Some(BoxCollider { size, .. }) = game.component(id) {
        points.extend(corners(Rect::between(size.to_vec2() / -2.0, size.to_vec2() / 2.0)).map(to_world));
    } else if let Some(polygon) = game.component::<PolygonCollider>(id) {
        points.extend(polygon.points.iter().copied().map(to_world));
    }
    let (centre, radius) = circle.unwrap_or((points.first().copied().unwrap_or_default(), 0.0));
    let (min, max) =
        points.iter().fold((centre - radius, centre + radius), |(min, max), &at| (min.min(at), max.max(at)));
    let world = &mut game.component_mut::<Collider>(id)?.world;
    *world = WorldShape { bounds: Rect::between(min, max), previous_bounds: world.bounds, points, circle };
    Some(world.bounds)
}
