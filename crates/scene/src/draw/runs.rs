//! Paintings that are more than plain quads of one texture. They are kept apart, so that sprites pay nothing for them.

use std::ops::Range;

use super::layout::extend;
use super::{Batch, Blend, BlendFactor, Clip, Clipping, Drawing, Material, Mesh, MeshPart, Painting, Placed, Quad};
use crate::asset::{Asset, Texture};
use crate::math::Color;

/// The least room that a run is given if its length varies.
const LEAST_ROOM: u32 = 16;

/// Quads of one texture and blend, or the one quad that stands for a part of the mesh.
struct Run {
    texture: Asset<Texture>,
    blend: Blend,
    /// Its part of [`Runs::quads`].
    quads: Range<usize>,
    /// How many of the list's quads it has: at least one. Those that it does not fill are empty.
    room: u32,
    mesh_part: Option<usize>,
    slot: u16,
}

#[derive(Default)]
pub(super) struct Runs {
    runs: Vec<Run>,
    quads: Vec<Quad>,
    mesh: Option<Asset<Mesh>>,
    material: Option<Asset<Material>>,
    flags: u32,
    is_in_world: bool,
    ignores_tint: bool,
    clipping: Option<Clipping>,
}

impl Runs {
    pub fn clips(&self) -> bool {
        self.clipping.is_some()
    }

    /// Takes a painting's contents, and says whether they fill the same places in the list as the last did.
    pub fn take(&mut self, painting: &mut Painting, blank: &Asset<Texture>) -> bool {
        painting.end_run();
        let mut fits = std::mem::replace(&mut self.clipping, painting.clipping) == painting.clipping;
        fits &= self.material == painting.material;
        self.material = painting.material.take();
        (self.is_in_world, self.ignores_tint) = (painting.is_in_world, painting.ignores_tint);
        self.flags = (u32::from(painting.is_grey) * Quad::GREY) | (u32::from(painting.is_feathered) * Quad::FEATHERED);
        std::mem::swap(&mut self.quads, &mut painting.quads);

        // An empty run keeps the room of whichever kind the node has had.
        let has_mesh = !painting.indices.is_empty() || self.mesh.is_some() && painting.varies && self.quads.is_empty();
        let mut mesh = has_mesh.then(|| self.mesh.get_or_insert_with(|| Asset::new(Mesh::default())).get_mut());
        let mut frame = self.quads.len()..self.quads.len();
        if let Some(mesh) = &mut mesh {
            mesh.exchange(&mut painting.vertices, &mut painting.indices);
            mesh.parts.clear();
            self.quads.extend(mesh.frame());
            frame.end = self.quads.len();
        }

        let mut count = 0;
        let mut put = |mut run: Run| {
            let old = self.runs.get(count);
            if painting.varies && run.mesh_part.is_none() {
                let (needed, had) = (run.room.max(LEAST_ROOM), old.map_or(0, |old| old.room));
                run.room =
                    if (needed..=needed.saturating_mul(8)).contains(&had) { had } else { needed.next_power_of_two() };
            }
            fits &= old.is_some_and(|old| (old.room, old.blend, old.mesh_part) == (run.room, run.blend, run.mesh_part));
            match self.runs.get_mut(count) {
                Some(old) => *old = run,
                None => self.runs.push(run),
            }
            count += 1;
        };
        let (mut quads, mut indices) = (0..0, 0..0);
        for ended in painting.ended.drain(..) {
            quads = quads.end..ended.quads_end.clamp(quads.end, frame.start);
            let blend = ended.blend;
            if let Some(texture) = ended.texture.clone().filter(|_| !quads.is_empty() || painting.varies && !has_mesh) {
                put(Run { texture, blend, quads: quads.clone(), room: quads.len() as u32, mesh_part: None, slot: 0 });
            }
            let Some(mesh) = &mut mesh else { continue };
            indices = indices.end..ended.indices_end.clamp(indices.end, mesh.indices.len());
            if !indices.is_empty() || painting.varies && quads.is_empty() {
                let (texture, mesh_part) = (ended.texture.unwrap_or_else(|| blank.clone()), Some(mesh.parts.len()));
                mesh.parts.push(indices.start as u32..indices.end as u32);
                put(Run { texture, blend, quads: frame.clone(), room: 1, mesh_part, slot: 0 });
            }
        }
        fits &= self.runs.len() == count;
        self.runs.truncate(count);
        fits
    }

    /// Finds each run's texture a slot in the batch that the run is in, and says whether there was room.
    pub fn find_slots(&mut self, batches: &mut [Batch], mut first_quad: u32) -> bool {
        self.runs.iter_mut().all(|run| {
            let batch = Batch::holding(batches, first_quad);
            first_quad += run.room;
            if run.mesh_part.is_some() {
                batch.textures.clear();
            }
            batch.slot_for(&run.texture).map(|slot| run.slot = slot).is_some()
        })
    }

    /// Writes the list's quads, for a node of a colour.
    #[inline(never)]
    pub fn refresh(&self, entry: &Placed, world: glam::Affine2, color: Color, mut out: &mut [Quad]) {
        let space = if self.is_in_world { entry.in_world(world) } else { *entry };
        for run in &self.runs {
            let [tint, fade] = [color, Color { a: color.a, ..Color::WHITE }].map(|color| {
                if self.ignores_tint { Color::WHITE } else { entry.tint(color, run.blend.src == BlendFactor::One) }
            });
            let (locals, slot) = (&self.quads[run.quads.clone()], u32::from(run.slot) | self.flags);
            let (own, rest) = out.split_at_mut(run.room as usize);
            let (filled, spare) = own.split_at_mut(locals.len());
            for (quad, local) in filled.iter_mut().zip(locals) {
                let tint = if local.slot & Quad::OWN_COLOR == 0 { tint } else { fade };
                let color = if tint == Color::WHITE { local.color } else { local.color.tinted(tint) };
                *quad = Quad { slot, ..space.put(local, color) };
            }
            spare.fill(Quad::EMPTY);
            out = rest;
        }
    }
}

impl Drawing {
    /// Adds the runs of the node in a row to the batches, and gives the number of their quads.
    #[inline(never)]
    pub(super) fn place_runs(&mut self, row: usize, place: u32, seen_by: u32) -> u32 {
        let Some(runs) = self.paints.runs_mut(row).filter(|runs| seen_by != 0 || runs.clipping.is_some()) else {
            return 0;
        };
        let (batches, clip, seen_by) =
            (&mut self.list.batches, self.clip, if runs.clipping.is_some() { 0 } else { seen_by });
        let mut quads = self.scene_quads..self.scene_quads;
        for run in &mut runs.runs {
            let mesh = run.mesh_part.zip(runs.mesh.clone()).map(|(part, mesh)| MeshPart { mesh, part });
            if mesh.is_none() && runs.material.is_none() {
                run.slot = extend(batches, run.room, &run.texture, run.blend, seen_by, clip);
            } else {
                let batch = Batch::of(quads.end..quads.end + run.room, &run.texture, run.blend, seen_by, clip);
                batches.push(Batch { mesh, material: runs.material.clone(), ..batch });
                run.slot = 0;
            }
            quads.end += run.room;
        }
        if let Some(clipping) = runs.clipping {
            self.clip = Some(self.list.clips.len() as u32);
            self.list.clips.push(Clip { parent: clip, shape: quads.clone(), clipping });
            self.clip_places.push(place);
        }
        quads.len() as u32
    }
}
