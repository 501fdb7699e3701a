//! Drawing egui's triangles over a game's frame, by adding them to the draw list on its way to the renderer.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use egui::epaint::{ClippedPrimitive, ImageData, Primitive};
use egui::{TextureId, TexturesDelta};
use nucifera_scene::Result;
use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::draw::{Batch, Blend, BlendFactor, DrawList, Mesh, MeshPart, Pass, Quad, Vertex};
use nucifera_scene::math::{Affine, Color, Rect, Vec2};
use nucifera_scene::platform::{DrawStats, RenderType, Renderer};

/// egui's colours are multiplied by their alpha already.
const BLEND: Blend = Blend { src: BlendFactor::One, dst: BlendFactor::OneMinusSrcAlpha };

/// Triangles, in device pixels from the top left.
#[derive(Default)]
pub struct Picture {
    mesh: Option<Asset<Mesh>>,
    /// For each of the mesh's parts, its texture and the box that it is cut to.
    parts: Vec<(Asset<Texture>, egui::Rect)>,
    textures: HashMap<TextureId, Asset<Texture>>,
}

impl Picture {
    pub fn clear(&mut self) {
        self.parts.clear();
    }

    pub fn replace(&mut self, primitives: Vec<ClippedPrimitive>, mut changes: TexturesDelta, pixel_ratio: f32) {
        for (id, deltas) in changes.set.drain() {
            let texture = self.textures.entry(id).or_insert_with(|| Asset::new(Texture::default()));
            for delta in deltas {
                let ImageData::Color(image) = &delta.image;
                let bytes = image.pixels().iter().flat_map(egui::Color32::to_array).collect();
                let [width, height] = delta.image.resolution().map(|side| side as u32);
                let image = Image::new(width, height, bytes).unwrap_or_default();
                match delta.pos {
                    Some(corner) => texture.get_mut().write(corner.map(|side| side as i32), &image),
                    None => *texture.get_mut() = image.into(),
                }
            }
        }
        let mut mesh = self.mesh.get_or_insert_with(|| Asset::new(Mesh::default())).get_mut();
        *mesh = Mesh { revision: mesh.revision + 1, ..Mesh::default() };
        self.parts.clear();
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(part) = primitive else { continue };
            let Some(texture) = self.textures.get(&part.texture_id) else { continue };
            let [first_vertex, first_index] = [mesh.vertices.len(), mesh.indices.len()].map(|count| count as u32);
            mesh.indices.extend(part.indices.iter().map(|index| first_vertex + index));
            mesh.vertices.extend(part.vertices.iter().map(|vertex| {
                let [r, g, b, a] = vertex.color.to_array();
                Vertex {
                    position: (vertex.pos * pixel_ratio).into(),
                    uv: vertex.uv.into(),
                    color: Color { r, g, b, a },
                }
            }));
            mesh.parts.push(first_index..first_index + part.indices.len() as u32);
            self.parts.push((texture.clone(), clip_rect * pixel_ratio));
        }
        (mesh.changed_vertices, mesh.changed_indices) = (0..mesh.vertices.len(), 0..mesh.indices.len());
        changes.free.drain().for_each(|id| _ = self.textures.remove(&id));
    }

    /// Each part is a pass of its own, whose viewport cuts it.
    fn add_to(&self, list: &mut DrawList) {
        let Some(mesh) = &self.mesh else { return };
        let taken = list.passes.iter().fold(0, |bits, pass| bits | pass.bit);
        let bit = 1 << taken.trailing_ones().min(31);
        let ([width, height], first) = (list.size.map(|side| side as f32), list.quads.len() as u32);
        let frame = egui::Rect::from_min_size(egui::Pos2::ZERO, [width, height].into());
        for (part, (texture, clip)) in self.parts.iter().enumerate() {
            let clip = egui::Rect { min: clip.min.round(), max: clip.max.round() }.intersect(frame);
            let quads = first + part as u32..first + part as u32 + 1;
            let (across, down, uv) = ([width, 0.0], [0.0, height], [0.0, 0.0, width, height]);
            list.quads.push(Quad { across, down, uv, color: Color::WHITE, ..Quad::default() });
            list.batches.push(Batch {
                quads: quads.clone(),
                textures: [texture.clone()].into_iter().collect(),
                blend: BLEND,
                seen_by: bit,
                mesh: Some(MeshPart { mesh: mesh.clone(), part }),
                ..Batch::default()
            });
            if clip.is_positive() {
                let [left, bottom, across, up] =
                    [clip.left(), clip.bottom(), clip.width(), clip.height()].map(f64::from);
                let centre = Vec2::new(left + across / 2.0, bottom - up / 2.0);
                let transform =
                    Affine::from_scale(Vec2::new(2.0 / across, -2.0 / up)) * Affine::from_translation(-centre);
                let viewport = Rect::new(left, f64::from(height) - bottom, across, up);
                list.passes.push(Pass {
                    bit,
                    viewport,
                    transform: transform.as_affine2(),
                    only: Some(quads),
                    ..Pass::default()
                });
            }
        }
        list.changed.retain(|range| range.start < first);
        list.changed.push(first..list.quads.len() as u32);
    }
}

struct Device {
    renderer: Box<dyn Renderer>,
    picture: Rc<RefCell<Picture>>,
}

/// A renderer that draws an [`Inspector`](crate::Inspector) over each frame. Its clones are the same device, so it can
/// outlive one game and serve the next.
#[derive(Clone)]
pub struct SharedRenderer(Rc<RefCell<Device>>);

impl SharedRenderer {
    pub(crate) fn new(renderer: Box<dyn Renderer>, picture: Rc<RefCell<Picture>>) -> Self {
        Self(Rc::new(RefCell::new(Device { renderer, picture })))
    }
}

impl Renderer for SharedRenderer {
    fn render_type(&self) -> RenderType {
        self.0.borrow().renderer.render_type()
    }

    fn draw(&mut self, list: &DrawList) -> Result<DrawStats> {
        let Device { renderer, picture } = &mut *self.0.borrow_mut();
        let picture = picture.borrow();
        if picture.parts.is_empty() || list.size.contains(&0) {
            return renderer.draw(list);
        }
        let mut covered = list.clone();
        picture.add_to(&mut covered);
        let (stats, own_calls) = (renderer.draw(&covered)?, covered.passes.len() - list.passes.len());
        Ok(DrawStats { draw_calls: stats.draw_calls.saturating_sub(own_calls as u32), ..stats })
    }

    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        self.0.borrow_mut().renderer.read_pixels(origin, size)
    }

    fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image> {
        self.0.borrow_mut().renderer.read_texture(texture)
    }
}
