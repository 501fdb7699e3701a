//! Tests between segments, rectangles, circles and polygons, which need not be convex.

use nucifera_scene::Game;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::math::{Rect, Vec2};

fn edges(polygon: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&start, &end)| [start, end])
}

/// From the top left, counter-clockwise.
pub(crate) fn corners(rect: Rect) -> [Vec2; 4] {
    let (min, max) = (rect.min(), rect.max());
    [Vec2::new(min.x, max.y), min, Vec2::new(max.x, min.y), max]
}

/// Whether two segments meet. Parallel ones never do.
pub fn segments([start, end]: [Vec2; 2], [other_start, other_end]: [Vec2; 2]) -> bool {
    let (along, other_along, between) = (end - start, other_end - other_start, other_start - start);
    let is_within =
        |direction: Vec2| (0.0..=1.0).contains(&(between.perp_dot(direction) / along.perp_dot(other_along)));
    is_within(along) && is_within(other_along)
}

/// Whether a segment meets the outline of a polygon.
pub fn segment_outline(segment: [Vec2; 2], polygon: &[Vec2]) -> bool {
    edges(polygon).any(|edge| segments(segment, edge))
}

/// Whether two rectangles overlap or touch.
pub fn rects(a: Rect, b: Rect) -> bool {
    a.min().cmple(b.max()).all() && b.min().cmple(a.max()).all()
}

/// Whether a point is inside a polygon, by the even-odd rule.
pub fn point_polygon(point: Vec2, polygon: &[Vec2]) -> bool {
    let is_to_the_right = |&[a, b]: &[Vec2; 2]| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    edges(polygon).filter(is_to_the_right).count() % 2 == 1
}

/// Whether two polygons overlap or touch.
pub fn polygons(a: &[Vec2], b: &[Vec2]) -> bool {
    let holds = |outer, inner: &[Vec2]| inner.first().is_some_and(|&corner| point_polygon(corner, outer));
    holds(a, b) || holds(b, a) || edges(a).any(|edge| segment_outline(edge, b))
}

/// Whether two circles overlap.
pub fn circles(centre: Vec2, radius: f64, other_centre: Vec2, other_radius: f64) -> bool {
    centre.distance(other_centre) < radius + other_radius
}

/// Whether a polygon and a circle overlap.
pub fn polygon_circle(polygon: &[Vec2], centre: Vec2, radius: f64) -> bool {
    point_polygon(centre, polygon) || edges(polygon).any(|edge| distance(centre, edge, true) < radius)
}

/// How far a point is from a segment, or from the endless line through it.
pub fn distance(point: Vec2, [start, end]: [Vec2; 2], is_segment: bool) -> f64 {
    let along = end - start;
    let share = if along == Vec2::ZERO { 0.0 } else { (point - start).dot(along) / along.length_squared() };
    point.distance(start + along * if is_segment { share.clamp(0.0, 1.0) } else { share })
}

pub(super) fn install(game: &mut Game) {
    type Points = Vec<Vec2>;
    game.declare(
        ClassBuilder::service("cc.Intersection")
            .function("lineLine", |_: &mut Game, a: Vec2, b: Vec2, c: Vec2, d: Vec2| segments([a, b], [c, d]))
            .function("lineRect", |_: &mut Game, a: Vec2, b: Vec2, rect: Rect| segment_outline([a, b], &corners(rect)))
            .function("linePolygon", |_: &mut Game, a: Vec2, b: Vec2, polygon: Points| {
                segment_outline([a, b], &polygon)
            })
            .function("rectRect", |_: &mut Game, a: Rect, b: Rect| rects(a, b))
            .function("rectPolygon", |_: &mut Game, rect: Rect, polygon: Points| polygons(&corners(rect), &polygon))
            .function("polygonPolygon", |_: &mut Game, a: Points, b: Points| polygons(&a, &b))
            .function("_circleCircle", |_: &mut Game, a: Vec2, r: f64, b: Vec2, s: f64| circles(a, r, b, s))
            .function("_polygonCircle", |_: &mut Game, a: Points, b: Vec2, r: f64| polygon_circle(&a, b, r))
            .function("pointInPolygon", |_: &mut Game, point: Vec2, polygon: Points| point_polygon(point, &polygon))
            .function("pointLineDistance", |_: &mut Game, point: Vec2, a: Vec2, b: Vec2, is_segment: bool| {
                distance(point, [a, b], is_segment)
            }),
    );
}
