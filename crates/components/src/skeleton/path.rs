//! Bones that lie along a path.

use glam::{Affine2, Mat2, Vec2};
use nucifera_rig::{Constraint, Form, Local, Rule, Spacing};

use super::puppet::Puppet;
use super::solve::{Solver, angle_between, place};

/// How many straight lines stand for a curve.
const LINES: u8 = 32;

#[derive(Default)]
pub(super) struct Path {
    knots: Vec<Vec2>,
    /// Points along it, each with its distance from the start.
    marks: Vec<(f32, Vec2)>,
    is_closed: bool,
}

impl Path {
    fn measure(&mut self) -> Option<f32> {
        let (count, mut length, mut before) = (self.knots.len() / 3 * 3, 0.0, *self.knots.get(1)?);
        self.marks.clear();
        self.marks.push((0.0, before));
        for first in (1..count.checked_sub(if self.is_closed { 0 } else { 3 })?).step_by(3) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|at| self.knots[(first + at) % count]);
            for t in (1..=LINES).map(|at| f32::from(at) / f32::from(LINES)) {
                let middle = b.lerp(c, t);
                let point = a.lerp(b, t).lerp(middle, t).lerp(middle.lerp(c.lerp(d, t), t), t);
                length += std::mem::replace(&mut before, point).distance(point);
                self.marks.push((length, point));
            }
        }
        (length > 0.0).then_some(length)
    }

    /// The point at a distance. An open path goes straight on past its ends.
    fn at(&self, distance: f32) -> Vec2 {
        let last = self.marks.len() - 1;
        let distance = if self.is_closed { distance.rem_euclid(self.marks[last].0) } else { distance };
        let next = self.marks.partition_point(|mark| mark.0 < distance).clamp(1, last);
        let ((start, from), (_, to)) = (self.marks[next - 1], self.marks[next]);
        from + (to - from).normalize_or_zero() * (distance - start)
    }

    pub fn follow(&mut self, puppet: &Puppet, solver: &mut Solver, it: &Constraint, mixes: [f32; 5]) -> Option<()> {
        let (piece, [rotate, translate, position, gap, _]) =
            (puppet.slots[it.target].shown.piece.as_ref()?.get(), mixes);
        let (attachment, holder) = (piece.attachment()?, solver.world[solver.data.slots[it.target].bone]);
        let (&Rule::Follow { angle, is_fraction, spacing, is_chain, stretches }, &Form::Path(is_closed)) =
            (&it.rule, &attachment.form)
        else {
            return None;
        };
        self.is_closed = is_closed;
        self.knots.clear();
        place(&attachment.shape, puppet.deform(&piece, &attachment.shape), solver.world, &holder, |at| {
            self.knots.push(at)
        });
        let length = self.measure()?;
        let mut distance = if is_fraction { position * length } else { position };
        let mut here = self.at(distance);
        for &bone in &it.bones {
            let (Affine2 { mut matrix2, translation }, own) = (solver.world[bone], solver.data.bones[bone].length);
            let (scale, reach) = (matrix2.x_axis.length(), length / 200.0);
            let step = match spacing {
                Spacing::Fraction => gap * length,
                _ if own == 0.0 => 0.0,
                Spacing::Length => (own + gap) * scale,
                Spacing::Fixed => gap * scale,
            };
            let (tangent, mut next) = (self.at(distance + reach) - self.at(distance - reach), self.at(distance + step));
            distance += step;
            if stretches && own * scale != 0.0 {
                matrix2.x_axis *= 1.0 + (here.distance(next) / (own * scale) - 1.0) * rotate;
            }
            let by = angle_between(matrix2.x_axis, if is_chain && step != 0.0 { next - here } else { tangent });
            if is_chain && !stretches && angle == 0.0 {
                // The next bone starts at this one's tip, so that the chain does not come apart on a bend.
                next = next.lerp(here + Mat2::from_angle(by.to_radians()) * matrix2.x_axis * own, rotate);
            }
            let by = Local::shortest(by + angle * holder.matrix2.determinant().signum()) * rotate;
            let moved = Affine2::from_mat2_translation(
                Mat2::from_angle(by.to_radians()) * matrix2,
                translation.lerp(here, translate),
            );
            solver.set_world(bone, moved);
            here = next;
        }
        Some(())
    }
}
