//! World transforms and quads, for the nodes that have moved. This is the engine's hottest loop.

use std::ops::Range;

use glam::{Affine2, Vec2, Vec4, Vec4Swizzles};

use super::{Drawing, FIRST_PLACE, Quad};
use crate::math::Color;
use crate::node::{Flags, Nodes};

/// An active node in its place in drawing order, in one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Placed {
    /// The world's images of its x axis and its y axis.
    basis: Vec4,
    origin: Vec2,
    /// Its opacity times that of all above it, from 0 to 1.
    alpha: f32,
    /// The angle that `cos_sin` was worked out for.
    angle: f32,
    cos_sin: Vec2,
    pub node: u32,
    /// The place of its parent.
    pub parent: u32,
    /// The place after its subtree.
    pub end: u32,
    pub first_quad: u32,
    pub quads: u32,
    pub slot: u16,
    /// The group that it is drawn in.
    pub group: u16,
}

impl Placed {
    pub const WORLD: Self = Self {
        basis: Vec4::new(1.0, 0.0, 0.0, 1.0),
        origin: Vec2::ZERO,
        alpha: 1.0,
        angle: 0.0,
        cos_sin: Vec2::X,
        node: 0,
        parent: 0,
        end: FIRST_PLACE,
        first_quad: 0,
        quads: 0,
        slot: 0,
        group: 0,
    };

    /// The same, for what is painted in the world's coordinates.
    pub fn in_world(&self, world: Affine2) -> Self {
        Self {
            alpha: self.alpha,
            basis: world.matrix2.to_cols_array().into(),
            origin: world.translation,
            ..Self::WORLD
        }
    }

    /// A node's colour with its opacity.
    #[inline(always)]
    pub fn tint(&self, color: Color, is_premultiplied: bool) -> Color {
        let dim = |channel: f32| (channel * self.alpha + 0.5) as u8;
        let mut color = Color { a: dim(255.0), ..color };
        if is_premultiplied {
            [color.r, color.g, color.b] = [color.r, color.g, color.b].map(|channel| dim(channel.into()));
        }
        color
    }

    #[inline(always)]
    pub fn put(&self, local: &Quad, color: Color) -> Quad {
        let edges = multiply(self.basis, Vec4::new(local.across[0], local.across[1], local.down[0], local.down[1]));
        // Some blends draw whatever the alpha is, so what has faded away must have no area.
        let edges = if self.alpha > 0.0 { edges } else { Vec4::ZERO };
        let origin = self.origin + apply(self.basis, local.origin.into());
        let (across, down) = (edges.xy().into(), edges.zw().into());
        Quad { across, down, origin: origin.into(), color, slot: self.slot.into(), uv: local.uv }
    }
}

/// The product of two 2x2 matrices, each held by columns.
#[inline(always)]
fn multiply(outer: Vec4, inner: Vec4) -> Vec4 {
    outer.xyxy() * inner.xxzz() + outer.zwzw() * inner.yyww()
}

#[inline(always)]
fn apply(matrix: Vec4, point: Vec2) -> Vec2 {
    let terms = matrix * Vec4::new(point.x, point.x, point.y, point.y);
    (terms + terms.zwzw()).xy()
}

/// The cosine and sine of an angle in degrees, to single precision. Right angles come out exact.
#[inline]
fn cos_sin(degrees: f64) -> Vec2 {
    /// Adding this pushes a number's fraction out of its mantissa, which rounds it without a library call.
    const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
    let rounded = degrees * (1.0 / 90.0) + ROUNDER;
    let rest = (degrees - (rounded - ROUNDER) * 90.0).to_radians() as f32;
    // Both Taylor series at once. Within an eighth of a turn, what they leave out is below the rounding.
    let terms = [
        [1.0 / 40320.0, 1.0 / 362_880.0],
        [-1.0 / 720.0, -1.0 / 5040.0],
        [1.0 / 24.0, 1.0 / 120.0],
        [-0.5, -1.0 / 6.0],
        [1.0; 2],
    ];
    let series = terms.into_iter().map(Vec2::from).reduce(|sum, term| sum * (rest * rest) + term).unwrap_or_default();
    let quarter_turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][rounded.to_bits() as usize % 4];
    quarter_turns.rotate(Vec2::new(series.x, series.y * rest))
}

impl Drawing {
    /// Works out the world transforms and the quads of a run of places whose parents are up to date.
    pub(super) fn refresh(&mut self, nodes: &Nodes, places: Range<u32>) {
        // Even a lens that is never looked through would halve the speed of a loop that had to allow for it.
        if self.lens.is_in_use() {
            self.refresh_run::<true>(nodes, places)
        } else {
            self.refresh_run::<false>(nodes, places)
        }
    }

