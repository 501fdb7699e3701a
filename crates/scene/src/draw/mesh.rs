//! Triangles that are kept between frames.

use std::ops::Range;

use glam::Vec2;

use super::Quad;
use crate::asset::{Asset, AssetType};
use crate::math::Color;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Where it is.
    pub position: [f32; 2],
    /// The point of the texture that it shows, as fractions from the top left.
    pub uv: [f32; 2],
    /// The tint.
    pub color: Color,
}

impl Vertex {
    /// A vertex from the engine's own numbers.
    #[inline]
    pub fn new(position: crate::math::Vec2, uv: crate::math::Vec2, color: Color) -> Self {
        Self { position: position.as_vec2().into(), uv: uv.as_vec2().into(), color }
    }
}

/// The triangles of one node, in that node's space.
#[derive(Debug, Default)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three places in `vertices` for each triangle. None is past the end.
    pub indices: Vec<u32>,
    /// The spans of `indices` that batches draw.
    pub parts: Vec<Range<u32>>,
    /// It goes up by one whenever the vertices or the indices change.
    pub revision: u64,
    /// The vertices that differ from those of the revision before.
    pub changed_vertices: Range<usize>,
    /// The indices that differ from those of the revision before.
    pub changed_indices: Range<usize>,
}

impl AssetType for Mesh {
    const CLASS: &'static str = "Mesh";
}

/// The triangles that a batch draws.
#[derive(Clone, Debug, PartialEq)]
pub struct MeshPart {
    /// The mesh.
    pub mesh: Asset<Mesh>,
    /// Which of its [`parts`](Mesh::parts).
    pub part: usize,
}

/// The span of `new` outside which it is the same as `old`.
fn difference<T: PartialEq>(old: &[T], new: &[T]) -> Range<usize> {
    let differs = |&at: &usize| old.get(at) != Some(&new[at]);
    let start = (0..new.len()).find(differs).unwrap_or(new.len());
    start..(start..new.len()).rfind(differs).map_or(start, |last| last + 1)
}

impl Mesh {
    /// Takes new triangles, and leaves the old ones in their place.
    pub(super) fn exchange(&mut self, vertices: &mut Vec<Vertex>, indices: &mut Vec<u32>) {
        let changed = (difference(&self.vertices, vertices), difference(&self.indices, indices));
        if !changed.0.is_empty() || !changed.1.is_empty() {
            (self.changed_vertices, self.changed_indices) = changed;
            self.revision += 1;
        }
        std::mem::swap(&mut self.vertices, vertices);
        std::mem::swap(&mut self.indices, indices);
    }

    /// The quad that stands for the mesh: the box around it, unless that has no area.
    pub(super) fn frame(&self) -> Option<Quad> {
        let points = self.vertices.iter().map(|vertex| Vec2::from(vertex.position)).filter(|point| point.is_finite());
        let (min, max) = points.fold((Vec2::MAX, Vec2::MIN), |(min, max), point| (min.min(point), max.max(point)));
        let (size, uv) = (max - min, [min.x, min.y, max.x, max.y]);
        let quad = Quad { across: [size.x, 0.0], down: [0.0, size.y], origin: min.into(), uv, ..Quad::default() };
        (size.min_element() > 0.0).then_some(quad)
    }
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn a_difference_spans_from_the_first_change_to_the_last() {
        assert_eq!(difference(&[1, 2, 3, 4, 5], &[1, 0, 3, 0, 5]), 1..4);
        assert_eq!(difference(&[1, 2], &[1, 2, 3, 4]), 2..4);
        assert!(difference(&[1, 2, 3], &[1, 2]).is_empty());
    }
}
