//! Measuring and painting text in the host's fonts. The host is asked about each grapheme and pair only once.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use nucifera_scene::Game;
use nucifera_scene::asset::{AnyAsset, Image};
use nucifera_scene::draw::{Painting, Quad};
use nucifera_scene::math::{Color, Rect, Vec2};
use nucifera_scene::platform::{FaceId, Fonts, Raster};
use rustc_hash::FxHashMap;

use super::TtfFont;
use super::atlas::{Atlas, Picture};
use super::wrap::{Cluster, Pen};

/// The first code of the graphemes that have several letters.
const COMPOUND: u32 = char::MAX as u32 + 1;
/// A code that no grapheme has.
const NO_CODE: u32 = 0xFF_FFFF;
/// Larger letters are drawn at this size in pixels, and stretched.
const LARGEST: f64 = 256.0;
/// The most pixels of outline and of blur that a picture has.
const MOST_OUTLINE: f64 = 63.0;
const MOST_BLUR: f64 = 63.0;

struct Face {
    families: Rc<str>,
    file: Option<Arc<[u8]>>,
    style: [bool; 2],
    id: FaceId,
}

/// One layer of a text: its letters, their outline or their shadow.
#[derive(Clone, Copy, Default)]
pub(super) struct Ink {
    /// Without one, it is the node's.
    pub color: Option<Color>,
    pub outline: f64,
    pub blur: f64,
    pub offset: Vec2,
    pub is_silhouette: bool,
}

/// Graphemes of one face and size, on one line.
#[derive(Clone)]
pub(super) struct Run {
    pub face: FaceId,
    pub pen: Pen,
    pub clusters: Range<usize>,
    /// The left end of its baseline.
    pub start: Vec2,
    /// The thickness of its underline, or 0.
    pub underline: f64,
}

#[derive(Default)]
pub(super) struct Typesetter {
    /// What has been measured since the typesetter was lent.
    pub clusters: Vec<Cluster>,
    pub lines: Vec<Range<usize>>,
    /// What is painted is cropped to this.
    pub crop: Option<Rect>,
    host: Option<Box<dyn Fonts>>,
    faces: Vec<Face>,
    compounds: Vec<String>,
    /// Of graphemes, and the kerning of pairs.
    widths: FxHashMap<u64, f64>,
    atlas: Atlas,
    is_dense: bool,
    has_joined_script: bool,
    failure: Option<String>,
}

fn key(face: FaceId, code: u32, rest: u32) -> u64 {
    u64::from(face.0) << 48 | u64::from(code) << 24 | u64::from(rest)
}

impl Typesetter {
    pub fn lend<R>(game: &mut Game, work: impl FnOnce(&Game, &mut Self) -> R) -> R {
        let mut setter = game.service::<Option<Box<Self>>>().take().unwrap_or_default();
        (setter.host, setter.crop) = (game.platform.fonts.take(), None);
        setter.is_dense = game.view().scale().max_element() > 1.25;
        setter.clusters.clear();
        let result = work(game, &mut setter);
        setter.give_back(game);
        result
    }

    fn give_back(mut self: Box<Self>, game: &mut Game) {
        game.platform.fonts = self.host.take();
        if let Some(failure) = self.failure.take() {
            game.warn_once(&failure);
        }
        if std::mem::take(&mut self.has_joined_script) {
            game.unsupported("the order and joining of Arabic and Hebrew letters");
        }
        *game.service() = Some(self);
    }

    pub fn face(&mut self, families: &Rc<str>, font: Option<&AnyAsset>, style: [bool; 2]) -> Option<FaceId> {
        let file = font.and_then(AnyAsset::downcast::<TtfFont>).and_then(|font| font.get().file.clone());
        let address = |file: &Option<Arc<[u8]>>| file.as_ref().map(|file| file.as_ptr());
        let is_it =
            |face: &&Face| face.style == style && address(&face.file) == address(&file) && face.families == *families;
        if let Some(face) = self.faces.iter().find(is_it) {
            return Some(face.id);
        }
        let names = if families.is_empty() { "Arial" } else { families };
        let opened = match &mut self.host {
            Some(host) => host.open(names, file.as_ref(), style[0], style[1]),
            None => Err("the platform has no fonts".into()),
        };
        let id = opened.map_err(|cause| self.failure = Some(format!("text cannot be drawn: {cause}"))).ok()?;
        self.faces.push(Face { families: families.clone(), file, style, id });
        Some(id)
    }

    fn spell(&self, code: u32) -> String {
        char::from_u32(code).map_or_else(|| self.compounds[(code - COMPOUND) as usize].clone(), String::from)
    }

    /// The advance of a grapheme, or with a second the kerning between them.
    fn width(&mut self, face: FaceId, first: u32, second: u32) -> f64 {
        if let Some(&known) = self.widths.get(&key(face, first, second)) {
            return known;
        }
        let (mut text, mut apart) = (self.spell(first), 0.0);
        if second != NO_CODE {
            text += &self.spell(second);
            apart = self.width(face, first, NO_CODE) + self.width(face, second, NO_CODE);
        }
        let width = self.host.as_mut().map_or(0.0, |host| host.measure(face, &text) - apart);
        self.widths.insert(key(face, first, second), width);
        width
    }

