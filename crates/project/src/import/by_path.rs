//! References by path, for files that people write: `{"__file__": "assets/fish.png"}` in place of a uuid.

use nucifera_scene::{Error, Result};
use serde_json::Value;

use super::{Input, SPRITE_FRAME, TEXTURE, assets_in, reference};

const KEY: &str = "__file__";

/// Turns each reference by path into one by uuid. `text` is what the records were read from.
pub fn resolve(records: &mut [Value], text: &str, input: &Input) -> Result<()> {
    let mut pending: Vec<&mut Value> = if text.contains(KEY) { records.iter_mut().collect() } else { Vec::new() };
    while let Some(value) = pending.pop() {
        if let Some(path) = value.get(KEY) {
            let uuid = uuid_of(value, input).map_err(|cause| {
                let path = path.to_string();
                match text.lines().zip(1..).find(|(line, _)| line.contains(&path)) {
                    Some((_, line)) => Error::line(&input.file.path, line, cause),
                    None => input.file.error(cause),
                }
            })?;
            *value = reference(&uuid);
            continue;
        }
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(fields) => pending.extend(fields.values_mut()),
            _ => {}
        }
    }
    Ok(())
}

/// An image stands for its sprite frame, and any other file for its main asset, unless `class` or `name` picks another.
fn uuid_of(wanted: &Value, input: &Input) -> Result<String, String> {
    let path = &wanted[KEY];
    let Some(file) = input.files.iter().find(|file| *path == file.path.as_str()) else {
        return Err(format!("the project has no file {path}; a path is written like \"assets/art/fish.png\""));
    };
    let assets: Vec<_> = assets_in(file).into_iter().map(|(entry, ..)| entry).collect();
    let is_cut_image = assets.len() > 1 && assets[0].class == TEXTURE.class;
    let class = wanted["class"].as_str().or(is_cut_image.then_some(SPRITE_FRAME.class));
    let name = wanted["name"].as_str();
    let found = assets
        .iter()
        .find(|entry| class.is_none_or(|class| entry.class == class) && name.is_none_or(|name| entry.name == name));
    found.map(|entry| entry.uuid.clone()).ok_or_else(|| {
        let held: Vec<_> = assets.iter().map(|entry| format!("the {} `{}`", entry.class, entry.name)).collect();
        format!("{path} has no such asset; it has {}", if held.is_empty() { "none".into() } else { held.join(", ") })
    })
}
