//! Finds the runs of quads that a pass may see.

use std::ops::Range;

use glam::{Affine2, DVec2, Vec4, Vec4Swizzles};
use nucifera_scene::draw::{DrawList, Quad};
use nucifera_scene::math::Rect;

use crate::ranges::{CHUNK, chunks_of, overlap, push_joining};

/// Up to this many unseen quads are drawn through, as that costs less than another draw call.
const DRAWN_GAP: u32 = 4 * CHUNK;

/// The half-side of the viewport, with a margin for the device's rounding.
const VIEW_REACH: f64 = 1.001;

/// An upright box as `(min x, min y, -max x, -max y)`, so that a union is one vector minimum.
#[derive(Clone, Copy, Debug)]
struct Bounds(Vec4);

impl Bounds {
    const EMPTY: Self = Self(Vec4::INFINITY);

    fn around(quads: &[Quad]) -> Self {
        const MIRROR: Vec4 = Vec4::new(1.0, 1.0, -1.0, -1.0);
        // Unlike `Vec4::min`, this says what NaN does: it loses.
        let lesser = |new: Vec4, old: Vec4| Vec4::select(new.cmplt(old), new, old);
        Self(quads.iter().fold(Self::EMPTY.0, |bounds, quad| {
            let Quad { across, down, origin, .. } = *quad;
            let edges = Vec4::new(across[0], across[1], down[0], down[1]);
            let origin = Vec4::new(origin[0], origin[1], origin[0], origin[1]) * MIRROR;
            let reach = lesser(edges.xyxy() * MIRROR, Vec4::ZERO) + lesser(edges.zwzw() * MIRROR, Vec4::ZERO);
            lesser(origin + reach, bounds)
        }))
    }
}

/// The box around what a pass shows, as `(max x, max y, -min x, -min y)`.
#[derive(Clone, Copy)]
struct View(Vec4);

impl View {
    /// `None` for a transform that flattens the world or is not a number: it shows nothing.
    fn through(transform: Affine2) -> Option<Self> {
        let transform = transform.as_daffine2();
        let world = (transform.matrix2.determinant().is_normal()).then(|| transform.inverse())?;
        let seen = Rect::between(DVec2::splat(-VIEW_REACH), DVec2::splat(VIEW_REACH)).transformed(world);
        Some(Self((seen.max().as_vec2(), -seen.min().as_vec2()).into()))
    }

    fn sees(self, bounds: Bounds) -> bool {
        bounds.0.cmple(self.0).all()
    }
}

/// How much of a chunk its bounds are known to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Measured {
    Nothing,
    FirstQuad,
    AllQuads,
}

/// Keeps the world bounds of each chunk of a draw list's quads.
///
/// A changed chunk is measured only as far as a pass needs: if its first quad is in view, the rest is not read.
#[derive(Debug, Default)]
pub struct Culler {
    chunks: Vec<(Bounds, Measured)>,
    runs: Vec<Range<u32>>,
}

impl Culler {
    /// Takes note of what changed. Call it once for each drawing of the list, before [`runs`](Self::runs).
    pub fn update(&mut self, list: &DrawList) {
        const UNKNOWN: (Bounds, Measured) = (Bounds::EMPTY, Measured::Nothing);
        let all = 0..list.quads.len() as u32;
        self.chunks.resize(chunks_of(&all).end, UNKNOWN);
        for changed in &list.changed {
            self.chunks[chunks_of(&overlap(changed, &all))].fill(UNKNOWN);
        }
    }

    /// The ascending runs of quads that hold all that a pass with this transform can see.
    pub fn runs(&mut self, quads: &[Quad], transform: Affine2) -> &[Range<u32>] {
        self.runs.clear();
        let Some(view) = View::through(transform) else { return &self.runs };
        for chunk in 0..self.chunks.len() {
            if self.is_seen(quads, chunk, view) {
                let start = chunk as u32 * CHUNK;
                push_joining(&mut self.runs, start..(start + CHUNK).min(quads.len() as u32), DRAWN_GAP);
            }
        }
        &self.runs
    }

