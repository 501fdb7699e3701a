//! A frame as a list of clears and draw calls, worked out before anything is drawn.

use std::ops::Range;

use glam::{Affine2, Vec2};
use nucifera_scene::Result;
use nucifera_scene::draw::{Batch, Blend, DrawList, HAS_EFFECTS, Pass, Quad, TEXTURES_PER_BATCH};
use nucifera_scene::math::Color;

use super::Device;
use super::effects::Shaded;
use super::textures::Surface;
use crate::Culler;
use crate::clips::{Area, batches_in, blank_of, clips_around, narrow};
use crate::ranges::overlap;

/// Each clip that needs the stencil buffer has one of its bits.
pub(super) const STENCIL_BITS: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stencil {
    #[default]
    Off,
    /// Only pixels whose bits under `mask` equal `value` are drawn.
    Test { mask: u32, value: u32 },
    /// No colour is drawn, and this bit is set.
    Write(u32),
}

pub(super) enum Geometry {
    Quads(Range<u32>),
    Mesh { array: glow::VertexArray, indices: Range<u32>, tint: Color, flags: u32 },
    Shaded(Shaded),
}

/// One draw call.
pub(super) struct Draw {
    pub geometry: Geometry,
    /// Its part of [`Plan::textures`].
    pub textures: Range<usize>,
    /// The slot of the first of those. It is 0, unless that one has been taken out of its batch.
    pub first_slot: usize,
    pub blend: Blend,
    pub viewport: Area,
    pub scissor: Option<Area>,
    pub stencil: Stencil,
    /// Pixels of less alpha than this are left out.
    pub alpha_threshold: f32,
    pub transform: Affine2,
}

pub(super) enum Step {
    /// Fills an area, or else the whole target.
    Clear(Option<Area>, Color),
    ClearStencil(Area, u32),
    Draw(Draw),
    /// Makes the smaller copies of a texture that has been drawn into.
    Mipmaps(glow::Texture),
}

/// What is left to draw in, inside a clip and all that it is in.
#[derive(Clone, Copy)]
struct Level {
    clip: Option<u32>,
    area: Area,
    /// The bits of the stencil buffer that are in use, and what they must be.
    mask: u32,
    value: u32,
}

/// What stays the same throughout a pass.
pub(super) struct Turn<'a> {
    pub list: &'a DrawList,
    pub pass: &'a Pass,
    pub surface: Option<Surface>,
    pub viewport: Area,
    to_pixels: Affine2,
}

#[derive(Default)]
pub(super) struct Plan {
    pub size: [u32; 2],
    pub has_alpha: bool,
    /// Each with the texture that it draws into, or `None` for the frame.
    pub steps: Vec<(Option<Surface>, Step)>,
    /// `None` stands for a texture that draws nothing.
    pub textures: Vec<Option<glow::Texture>>,
    /// Whether clips were nested more deeply than the stencil buffer allows.
    pub is_too_deep: bool,
    /// The viewport, and then the clips that the last batch was in, the outermost first.
    levels: Vec<Level>,
    wanted_clips: Vec<u32>,
    runs: Vec<Range<u32>>,
}

/// Cuts quads into runs, each with its length. A run of large quads has one texture, whose slot comes with it.
///
/// A software driver samples every texture of a draw call for each pixel, so large quads are worth calls of their own.
fn large_runs(mut quads: &[Quad], to_pixels: Affine2) -> impl Iterator<Item = (u32, Option<usize>)> {
    const LARGE_PIXELS: f32 = 2048.0;
    let least = LARGE_PIXELS / to_pixels.matrix2.determinant().abs();
    let slot_of = move |quad: &Quad| {
        (Vec2::from(quad.across).perp_dot(quad.down.into()).abs() >= least).then_some(quad.slot as usize & 0xff)
    };
    std::iter::from_fn(move || {
        let slot = slot_of(quads.first()?);
        let count = quads.iter().position(|quad| slot_of(quad) != slot).unwrap_or(quads.len());
        quads = &quads[count..];
        Some((count as u32, slot))
    })
}

