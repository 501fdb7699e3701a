//! Drawing the world over the scene.

use box2d_rust::body::{body_get_type, body_get_world_center, body_get_world_point};
use box2d_rust::collision::ShapeType;
use box2d_rust::shape as b2;
use box2d_rust::types::BodyType;
use nucifera_scene::Game;
use nucifera_scene::math::Color;

use super::units::{PIXELS_PER_METRE, pixels};
use super::world::physics;
use super::{Physics, colliders, joints};
use crate::Graphics;
use crate::collision::debug::{overlay, take_pen};

const SHAPES: u32 = 1;
const JOINTS: u32 = 2;
const BOUNDS: u32 = 4;
const CENTRES: u32 = 16;

pub(super) const BITS: [(&str, u32); 9] = [
    ("e_none", 0),
    ("e_shapeBit", SHAPES),
    ("e_jointBit", JOINTS),
    ("e_aabbBit", BOUNDS),
    ("e_pairBit", 8),
    ("e_centerOfMassBit", CENTRES),
    ("e_particleBit", 32),
    ("e_controllerBit", 64),
    ("e_all", 63),
];

fn draw_shapes(Physics { world, shapes, draw_flags, .. }: &Physics, pen: &mut Graphics) {
    for &(shape, _) in shapes.values() {
        let body = b2::shape_get_body(world, shape);
        let at = |point| pixels(body_get_world_point(world, body, point));
        if draw_flags & SHAPES != 0 {
            match b2::shape_get_type(world, shape) {
                ShapeType::Circle => {
                    let circle = b2::shape_get_circle(world, shape);
                    pen.circle(at(circle.center), f64::from(circle.radius) * PIXELS_PER_METRE)
                }
                ShapeType::Segment => {
                    let segment = b2::shape_get_segment(world, shape);
                    pen.move_to(at(segment.point1)).line_to(at(segment.point2))
                }
                _ => {
                    let polygon = b2::shape_get_polygon(world, shape);
                    let rest = polygon.vertices[1..polygon.count as usize].iter();
                    rest.fold(pen.move_to(at(polygon.vertices[0])), |pen, &corner| pen.line_to(at(corner))).close()
                }
            };
            let color = match body_get_type(world, body) {
                BodyType::Static => Color::rgb(110, 220, 120),
                BodyType::Kinematic => Color::rgb(120, 140, 240),
                BodyType::Dynamic => Color::rgb(240, 170, 160),
            };
            pen.stroke_with(color, 2.0);
        }
        if draw_flags & BOUNDS != 0 {
            pen.rect(colliders::bounds(world, shape)).stroke_with(Color::rgb(220, 90, 220), 1.0);
        }
        if draw_flags & CENTRES != 0 {
            pen.circle(pixels(body_get_world_center(world, body)), 3.0).fill_with(Color::WHITE);
        }
    }
}

pub(super) fn draw(game: &mut Game) -> Option<()> {
    let &mut Physics { draw_flags, canvas, .. } = physics(game);
    if draw_flags == 0 {
        physics(game).canvas = None;
        game.node_mut(canvas?)?.destroy();
        return None;
    }
    let canvas = overlay(game, canvas, "PHYSICS_MANAGER_DEBUG_DRAW")?;
    physics(game).canvas = Some(canvas);
    let mut pen = take_pen(game, canvas)?;
    draw_shapes(physics(game), &mut pen);
    if draw_flags & JOINTS != 0 {
        for [a, b] in physics(game).joints.clone().into_iter().filter_map(|id| joints::anchors(game, id)) {
            pen.move_to(a).line_to(b).circle(a, 3.0).stroke_with(Color::rgb(120, 210, 210), 2.0);
        }
    }
    game.node_mut(canvas)?.edit(|graphics: &mut Graphics| *graphics = pen)
}
