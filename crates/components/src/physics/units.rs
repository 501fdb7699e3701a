//! Between the scene's pixels and degrees, and Box2D's metres and radians. Box2D is given only finite numbers.

use box2d_rust::{Rot, Vec2 as Point};
use nucifera_scene::math::Vec2;

pub const PIXELS_PER_METRE: f64 = 32.0;

/// Box2D takes a coordinate beyond 100 km for a mistake.
const FARTHEST: f32 = 20_000.0;

pub fn number(value: f64) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-1e12, 1e12) as f32 }
}

pub fn amount(value: f64) -> f32 {
    number(value).max(0.0)
}

pub fn length(pixels: f64) -> f32 {
    number(pixels / PIXELS_PER_METRE).clamp(-FARTHEST, FARTHEST)
}

pub fn metres(pixels: Vec2) -> Point {
    Point { x: length(pixels.x), y: length(pixels.y) }
}

/// A force or an impulse, which may be far larger than any place is far.
pub fn push(pixels: Vec2) -> Point {
    Point { x: number(pixels.x / PIXELS_PER_METRE), y: number(pixels.y / PIXELS_PER_METRE) }
}

pub fn direction(point: Point) -> Vec2 {
    Vec2::new(point.x.into(), point.y.into())
}

pub fn pixels(metres: Point) -> Vec2 {
    direction(metres) * PIXELS_PER_METRE
}

/// From degrees clockwise to radians anticlockwise.
pub fn turn(clockwise: f64) -> f32 {
    number(-clockwise.to_radians())
}

pub fn clockwise(turn: f32) -> f64 {
    0.0 - f64::from(turn).to_degrees()
}

/// From degrees anticlockwise. Box2D's own trigonometry is rough enough to show in a node's angle.
pub fn rotation(degrees: f64) -> Rot {
    let (s, c) = number((degrees % 360.0).to_radians()).sin_cos();
    Rot { c, s }
}

pub fn degrees(rotation: Rot) -> f64 {
    f64::from(rotation.s).atan2(rotation.c.into()).to_degrees()
}

/// The same angle as `degrees`, within half a turn of `near`.
pub fn nearest(degrees: f64, near: f64) -> f64 {
    degrees + ((near - degrees) / 360.0).round() * 360.0
}
