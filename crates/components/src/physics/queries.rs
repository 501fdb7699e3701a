//! Asking what is at a point, in a rectangle or along a ray.

use box2d_rust::body::body_get_type;
use box2d_rust::shape::{shape_get_body, shape_test_point};
use box2d_rust::types::{BodyType, QueryFilter};
use box2d_rust::world::{world_cast_ray, world_overlap_aabb};
use box2d_rust::{Aabb, ShapeId};
use nucifera_scene::class::{IntoValue, Kind, Value};
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::{ComponentId, script_enum};

use super::Physics;
use super::units::{direction, metres, pixels};

/// A bit that no group has. Every shape meets it, so that queries find those that collide with nothing.
pub(super) const QUERY_BIT: u64 = 1 << 32;
const EVERYTHING: QueryFilter = QueryFilter { category_bits: QUERY_BIT, mask_bits: u64::MAX };

/// Which of a ray's hits are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RayCastType {
    /// The nearest.
    #[default]
    Closest,
    /// Any one.
    Any,
    /// The nearest on each collider.
    AllClosest,
    /// All, of which a concave collider may have several.
    All,
}

script_enum!(RayCastType { Closest: Closest = 0, Any: Any = 1, AllClosest: AllClosest = 2, All: All = 3 });

/// Where a ray enters a collider.
#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    /// The collider.
    pub collider: ComponentId,
    /// The point, in the world.
    pub point: Vec2,
    /// The way that the surface faces there.
    pub normal: Vec2,
    /// How far along the ray it is, from 0 to 1.
    pub fraction: f64,
}

impl IntoValue for RayHit {
    const KIND: Kind = Kind::Data;

    fn into_value(self) -> Value {
        Value::map([
            ("collider", self.collider.into_value()),
            ("point", self.point.into_value()),
            ("normal", self.normal.into_value()),
            ("fraction", self.fraction.into_value()),
        ])
    }
}

impl Physics {
    /// Where a ray enters colliders, the nearest first. One that it starts in is left out.
    pub fn ray_cast(&mut self, from: Vec2, to: Vec2, kind: RayCastType) -> Vec<RayHit> {
        let (mut hits, shapes) = (Vec::new(), &self.shapes);
        world_cast_ray(
            &mut self.world,
            metres(from),
            metres(to - from),
            EVERYTHING,
            |shape, point, normal, fraction| {
                let Some(&(_, collider)) = shapes.get(&shape.index1).filter(|_| fraction > 0.0) else { return -1.0 };
                hits.push(RayHit {
                    collider,
                    point: pixels(point),
                    normal: direction(normal),
                    fraction: fraction.into(),
                });
                match kind {
                    RayCastType::Closest => fraction,
                    RayCastType::Any => 0.0,
                    RayCastType::AllClosest | RayCastType::All => 1.0,
                }
            },
        );
        hits.sort_by(|a, b| a.fraction.total_cmp(&b.fraction));
        match kind {
            RayCastType::Closest | RayCastType::Any => hits.truncate(1),
            RayCastType::AllClosest => {
                let mut seen = rustc_hash::FxHashSet::default();
                hits.retain(|hit| seen.insert(hit.collider));
            }
            RayCastType::All => {}
        }
        hits
    }

    fn dynamic_shapes_in(&mut self, a: Vec2, b: Vec2) -> Vec<ShapeId> {
        let [a, b] = [a, b].map(|corner| pixels(metres(corner)));
        let (mut shapes, bounds) = (Vec::new(), Aabb { lower_bound: metres(a.min(b)), upper_bound: metres(a.max(b)) });
        world_overlap_aabb(&mut self.world, metres(Vec2::ZERO), bounds, EVERYTHING, |shape| {
            shapes.push(shape);
            true
        });
        shapes.retain(|&shape| body_get_type(&self.world, shape_get_body(&self.world, shape)) == BodyType::Dynamic);
        shapes
    }

    /// A collider of a dynamic body that holds a point of the world.
    pub fn collider_at(&mut self, point: Vec2) -> Option<ComponentId> {
        let mut shapes = self.dynamic_shapes_in(point, point).into_iter();
        let shape = shapes.find(|&shape| shape_test_point(&mut self.world, shape, metres(point)))?;
        self.collider_of(shape)
    }

    /// The colliders of dynamic bodies whose bounding boxes meet a rectangle of the world.
    pub fn colliders_in(&mut self, rect: Rect) -> Vec<ComponentId> {
        let (shapes, mut seen) = (self.dynamic_shapes_in(rect.min(), rect.max()), rustc_hash::FxHashSet::default());
        shapes.into_iter().filter_map(|shape| self.collider_of(shape)).filter(|&id| seen.insert(id)).collect()
    }
}
