//! The assets that live inside the editor. Projects refer to them by uuid, and do not contain them.

mod stand_in;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use nucifera_scene::asset::{AssetEntry, AssetFile};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use self::stand_in::StandIn;
use crate::import::image::{Frame, texture_record};
use crate::import::particles::settings;
use crate::import::{record, record_with_bytes, reference};
use crate::meta::Meta;

static TABLE: LazyLock<Table> =
    LazyLock::new(|| serde_json::from_str(include_str!("assets.json")).expect("the table matches its types"));

/// Each kind by uuid.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Table {
    sprite_frames: BTreeMap<String, Image>,
    effects: BTreeMap<String, Effect>,
    materials: BTreeMap<String, Material>,
    particles: BTreeMap<String, Particles>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Image {
    name: String,
    texture: String,
    /// The texture's uuid in older editors.
    former_texture: Option<String>,
    #[serde(default)]
    borders: [f64; 4],
    #[serde(default)]
    offset: [f64; 2],
    #[serde(flatten)]
    picture: StandIn,
}

#[derive(Deserialize)]
struct Effect {
    name: String,
}

#[derive(Debug, Deserialize)]
pub struct Material {
    name: String,
    effect: String,
    #[serde(default)]
    defines: Map<String, Value>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Particles {
    name: String,
    sprite_frame: String,
    values: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug)]
pub enum Builtin {
    Texture(&'static Image),
    SpriteFrame(&'static Image),
    Effect,
    Material(&'static Material),
    Particles(&'static Particles),
}

pub fn assets() -> Vec<(AssetEntry, Builtin)> {
    let mut assets = Vec::new();
    let mut add = |uuid: &str, name: &str, asset: Builtin| {
        let (class, folder, extension) = match asset {
            Builtin::Texture(_) => ("cc.Texture2D", "image", "png"),
            Builtin::SpriteFrame(_) => ("cc.SpriteFrame", "image", "png"),
            Builtin::Effect => ("cc.EffectAsset", "effects", "effect"),
            Builtin::Material(_) => ("cc.Material", "materials", "mtl"),
            Builtin::Particles(_) => ("cc.ParticleAsset", "particle", "plist"),
        };
        let entry = AssetEntry {
            uuid: uuid.into(),
            class: class.into(),
            name: name.into(),
            file: format!("internal/{folder}/{name}.{extension}"),
            bundle: "internal".into(),
            load_path: matches!(asset, Builtin::Effect | Builtin::Material(_)).then(|| format!("{folder}/{name}")),
            is_sub_asset: matches!(asset, Builtin::SpriteFrame(_)),
        };
        assets.push((entry, asset));
    };
    for (uuid, image) in &TABLE.sprite_frames {
        for texture in [&image.texture].into_iter().chain(&image.former_texture) {
            add(texture, &image.name, Builtin::Texture(image));
        }
        add(uuid, &image.name, Builtin::SpriteFrame(image));
    }
    for (uuid, effect) in &TABLE.effects {
        add(uuid, &effect.name, Builtin::Effect);
    }
    for (uuid, material) in &TABLE.materials {
        add(uuid, &material.name, Builtin::Material(material));
    }
    for (uuid, particles) in &TABLE.particles {
        add(uuid, &particles.name, Builtin::Particles(particles));
    }
    assets.sort_by(|(a, _), (b, _)| a.file.cmp(&b.file));
    assets
}

impl Builtin {
    pub fn read(self) -> AssetFile {
        match self {
            Self::Texture(image) => record_with_bytes(texture_record(&Meta::default()), image.picture.png()),
            Self::SpriteFrame(image) => {
                let frame = Frame {
                    rect: image.picture.rect(),
                    offset: image.offset,
                    original_size: image.picture.size.map(f64::from),
                    rotated: false,
                    insets: image.borders,
                };
                record(frame.record(Some(&image.texture)))
            }
            Self::Effect => record(json!({ "__type__": "cc.EffectAsset" })),
            Self::Material(material) => {
                let effect = TABLE.effects.iter().find(|(_, effect)| effect.name == material.effect);
                record(json!({
                    "__type__": "cc.Material",
                    "_name": material.name,
                    "_effectAsset": effect.map(|(uuid, _)| reference(uuid)),
                    "_techniqueData": { "0": { "defines": material.defines } },
                }))
            }
            Self::Particles(particles) => record(json!({
                "__type__": "cc.ParticleAsset",
                "settings": settings(|key| particles.values.get(key).copied()),
                "spriteFrame": reference(&particles.sprite_frame),
            })),
        }
    }
}
