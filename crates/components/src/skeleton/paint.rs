//! Drawing a puppet. Images are quads, which batch with the rest of the scene, until a mesh or a clip calls for triangles.

use earcut::Earcut;
use glam::{Affine2, Vec2, Vec4, Vec4Swizzles};
use nucifera_rig::{Blending, Form};
use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::draw::{Blend, BlendFactor, Painting, Quad, Vertex};
use nucifera_scene::math::Color;

use super::puppet::Puppet;
use super::solve::place;

const QUAD: [u16; 6] = [0, 1, 2, 2, 3, 0];

/// Working space, which is kept from one painting to the next.
#[derive(Default)]
pub(super) struct Painter {
    pub is_premultiplied: bool,
    pub has_two_colors: bool,
    points: Vec<Vec2>,
    /// The triangles of the clip that is in force, anticlockwise.
    window: Vec<[Vec2; 3]>,
    /// While one is in force, the last slot that it covers.
    clipper: Option<Option<usize>>,
    cutter: Earcut<f32>,
    cut: Vec<u32>,
    /// Each corner is a point and its place in the texture.
    polygons: [Vec<Vec4>; 2],
}

impl Painter {
    fn blend(&self, blending: Blending) -> Blend {
        use BlendFactor::*;
        let source = if self.is_premultiplied { One } else { SrcAlpha };
        let (src, dst) = match blending {
            Blending::Normal => (source, OneMinusSrcAlpha),
            Blending::Add => (source, One),
            Blending::Multiply => (DstColor, OneMinusSrcAlpha),
            Blending::Screen => (One, OneMinusSrcColor),
        };
        Blend { src, dst }
    }

    fn color(&self, color: Vec4) -> Color {
        let color = if self.is_premultiplied { (color.xyz() * color.w).extend(color.w) } else { color };
        let [r, g, b, a] = (color * 255.0 + 0.01).to_array().map(|channel| channel as u8);
        Color::rgba(r, g, b, a)
    }

    fn open_window(&mut self) {
        self.cutter.earcut(self.points.iter().map(Vec2::to_array), &[], &mut self.cut);
        let triangles =
            self.cut.as_chunks().0.iter().map(|corners: &[u32; 3]| corners.map(|at| self.points[at as usize]));
        self.window.clear();
        self.window
            .extend(triangles.map(|[a, b, c]| if (b - a).perp_dot(c - a) < 0.0 { [a, c, b] } else { [a, b, c] }));
    }

    /// Adds what a triangle of the window shows of a triangle of the picture.
    fn add_clipped(&mut self, painting: &mut Painting, corners: [Vec4; 3], pane: [Vec2; 3], color: Color) {
        let [polygon, kept] = &mut self.polygons;
        polygon.clear();
        polygon.extend(corners);
        for side in 0..3 {
            let depth = |corner: Vec4| (pane[(side + 1) % 3] - pane[side]).perp_dot(corner.xy() - pane[side]);
            kept.clear();
            for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                let (start, end) = (depth(from), depth(to));
                kept.extend((start >= 0.0).then_some(from));
                kept.extend(((start >= 0.0) != (end >= 0.0)).then(|| from.lerp(to, start / (start - end))));
            }
            std::mem::swap(polygon, kept);
        }
        let first = painting.vertices.len();
        painting.vertices.extend(polygon.iter().map(|it| Vertex {
            position: it.xy().into(),
            uv: it.zw().into(),
            color,
        }));
        painting.fan_out_from(first);
    }

    fn add(
        &mut self,
        painting: &mut Painting,
        look: (&Asset<Texture>, Blend, Vec4),
        uvs: &[[f32; 2]],
        triangles: Option<&[u16]>,
    ) {
        painting.switch_to(look.0, look.1);
        let (color, indices) = (self.color(look.2), triangles.unwrap_or(&QUAD));
        if self.clipper.is_some() {
            for triangle in indices.as_chunks::<3>().0 {
                let corners = triangle.map(usize::from).map(|at| Vec4::from((self.points[at], Vec2::from(uvs[at]))));
                (0..self.window.len()).for_each(|pane| self.add_clipped(painting, corners, self.window[pane], color));
            }
        } else if let (None, true, &[origin, right, _, below]) =
            (triangles, painting.indices.is_empty(), &self.points[..])
        {
            let (across, down, uv) =
                ((right - origin).into(), (below - origin).into(), [uvs[0][0], uvs[0][1], uvs[2][0], uvs[2][1]]);
            painting.quads.push(Quad { origin: origin.into(), across, down, uv, color, ..Quad::default() });
        } else {
            let vertices = self.points.iter().zip(uvs).map(|(at, &uv)| Vertex { position: at.to_array(), uv, color });
            painting.add_triangles(vertices, indices.iter().map(|&index| index.into()));
        }
    }

    pub fn paint(&mut self, painting: &mut Painting, puppet: &Puppet, outer: Option<Affine2>, tint: Vec4) {
        for index in puppet.order.iter().map(|&index| usize::from(index)) {
            self.paint_slot(painting, puppet, index, outer, tint);
            self.clipper.take_if(|end| *end == Some(index));
        }
        self.clipper = None;
    }

    fn paint_slot(
        &mut self,
        painting: &mut Painting,
        puppet: &Puppet,
        index: usize,
        outer: Option<Affine2>,
        tint: Vec4,
    ) -> Option<()> {
        let (shown, slot) = (&puppet.slots[index].shown, &puppet.data().slots[index]);
        let (piece, bone, colors) =
            (shown.piece.as_ref().map(Asset::get), &puppet.world[slot.bone], &puppet.pose[slot.channel..]);
        let (attachment, tint) = (piece.as_ref().and_then(|piece| piece.attachment()), tint * Vec4::from_slice(colors));
        if let Some(nested) = &shown.nested {
            let own = *bone * shown.place();
            self.paint(painting, &nested.get(), Some(outer.map_or(own, |outer| outer * own)), tint);
            return None;
        }
        let (piece, attachment) = (piece.as_ref()?, attachment?);
        let (shape, triangles) = match &attachment.form {
            Form::Image { .. } if tint.w > 0.0 => (&piece.corners, None),
            Form::Mesh { triangles, .. } if tint.w > 0.0 => (&attachment.shape, Some(&triangles[..])),
            Form::Clip(_) if self.clipper.is_none() => (&attachment.shape, None),
            _ => return None,
        };
        self.points.clear();
        place(shape, puppet.deform(piece, shape), &puppet.world, bone, |at| self.points.push(at));
        outer.inspect(|outer| self.points.iter_mut().for_each(|at| *at = outer.transform_point2(*at)));
        if let Form::Clip(end) = attachment.form {
            self.clipper = self.points.iter().all(|at| at.is_finite()).then_some(end);
            return self.clipper.map(|_| self.open_window());
        }
        let (page, light) = (piece.page.as_ref()?, tint * Vec4::from(attachment.color));
        self.add(painting, (&page.texture, self.blend(slot.blending), light), &piece.uvs, triangles);
        if self.has_two_colors && colors[4..7] != [0.0; 3] {
            let dark = Vec4::new(colors[4], colors[5], colors[6], light.w);
            self.add(
                painting,
                (page.negative(self.is_premultiplied), self.blend(Blending::Add), dark),
                &piece.uvs,
                triangles,
            );
        }
        Some(())
    }
}
