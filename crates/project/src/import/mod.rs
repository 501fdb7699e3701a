//! Turns a source file and its meta into the assets that the editor would make of it.

mod audio;
mod by_path;
mod effect;
mod font;
pub mod image;
pub mod particles;
pub mod plist;
mod saved;
mod skeleton;
mod tiled;
mod upgrade;
mod xml;

use nucifera_scene::asset::{AssetEntry, AssetFile};
use nucifera_scene::{Result, Rules};
use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::scan::SourceFile;
use crate::text;

pub const SCENE: &str = "cc.SceneAsset";

/// What an importer reads from.
pub struct Input<'a> {
    pub file: &'a SourceFile,
    /// For an asset inside the file, the index of its meta among the file's sub-metas.
    pub sub: Option<usize>,
    /// Every file of the project. An importer reaches other files only through this list.
    pub files: &'a [SourceFile],
    pub rules: Rules,
}

impl<'a> Input<'a> {
    fn file_with_uuid(&self, uuid: &str) -> Option<&'a SourceFile> {
        self.files.iter().find(|file| file.meta.uuid == uuid)
    }

    fn file_beside(&self, relative: &str) -> Option<&'a SourceFile> {
        file_beside(self.files, self.file, relative)
    }
}

/// The file that `relative` names when `from` mentions it. Case matters only between files that differ by it.
pub fn file_beside<'a>(files: &'a [SourceFile], from: &SourceFile, relative: &str) -> Option<&'a SourceFile> {
    let mut parts: Vec<&str> = from.path.split('/').collect();
    parts.pop();
    for part in relative.split(['/', '\\']) {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    let path = parts.join("/");
    let exact = files.iter().find(|file| file.path == path);
    exact.or_else(|| files.iter().find(|file| file.path.eq_ignore_ascii_case(&path)))
}

/// A class of asset, and how to read one.
#[derive(Clone, Copy, Debug)]
pub struct Importer {
    class: &'static str,
    /// The first record of its result need not name the class.
    read: fn(&Input) -> Result<AssetFile>,
}

impl Importer {
    pub fn read(self, input: &Input) -> Result<AssetFile> {
        let mut asset = (self.read)(input)?;
        asset.records[0]["__type__"] = self.class.into();
        Ok(asset)
    }
}

const fn importer(class: &'static str, read: fn(&Input) -> Result<AssetFile>) -> Importer {
    Importer { class, read }
}

const TEXTURE: Importer = importer("cc.Texture2D", image::texture);
const SPRITE_FRAME: Importer = importer("cc.SpriteFrame", image::sprite_frame);
const SPRITE_ATLAS: Importer = importer("cc.SpriteAtlas", image::sprite_atlas);
const PARTICLES: Importer = importer("cc.ParticleAsset", particles::particles);
const EMBEDDED_TEXTURE: Importer = importer("cc.Texture2D", particles::embedded_texture);
const SPINE: Importer = importer("sp.SkeletonData", skeleton::spine);
const DRAGON_BONES: Importer = importer("dragonBones.DragonBonesAsset", skeleton::dragon_bones);
const OPAQUE: Importer = importer("cc.Asset", bytes_only);

/// The importer of a file's main asset. Scripts and the editor's own files make none.
fn importer_of(file: &SourceFile) -> Option<Importer> {
    Some(match file.extension.as_str() {
        "png" | "jpg" | "jpeg" | "bmp" | "webp" => TEXTURE,
        "plist" if !file.meta.subs.is_empty() => SPRITE_ATLAS,
        "plist" if file.text().is_ok_and(|text| text.contains("<key>maxParticles</key>")) => PARTICLES,
        "plist" if file.meta.has("isClassic") => importer("cc.JsonAsset", plist::as_json),
        "json" => skeletal_importer(file).unwrap_or(importer("cc.JsonAsset", json_text)),
        "fire" => importer(SCENE, saved::scene),
        "prefab" => importer("cc.Prefab", saved::prefab),
        "anim" => importer("cc.AnimationClip", saved::clip),
        "mtl" => importer("cc.Material", saved::material),
        "mp3" | "ogg" | "wav" | "m4a" => importer("cc.AudioClip", audio::clip),
        "fnt" => importer("cc.BitmapFont", font::bitmap_font),
        "labelatlas" => importer("cc.LabelAtlas", font::label_atlas),
        "ttf" => importer("cc.TTFFont", bytes_only),
        "effect" => importer("cc.EffectAsset", effect::effect),
        "mp4" | "webm" => importer("cc.VideoClip", bytes_only),
        "tmx" => importer("cc.TiledMapAsset", tiled::map),
        "skel" => SPINE,
        "dbbin" => DRAGON_BONES,
        "bin" => importer("cc.BufferAsset", bytes_only),
        "txt" | "html" | "htm" | "xml" | "css" | "less" | "scss" | "styl" | "stylus" | "yaml" | "yml" | "ini"
        | "csv" | "proto" | "md" | "markdown" | "tsx" => importer("cc.TextAsset", plain_text),
        "js" | "ts" | "coffee" | "pac" => return None,
        _ => OPAQUE,
    })
}