    #[inline(never)]
    fn refresh_run<const HAS_LENS: bool>(&mut self, nodes: &Nodes, places: Range<u32>) {
        let (placed, quads, looks) = (&mut self.placed[..], &mut self.list.quads[..], &self.paints.first_quads[..]);
        let (first, last) = (&placed[places.start as usize], &placed[places.end as usize - 1]);
        let changed = first.first_quad..last.first_quad + last.quads;
        for place in places.start as usize..places.end as usize {
            let above = &placed[placed[place].parent as usize];
            // A node's second place stands where its first does.
            let above =
                if HAS_LENS && above.node == placed[place].node { &placed[above.parent as usize] } else { above };
            let outer = (above.basis, above.origin, above.alpha);
            let (outer_basis, outer_origin, outer_alpha) =
                if HAS_LENS { self.lens.pass_on(nodes, placed[place].node, outer) } else { outer };
            let entry = &mut placed[place];
            let row = entry.node as usize;
            let hot = &nodes.hot[row];
            if entry.angle != hot.angle as f32 {
                (entry.angle, entry.cos_sin) = (hot.angle as f32, cos_sin(hot.angle));
            }
            let (turn, scale) = (entry.cos_sin, hot.scale.as_vec2());
            let mut basis = Vec4::new(turn.x, turn.y, -turn.y, turn.x) * Vec4::new(scale.x, scale.x, scale.y, scale.y);
            let mut position = hot.position.as_vec2();
            if hot.flags.contains(Flags::SKEWED) {
                let inner = nodes.inner(row);
                position += apply(basis, inner.translation.as_vec2());
                basis = multiply(basis, inner.matrix2.as_mat2().to_cols_array().into());
            }
            entry.basis = multiply(outer_basis, basis);
            entry.origin = outer_origin + apply(outer_basis, position);
            entry.alpha = outer_alpha * hot.opacity as f32 * (1.0 / 255.0);
            if entry.quads == 0 {
                continue;
            }
            let own = if HAS_LENS { super::lens::tint_of(nodes, entry.node) } else { hot.color };
            // One test keeps both of the rare cases out of the way.
            let color = if !hot.flags.intersects(Flags::PREMULTIPLIED | Flags::PAINTS_RUNS) {
                entry.tint(own, false)
            } else if let Some(runs) =
                hot.flags.contains(Flags::PAINTS_RUNS).then(|| self.paints.of(row).runs.as_ref()).flatten()
            {
                runs.refresh(
                    entry,
                    self.lens.world_of(nodes, entry.node),
                    own,
                    &mut quads[entry.first_quad as usize..],
                );
                continue;
            } else {
                entry.tint(own, true)
            };
            quads[entry.first_quad as usize] = entry.put(&looks[row], color);
            if entry.quads > 1 {
                let others = quads[entry.first_quad as usize + 1..].iter_mut().zip(&self.paints.of(row).other_quads);
                others.for_each(|(quad, local)| *quad = entry.put(local, color));
            }
        }
        self.note_change(changed);
    }

    pub(super) fn note_change(&mut self, quads: Range<u32>) {
        match self.list.changed.last_mut() {
            _ if quads.is_empty() => {}
            Some(last) if last.end >= quads.start => last.end = last.end.max(quads.end),
            _ => self.list.changed.push(quads),
        }
    }

    /// Refreshes the subtree of every node that has moved, as far as the layout is still good.
    pub(super) fn refresh_moved(&mut self, nodes: &Nodes) {
        let good = self.stale_from.min(self.placed.len() as u32);
        // Neighbours are gathered into one run, so that a crowd in which all move is a single loop.
        let mut run = FIRST_PLACE..FIRST_PLACE;
        for word in 0..self.moved.len() {
            let mut bits = self.moved[word];
            if bits == 0 {
                continue;
            }
            self.moved[word] = 0;
            let base = word as u32 * 64;
            if bits == u64::MAX && base == run.end && base + 64 <= good {
                // Every node of the word is in the run, so only the subtrees that are open at its end reach further.
                run.end = self.end_of_subtrees_from(base, base + 63).min(good);
                continue;
            }
            while bits != 0 {
                let place = base + bits.trailing_zeros();
                bits &= bits - 1;
                if place < run.end || place >= good {
                    continue;
                }
                if place > run.end {
                    self.refresh_if_any(nodes, std::mem::replace(&mut run, place..place));
                }
                run.end = self.placed[place as usize].end.min(good);
            }
        }
        self.refresh_if_any(nodes, run);
    }

    /// Where the subtrees of all the places from `first` to `last` have ended.
    fn end_of_subtrees_from(&self, first: u32, last: u32) -> u32 {
        let mut outermost = &self.placed[last as usize];
        while outermost.parent >= first {
            outermost = &self.placed[outermost.parent as usize];
        }
        outermost.end
    }

    fn refresh_if_any(&mut self, nodes: &Nodes, places: Range<u32>) {
        if !places.is_empty() {
            self.refresh(nodes, places);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cosine_and_sine_match_the_library_and_are_exact_at_right_angles() {
        for tenths in (-40_000..40_000).step_by(7) {
            let degrees = f64::from(tenths) / 10.0;
            let expected = glam::DVec2::from_angle(degrees.to_radians()).as_vec2();
            assert!(cos_sin(degrees).abs_diff_eq(expected, 3e-7), "{degrees}");
        }
        assert_eq!([0.0, 90.0, -180.0, 630.0].map(cos_sin), [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
    }
}
