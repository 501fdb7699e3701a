//! Bringing changed files into a game that is running.

use nucifera_components::{Animation, AnimationClip, Sprite, SpriteFrame};
use nucifera_scene::asset::{AnyAsset, Asset, AssetType, SceneAsset, Texture};
use nucifera_scene::class::Value;
use nucifera_scene::draw::{Effect, Material};
use nucifera_scene::{Game, Result};

/// Gives the first asset, which the game holds, the contents of the second.
type Swap = fn(&mut Game, &AnyAsset, &AnyAsset) -> Option<()>;

const SWAPS: [(&str, Swap); 6] = [
    (Texture::CLASS, |_, old, new| exchange::<Texture>(old, new).map(drop)),
    (SpriteFrame::CLASS, swap_frame),
    (AnimationClip::CLASS, swap_clip),
    (Effect::CLASS, |_, old, new| exchange::<Effect>(old, new).map(drop)),
    (Material::CLASS, |_, old, new| exchange::<Material>(old, new).map(drop)),
    (SceneAsset::CLASS, |_, old, new| exchange::<SceneAsset>(old, new).map(drop)),
];

fn exchange<T: AssetType>(old: &AnyAsset, new: &AnyAsset) -> Option<[Asset<T>; 2]> {
    let [old, new] = [old.downcast::<T>()?, new.downcast()?];
    std::mem::swap(&mut *old.get_mut(), &mut *new.get_mut());
    Some([old, new])
}

fn swap_clip(game: &mut Game, old: &AnyAsset, new: &AnyAsset) -> Option<()> {
    Animation::replace_clip(game, &old.downcast()?, new.downcast::<AnimationClip>()?.get().clone());
    Some(())
}

/// Sprites that took their size from the frame take its new one.
fn swap_frame(game: &mut Game, old: &AnyAsset, new: &AnyAsset) -> Option<()> {
    let [frame, before] = exchange::<SpriteFrame>(old, new)?;
    let sizes = |frame: &Asset<SpriteFrame>| (frame.get().rect().size(), frame.get().original_size());
    if sizes(&frame) != sizes(&before) {
        let sprites = game.all_nodes().filter_map(|node| game.node(node)?.component_id::<Sprite>());
        let shows_it =
            |&id: &_| game.component::<Sprite>(id).is_some_and(|sprite| sprite.frame.as_ref() == Some(&frame));
        for sprite in sprites.filter(shows_it).map(Value::Component).collect::<Vec<_>>() {
            let mode = game.get_property(&sprite, "sizeMode");
            game.set_property(&sprite, "sizeMode", &mode);
        }
    }
    Some(())
}

/// Whether [`swap_assets`] can change the assets of a class.
pub fn can_swap(class: &str) -> bool {
    SWAPS.iter().any(|swap| swap.0 == class)
}

fn load_scene(game: &mut Game, file: &str) -> Result<()> {
    game.director().load_scene(file, |game, launched| _ = launched.inspect_err(|error| game.report(error)))
}

/// Has assets read again, each into the object that the game holds of it. If one is the running scene's, that is
/// loaded again. An asset that is broken is reported, and stays as it was.
pub fn swap_assets(game: &mut Game, uuids: &[String]) {
    game.forget_messages();
    for entry in game.assets().iter().filter(|entry| uuids.contains(&entry.uuid)).cloned().collect::<Vec<_>>() {
        let swap = SWAPS.iter().find(|swap| swap.0 == entry.class);
        let Some((old, &(_, swap))) = game.loaded_asset(&entry.uuid).zip(swap) else { continue };
        let on_read = move |game: &mut Game, new: Result<AnyAsset>| {
            let outcome = new.and_then(|new| {
                swap(game, &old, &new);
                game.repaint_all();
                if game.scene_file() == Some(&entry.file) { load_scene(game, &entry.file) } else { Ok(()) }
            });
            _ = outcome.inspect_err(|error| game.report(error));
        };
        _ = game.read_asset_anew(&entry.uuid, on_read).inspect_err(|error| game.report(error));
    }
}

/// Takes a game that has been started anew back to the scene that it was in. Its first scene runs before that, until
/// its loads are done, as most others rely on what it sets up.
#[derive(Clone, Debug, Default)]
pub struct Bookmark {
    /// The file of the scene that the game is in, or is on its way back to.
    pub scene: Option<String>,
    is_returning: bool,
}

impl Bookmark {
    /// A way back to the scene in a file, or with `None` to stay in the first.
    pub fn at(scene: Option<String>) -> Self {
        Self { is_returning: scene.is_some(), scene }
    }

    /// Call it after each frame.
    pub fn follow(&mut self, game: &mut Game) {
        match self.scene.as_deref().filter(|_| self.is_returning) {
            None if game.is_loading() => {}
            None => self.scene = game.scene_file().map(String::from).or(self.scene.take()),
            Some(_) if game.scene().is_none() || game.total_frames() == 0 || game.is_loading() => {}
            Some(scene) => {
                // A scene that is no longer there leaves the game in its first.
                _ = (game.scene_file() != Some(scene)).then(|| load_scene(game, scene));
                self.is_returning = false;
            }
        }
    }
}
