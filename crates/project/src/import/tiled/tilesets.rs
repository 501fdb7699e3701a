//! Tilesets, whether in a map or in files of their own.

use std::cmp::Ordering;

use nucifera_scene::Result;
use roxmltree::Node;
use serde_json::{Value, json};

use super::{number, point, properties, texture};
use crate::import::{Input, xml};

/// What the tilesets of a map hold. Tiles are known by their ids in the map, and come in that order.
#[derive(Default)]
pub struct Tilesets {
    /// Images that are cut into tiles. Each image of a collection is a sheet of one tile, and has no tile size.
    pub sheets: Vec<Value>,
    /// Each is a tile's id and its frames, which are ids and seconds.
    pub animations: Vec<Value>,
    /// Each is a tile's id and its properties.
    pub tile_properties: Vec<Value>,
}

impl Tilesets {
    pub fn of(input: &Input, map: Node) -> Result<Self> {
        let mut all = Self::default();
        for tileset in xml::children(map, "tileset") {
            let first = number(tileset, "firstgid");
            let Some(source) = tileset.attribute("source") else {
                all.add(input, tileset, first)?;
                continue;
            };
            let missing = || xml::error(input.file, tileset, format!("its tileset `{source}` is not in the project"));
            let file = input.file_beside(source).ok_or_else(missing)?;
            let text = file.text()?;
            all.add(&Input { file, ..*input }, xml::parse(file, text.trim_start())?.root_element(), first)?;
        }
        let order = |a: &Value, b: &Value| a.as_f64().partial_cmp(&b.as_f64()).unwrap_or(Ordering::Equal);
        all.sheets.sort_by(|a, b| order(&a["firstGid"], &b["firstGid"]));
        all.animations.sort_by(|a, b| order(&a[0], &b[0]));
        Ok(all)
    }

    fn add(&mut self, input: &Input, tileset: Node, first: f64) -> Result<()> {
        let sheet = |image, first: f64, tile_size: Value| -> Result<Value> {
            Ok(json!({
                "name": tileset.attribute("name").unwrap_or_default(),
                "firstGid": first,
                "texture": texture(input, image)?,
                "tileSize": tile_size,
                "spacing": number(tileset, "spacing"),
                "margin": number(tileset, "margin"),
                "offset": xml::child(tileset, "tileoffset").map(|offset| point(offset, "x", "y")),
            }))
        };
        if let Some(image) = xml::child(tileset, "image") {
            self.sheets.push(sheet(image, first, point(tileset, "tilewidth", "tileheight"))?);
        }
        for tile in xml::children(tileset, "tile") {
            let id = first + number(tile, "id");
            if let Some(image) = xml::child(tile, "image") {
                self.sheets.push(sheet(image, id, Value::Null)?);
            }
            if let Some(animation) = xml::child(tile, "animation") {
                let frame = |frame| [first + number(frame, "tileid"), number(frame, "duration") / 1000.0];
                self.animations.push(json!([id, xml::children(animation, "frame").map(frame).collect::<Vec<_>>()]));
            }
            self.tile_properties.push(json!([id, properties(tile)]));
        }
        Ok(())
    }
}
