//! Fonts.

use std::sync::Arc;

use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetEntry, AssetFile, AssetType};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::math::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::lines::{Glyph, Metrics};
use crate::SpriteFrame;

/// What every kind of font extends.
#[derive(Clone, Debug, Default)]
pub struct Font;

impl AssetType for Font {
    const CLASS: &'static str = "cc.Font";
}

/// A TrueType font, which the host draws.
#[derive(Clone, Debug, Default)]
pub struct TtfFont {
    /// The bytes of its file.
    pub file: Option<Arc<[u8]>>,
}

impl AssetType for TtfFont {
    const CLASS: &'static str = "cc.TTFFont";
}

fn read_ttf(game: &mut Game, font: &Asset<TtfFont>, _: &AssetEntry, file: AssetFile) -> Result<(), String> {
    if let Some((fonts, bytes)) = game.platform.fonts.as_mut().zip(file.bytes.as_ref()) {
        fonts.open("", Some(bytes), false, false)?;
    }
    font.get_mut().file = file.bytes;
    Ok(())
}

/// A font whose letters are pictures in one image.
#[derive(Clone, Debug, Default)]
pub struct BitmapFont {
    /// The image.
    pub frame: Option<Asset<SpriteFrame>>,
    /// The font size at which a pixel of the image is one unit.
    pub size: f64,
    /// The distance between lines that the font was made for.
    pub line_height: f64,
    /// The letters.
    pub glyphs: FxHashMap<char, Glyph>,
    /// What is added to the gap between pairs of letters.
    pub kerning: FxHashMap<(char, char), f64>,
}

impl AssetType for BitmapFont {
    const CLASS: &'static str = "cc.BitmapFont";
}

impl Metrics for BitmapFont {
    fn glyph(&self, letter: char) -> Option<Glyph> {
        self.glyphs.get(&letter).copied()
    }

    fn kerning(&self, first: char, second: char) -> f64 {
        self.kerning.get(&(first, second)).copied().unwrap_or(0.0)
    }
}

/// The rows of one of a record's tables of numbers.
fn rows<'a, const WIDTH: usize>(file: &'a AssetFile, key: &str) -> impl Iterator<Item = [f64; WIDTH]> + use<'a, WIDTH> {
    let rows = file.records.first().and_then(|record| record[key].as_array()).into_iter().flatten();
    rows.map(|row| std::array::from_fn(|column| row[column].as_f64().unwrap_or_default()))
}

fn read(_: &mut Game, font: &Asset<BitmapFont>, _: &AssetEntry, file: AssetFile) -> Result<(), String> {
    let mut font = font.get_mut();
    // BMFont writes the size as negative when it stands for the height of a letter rather than of a cell.
    font.size = font.size.abs();
    if font.size == 0.0 {
        return Err("its font size is 0".into());
    }
    let letter = |code: f64| char::from_u32(code as i64 as u32);
    let glyphs = rows(&file, "glyphs").filter_map(|[code, x, y, width, height, right, down, advance]| {
        Some((letter(code)?, Glyph { rect: Rect::new(x, y, width, height), offset: Vec2::new(right, down), advance }))
    });
    font.glyphs = glyphs.collect();
    let pair = |[first, second, amount]: [f64; 3]| Some(((letter(first)?, letter(second)?), amount));
    font.kerning = rows(&file, "kerning").filter_map(pair).collect();
    Ok(())
}

pub(super) fn install(game: &mut Game) {
    game.declare(ClassBuilder::<Font>::asset());
    game.declare(ClassBuilder::<TtfFont>::asset().extends(Font::CLASS).on_load(read_ttf));
    let class = ClassBuilder::<BitmapFont>::asset()
        .extends(Font::CLASS)
        .field("spriteFrame", |font| &mut font.frame)
        .field("fontSize", |font| &mut font.size)
        .field("lineHeight", |font| &mut font.line_height)
        .on_load(read);
    game.declare(class);
    game.declare_subclass("cc.LabelAtlas", BitmapFont::CLASS);
}
