//! Shaping and rasterising a little text in one font.

use image::imageops::{FilterType, resize};
use nucifera_scene::asset::Image;
use nucifera_scene::platform::Raster;
use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder};
use rustybuzz::{GlyphBuffer, UnicodeBuffer};
use tiny_skia::{FillRule, LineJoin, Mask, PathBuilder, Stroke, Transform};

/// How far a made-up italic leans, and by what share of the font size a made-up bold grows on each side.
const SLANT: f32 = 0.25;
const BOLD_GROWTH: f32 = 1.0 / 64.0;
/// A picture with a longer side comes from a damaged font.
const MAX_SIDE: u32 = 2048;

/// The styles that a font lacks, and that are made up from its shapes.
#[derive(Clone, Copy)]
pub struct Synthesis {
    pub bold: bool,
    pub italic: bool,
}

fn shape(font: Face, text: &str) -> GlyphBuffer {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    rustybuzz::shape(&rustybuzz::Face::from_face(font), &[], buffer)
}

/// At a font size of 1.
pub fn advance(font: Face, text: &str) -> f64 {
    let units = f64::from(font.units_per_em());
    shape(font, text).glyph_positions().iter().map(|place| f64::from(place.x_advance)).sum::<f64>() / units
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// A colour emoji, which its font keeps as a PNG.
fn picture(font: &Face, glyph: GlyphId, size: f32) -> Option<Raster> {
    let stored = font.glyph_raster_image(glyph, size as u16)?;
    let image = image::load_from_memory(stored.data).ok()?.into_rgba8();
    let scaled = |length: f32| (length * size / f32::from(stored.pixels_per_em.max(1))).round();
    let [width, height] = [image.width(), image.height()].map(|side| (scaled(side as f32) as u32).clamp(1, MAX_SIDE));
    let corner = [scaled(stored.x.into()) as i32, -(scaled(stored.y.into()) as i32) - height as i32];
    let pixels = resize(&image, width, height, FilterType::Triangle).into_raw();
    Some(Raster { image: Image::new(width, height, pixels).ok()?, corner })
}

pub fn draw(font: Face, text: &str, size: f32, outline: f32, synthesis: Synthesis) -> Option<Raster> {
    let (shaped, scale) = (shape(font.clone(), text), size / f32::from(font.units_per_em()));
    let lean = if synthesis.italic { SLANT * scale } else { 0.0 };
    let (mut whole, mut pen) = (PathBuilder::new(), 0);
    for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let (glyph, mut shape) = (GlyphId(info.glyph_id as u16), Outline(PathBuilder::new()));
        if let Some(picture) = picture(&font, glyph, size) {
            return Some(picture);
        }
        font.outline_glyph(glyph, &mut shape);
        let to_pixels = Transform::from_row(scale, 0.0, lean, -scale, 0.0, 0.0);
        let to_pixels = to_pixels.pre_translate((pen + place.x_offset) as f32, place.y_offset as f32);
        if let Some(path) = shape.0.finish().and_then(|path| path.transform(to_pixels)) {
            whole.push_path(&path);
        }
        pen += place.x_advance;
    }
    let (path, growth) = (whole.finish()?, outline + if synthesis.bold { size * BOLD_GROWTH } else { 0.0 });
    let area = path.bounds().outset(growth, growth)?.round_out()?;
    if area.width().max(area.height()) > MAX_SIDE {
        return None;
    }
    let mut mask = Mask::new(area.width(), area.height())?;
    let stroke = Stroke { width: growth * 2.0, line_join: LineJoin::Round, ..Stroke::default() };
    let edge = if growth > 0.0 { path.stroke(&stroke, 1.0) } else { None };
    for shape in edge.iter().chain([&path]) {
        mask.fill_path(shape, FillRule::Winding, true, Transform::from_translate(-area.x() as f32, -area.y() as f32));
    }
    let pixels = mask.data().iter().flat_map(|&alpha| [u8::MAX, u8::MAX, u8::MAX, alpha]).collect();
    Some(Raster { image: Image::new(area.width(), area.height(), pixels).ok()?, corner: [area.x(), area.y()] })
}
