//! A frame as a list of clears and draw calls, worked out before anything is drawn.

use std::ops::Range;

use glam::Affine2;
use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::draw::{Blend, DrawList, Pass, TEXTURES_PER_BATCH};
use nucifera_scene::math::{Color, Rect};

use crate::Culler;
use crate::ranges::overlap;

/// One draw call.
pub(super) struct Draw {
    pub quads: Range<u32>,
    /// Its part of [`Plan::textures`].
    pub textures: Range<usize>,
    pub blend: Blend,
    pub viewport: [i32; 4],
    pub transform: Affine2,
}

pub(super) enum Step {
    Clear([i32; 4], Color),
    Draw(Draw),
}

#[derive(Default)]
pub(super) struct Plan {
    pub size: [u32; 2],
    /// Empty if the frame has no pixels.
    pub steps: Vec<Step>,
    /// `None` stands for a texture that draws nothing.
    pub textures: Vec<Option<glow::Texture>>,
}

impl Plan {
    /// Replaces the plan. `resolve` is asked only for textures that are drawn.
    pub fn make(
        &mut self,
        list: &DrawList,
        culler: &mut Culler,
        mut resolve: impl FnMut(&Asset<Texture>) -> Option<glow::Texture>,
    ) {
        self.size = list.size;
        self.steps.clear();
        self.textures.clear();
        if list.size.contains(&0) {
            return;
        }
        self.steps.push(Step::Clear(self.whole_frame(), Color::BLACK));
        for pass in &list.passes {
            let Some(viewport) = whole_pixels(pass.viewport) else { continue };
            if let Some(color) = pass.clear {
                if viewport == self.whole_frame() {
                    self.steps.clear();
                }
                self.steps.push(Step::Clear(viewport, color));
            }
            for run in culler.runs(&list.quads, pass.transform) {
                self.add_run(list, pass, viewport, run, &mut resolve);
            }
        }
    }

    fn add_run(
        &mut self,
        list: &DrawList,
        pass: &Pass,
        viewport: [i32; 4],
        run: &Range<u32>,
        mut resolve: impl FnMut(&Asset<Texture>) -> Option<glow::Texture>,
    ) {
        let first = list.batches.partition_point(|batch| batch.quads.end <= run.start);
        for batch in list.batches[first..].iter().take_while(|batch| batch.quads.start < run.end) {
            let quads = overlap(&batch.quads, run);
            if batch.seen_by & pass.bit == 0 || quads.is_empty() {
                continue;
            }
            let start = self.textures.len();
            self.textures.extend(batch.textures.iter().take(TEXTURES_PER_BATCH).map(&mut resolve));
            if self.textures[start..].iter().any(Option::is_some) {
                let (textures, blend, transform) = (start..self.textures.len(), batch.blend, pass.transform);
                self.steps.push(Step::Draw(Draw { quads, textures, blend, viewport, transform }));
            }
        }
    }

    pub fn whole_frame(&self) -> [i32; 4] {
        [0, 0, self.size[0] as i32, self.size[1] as i32]
    }

    /// The quads of each draw call.
    pub fn drawn(&self) -> impl Iterator<Item = Range<u32>> {
        self.steps.iter().filter_map(|step| match step {
            Step::Draw(draw) => Some(draw.quads.clone()),
            Step::Clear(..) => None,
        })
    }
}

/// Rounds the edges, not the sides, so that viewports which touch still do. `None` if no pixel is left.
fn whole_pixels(rect: Rect) -> Option<[i32; 4]> {
    let min = rect.min().round().as_ivec2();
    let size = rect.max().round().as_ivec2().saturating_sub(min);
    (size.min_element() > 0).then_some([min.x, min.y, size.x, size.y])
}
