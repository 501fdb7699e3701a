//! Tiled's maps (TMX) and tilesets (TSX). A map becomes one record, and the tile ids of its layers in turn as bytes.

mod objects;
mod tilesets;

use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use roxmltree::Node;
use serde_json::{Map, Value, json};

use self::tilesets::Tilesets;
use super::{Input, TEXTURE, importer_of, record_with_bytes, reference, xml};

/// The most cells in all the layers of a map.
const MOST_CELLS: f64 = 16_777_216.0;

fn number_or(element: Node, name: &str, default: f64) -> f64 {
    let number = element.attribute(name).and_then(|text| text.trim().parse::<f64>().ok());
    number.filter(|number| number.is_finite()).unwrap_or(default)
}

fn number(element: Node, name: &str) -> f64 {
    number_or(element, name, 0.0)
}

fn point(element: Node, x: &str, y: &str) -> Value {
    json!({ "__type__": "cc.Vec2", "x": number(element, x), "y": number(element, y) })
}

/// The place of an attribute's value among its choices. The first is the default.
fn choice(element: Node, name: &str, choices: &[&str]) -> usize {
    choices.iter().position(|&choice| element.attribute(name) == Some(choice)).unwrap_or(0)
}

/// Reads `#AARRGGBB` or `#RRGGBB`.
fn color(text: &str) -> Value {
    let digits = text.trim_start_matches('#');
    let [a, r, g, b] = u32::from_str_radix(digits, 16).unwrap_or(0).to_be_bytes();
    json!({ "__type__": "cc.Color", "r": r, "g": g, "b": b, "a": if digits.len() == 8 { a } else { 255 } })
}

/// An element's custom properties. As in Cocos, those of the elements inside it count too.
fn properties(element: Node) -> Map<String, Value> {
    let mut all = Map::new();
    for property in element.descendants().filter(|node| node.has_tag_name("property")) {
        let text = property.attribute("value").or(property.text()).unwrap_or_default();
        all.entry(property.attribute("name").unwrap_or_default()).or_insert(match property.attribute("type") {
            Some("int" | "float") => number(property, "value").into(),
            Some("bool") => (text == "true").into(),
            Some("color") => color(text),
            _ => text.into(),
        });
    }
    all
}

/// The texture that an `image` element names.
fn texture(input: &Input, image: Node) -> Result<Value> {
    let source = image.attribute("source").unwrap_or_default();
    let missing = || xml::error(input.file, image, format!("its image `{source}` is not in the project"));
    let file = input.file_beside(source).ok_or_else(missing)?;
    if importer_of(file).is_none_or(|importer| importer.class != TEXTURE.class) {
        return Err(xml::error(
            input.file,
            image,
            format!("its image `{source}` is not a PNG, JPEG, WebP or BMP file"),
        ));
    }
    Ok(reference(&file.meta.uuid))
}

/// A layer's tile ids, four bytes each with the lowest first.
fn tile_ids(layer: Node, cells: usize) -> Result<Vec<u8>, String> {
    let data = xml::child(layer, "data").ok_or("the layer has no `data`")?;
    let text = data.text().unwrap_or_default();
    let bytes_of = |ids: &mut dyn Iterator<Item = &str>| -> Result<Vec<u8>, String> {
        let ids = ids.map(|id| id.parse().map(u32::to_le_bytes).map_err(|_| format!("`{id}` is not a tile id")));
        Ok(ids.collect::<Result<Vec<_>, _>>()?.into_flattened())
    };
    let bytes = match data.attribute("encoding") {
        None => bytes_of(&mut xml::children(data, "tile").map(|tile| tile.attribute("gid").unwrap_or("0")))?,
        Some("csv") => bytes_of(&mut text.split(',').map(str::trim).filter(|id| !id.is_empty()))?,
        Some("base64") => xml::unpack(xml::base64(text)?, data.attribute("compression").unwrap_or_default())?,
        Some(other) => return Err(format!("the encoding `{other}` is not supported")),
    };
    let count = bytes.len() / 4;
    if bytes.len() == cells * 4 { Ok(bytes) } else { Err(format!("the layer has {count} tiles for {cells} cells")) }
}

pub fn map(input: &Input) -> Result<AssetFile> {
    let (file, text) = (input.file, input.file.text()?);
    let document = xml::parse(file, text.trim_start())?;
    let map = document.root_element();
    if ["width", "height", "tilewidth", "tileheight"].iter().any(|name| number(map, name) < 1.0) {
        return Err(xml::error(file, map, "it is not a map with a `width`, `height`, `tilewidth` and `tileheight`"));
    }
    if number(map, "infinite") != 0.0 {
        return Err(xml::error(file, map, "infinite maps are not supported"));
    }
    let cells = number(map, "width").trunc() * number(map, "height").trunc();
    if cells * xml::children(map, "layer").count().max(1) as f64 > MOST_CELLS {
        return Err(xml::error(file, map, format!("its layers have more cells than the limit of {MOST_CELLS}")));
    }
    let (mut layers, mut ids) = (Vec::new(), Vec::new());
    for element in map.children() {
        let kind = element.tag_name().name();
        let content = match kind {
            "layer" => {
                ids.extend(tile_ids(element, cells as usize).map_err(|cause| xml::error(file, element, cause))?);
                Value::Null
            }
            "objectgroup" => objects::of_group(element).into(),
            "imagelayer" => match xml::child(element, "image").filter(|image| image.attribute("source") != Some("")) {
                Some(image) => texture(input, image)?,
                None => continue,
            },
            "group" => Value::Null,
            _ => continue,
        };
        layers.push(json!({
            "kind": kind,
            "name": element.attribute("name").unwrap_or_default(),
            "visible": number_or(element, "visible", 1.0) != 0.0,
            "opacity": (number_or(element, "opacity", 1.0) * 255.0).floor(),
            "offset": point(element, "offsetx", "offsety"),
            "properties": properties(element),
            "content": content,
        }));
    }
    let Tilesets { sheets, animations, tile_properties } = Tilesets::of(input, map)?;
    let fields = json!({
        // A staggered map is a hexagonal one whose sides have no length.
        "orientation": ([0, 1, 2, 1][choice(map, "orientation", &["orthogonal", "hexagonal", "isometric", "staggered"])]),
        "size": point(map, "width", "height"),
        "tileSize": point(map, "tilewidth", "tileheight"),
        "side": if map.attribute("orientation") == Some("hexagonal") { number(map, "hexsidelength") } else { 0.0 },
        "staggersColumns": choice(map, "staggeraxis", &["y", "x"]),
        "staggersEven": choice(map, "staggerindex", &["odd", "even"]),
        "order": choice(map, "renderorder", &["right-down", "right-up", "left-down", "left-up"]),
        "properties": properties(map),
        "tilesets": sheets,
        "animations": animations,
        "tileProperties": tile_properties,
        "layers": layers,
    });
    Ok(record_with_bytes(json!({ "map": fields }), ids))
}
