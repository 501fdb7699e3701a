//! Spine's and DragonBones' files, which all become a [`Rig`]. The binary formats are first restated as JSON.

mod atlas;
mod draft;
mod dragon;
mod dragon_animation;
mod dragon_binary;
mod spine;
mod spine_animation;
mod spine_binary;

use nucifera_rig::Rig;
use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use serde_json::{Value, json};

use self::draft::{Json, Read};
use super::{Input, record_with_bytes, reference};
use crate::scan::SourceFile;
use crate::text;

fn document(file: &SourceFile, restate: fn(&[u8]) -> Read<Value>) -> Result<Value> {
    match file.extension.as_str() {
        "json" => text::parse_json(&file.path, &file.text()?),
        _ => restate(&file.bytes()?).map_err(|cause| file.error(cause)),
    }
}

fn asset(file: &SourceFile, rig: Read<Rig>, textures: &[&str]) -> Result<AssetFile> {
    let bytes = rig.and_then(|rig| rig.pack()).map_err(|cause| file.error(cause))?;
    let textures: Vec<_> = textures.iter().map(|uuid| reference(uuid)).collect();
    Ok(record_with_bytes(json!({ "textures": textures }), bytes))
}

pub fn spine(input: &Input) -> Result<AssetFile> {
    let file = input.file;
    let scale = file.meta.number("scale").unwrap_or(1.0) as f32;
    let mut rig = spine::read(&document(file, spine_binary::restate)?, scale).map_err(|cause| file.error(cause))?;
    let beside = |end| input.file_beside(&format!("{}.{end}", file.name));
    let atlas = ["atlas", "txt", "atlas.txt"].into_iter().find_map(beside);
    let atlas = atlas.or_else(|| input.file_with_uuid(file.meta.text("atlas")?));
    let atlas = atlas.ok_or_else(|| file.error(format!("there is no {}.atlas beside it", file.name)))?;
    let pages;
    (pages, rig.regions) = atlas::spine(&atlas.text()?).map_err(|cause| atlas.error(cause))?;
    let textures = pages.iter().enumerate().map(|(index, page)| {
        let listed = || input.file_with_uuid(file.meta.get("textures")?.get(index)?.as_str()?);
        let image = input.file_beside(page).or_else(listed);
        Ok(&*image.ok_or_else(|| atlas.error(format!("its image {page} is missing")))?.meta.uuid)
    });
    asset(file, Ok(rig), &textures.collect::<Result<Vec<_>>>()?)
}

pub fn dragon_bones(input: &Input) -> Result<AssetFile> {
    asset(input.file, dragon::read(&document(input.file, dragon_binary::restate)?), &[])
}

pub fn dragon_bones_atlas(input: &Input) -> Result<AssetFile> {
    let file = input.file;
    let json: Value = text::parse_json(&file.path, &file.text()?)?;
    let path = json.text("imagePath");
    let image = input.file_beside(path).or_else(|| input.file_beside(&format!("{}.png", file.name)));
    let image = image.ok_or_else(|| file.error(format!("its image {path} is missing")))?;
    asset(file, Ok(Rig { regions: atlas::dragon_bones(&json), ..Rig::default() }), &[&image.meta.uuid])
}
