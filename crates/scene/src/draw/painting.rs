//! What a component says that it draws.

use super::{Blend, Clipping, Material, Quad, Vertex};
use crate::asset::{Asset, Texture};
use crate::math::Rect;

/// What a component draws, in its node's space: quads, triangles or both. A component is handed an empty one.
///
/// | to draw | do this |
/// | --- | --- |
/// | parts of one texture | set [`texture`](Self::texture), and call [`add`](Self::add) or push to [`quads`](Self::quads) |
/// | several textures or blends | call [`switch_to`](Self::switch_to) before each run of quads or triangles |
/// | quads of different colours | set [`Quad::color`] |
/// | a mesh | call [`add_triangles`](Self::add_triangles), or push to [`vertices`](Self::vertices) and [`indices`](Self::indices) |
/// | a number of things that changes every frame | set [`varies`](Self::varies), and call [`Game::repaint`](crate::Game::repaint) |
/// | what stays behind as the node moves | set [`is_in_world`](Self::is_in_world) |
/// | a window onto the node's children | set [`clipping`](Self::clipping) |
///
/// Every colour is multiplied by the node's colour and opacity. Under a blend whose source factor is
/// [`One`](super::BlendFactor::One), the node's opacity dims red, green and blue too, while the colours of quads and
/// vertices are taken as already premultiplied.
///
/// # Costs
///
/// Quads batch with their neighbours in the scene. Each run of triangles is a draw call, but its vertices stay on the
/// device: moving the node sends none, and painting again sends only the span that differs. A painting with other
/// runs, blends or numbers of quads than the last makes all that is drawn after it be laid out anew.
#[derive(Debug, Default)]
pub struct Painting {
    /// The texture of the current run. Without one, quads are left out and triangles show their own colours.
    pub texture: Option<Asset<Texture>>,
    /// How the current run mixes with what is under it.
    pub blend: Blend,
    /// The quads. Of their slots, only [`Quad::OWN_COLOR`] is read.
    pub quads: Vec<Quad>,
    /// The corners of the triangles.
    pub vertices: Vec<Vertex>,
    /// Three places in [`vertices`](Self::vertices) for each triangle. A run's triangles are drawn over its quads.
    pub indices: Vec<u32>,
    /// Whether it is drawn in shades of grey.
    pub is_grey: bool,
    /// Whether the triangles have soft edges: see [`Quad::FEATHERED`].
    pub is_feathered: bool,
    /// Whether its coordinates are the world's, so that the node's transform does not apply.
    pub is_in_world: bool,
    /// Whether the node's colour and opacity leave it as it is. A node that is wholly clear still hides it.
    pub ignores_tint: bool,
    /// Whether the number of its quads changes often. Each run is then given room to spare, which is kept even while
    /// the run is empty, so that the scene is laid out anew only when a number doubles or falls to a fraction.
    pub varies: bool,
    /// With this, the painting is not shown: its shape limits where all that is below the node is drawn.
    pub clipping: Option<Clipping>,
    pub(super) material: Option<Asset<Material>>,
    pub(super) ended: Vec<EndedRun>,
}

#[derive(Debug)]
pub(super) struct EndedRun {
    pub texture: Option<Asset<Texture>>,
    pub blend: Blend,
    pub quads_end: usize,
    pub indices_end: usize,
}

impl Painting {
    /// Adds a quad that fills `area` with a part of the texture, given as fractions from its top left. A part that
    /// `is_rotated` is stored turned a quarter clockwise.
    #[inline]
    pub fn add(&mut self, area: Rect, part: Rect, is_rotated: bool) {
        let [left, bottom, width, height] = [area.x, area.y, area.width, area.height].map(|number| number as f32);
        let (origin, across, down) = match is_rotated {
            false => ([left, bottom + height], [width, 0.0], [0.0, -height]),
            true => ([left, bottom], [0.0, height], [width, 0.0]),
        };
        let uv = [part.x, part.y, part.max().x, part.max().y].map(|number| number as f32);
        self.quads.push(Quad { origin, across, down, uv, ..Quad::default() });
    }

    /// Adds triangles, whose `indices` count from the first of these `vertices`.
    pub fn add_triangles(
        &mut self,
        vertices: impl IntoIterator<Item = Vertex>,
        indices: impl IntoIterator<Item = u32>,
    ) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        self.indices.extend(indices.into_iter().map(|index| first.saturating_add(index)));
    }

    /// Adds triangles that spread from the vertex at `first` to all those after it, as those of a convex polygon do.
    pub fn fan_out_from(&mut self, first: usize) {
        let first = first as u32;
        self.indices.extend((first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
    }

    /// Gives what is added from now on a texture and a blend. It costs nothing if they are the current ones.
    #[inline]
    pub fn switch_to(&mut self, texture: &Asset<Texture>, blend: Blend) {
        if self.texture.as_ref() != Some(texture) || self.blend != blend {
            if self.texture.is_some() || !self.quads.is_empty() || !self.indices.is_empty() {
                self.end_run();
            }
            (self.texture, self.blend) = (Some(texture.clone()), blend);
        }
    }

    pub(super) fn end_run(&mut self) {
        let (quads_end, indices_end) = (self.quads.len(), self.indices.len());
        self.ended.push(EndedRun { texture: self.texture.take(), blend: self.blend, quads_end, indices_end });
    }

    /// Whether it is quads of one texture in the node's colour and space, as nearly all are.
    pub(super) fn is_plain(&self) -> bool {
        !(self.is_in_world || self.ignores_tint || self.varies || self.clipping.is_some())
            && self.material.is_none()
            && self.ended.is_empty()
            && self.indices.is_empty()
            && self.quads.iter().all(|quad| quad.color == crate::math::Color::WHITE && quad.slot & Quad::OWN_COLOR == 0)
    }

    /// Empties it, and keeps its memory.
    pub(super) fn reset(&mut self) {
        self.quads.clear();
        self.vertices.clear();
        self.indices.clear();
        self.ended.clear();
        self.material = None;
        (self.texture, self.blend, self.clipping) = (None, Blend::NORMAL, None);
        [self.is_grey, self.is_feathered, self.is_in_world, self.ignores_tint, self.varies] = [false; 5];
    }
}
