//! Sprite atlases: named frames that share a texture.

use std::rc::Rc;

use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetEntry, AssetFile, AssetType};
use nucifera_scene::class::ClassBuilder;

use super::SpriteFrame;

/// Named frames that share a texture.
#[derive(Clone, Debug, Default)]
pub struct SpriteAtlas {
    /// Each name with its frame, in the file's order.
    pub frames: Vec<(Rc<str>, Asset<SpriteFrame>)>,
}

impl AssetType for SpriteAtlas {
    const CLASS: &'static str = "cc.SpriteAtlas";
}

impl SpriteAtlas {
    /// The frame of a name, which has no extension.
    pub fn frame(&self, name: &str) -> Option<Asset<SpriteFrame>> {
        self.frames.iter().find(|(known, _)| **known == *name).map(|(_, frame)| frame.clone())
    }
}

fn read(game: &mut Game, atlas: &Asset<SpriteAtlas>, _: &AssetEntry, file: AssetFile) -> Result<(), String> {
    let frames = file.records.first().and_then(|record| record["frames"].as_object()).ok_or("it lists no frames")?;
    let frames = frames.iter().filter_map(|(name, reference)| {
        Some((name.as_str().into(), game.loaded_asset(reference["__uuid__"].as_str()?)?.downcast()?))
    });
    atlas.get_mut().frames = frames.collect();
    Ok(())
}

pub(super) fn class() -> ClassBuilder<SpriteAtlas> {
    ClassBuilder::<SpriteAtlas>::asset()
        .method("getSpriteFrame", |_: &mut Game, atlas: Asset<SpriteAtlas>, name: Rc<str>| atlas.get().frame(&name))
        .method("getSpriteFrames", |_: &mut Game, atlas: Asset<SpriteAtlas>| {
            atlas.get().frames.iter().map(|(_, frame)| frame.clone()).collect::<Vec<_>>()
        })
        .method("getTexture", |_: &mut Game, atlas: Asset<SpriteAtlas>| {
            atlas.get().frames.first().and_then(|(_, frame)| frame.get().texture.clone())
        })
        .on_load(read)
}
