//! Sprite sheets. The editor reads a sheet's plist into its meta, and this does the same for a project that has none.

use nucifera_scene::{Error, Result};
use serde_json::{Map, Value, json};

use crate::import::{file_beside, plist};
use crate::meta::{Meta, stable_uuid};
use crate::scan::SourceFile;

/// The numbers in a text such as `{{2,4},{60,40}}`.
fn numbers<const N: usize>(text: &Value) -> Option<[f64; N]> {
    let parts = text.as_str()?.split(',').map(|part| part.trim_matches(['{', '}', ' ']).parse().ok());
    parts.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A frame's meta, from any of the four formats.
fn frame_meta(frame: &Value) -> Option<Value> {
    let text = |keys: [&str; 2]| keys.into_iter().find_map(|key| frame.get(key)).unwrap_or(&Value::Null);
    let apart = |keys: [&str; 2]| Some([frame[keys[0]].as_f64()?, frame[keys[1]].as_f64()?]);
    let [x, y, width, height] = numbers(text(["frame", "textureRect"])).or_else(|| {
        let ([x, y], [width, height]) = apart(["x", "y"]).zip(apart(["width", "height"]))?;
        Some([x, y, width, height])
    })?;
    let [width, height] = numbers(&frame["spriteSize"]).unwrap_or([width, height]);
    let offset = numbers(text(["offset", "spriteOffset"])).or(apart(["offsetX", "offsetY"])).unwrap_or_default();
    let whole = numbers(text(["sourceSize", "spriteSourceSize"])).or(apart(["originalWidth", "originalHeight"]));
    let whole = whole.unwrap_or([width, height]).map(f64::abs);
    Some(json!({
        "trimX": x, "trimY": y, "width": width, "height": height,
        "offsetX": offset[0], "offsetY": offset[1], "rawWidth": whole[0], "rawHeight": whole[1],
        "rotated": *text(["rotated", "textureRotated"]) == true,
    }))
}

fn meta_of(file: &SourceFile, files: &[SourceFile]) -> Result<Meta> {
    let (contents, mut subs) = (plist::read(file)?, Map::new());
    for (name, frame) in contents["frames"].as_object().into_iter().flatten() {
        let mut meta = frame_meta(frame).ok_or_else(|| file.error(format!("the frame `{name}` has no rectangle")))?;
        let aliases = frame["aliases"].as_array().into_iter().flatten().filter_map(Value::as_str);
        for name in aliases.chain([&**name]) {
            meta["uuid"] = stable_uuid(format!("{}/{name}", file.path)).to_string().into();
            subs.insert(name.into(), meta.clone());
        }
    }
    let named = contents["metadata"]["textureFileName"].as_str().and_then(|name| file_beside(files, file, name));
    let image = named.or_else(|| file_beside(files, file, &format!("{}.png", file.name)));
    let fields = json!({
        "uuid": file.meta.uuid,
        "isClassic": true,
        "rawTextureUuid": image.map(|image| &image.meta.uuid),
        "subMetas": subs,
    });
    Ok(Meta::new(fields.as_object().cloned().unwrap_or_default()))
}

/// Gives each plist a meta, which lists its frames if it is a sheet.
pub fn describe_plists(files: &mut [SourceFile], warnings: &mut Vec<Error>) {
    for place in 0..files.len() {
        match (files[place].extension == "plist").then(|| meta_of(&files[place], files)) {
            Some(Ok(meta)) => files[place].meta = meta,
            Some(Err(fault)) => warnings.push(fault),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_of_a_frame_gives_the_same_meta() {
        let expected = frame_meta(&json!({ "frame": "{{2,4},{6,8}}", "offset": "{1,-1}", "sourceSize": "{10,12}" }));
        assert_eq!(
            expected.as_ref().map(|meta| (&meta["trimY"], &meta["rawWidth"])),
            Some((&json!(4.0), &json!(10.0)))
        );
        let oldest = json!({
            "x": 2, "y": 4, "width": 6, "height": 8, "offsetX": 1, "offsetY": -1, "originalWidth": 10, "originalHeight": 12,
        });
        let newest =
            json!({ "textureRect": "{{2, 4}, {6, 8}}", "spriteOffset": "{1, -1}", "spriteSourceSize": "{10, 12}" });
        assert_eq!([frame_meta(&oldest), frame_meta(&newest)], [expected.clone(), expected]);
        assert_eq!(frame_meta(&json!({ "frame": "{{2,4}}" })), None);
    }
}