    /// Adds a text's graphemes to [`clusters`](Self::clusters), and says where they are.
    pub fn measure(&mut self, face: FaceId, text: &str, kerns: bool) -> Range<usize> {
        let (start, mut at, mut previous) = (self.clusters.len(), 0, NO_CODE);
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let is_simple = |letter: char| letter < '\u{300}' || matches!(letter, '\u{4E00}'..='\u{9FFF}');
            let length = match &self.host {
                Some(host) if !rest.chars().take(2).all(is_simple) => host.grapheme_length(rest).max(first.len_utf8()),
                _ => first.len_utf8(),
            };
            let first = if first.is_ascii_control() && first != '\n' { ' ' } else { first };
            let mut code = u32::from(first);
            if length > first.len_utf8() {
                let known = self.compounds.iter().position(|known| *known == rest[..length]);
                code = COMPOUND + known.unwrap_or(self.compounds.len()) as u32;
                self.compounds.extend(known.is_none().then(|| rest[..length].into()));
            }
            self.has_joined_script |= matches!(first, '\u{5D0}'..='\u{6FF}');
            // Only alphabets are kerned, and ideographs have too many pairs to keep.
            let is_kerned = kerns && (0x20..0x2100).contains(&code);
            let kerning = if is_kerned && previous != NO_CODE { self.width(face, previous, code) } else { 0.0 };
            let advance = if first == '\n' { 0.0 } else { self.width(face, code, NO_CODE) };
            self.clusters.push(Cluster { code, first, at, advance, kerning });
            (at, previous) = (at + length, if is_kerned { code } else { NO_CODE });
        }
        start..self.clusters.len()
    }

    /// Paints a picture in an area that is given from its bottom left.
    fn put(crop: Option<Rect>, painting: &mut Painting, picture: &Picture, mut area: Rect, color: Option<Color>) {
        let mut part = picture.part;
        if let Some(crop) = crop.filter(|crop| !(crop.contains(area.min()) && crop.contains(area.max()))) {
            let (min, max) = (area.min().max(crop.min()), area.max().min(crop.max()));
            if !min.cmplt(max).all() {
                return;
            }
            let scale = part.size().to_vec2() / area.size().to_vec2();
            let corner = part.min() + Vec2::new(min.x - area.x, area.max().y - max.y) * scale;
            (area, part) = (Rect::between(min, max), Rect::between(corner, corner + (max - min) * scale));
        }
        painting.switch_to(&picture.page, painting.blend);
        painting.add(area, part, false);
        let color = if picture.has_colors { Some(Color::WHITE) } else { color };
        if let Some((quad, color)) = painting.quads.last_mut().zip(color) {
            (quad.color, quad.slot) = (color, Quad::OWN_COLOR);
        }
    }

    /// Paints a rectangle of flat colour, which batches with the letters.
    pub fn fill(&mut self, painting: &mut Painting, area: Rect, color: Option<Color>) -> Option<()> {
        if !self.atlas.pictures.contains_key(&u64::MAX) {
            let mut white =
                self.atlas.add(&Raster { image: Image::new(3, 3, vec![255; 36]).ok()?, corner: [0; 2] }, 0, true)?;
            let middle = white.part.min().midpoint(white.part.max());
            white.part = Rect::between(middle, middle);
            self.atlas.pictures.insert(u64::MAX, Some(white));
        }
        Self::put(self.crop, painting, self.atlas.pictures.get(&u64::MAX)?.as_ref()?, area, color);
        Some(())
    }

    pub fn paint(&mut self, painting: &mut Painting, run: &Run, ink: Ink) {
        let (face, size, start) = (run.face, run.pen.size, run.start + ink.offset);
        // At twice the size, letters stay sharp between pixels and on dense screens.
        let pixels = (size * if self.is_dense || size <= 48.0 { 2.0 } else { 1.0 }).round().clamp(1.0, LARGEST);
        let unit = size / pixels;
        let half_outline = ((ink.outline / unit).min(MOST_OUTLINE) * 2.0).round() as u32;
        let blur = (ink.blur / unit).min(MOST_BLUR).round() as u32;
        let look = (pixels as u32) << 14 | half_outline << 7 | blur << 1 | u32::from(ink.is_silhouette);
        let clusters = std::mem::take(&mut self.clusters);
        let line = &clusters[run.clusters.clone()];
        for (cluster, (left, _)) in line.iter().zip(run.pen.spans(line)).filter(|(cluster, _)| cluster.first != ' ') {
            let x = start.x + left;
            let key = key(face, cluster.code, look);
            let picture = match self.atlas.pictures.get(&key) {
                Some(picture) => picture,
                None => {
                    let (text, outline) = (self.spell(cluster.code), f64::from(half_outline) / 2.0);
                    let raster = self.host.as_mut().and_then(|host| host.draw(face, &text, pixels, outline));
                    let picture = raster.and_then(|raster| self.atlas.add(&raster, blur, ink.is_silhouette));
                    self.atlas.pictures.entry(key).or_insert(picture)
                }
            };
            if let Some(picture @ Picture { area, .. }) = picture {
                let (x, y) = (x + area.x * unit, start.y - area.max().y * unit);
                Self::put(
                    self.crop,
                    painting,
                    picture,
                    Rect::new(x, y, area.width * unit, area.height * unit),
                    ink.color,
                );
            }
        }
        if run.underline > 0.0 && !line.is_empty() {
            let top_left = start - Vec2::Y * size / 8.0;
            let [min, max] =
                [Vec2::new(0.0, -run.underline) - ink.outline, Vec2::X * run.pen.width(line) + ink.outline];
            self.fill(painting, Rect::between(top_left + min, top_left + max), ink.color);
        }
        self.clusters = clusters;
    }
}
