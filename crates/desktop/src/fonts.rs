//! The machine's fonts, and a game's own.

use std::cell::LazyCell;
use std::sync::Arc;

use fontdb::{Database, Family, ID, Query, Source, Style, Weight};
use nucifera_scene::platform::{FaceId, Fonts, Raster};
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser;
use unicode_segmentation::UnicodeSegmentation;

use crate::glyphs::{self, Synthesis};

/// Families that stand in for one another. The fonts of a row have the same widths.
const ALIKE: [&[&str]; 3] = [
    &["Arial", "Helvetica", "Liberation Sans", "Arimo", "sans-serif", "system-ui"],
    &["Times New Roman", "Times", "Liberation Serif", "Tinos", "serif"],
    &["Courier New", "Courier", "Liberation Mono", "Cousine", "monospace"],
];
/// Tried in order for what a face lacks, before every other font.
const FALLBACKS: [&str; 12] = [
    "Arial",
    "PingFang SC",
    "Microsoft YaHei",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "Apple Color Emoji",
    "Noto Color Emoji",
    "Segoe UI Emoji",
    "DejaVu Sans",
    "Droid Sans Fallback",
    "Ubuntu",
];

#[derive(Clone)]
struct Font {
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
}

impl Font {
    fn parse(&self) -> Option<ttf_parser::Face<'_>> {
        ttf_parser::Face::parse((*self.bytes).as_ref(), self.index).ok()
    }
}

struct Face {
    font: Font,
    bold: bool,
    italic: bool,
}

/// Text in the machine's fonts. They are looked for only when a text first needs one.
pub struct SystemFonts {
    installed: LazyCell<Database>,
    loaded: FxHashMap<ID, Font>,
    faces: Vec<Face>,
    /// By letter and boldness.
    fallbacks: FxHashMap<(char, bool), Option<Font>>,
}

impl Default for SystemFonts {
    fn default() -> Self {
        Self::of(|| {
            let mut installed = bundled();
            installed.load_system_fonts();
            installed
        })
    }
}

fn bundled() -> Database {
    let mut fonts = Database::new();
    for bytes in [epaint_default_fonts::UBUNTU_LIGHT, epaint_default_fonts::NOTO_EMOJI_REGULAR] {
        fonts.load_font_source(Source::Binary(Arc::new(bytes)));
    }
    fonts
}

impl SystemFonts {
    /// Only the fonts that come with the engine, so that text is the same on every machine.
    pub fn bundled() -> Self {
        Self::of(bundled)
    }

    fn of(find: fn() -> Database) -> Self {
        Self { installed: LazyCell::new(find), loaded: <_>::default(), faces: Vec::new(), fallbacks: <_>::default() }
    }

    fn find(&self, name: &str, bold: bool, italic: bool) -> Option<ID> {
        let alike = ALIKE.into_iter().find(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        [name].iter().chain(alike.unwrap_or_default()).find_map(|name| {
            let mut families = self.installed.faces().flat_map(|face| &face.families);
            let (name, _) = families.find(|(family, _)| family.eq_ignore_ascii_case(name))?;
            self.installed.query(&Query {
                families: &[Family::Name(name)],
                weight: if bold { Weight::BOLD } else { Weight::NORMAL },
                style: if italic { Style::Italic } else { Style::Normal },
                ..Query::default()
            })
        })
    }

    fn load(&mut self, id: ID) -> Option<Font> {
        if !self.loaded.contains_key(&id) {
            let copy = |bytes: &[u8], index| Font { bytes: Arc::new(bytes.to_vec()), index };
            self.loaded.insert(id, self.installed.with_face_data(id, copy)?);
        }
        self.loaded.get(&id).cloned()
    }

    fn fallback(&mut self, letter: char, bold: bool) -> Option<Font> {
        if let Some(known) = self.fallbacks.get(&(letter, bold)) {
            return known.clone();
        }
        let covers = |bytes: &[u8], index| ttf_parser::Face::parse(bytes, index).ok()?.glyph_index(letter);
        let preferred = FALLBACKS.iter().filter_map(|name| self.find(name, bold, false));
        let mut all = preferred.chain(self.installed.faces().map(|face| face.id));
        let id = all.find(|&id| self.installed.with_face_data(id, covers).flatten().is_some());
        drop(all);
        let font = id.and_then(|id| self.load(id));
        self.fallbacks.insert((letter, bold), font.clone());
        font
    }

    /// The font that draws a grapheme.
    fn font_for(&mut self, face: FaceId, grapheme: &str) -> Option<Font> {
        let Face { font, bold, .. } = self.faces.get(face.0 as usize)?;
        let (font, bold, letter) = (font.clone(), *bold, grapheme.chars().next()?);
        let is_covered = font.parse()?.glyph_index(letter).is_some();
        Some(if is_covered { font } else { self.fallback(letter, bold).unwrap_or(font) })
    }
}

impl Fonts for SystemFonts {
    fn open(&mut self, families: &str, file: Option<&Arc<[u8]>>, bold: bool, italic: bool) -> Result<FaceId, String> {
        let font = match file {
            Some(file) => {
                ttf_parser::Face::parse(file, 0).map_err(|cause| format!("it is not a TrueType font: {cause}"))?;
                Font { bytes: Arc::new(file.clone()), index: 0 }
            }
            None => {
                // A browser's own default is a serif face.
                let names = families.split(',').map(|name| name.trim().trim_matches(['"', '\'']));
                let id = names.chain(["serif"]).chain(FALLBACKS).find_map(|name| self.find(name, bold, italic));
                id.and_then(|id| self.load(id)).ok_or_else(|| format!("the font for \"{families}\" cannot be read"))?
            }
        };
        self.faces.push(Face { font, bold, italic });
        Ok(FaceId(self.faces.len() as u32 - 1))
    }

    fn grapheme_length(&self, text: &str) -> usize {
        text.graphemes(true).next().map_or(0, str::len)
    }

    fn measure(&mut self, face: FaceId, text: &str) -> f64 {
        let parts: Vec<_> = text.graphemes(true).filter_map(|part| Some((self.font_for(face, part)?, part))).collect();
        let runs = parts.chunk_by(|(a, _), (b, _)| Arc::ptr_eq(&a.bytes, &b.bytes));
        let width = |run: &[(Font, &str)]| {
            Some(glyphs::advance(run[0].0.parse()?, &run.iter().map(|(_, part)| *part).collect::<String>()))
        };
        runs.filter_map(width).sum()
    }

    fn draw(&mut self, face: FaceId, grapheme: &str, size: f64, outline: f64) -> Option<Raster> {
        let font = self.font_for(face, grapheme)?;
        let (font, wanted) = (font.parse()?, &self.faces[face.0 as usize]);
        let synthesis = Synthesis {
            bold: wanted.bold && font.weight().to_number() < Weight::SEMIBOLD.0,
            italic: wanted.italic && !font.is_italic(),
        };
        glyphs::draw(font, grapheme, size as f32, outline as f32, synthesis)
    }
}