/// Spine and DragonBones exports are known by their top-level keys.
fn skeletal_importer(file: &SourceFile) -> Option<Importer> {
    if file.meta.has("textures") {
        return Some(SPINE);
    }
    let text = file.text().ok()?;
    // Searching is much quicker than parsing, and rules out nearly all of a game's own data.
    if !["\"bones\"", "\"armature\"", "\"SubTexture\""].iter().any(|key| text.contains(key)) {
        return None;
    }
    let keys: FxHashMap<String, &serde_json::value::RawValue> = serde_json::from_str(&text).ok()?;
    let is_list = |key| keys.get(key).is_some_and(|value| value.get().starts_with('['));
    if is_list("bones") && keys.contains_key("skeleton") {
        Some(SPINE)
    } else if is_list("armature") {
        Some(DRAGON_BONES)
    } else if is_list("SubTexture") && keys.contains_key("imagePath") {
        Some(importer("dragonBones.DragonBonesAtlasAsset", skeleton::dragon_bones_atlas))
    } else {
        None
    }
}

/// The assets in a file, the main one first, each with the index of its sub-meta and its importer.
pub fn assets_in(file: &SourceFile) -> Vec<(AssetEntry, Option<usize>, Importer)> {
    let Some(importer) = importer_of(file) else { return Vec::new() };
    let mut main = AssetEntry {
        uuid: file.meta.uuid.clone(),
        class: importer.class.into(),
        name: file.name.clone(),
        file: file.path.clone(),
        bundle: file.bundle.clone(),
        load_path: file.load_path.clone(),
        is_sub_asset: false,
    };
    let is_atlas = importer.class == SPRITE_ATLAS.class;
    let frames = match importer.class {
        class if class == TEXTURE.class => image::frames_of_image(file),
        _ if is_atlas => image::frames_of_atlas(file),
        _ => Vec::new(),
    };
    let mut assets: Vec<_> = frames
        .into_iter()
        .map(|frame| {
            let entry = AssetEntry {
                uuid: frame.uuid,
                class: SPRITE_FRAME.class.into(),
                name: frame.name.into(),
                // An atlas's frames are reached through the atlas.
                load_path: file.load_path.clone().filter(|_| !is_atlas),
                is_sub_asset: true,
                ..main.clone()
            };
            (entry, frame.sub, SPRITE_FRAME)
        })
        .collect();
    if importer.class == PARTICLES.class
        && let Some(uuid) = particles::embedded_uuid(file)
    {
        let entry =
            AssetEntry { uuid, class: TEXTURE.class.into(), load_path: None, is_sub_asset: true, ..main.clone() };
        assets.push((entry, None, EMBEDDED_TEXTURE));
    }
    if is_atlas {
        main.name.push_str(".plist");
    }
    assets.insert(0, (main, None, importer));
    assets
}

/// An asset of one record.
pub fn record(record: Value) -> AssetFile {
    AssetFile { records: vec![record], bytes: None }
}

/// An asset of one record and a file's bytes.
pub fn record_with_bytes(record: Value, bytes: Vec<u8>) -> AssetFile {
    AssetFile { records: vec![record], bytes: Some(bytes.into()) }
}

/// A reference to another asset.
pub fn reference(uuid: &str) -> Value {
    json!({ "__uuid__": uuid })
}

fn bytes_only(input: &Input) -> Result<AssetFile> {
    Ok(record_with_bytes(json!({}), input.file.bytes()?))
}

fn plain_text(input: &Input) -> Result<AssetFile> {
    Ok(record(json!({ "text": input.file.text()? })))
}

fn json_text(input: &Input) -> Result<AssetFile> {
    let text = input.file.text()?;
    text::parse_json::<IgnoredAny>(&input.file.path, &text)?;
    Ok(record(json!({ "text": text })))
}
