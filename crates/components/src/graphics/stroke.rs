//! Turning a line into triangles. A vertex's `u` is how far across the line it is, from -1 to 1, which softens the edges.

use std::f64::consts::PI;

use nucifera_scene::draw::Vertex;
use nucifera_scene::math::Vec2;

use super::path::{Point, arc_pieces};
use super::{Graphics, LineCap, LineJoin, Triangles};

/// A straight piece of a line.
#[derive(Clone, Copy)]
struct Piece {
    direction: Vec2,
    length: f64,
}

impl Piece {
    fn between(from: Point, to: Point) -> Self {
        let (direction, length) = (to.at - from.at).normalize_and_length();
        Self { direction, length }
    }
}

/// Draws a line as a strip of rungs, each from one edge to the other.
struct Pen<'a> {
    style: &'a Graphics,
    out: &'a mut Triangles,
    half_width: f64,
    /// The left end of the last rung. The right one is the next vertex.
    last_rung: Option<u32>,
}

impl Pen<'_> {
    fn vertex(&mut self, at: Vec2, across: f64) -> u32 {
        self.out.vertices.push(Vertex::new(at, Vec2::new(across, 0.0), self.style.stroke_color));
        self.out.vertices.len() as u32 - 1
    }

    fn reach_rung(&mut self, rung: u32) {
        if let Some(last) = self.last_rung.replace(rung) {
            self.out.indices.extend([last, last + 1, rung, rung, last + 1, rung + 1]);
        }
    }

    /// Adds a rung whose ends are given in half widths from a point.
    fn rung(&mut self, at: Vec2, left: Vec2, right: Vec2) {
        let rung = self.vertex(at + left * self.half_width, -1.0);
        self.vertex(at + right * self.half_width, 1.0);
        self.reach_rung(rung);
    }

    fn cap(&mut self, at: Vec2, direction: Vec2, outwards: Vec2) {
        let reach = if self.style.line_cap == LineCap::Square { self.half_width } else { 0.0 };
        self.rung(at + outwards * reach, direction.perp(), -direction.perp());
        if self.style.line_cap == LineCap::Round {
            let (centre, pieces) = (self.vertex(at, 0.0), arc_pieces(self.half_width, PI));
            for piece in 0..=pieces {
                let spoke = Vec2::from_angle(PI * (f64::from(piece) / f64::from(pieces) - 0.5)).rotate(outwards);
                let rim = self.vertex(at + spoke * self.half_width, 1.0);
                if piece > 0 {
                    self.out.indices.extend([centre, rim - 1, rim]);
                }
            }
        }
    }

    fn join(&mut self, before: Piece, point: Point, after: Piece) {
        let (from, to) = (before.direction.perp(), after.direction.perp());
        // Where the two left edges meet. It is not a number where the line turns straight back.
        let miter = (from + to) / (1.0 + from.dot(to));
        let inner_fits = miter.length() <= (before.length.min(after.length) / self.half_width).max(1.01);
        let join = if point.is_corner { self.style.line_join } else { LineJoin::Miter };
        let outer_fits = join == LineJoin::Miter && miter.length() <= self.style.miter_limit.max(1.01);
        if inner_fits && outer_fits {
            return self.rung(point.at, miter, -miter);
        }
        let turn = from.angle_to(to);
        let pieces = match join {
            LineJoin::Round => arc_pieces(self.half_width, turn),
            _ => 1,
        };
        for piece in 0..=pieces {
            let normal = Vec2::from_angle(turn * f64::from(piece) / f64::from(pieces)).rotate(from);
            let [inner, outer] = [inner_fits, outer_fits].map(|fits| if fits { miter } else { normal });
            if turn > 0.0 { self.rung(point.at, inner, -outer) } else { self.rung(point.at, outer, -inner) }
        }
    }
}

pub(super) fn stroke(style: &Graphics, points: &[Point], is_closed: bool, out: &mut Triangles) {
    let [first, .., last] = *points else { return };
    let first_rung = out.vertices.len() as u32;
    let mut pen = Pen { style, out, half_width: style.line_width.abs() / 2.0, last_rung: None };
    let (closing, mut before) = (Piece::between(last, first), Piece::between(first, points[1]));
    if is_closed {
        pen.join(closing, first, before)
    } else {
        pen.cap(first.at, before.direction, -before.direction)
    }
    for pair in points[1..].windows(2) {
        let after = Piece::between(pair[0], pair[1]);
        pen.join(std::mem::replace(&mut before, after), pair[0], after);
    }
    if is_closed {
        pen.join(before, last, closing);
        pen.reach_rung(first_rung);
    } else {
        pen.cap(last.at, before.direction, before.direction);
    }
}