impl Plan {
    /// Replaces the plan. Only the textures and meshes that are drawn are sent to the device.
    pub fn make(&mut self, list: &DrawList, culler: &mut Culler, device: &mut Device) -> Result<()> {
        (self.size, self.has_alpha, self.is_too_deep) = (list.size, list.has_alpha, false);
        self.steps.clear();
        self.textures.clear();
        let has_frame = !list.size.contains(&0);
        if has_frame {
            self.steps.push((None, Step::Clear(None, blank_of(list))));
        }
        for pass in &list.passes {
            let viewport = Area::rounding(pass.viewport);
            let surface = pass.target.as_ref().map(|target| device.surface(target)).transpose()?.flatten();
            if !viewport.is_empty() && if pass.target.is_some() { surface.is_some() } else { has_frame } {
                let to_pixels = viewport.mapping() * pass.transform;
                self.add_pass(&Turn { list, pass, surface, viewport, to_pixels }, culler, device)?;
            }
        }
        Ok(())
    }

    fn add_pass(&mut self, turn: &Turn, culler: &mut Culler, device: &mut Device) -> Result<()> {
        let &Turn { list, pass, surface, viewport, .. } = turn;
        if let Some(color) = pass.clear {
            let covers_frame = surface.is_none() && viewport == Area::whole(list.size);
            if covers_frame {
                self.steps.retain(|(surface, _)| surface.is_some());
            }
            let color = if surface.is_some() || list.has_alpha { color } else { Color { a: u8::MAX, ..color } };
            self.steps.push((surface, Step::Clear((!covers_frame).then_some(viewport), color)));
        }
        self.levels.clear();
        self.levels.push(Level { clip: None, area: viewport, mask: 0, value: 0 });
        self.runs.clear();
        self.runs.extend_from_slice(culler.runs(&list.quads, pass.transform));
        for index in 0..self.runs.len() {
            let run = overlap(&self.runs[index], pass.only.as_ref().unwrap_or(&(0..u32::MAX)));
            for batch in batches_in(list, run.start, run.end).filter(|batch| batch.seen_by & pass.bit != 0) {
                let Level { area, mask, value, .. } = self.enter(turn, batch.clip, device)?;
                if area.is_empty() {
                    continue;
                }
                let mut quads = overlap(&batch.quads, &run);
                if area != viewport {
                    quads = culler.trim(&list.quads, quads, area.mapping().inverse() * turn.to_pixels);
                }
                let stencil = if mask == 0 { Stencil::Off } else { Stencil::Test { mask, value } };
                self.add_draw(turn, batch, quads, area, (stencil, 0.0), device)?;
            }
        }
        if let Some(Surface { texture, has_mipmaps: true, .. }) = surface {
            self.steps.push((surface, Step::Mipmaps(texture)));
        }
        Ok(())
    }

    /// Goes from the clips of the last batch to those of the next, drawing the shapes that are new.
    fn enter(&mut self, turn: &Turn, clip: Option<u32>, device: &mut Device) -> Result<Level> {
        clips_around(turn.list, turn.pass, clip, &mut self.wanted_clips);
        let pairs = self.levels[1..].iter().zip(&self.wanted_clips);
        let kept = pairs.take_while(|&(level, &wanted)| level.clip == Some(wanted)).count();
        self.levels.truncate(kept + 1);
        let mut level = self.levels[kept];
        for depth in kept..self.wanted_clips.len() {
            let index = self.wanted_clips[depth];
            let clip = &turn.list.clips[index as usize];
            let (area, needs_stencil) = narrow(turn.list, clip, level.area, turn.to_pixels);
            level = Level { clip: Some(index), area, ..level };
            let bit = level.mask + 1;
            if needs_stencil && bit >> STENCIL_BITS != 0 {
                self.is_too_deep = true;
            } else if needs_stencil {
                self.steps.push((turn.surface, Step::ClearStencil(area, bit)));
                for batch in batches_in(turn.list, clip.shape.start, clip.shape.end) {
                    let how = (Stencil::Write(bit), clip.clipping.alpha_threshold);
                    self.add_draw(turn, batch, overlap(&batch.quads, &clip.shape), area, how, device)?;
                }
                level.mask |= bit;
                level.value |= if clip.clipping.is_inverted { 0 } else { bit };
            }
            self.levels.push(level);
        }
        Ok(level)
    }

