//! Which pixels a quad or a triangle covers.

use std::ops::Range;

use glam::{Affine2, Vec2, Vec4};
use nucifera_scene::draw::{MeshPart, Quad};

use super::pixels::channels;
use crate::clips::Area;

/// A triangle, or the parallelogram that its three corners span, in pixels.
pub(super) struct Shape {
    pub corners: [Vec2; 3],
    pub uvs: [Vec2; 3],
    pub tints: [Vec4; 3],
    is_triangle: bool,
}

impl Shape {
    /// Visits a quad, or the triangles that it stands for.
    pub fn each_of(quad: &Quad, mesh: Option<&MeshPart>, to_pixels: Affine2, visit: &mut dyn FnMut(&Self)) {
        let tint = channels(quad.color);
        let Some(MeshPart { mesh, part }) = mesh else {
            let ([origin, across, down], [left, top, right, bottom]) =
                ([quad.origin, quad.across, quad.down].map(Vec2::from), quad.uv);
            let corners = [origin, origin + across, origin + down].map(|corner| to_pixels.transform_point2(corner));
            let uvs = [Vec2::new(left, top), Vec2::new(right, top), Vec2::new(left, bottom)];
            return visit(&Self { corners, uvs, tints: [tint; 3], is_triangle: false });
        };
        let Some(placement) = quad.placement() else { return };
        let (mesh, to_pixels) = (mesh.get(), (to_pixels.as_daffine2() * placement).as_affine2());
        let Range { start, end } = mesh.parts[*part];
        for indices in mesh.indices[start as usize..end as usize].as_chunks::<3>().0 {
            let [Some(a), Some(b), Some(c)] = indices.map(|index| mesh.vertices.get(index as usize)) else { continue };
            visit(&Self {
                corners: [a, b, c].map(|vertex| to_pixels.transform_point2(vertex.position.into())),
                uvs: [a, b, c].map(|vertex| vertex.uv.into()),
                tints: [a, b, c].map(|vertex| channels(vertex.color) * tint),
                is_triangle: true,
            });
        }
    }

    fn outline(&self) -> [Vec2; 4] {
        let [a, b, c] = self.corners;
        [a, b, if self.is_triangle { b } else { b + c - a }, c]
    }

    /// Whether it may cover any of an area.
    pub fn reaches(&self, area: Area) -> bool {
        let [a, b, c, d] = self.outline();
        let (low, high) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
        (low.cmplt(area.max.as_vec2()) & high.cmpgt(area.min.as_vec2())).all()
    }

    /// Each row with the pixels whose centres are inside. Of two shapes that share an edge, just one has each pixel.
    pub fn spans(&self, area: Area) -> impl Iterator<Item = (i32, Range<i32>)> {
        const SUBPIXELS: f32 = 256.0;
        let outline = self.outline().map(|at| (at * SUBPIXELS).round() / SUBPIXELS);
        // Without SSE 4, `ceil` is a library call.
        let first_after = move |edge: f32, axis: usize| {
            let edge = (edge - 0.5).min(area.max[axis] as f32).max(area.min[axis] as f32);
            edge as i32 + i32::from((edge as i32 as f32) < edge)
        };
        let pixels = move |low: f32, high: f32, axis: usize| first_after(low, axis)..first_after(high, axis);
        let (low, high) = outline.iter().fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at.y), high.max(at.y)));
        pixels(low, high, 1).map(move |row| {
            let (y, mut left, mut right) = (row as f32 + 0.5, f32::MAX, f32::MIN);
            for side in 0..4 {
                let (start, end) = (outline[side], outline[(side + 1) % 4]);
                let (bottom, top) = if start.y < end.y { (start, end) } else { (end, start) };
                if (bottom.y..top.y).contains(&y) {
                    let x = bottom.x + (top.x - bottom.x) * (y - bottom.y) / (top.y - bottom.y);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            (row, pixels(left, right, 0))
        })
    }
}
