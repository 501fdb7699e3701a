//! Where on its target a pass draws, inside the clips that it has entered.

use glam::{Affine2, IVec2, Vec2};
use nucifera_scene::draw::{Batch, Clip, DrawList, Pass, Quad};
use nucifera_scene::math::{Color, Rect};

/// An upright box of whole pixels, from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub fn whole([width, height]: [u32; 2]) -> Self {
        Self { min: IVec2::ZERO, max: IVec2::new(width as i32, height as i32) }
    }

    /// Rounds the edges, not the sides, so that viewports which touch still do.
    pub fn rounding(rect: Rect) -> Self {
        Self { min: rect.min().round().as_ivec2(), max: rect.max().round().as_ivec2() }
    }

    /// The pixels whose centres are in the box around some quads.
    fn around(quads: &[Quad], to_pixels: Affine2) -> Self {
        let corners = quads.iter().flat_map(|quad| {
            let [origin, across, down] = [quad.origin, quad.across, quad.down].map(Vec2::from);
            [origin, origin + across, origin + down, origin + across + down].map(|at| to_pixels.transform_point2(at))
        });
        let (min, max) = corners.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
        Self { min: (min - 0.5).ceil().as_ivec2(), max: (max - 0.5).ceil().as_ivec2() }
    }

    pub fn size(self) -> IVec2 {
        self.max.saturating_sub(self.min)
    }

    pub fn is_empty(self) -> bool {
        self.size().min_element() <= 0
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// From the square that runs from -1 to 1 to this area.
    pub fn mapping(self) -> Affine2 {
        let half = self.size().as_vec2() / 2.0;
        Affine2::from_scale_angle_translation(half, 0.0, self.min.as_vec2() + half)
    }
}

/// What a frame starts as.
pub(crate) fn blank_of(list: &DrawList) -> Color {
    Color::rgba(0, 0, 0, if list.has_alpha { 0 } else { u8::MAX })
}

/// The batches that hold any of the quads from `start` to `end`.
pub(crate) fn batches_in(list: &DrawList, start: u32, end: u32) -> impl Iterator<Item = &Batch> {
    let first = list.batches.partition_point(|batch| batch.quads.end <= start);
    list.batches[first..].iter().take_while(move |batch| batch.quads.start < end)
}

/// Lists a clip and those that it is in, the outermost first, less those that do not apply to a pass.
pub(crate) fn clips_around(list: &DrawList, pass: &Pass, clip: Option<u32>, clips: &mut Vec<u32>) {
    let first_quad = pass.only.as_ref().map_or(0, |only| only.start);
    let outwards = std::iter::successors(clip, |&clip| list.clips[clip as usize].parent);
    clips.clear();
    clips.extend(outwards.take_while(|&clip| list.clips[clip as usize].shape.start >= first_quad));
    clips.reverse();
}

/// The box that a clip leaves of an area, and whether its shape must also be tested pixel by pixel.
pub(crate) fn narrow(list: &DrawList, clip: &Clip, area: Area, to_pixels: Affine2) -> (Area, bool) {
    /// How far, in pixels, an edge may stray from upright.
    const SLACK: f32 = 0.01;
    let quads = &list.quads[clip.shape.start as usize..clip.shape.end as usize];
    let inside = area.intersection(Area::around(quads, to_pixels));
    if inside.is_empty() || clip.clipping.is_inverted {
        return (if clip.clipping.is_inverted { area } else { inside }, !inside.is_empty());
    }
    let is_upright = |edge: [f32; 2]| to_pixels.transform_vector2(edge.into()).abs().min_element() < SLACK;
    let is_box = matches!(quads, [quad] if is_upright(quad.across) && is_upright(quad.down))
        && clip.clipping.alpha_threshold <= 0.0
        && batches_in(list, clip.shape.start, clip.shape.end).all(|batch| batch.mesh.is_none());
    (inside, !is_box)
}
