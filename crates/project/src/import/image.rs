//! Textures, sprite frames and sprite atlases.

use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use serde_json::{Map, Value, json};

use super::{Input, record, record_with_bytes, reference};
use crate::meta::{Meta, stable_uuid};
use crate::scan::SourceFile;

// The values of `cc.Texture2D.Filter` and `cc.Texture2D.WrapMode`, which are OpenGL's.
const NEAREST: u32 = 9728;
const LINEAR: u32 = 9729;
const REPEAT: u32 = 10497;
const CLAMP_TO_EDGE: u32 = 33071;
const MIRRORED_REPEAT: u32 = 33648;

/// A sprite frame inside a file.
pub struct FrameEntry<'a> {
    pub uuid: String,
    pub name: &'a str,
    /// The index of its sub-meta. The frame of an image with no meta has none.
    pub sub: Option<usize>,
}

/// Where a sprite frame is in its texture.
#[derive(Default)]
pub struct Frame {
    pub rect: [f64; 4],
    pub offset: [f64; 2],
    pub original_size: [f64; 2],
    pub rotated: bool,
    /// Left, top, right and bottom.
    pub insets: [f64; 4],
}

impl Frame {
    pub fn record(&self, texture: Option<&str>) -> Value {
        let [x, y, width, height] = self.rect;
        let [left, top, right, bottom] = self.insets;
        json!({
            "__type__": "cc.SpriteFrame",
            "texture": texture.map(reference),
            "rect": { "__type__": "cc.Rect", "x": x, "y": y, "width": width, "height": height },
            "offset": { "__type__": "cc.Vec2", "x": self.offset[0], "y": self.offset[1] },
            "originalSize": { "__type__": "cc.Size", "width": self.original_size[0], "height": self.original_size[1] },
            "rotated": self.rotated,
            "insetLeft": left,
            "insetTop": top,
            "insetRight": right,
            "insetBottom": bottom,
        })
    }
}

fn saved_frames<'a>(file: &'a SourceFile, name: fn(&str) -> &str) -> Vec<FrameEntry<'a>> {
    let frame = |(index, (key, meta)): (usize, &'a (String, Meta))| FrameEntry {
        uuid: meta.uuid.clone(),
        name: name(key),
        sub: Some(index),
    };
    file.meta.subs.iter().enumerate().map(frame).collect()
}

pub fn frames_of_image(image: &SourceFile) -> Vec<FrameEntry<'_>> {
    if image.meta.is_absent() {
        let uuid = stable_uuid(format!("{}/{}", image.path, image.name)).to_string();
        vec![FrameEntry { uuid, name: &image.name, sub: None }]
    } else if image.meta.text("type") == Some("raw") {
        Vec::new()
    } else {
        saved_frames(image, |key| key)
    }
}

pub fn frames_of_atlas(atlas: &SourceFile) -> Vec<FrameEntry<'_>> {
    if atlas.meta.has("isClassic") {
        return saved_frames(atlas, |key| key);
    }
    saved_frames(atlas, |key| key.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(key, |(stem, _)| stem))
}

/// An image's width and height, from its header.
pub fn size_of(image: &SourceFile) -> Result<[f64; 2]> {
    let size = imagesize::blob_size(&image.bytes()?)
        .map_err(|_| image.error("it is not a PNG, JPEG, WebP or BMP image, or it is cut off"))?;
    Ok([size.width as f64, size.height as f64])
}

/// Encodes rows of red, green, blue and alpha.
pub fn png([width, height]: [u32; 2], pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(bytes)
}

pub fn texture_record(meta: &Meta) -> Value {
    let filter = if meta.text("filterMode") == Some("point") { NEAREST } else { LINEAR };
    let wrap = match meta.text("wrapMode") {
        Some("repeat") => REPEAT,
        Some(mode) if mode.starts_with("mirror") => MIRRORED_REPEAT,
        _ => CLAMP_TO_EDGE,
    };
    json!({
        "__type__": "cc.Texture2D",
        "minFilter": filter,
        "magFilter": filter,
        "wrapS": wrap,
        "wrapT": wrap,
        "premultiplyAlpha": meta.flag("premultiplyAlpha", false),
        "genMipmaps": meta.flag("genMipmaps", false),
        "packable": meta.flag("packable", true),
    })
}

pub fn texture(input: &Input) -> Result<AssetFile> {
    Ok(record_with_bytes(texture_record(&input.file.meta), input.file.bytes()?))
}

pub fn sprite_frame(&Input { file, sub, .. }: &Input) -> Result<AssetFile> {
    let whole = |size @ [width, height]: [f64; 2], insets| {
        let frame = Frame { rect: [0.0, 0.0, width, height], original_size: size, insets, ..Frame::default() };
        record(frame.record(Some(&file.meta.uuid)))
    };
    let Some(sub) = sub else { return Ok(whole(size_of(file)?, [0.0; 4])) };
    let meta = &file.meta.subs[sub].1;
    let number = |key| meta.number(key).unwrap_or(0.0);
    let frame = Frame {
        rect: ["trimX", "trimY", "width", "height"].map(number),
        offset: ["offsetX", "offsetY"].map(number),
        original_size: ["rawWidth", "rawHeight"].map(number),
        rotated: meta.flag("rotated", false),
        insets: ["borderLeft", "borderTop", "borderRight", "borderBottom"].map(number),
    };
    // The editor would have trimmed an image anew that has been resized since its meta was written.
    let size = (file.extension != "plist").then(|| size_of(file).ok()).flatten();
    if let Some(size) = size.filter(|&size| size != frame.original_size || meta.text("trimType") == Some("none")) {
        return Ok(whole(size, frame.insets));
    }
    let texture = match file.extension.as_str() {
        "plist" => meta.text("rawTextureUuid").or(file.meta.text("rawTextureUuid")),
        _ => Some(file.meta.uuid.as_str()),
    };
    let mut fields = frame.record(texture);
    if let Some(polygon) = meta.get("vertices") {
        fields["vertices"] = polygon.clone();
    }
    Ok(record(fields))
}

pub fn sprite_atlas(input: &Input) -> Result<AssetFile> {
    let frames: Map<_, _> =
        frames_of_atlas(input.file).into_iter().map(|frame| (frame.name.into(), reference(&frame.uuid))).collect();
    Ok(record(json!({ "frames": frames })))
}
