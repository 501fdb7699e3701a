//! Paths, with their curves cut into straight pieces as they are added.

use std::f64::consts::TAU;
use std::ops::Range;

use nucifera_scene::math::Vec2;

/// How far a straight piece may stray from its curve, in the node's units.
const TOLERANCE: f64 = 0.05;
/// The most pieces that one curve is cut into.
const MOST_PIECES: f64 = 1024.0;
/// Points that are closer than this are one.
const NEAR: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub at: Vec2,
    /// Whether it takes the line's join, as the points inside a curve do not.
    pub is_corner: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Path {
    points: Vec<Point>,
    /// Each line's points, and whether it is closed.
    lines: Vec<(Range<usize>, bool)>,
    /// It has been filled or stroked, so the next line starts a new path.
    pub is_used: bool,
}

/// How many pieces an arc needs.
pub(super) fn arc_pieces(radius: f64, sweep: f64) -> u32 {
    (sweep.abs() * (radius.abs() / (8.0 * TOLERANCE)).sqrt().max(2.0)).ceil().clamp(1.0, MOST_PIECES) as u32
}

impl Path {
    pub fn clear(&mut self) {
        self.points.clear();
        self.lines.clear();
        self.is_used = false;
    }

    pub fn move_to(&mut self, at: Vec2) {
        if self.is_used {
            self.clear();
        }
        self.lines.push((self.points.len()..self.points.len(), false));
        self.add(at, true);
    }

    pub fn add(&mut self, at: Vec2, is_corner: bool) {
        let Some((line, _)) = self.lines.last_mut() else { return self.move_to(at) };
        match self.points[line.clone()].last_mut() {
            Some(last) if last.at.abs_diff_eq(at, NEAR) => last.is_corner |= is_corner,
            _ if at.as_vec2().is_finite() => {
                self.points.push(Point { at, is_corner });
                line.end += 1;
            }
            _ => {}
        }
    }

    pub fn close(&mut self) {
        if let Some((_, is_closed)) = self.lines.last_mut() {
            *is_closed = true;
        }
    }

    /// Where the last line has got to.
    pub fn end(&self) -> Option<Vec2> {
        self.points.last().map(|point| point.at)
    }

    pub fn add_cubic(&mut self, first: Vec2, second: Vec2, end: Vec2) {
        let start = self.end().unwrap_or(first);
        self.add(start, true);
        // A piece strays by an eighth of the second derivative times its step squared, at most.
        let bend = (start - 2.0 * first + second).length().max((first - 2.0 * second + end).length());
        let pieces = (0.75 * bend / TOLERANCE).sqrt().ceil().clamp(1.0, MOST_PIECES) as u32;
        for piece in 1..=pieces {
            let t = f64::from(piece) / f64::from(pieces);
            let s = 1.0 - t;
            self.add(start * s * s * s + (first * s + second * t) * 3.0 * s * t + end * t * t * t, piece == pieces);
        }
    }

    /// Adds a part of an upright ellipse, by angles in radians, as a new line or to the last.
    pub fn add_arc(&mut self, centre: Vec2, radii: Vec2, start: f64, sweep: f64, starts_line: bool) {
        let sweep = sweep.clamp(-TAU, TAU);
        let pieces = arc_pieces(radii.abs().max_element(), sweep);
        for piece in 0..=pieces {
            let at = centre + radii * Vec2::from_angle(start + sweep * f64::from(piece) / f64::from(pieces));
            if piece == 0 && starts_line { self.move_to(at) } else { self.add(at, piece == 0 || piece == pieces) }
        }
    }

    /// Each line, and whether it is closed. One that ends where it began is.
    pub fn lines(&self) -> impl Iterator<Item = (&[Point], bool)> {
        self.lines.iter().map(|(line, is_closed)| match &self.points[line.clone()] {
            points @ [first, _, .., last] if first.at.abs_diff_eq(last.at, NEAR) => (&points[..points.len() - 1], true),
            points => (points, *is_closed),
        })
    }
}