    fn add_draw(
        &mut self,
        turn: &Turn,
        batch: &Batch,
        quads: Range<u32>,
        area: Area,
        (stencil, alpha_threshold): (Stencil, f32),
        device: &mut Device,
    ) -> Result<()> {
        if quads.is_empty() {
            return Ok(());
        }
        let scissor = (area != turn.viewport).then_some(area);
        if HAS_EFFECTS
            && let Some(material) = &batch.material
            && self.add_shaded(turn, (batch, &material.get()), quads.clone(), (scissor, stencil), device).is_some()
        {
            return Ok(());
        }
        let mut add = |geometry, transform, slot: Option<usize>, device: &mut Device| {
            let (start, target) = (self.textures.len(), turn.surface.map(|surface| surface.texture));
            let (first_slot, count) = slot.map_or((0, TEXTURES_PER_BATCH), |slot| (slot, 1));
            let textures = batch.textures.iter().take(TEXTURES_PER_BATCH).skip(first_slot).take(count);
            self.textures
                .extend(textures.map(|texture| device.texture(texture).filter(|&shown| Some(shown) != target)));
            if self.textures[start..].iter().any(Option::is_some) {
                let (textures, blend, viewport) = (start..self.textures.len(), batch.blend, turn.viewport);
                let draw = Draw {
                    geometry,
                    textures,
                    first_slot,
                    blend,
                    viewport,
                    scissor,
                    stencil,
                    alpha_threshold,
                    transform,
                };
                self.steps.push((turn.surface, Step::Draw(draw)));
            }
        };
        let own = &turn.list.quads[quads.start as usize..quads.end as usize];
        match &batch.mesh {
            None if device.is_software && batch.textures.len() > 1 => {
                let mut start = quads.start;
                for (count, slot) in large_runs(own, turn.to_pixels) {
                    add(Geometry::Quads(start..start + count), turn.pass.transform, slot, device);
                    start += count;
                }
            }
            None => add(Geometry::Quads(quads), turn.pass.transform, None, device),
            Some(part) => {
                let quad = &own[0];
                let is_seen = Culler::sees(quad, area.mapping().inverse() * turn.to_pixels);
                let Some(placement) = quad.placement().filter(|_| is_seen) else { return Ok(()) };
                let (array, indices) = (device.mesh(&part.mesh)?, part.mesh.get().parts[part.part].clone());
                let transform = (turn.pass.transform.as_daffine2() * placement).as_affine2();
                add(Geometry::Mesh { array, indices, tint: quad.color, flags: quad.slot }, transform, None, device);
            }
        }
        Ok(())
    }

    /// What each draw call draws.
    pub fn geometries(&self) -> impl Iterator<Item = &Geometry> {
        self.steps.iter().filter_map(|(_, step)| if let Step::Draw(draw) = step { Some(&draw.geometry) } else { None })
    }

    /// The quads of each draw call that has any.
    pub fn drawn(&self) -> impl Iterator<Item = Range<u32>> {
        self.geometries()
            .filter_map(|drawn| if let Geometry::Quads(quads) = drawn { Some(quads.clone()) } else { None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_quads_part_by_texture_and_small_ones_stay_together() {
        let quad = |(side, slot)| Quad { across: [side, 0.0], down: [0.0, -side], slot, ..Quad::default() };
        let quads = [(30.0, 2), (30.0, 2 | Quad::GREY), (30.0, 0), (4.0, 1), (4.0, 2), (90.0, 1)].map(quad);
        let runs: Vec<_> = large_runs(&quads, Affine2::from_scale(Vec2::splat(2.0))).collect();
        assert_eq!(runs, [(2, Some(2)), (1, Some(0)), (2, None), (1, Some(1))]);
    }
}
