//! Sprites that are made of triangles: meshes and radial fills.

use std::f64::consts::TAU;

use nucifera_scene::class::{Data, FromValue, IntoValue, Kind, Value};
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::sort::{rank_of, sort_by_rank};

use super::{Brush, Sprite, SpriteFrame};

/// The outline that a packer has cut a frame to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon {
    /// The corners, in pixels from the top left of the untrimmed picture.
    pub points: Vec<Vec2>,
    /// The pixel of the texture that each corner shows, from its top left.
    pub pixels: Vec<Vec2>,
    /// Three places in `points` for each triangle.
    pub triangles: Vec<u32>,
}

impl IntoValue for Polygon {
    const KIND: Kind = Data::KIND;

    fn into_value(self) -> Value {
        let axis =
            |points: &[Vec2], axis: usize| points.iter().map(|point| point[axis]).collect::<Vec<_>>().into_value();
        let [x, y, u, v] = [axis(&self.points, 0), axis(&self.points, 1), axis(&self.pixels, 0), axis(&self.pixels, 1)];
        Value::map([("x", x), ("y", y), ("u", u), ("v", v), ("triangles", self.triangles.into_value())])
    }
}

impl FromValue for Polygon {
    fn from_value(value: &Value) -> Option<Self> {
        let points = |x, y| {
            let pairs = value.get(x)?.items().iter().zip(value.get(y)?.items());
            Some(pairs.map(|(x, y)| Vec2::new(x.to_number(), y.to_number())).collect())
        };
        Some(Self {
            points: points("x", "y")?,
            pixels: points("u", "v")?,
            triangles: Vec::from_value(value.get("triangles")?)?,
        })
    }
}

pub(super) fn paint_mesh(brush: &mut Brush, frame: &SpriteFrame, polygon: &Polygon, area: Rect, trims: bool) {
    let original = frame.original_size().to_vec2();
    let (corner, size) =
        if trims { (frame.trimmed_corner(), frame.rect().size().to_vec2()) } else { (Vec2::ZERO, original) };
    let place =
        |point: &Vec2| area.min() + (Vec2::new(point.x, original.y - point.y) - corner) / size * area.size().to_vec2();
    brush.paint_triangles(polygon.points.iter().map(place).zip(polygon.pixels.iter().copied()), &polygon.triangles);
}

/// `pixels` is the frame's size.
pub(super) fn paint_sector(brush: &mut Brush, sprite: &Sprite, area: Rect, pixels: Vec2) {
    let size = area.size().to_vec2();
    let centre = sprite.fill_center.clamp(Vec2::ZERO, Vec2::ONE);
    let (start, sweep) =
        ((sprite.fill_start + sprite.fill_range.min(0.0)) * TAU, sprite.fill_range.abs().min(1.0) * TAU);
    // Points are fractions of the area, while angles are true ones in the node's space.
    let edge_at = |angle: f64| {
        let ray = Vec2::from_angle(angle) / size;
        let room = Vec2::select(ray.cmpgt(Vec2::ZERO), 1.0 - centre, centre) / ray.abs();
        centre + ray * room.x.min(room.y)
    };
    let past_start = |corner: Vec2| (((corner - centre) * size).to_angle() - start).rem_euclid(TAU);
    let mut corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| (past_start(corner), corner));
    sort_by_rank(&mut corners, |corner| rank_of(corner.0));
    let passed =
        corners.into_iter().filter(|&(angle, corner)| angle < sweep && corner != centre).map(|(_, corner)| corner);
    let outline = [centre, edge_at(start)].into_iter().chain(passed).chain([edge_at(start + sweep)]);
    brush.paint_fan(outline.map(|share| (area.min() + share * size, share * pixels)));
}