    /// A run of quads, less the chunks at its ends of which this transform shows nothing.
    pub fn trim(&mut self, quads: &[Quad], run: Range<u32>, transform: Affine2) -> Range<u32> {
        let Some(view) = View::through(transform) else { return 0..0 };
        // A chunk that the run shares may be in view only for the sake of others, such as the shape that clips it.
        let sees_own_part = |chunk: usize| {
            let part = overlap(&run, &(chunk as u32 * CHUNK..(chunk as u32 + 1) * CHUNK));
            part.len() == CHUNK as usize || view.sees(Bounds::around(&quads[part.start as usize..part.end as usize]))
        };
        let mut seen = chunks_of(&run).filter(|&chunk| self.is_seen(quads, chunk, view) && sees_own_part(chunk));
        let Some(first) = seen.next() else { return 0..0 };
        overlap(&run, &(first as u32 * CHUNK..(seen.next_back().unwrap_or(first) as u32 + 1) * CHUNK))
    }

    /// Whether a pass with this transform may see one quad.
    pub fn sees(quad: &Quad, transform: Affine2) -> bool {
        View::through(transform).is_some_and(|view| view.sees(Bounds::around(std::slice::from_ref(quad))))
    }

    #[inline]
    fn is_seen(&mut self, quads: &[Quad], chunk: usize, view: View) -> bool {
        let ((bounds, measured), start) = (&mut self.chunks[chunk], chunk * CHUNK as usize);
        if *measured == Measured::Nothing {
            (*bounds, *measured) = (Bounds::around(&quads[start..=start]), Measured::FirstQuad);
        }
        if *measured == Measured::FirstQuad && !view.sees(*bounds) {
            let end = quads.len().min(start + CHUNK as usize);
            (*bounds, *measured) = (Bounds::around(&quads[start..end]), Measured::AllQuads);
        }
        view.sees(*bounds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(x: f32, y: f32) -> Quad {
        Quad { across: [0.5, 0.0], down: [0.0, -0.5], origin: [x, y], ..Quad::default() }
    }

    fn far_away(count: usize) -> DrawList {
        DrawList { quads: vec![square(100.0, 0.0); count], ..DrawList::default() }
    }

    fn runs(culler: &mut Culler, list: &DrawList, transform: Affine2) -> Vec<(u32, u32)> {
        culler.update(list);
        culler.runs(&list.quads, transform).iter().map(|run| (run.start, run.end)).collect()
    }

    #[test]
    fn long_gaps_are_skipped_and_short_ones_drawn_through() {
        let mut list = far_away(3000);
        for index in [130, 600, 2999] {
            list.quads[index] = square(0.0, 0.0);
        }
        assert_eq!(runs(&mut Culler::default(), &list, Affine2::IDENTITY), [(128, 640), (2944, 3000)]);
    }

    #[test]
    fn a_quad_is_seen_by_any_of_its_corners() {
        let seen = |quad| {
            let list = DrawList { quads: vec![quad], ..DrawList::default() };
            !runs(&mut Culler::default(), &list, Affine2::IDENTITY).is_empty()
        };
        assert!(seen(square(-1.4, 1.4)) && seen(square(0.9, -0.9)));
        assert!(!seen(square(-1.6, 0.0)) && !seen(square(1.1, 0.0)));
        assert!(!seen(square(0.0, 1.6)) && !seen(square(0.0, -1.1)));
        assert!(seen(Quad { across: [-1.0, 1.0], down: [-1.0, -1.0], ..square(2.9, 0.0) }));
    }

    #[test]
    fn bounds_follow_changes_and_the_camera() {
        let (mut culler, mut list) = (Culler::default(), far_away(1000));
        assert_eq!(runs(&mut culler, &list, Affine2::IDENTITY), []);
        list.quads[300] = square(0.0, 0.0);
        list.changed.push(300..301);
        assert_eq!(runs(&mut culler, &list, Affine2::IDENTITY), [(256, 384)]);
        list.changed.clear();
        let turned = Affine2::from_angle(1.0) * Affine2::from_translation([-100.0, 0.0].into());
        assert_eq!(runs(&mut culler, &list, turned), [(0, 1000)]);
        assert_eq!(runs(&mut culler, &list, Affine2::ZERO), []);
        assert_eq!(runs(&mut culler, &list, Affine2::NAN), []);
    }

    #[test]
    fn a_broken_quad_does_not_hide_its_neighbours() {
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
            for broken in [square(bad, bad), Quad { across: [bad; 2], down: [-bad; 2], ..square(bad, 0.0) }] {
                let list = DrawList { quads: vec![broken, square(0.0, 0.0), broken], ..DrawList::default() };
                assert_eq!(runs(&mut Culler::default(), &list, Affine2::IDENTITY), [(0, 3)], "{broken:?}");
            }
        }
    }
}
