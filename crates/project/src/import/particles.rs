//! Particle plists, which become values for the properties of `cc.ParticleSystem`.

use std::io::Cursor;

use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult};

use super::{Input, image, record, record_with_bytes, reference, xml};
use crate::meta::{Meta, stable_uuid};
use crate::scan::SourceFile;

/// Properties, each with its key in a plist. The key of its variance ends with `Variance` too.
const SPREADS: [(&str, &str); 6] = [
    ("life", "particleLifespan"),
    ("angle", "angle"),
    ("startSize", "startParticleSize"),
    ("endSize", "finishParticleSize"),
    ("startSpin", "rotationStart"),
    ("endSpin", "rotationEnd"),
];
const RADIUS_SPREADS: [(&str, &str); 3] =
    [("startRadius", "maxRadius"), ("endRadius", "minRadius"), ("rotatePerS", "rotatePerSecond")];

/// The properties that a plist's numbers set. Those of the other emitter mode are left out.
pub fn settings(find: impl Fn(&str) -> Option<f64>) -> Value {
    let number = |key: &str| find(key).unwrap_or(0.0);
    let point =
        |key| json!({ "__type__": "cc.Vec2", "x": number(&format!("{key}x")), "y": number(&format!("{key}y")) });
    let color = |key| {
        let [r, g, b, a] =
            ["Red", "Green", "Blue", "Alpha"].map(|end| (number(&format!("{key}{end}")) * 255.0).floor());
        json!({ "__type__": "cc.Color", "r": r, "g": g, "b": b, "a": a })
    };
    let (total, is_radial) = (number("maxParticles").trunc(), number("emitterType") == 1.0);
    let rate = find("emissionRate").filter(|&rate| rate != 0.0);
    let mut settings = json!({
        "totalParticles": total,
        "duration": number("duration"),
        "emissionRate": rate.unwrap_or((total / number("particleLifespan")).min(f64::MAX)),
        "srcBlendFactor": find("blendFuncSource").unwrap_or(770.0),
        "dstBlendFactor": find("blendFuncDestination").unwrap_or(771.0),
        "startColor": color("startColor"),
        "startColorVar": color("startColorVariance"),
        "endColor": color("finishColor"),
        "endColorVar": color("finishColorVariance"),
        "sourcePos": { "__type__": "cc.Vec2", "x": 0, "y": 0 },
        "posVar": point("sourcePositionVariance"),
        "positionType": find("positionType").unwrap_or(1.0),
        "emitterMode": u8::from(is_radial),
    });
    for (name, key) in SPREADS.iter().chain(if is_radial { &RADIUS_SPREADS[..] } else { &[("speed", "speed")] }) {
        settings[name] = number(key).into();
        settings[format!("{name}Var")] = number(&format!("{key}Variance")).into();
    }
    if !is_radial {
        for name in ["radialAccel", "tangentialAccel"] {
            settings[name] = number(&format!("{name}eration")).into();
            settings[format!("{name}Var")] = number(&format!("{name}Variance")).into();
        }
        settings["gravity"] = point("gravity");
        settings["rotationIsDir"] = (number("rotationIsDir") != 0.0).into();
    }
    settings
}

/// The text of each value in the plist's dictionary that has any.
fn values(file: &SourceFile) -> Result<FxHashMap<String, String>> {
    let text = file.text()?;
    let document = xml::parse(file, text.trim_start())?;
    let dict = xml::child(document.root_element(), "dict").ok_or_else(|| file.error("the plist has no `dict`"))?;
    let entries = xml::children(dict, "key").filter_map(|key| {
        let value = key.next_sibling_element()?;
        let text = if value.has_tag_name("true") { "true" } else { value.text()?.trim() };
        (!text.is_empty()).then_some((key.text()?.trim().to_owned(), text.to_owned()))
    });
    Ok(entries.collect())
}

/// The uuid of the texture inside a plist, if it has one.
pub fn embedded_uuid(file: &SourceFile) -> Option<String> {
    let has_image = values(file).ok()?.contains_key("textureImageData");
    has_image.then(|| stable_uuid(format!("{}/textureImageData", file.meta.uuid)).to_string())
}

pub fn particles(input: &Input) -> Result<AssetFile> {
    let values = values(input.file)?;
    let number = |key: &str| match values.get(key)?.as_str() {
        text if text.eq_ignore_ascii_case("true") => Some(1.0),
        text => text.parse::<f64>().ok().filter(|number| number.is_finite()),
    };
    let image = values.get("textureUuid").and_then(|uuid| input.file_with_uuid(uuid));
    let image = image.or_else(|| input.file_beside(values.get("textureFileName")?));
    let frame = values.get("spriteFrameUuid").cloned();
    let frame = frame.or_else(|| Some(image::frames_of_image(image?).into_iter().next()?.uuid));
    let texture = match (&frame, image) {
        (Some(_), _) => None,
        (None, Some(image)) => Some(image.meta.uuid.clone()),
        (None, None) => embedded_uuid(input.file),
    };
    let [frame, texture] = [frame, texture].map(|uuid| uuid.as_deref().map(reference));
    let [x, y] = ["sourcePositionx", "sourcePositiony"].map(|key| number(key).unwrap_or(0.0));
    let position = json!({ "__type__": "cc.Vec2", "x": x, "y": y });
    Ok(record(json!({ "settings": settings(number), "spriteFrame": frame, "texture": texture, "_position": position })))
}

pub fn embedded_texture(input: &Input) -> Result<AssetFile> {
    let text = values(input.file)?.remove("textureImageData").unwrap_or_default();
    let image = embedded_image(&text).map_err(|cause| input.file.error(format!("in `textureImageData`, {cause}")))?;
    Ok(record_with_bytes(image::texture_record(&Meta::default()), image))
}

fn embedded_image(text: &str) -> Result<Vec<u8>, String> {
    let bytes = xml::base64(text)?;
    let compression = match bytes[..] {
        [0x1f, 0x8b, ..] => "gzip",
        [0x78, ..] => "zlib",
        _ => "",
    };
    let bytes = xml::unpack(bytes, compression)?;
    if bytes.starts_with(b"MM") || bytes.starts_with(b"II") { tiff_to_png(&bytes) } else { Ok(bytes) }
}

/// Browsers do not read TIFF.
fn tiff_to_png(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let read = || {
        let mut decoder = Decoder::new(Cursor::new(bytes))?;
        Ok((decoder.dimensions()?, decoder.colortype()?, decoder.read_image()?))
    };
    let ((width, height), kind, pixels) = read().map_err(|error: tiff::TiffError| format!("bad TIFF: {error}"))?;
    let rgba = match (kind, pixels) {
        (ColorType::RGBA(8), DecodingResult::U8(rgba)) => rgba,
        (ColorType::RGB(8), DecodingResult::U8(rgb)) => rgb.chunks(3).flat_map(|p| [p[0], p[1], p[2], 255]).collect(),
        (ColorType::Gray(8), DecodingResult::U8(grey)) => grey.iter().flat_map(|&g| [g, g, g, 255]).collect(),
        (ColorType::GrayA(8) | ColorType::Multiband { bit_depth: 8, num_samples: 2 }, DecodingResult::U8(grey)) => {
            grey.chunks(2).flat_map(|p| [p[0], p[0], p[0], p[1]]).collect()
        }
        _ => return Err(format!("TIFF pixels of the kind {kind:?} are not supported")),
    };
    image::png([width, height], &rgba).map_err(|error| error.to_string())
}
