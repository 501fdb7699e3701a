//! Bitmap fonts (BMFont text or XML) and label atlases.

use nucifera_scene::asset::AssetFile;
use nucifera_scene::{Error, Result};
use serde_json::json;

use super::{Input, image, record, reference};
use crate::scan::SourceFile;
use crate::text;

/// A label atlas's font size as a share of its cells' height. The engine drops the size's fraction.
const LABEL_ATLAS_FONT_SIZE: f64 = 0.88;
const MAX_LABEL_ATLAS_CELLS: f64 = 65_536.0;
const GLYPH_KEYS: [&str; 8] = ["id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance"];

/// A line of the text format, or an element of the XML one. Both are a name and then `key=value` pairs.
///
/// No XML parser is used, because font tools write `letter="""` and `letter="<"` unescaped.
struct Tag<'a> {
    name: &'a str,
    attributes: &'a str,
    line: u32,
}

impl<'a> Tag<'a> {
    fn all_in(text: &'a str) -> Vec<Self> {
        let separator = if text.trim_start().starts_with('<') { '<' } else { '\n' };
        let mut next_line = 1;
        let tag = |piece: &'a str| {
            let line = next_line;
            next_line += piece.matches('\n').count() as u32;
            let piece = piece.trim_start();
            let (name, attributes) = piece.split_at(piece.find(char::is_whitespace)?);
            Some(Self { name, attributes, line })
        };
        text.split_inclusive(separator).filter_map(tag).collect()
    }

    fn text(&self, key: &str) -> Option<&'a str> {
        let value = self.attributes.match_indices(key).find_map(|(at, _)| {
            let starts_word = self.attributes[..at].ends_with(char::is_whitespace);
            self.attributes[at + key.len()..].strip_prefix('=').filter(|_| starts_word)
        })?;
        match value.chars().next()? {
            quote @ ('"' | '\'') => value[1..].split(quote).next(),
            _ => value.split_whitespace().next(),
        }
    }

    /// The engine drops any fraction.
    fn integer(&self, key: &str, file: &SourceFile) -> Result<i32> {
        let number = self.text(key).and_then(|text| text.parse::<f64>().ok());
        let missing = || Error::line(&file.path, self.line, format!("`{}` has no number for `{key}`", self.name));
        number.map(|number| number as i32).ok_or_else(missing)
    }
}

pub fn bitmap_font(input: &Input) -> Result<AssetFile> {
    let file = input.file;
    let text = file.text()?;
    if text.starts_with("BMF") {
        return Err(file.error("binary BMFont files are not supported; export the font as text or XML"));
    }
    if let Some(conflict) = text::merge_conflict(&file.path, &text) {
        return Err(conflict);
    }
    let tags = Tag::all_in(&text);
    let first = |name| {
        let missing = || file.error(format!("it is not a BMFont file: it has no `{name}`"));
        tags.iter().find(|tag| tag.name == name).ok_or_else(missing)
    };
    let table = |name, keys: &[&str]| -> Result<Vec<Vec<i32>>> {
        let row = |tag: &Tag| keys.iter().map(|key| tag.integer(key, file)).collect();
        tags.iter().filter(|tag| tag.name == name).map(row).collect()
    };

    let line_height = first("common")?.integer("lineHeight", file)?;
    let font_size = match file.meta.number("fontSize") {
        Some(size) => size,
        None => first("info")?.integer("size", file)?.into(),
    };
    let image = match file.meta.text("textureUuid").and_then(|uuid| input.file_with_uuid(uuid)) {
        Some(image) => image,
        None => {
            let page = first("page")?;
            let name = page.text("file").unwrap_or_default();
            let missing = || Error::line(&file.path, page.line, format!("its image `{name}` is not in the project"));
            input.file_beside(name).ok_or_else(missing)?
        }
    };
    Ok(record(json!({
        "spriteFrame": reference(&frame_of(image, file)?),
        "fontSize": font_size,
        "lineHeight": line_height,
        "glyphs": table("char", &GLYPH_KEYS)?,
        "kerning": table("kerning", &["first", "second", "amount"])?,
    })))
}

pub fn label_atlas(input: &Input) -> Result<AssetFile> {
    let (file, meta) = (input.file, &input.file.meta);
    let image = meta.text("rawTextureUuid").and_then(|uuid| input.file_with_uuid(uuid));
    let image = image.ok_or_else(|| file.error("its meta names no image of the project"))?;
    let [width, height] = ["itemWidth", "itemHeight"].map(|key| meta.number(key).unwrap_or(0.0));
    let first_code = meta.text("startChar").and_then(|text| text.chars().next()).map(u32::from);
    let first_code = first_code.filter(|_| width >= 1.0 && height >= 1.0);
    let first_code = first_code.ok_or_else(|| file.error("its meta lacks `itemWidth`, `itemHeight` or `startChar`"))?;

    let [image_width, image_height] = image::size_of(image)?;
    let (columns, rows) = ((image_width / width).floor(), (image_height / height).floor());
    if columns * rows > MAX_LABEL_ATLAS_CELLS {
        return Err(file.error(format!("it has more cells than the limit of {MAX_LABEL_ATLAS_CELLS}")));
    }
    let glyph = |cell: u32| {
        let (x, y) = (f64::from(cell % columns as u32) * width, f64::from(cell / columns as u32) * height);
        json!([first_code + cell, x, y, width, height, 0, 0, width])
    };
    Ok(record(json!({
        "spriteFrame": reference(&frame_of(image, file)?),
        "fontSize": meta.number("fontSize").unwrap_or(height * LABEL_ATLAS_FONT_SIZE).floor().max(1.0),
        "lineHeight": height,
        "glyphs": (0..(columns * rows) as u32).map(glyph).collect::<Vec<_>>(),
        "kerning": [],
    })))
}

fn frame_of(image: &SourceFile, font: &SourceFile) -> Result<String> {
    let frame = image::frames_of_image(image).into_iter().next();
    frame.map(|frame| frame.uuid).ok_or_else(|| font.error(format!("its image {} has no sprite frame", image.path)))
}
