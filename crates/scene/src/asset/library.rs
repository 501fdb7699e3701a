//! Finding assets by the paths that their bundles give them, and letting loaded ones go.

use std::rc::Rc;

use super::{AnyAsset, AssetEntry, AssetType, RawAsset, SceneAsset};
use crate::class::{Callback, ClassBuilder, IntoValue, Value};
use crate::{Game, NodeId};

/// The assets that go when the running scene does.
#[derive(Default)]
pub(super) struct Passing {
    assets: Vec<AnyAsset>,
    /// The scene that was last made of a file that asks for this.
    next: Option<(NodeId, AnyAsset)>,
}

impl Game {
    /// The assets of a class, or of its subclasses, that a bundle has at a path, or with `is_folder` anywhere under it
    /// too. The path has no extension. If nothing has it, one that differs only in letter case serves, unless there
    /// are several.
    pub fn find_assets(&self, bundle: &str, path: &str, class: &str, is_folder: bool) -> Vec<&AssetEntry> {
        let path = path.trim_start_matches("./").trim_matches('/');
        let (wanted, mut exact, mut alike) = (self.classes.find(class), Vec::new(), Vec::new());
        let (mut spelling, mut is_ambiguous) = (None, false);
        for entry in self.assets().iter().filter(|entry| entry.bundle == bundle) {
            let Some((head, rest)) = entry.load_path.as_ref().and_then(|own| own.split_at_checked(path.len())) else {
                continue;
            };
            let is_there = rest.is_empty() || is_folder && (path.is_empty() || rest.starts_with('/'));
            let is_fit = || {
                class == RawAsset::CLASS
                    || self
                        .classes
                        .find(&entry.class)
                        .zip(wanted)
                        .is_some_and(|(own, base)| self.classes.is_a(own, base))
            };
            if is_there && head.eq_ignore_ascii_case(path) && is_fit() {
                is_ambiguous |= *spelling.get_or_insert(head) != head;
                if head == path { &mut exact } else { &mut alike }.push(entry);
            }
        }
        if exact.is_empty() && !is_ambiguous { alike } else { exact }
    }

    /// Takes an asset out of the cache, with those that only it referred to. Its memory is freed once the last handle
    /// to it is dropped, and loading it again makes a new one.
    pub fn release_asset(&mut self, asset: &AnyAsset) {
        let mut pending = vec![asset.clone()];
        while let Some(asset) = pending.pop() {
            let Some(&place) = self.assets.by_uuid.get(asset.uuid()) else { continue };
            if self.assets.loaded[place].take_if(|cached| *cached == asset).is_some() {
                let needs = std::mem::take(&mut self.assets.needs[place]);
                pending.extend(needs.into_iter().filter(|needed| needed.add_refs(-1) == 0));
            }
        }
    }

    pub(crate) fn note_passing_scene(&mut self, scene: NodeId, asset: &AnyAsset) {
        self.assets.passing.next = Some((scene, asset.clone()));
    }

    pub(crate) fn release_passing_assets(&mut self, new_scene: NodeId) {
        let next = self.assets.passing.next.take_if(|next| next.0 == new_scene).map(|next| next.1);
        for asset in std::mem::take(&mut self.assets.passing.assets) {
            if asset.add_refs(0) == 0 && Some(&asset) != next.as_ref() {
                self.release_asset(&asset);
            }
        }
        self.assets.passing.assets.extend(next);
    }
}

fn find(game: &mut Game, bundle: Rc<str>, path: Rc<str>, class: Rc<str>, is_folder: bool) -> Vec<Value> {
    let describe = |entry: &AssetEntry| {
        let texts = [&entry.uuid, entry.load_path.as_deref().unwrap_or_default(), &entry.class];
        Value::List(texts.map(IntoValue::into_value).into())
    };
    game.find_assets(&bundle, &path, &class, is_folder).into_iter().map(describe).collect()
}

/// The id of a file's main asset. Case matters only between files that differ by it.
fn in_file(game: &mut Game, file: Rc<str>) -> Option<String> {
    let alike = || game.assets().iter().filter(|entry| entry.file.eq_ignore_ascii_case(&file));
    alike().find(|entry| *entry.file == *file).or(alike().next()).map(|entry| entry.uuid.clone())
}

fn find_scene(game: &mut Game, bundle: Rc<str>, name: Rc<str>) -> Option<String> {
    let scenes = game.assets().iter().filter(|entry| *entry.bundle == *bundle && entry.class == SceneAsset::CLASS);
    scenes.into_iter().find(|entry| names_scene(&name, &entry.file)).map(|entry| entry.uuid.clone())
}

/// Whether a name is a tail of a scene file's path, with or without the extension.
pub(crate) fn names_scene(name: &str, file: &str) -> bool {
    let tail = name.trim_start_matches("db://").trim_start_matches('/');
    let head =
        file.strip_suffix(".fire").and_then(|file| file.strip_suffix(tail.strip_suffix(".fire").unwrap_or(tail)));
    head.is_some_and(|head| head.is_empty() || head.ends_with('/'))
}

fn load(game: &mut Game, uuids: Vec<Rc<str>>, on_progress: Option<Callback>, on_loaded: Option<Callback>) {
    let uuids: Vec<&str> = uuids.iter().map(|uuid| &**uuid).collect();
    game.load_assets(&uuids, Callback::progress(on_progress), |game, assets| Callback::tell(on_loaded, game, assets));
}

/// An empty name stands for every bundle of the game's own.
fn release_bundle(game: &mut Game, bundle: Rc<str>, only_unused: bool) {
    for place in 0..game.assets().len() {
        let own = &game.assets()[place].bundle;
        let is_wanted = **own == *bundle || bundle.is_empty() && own != "internal";
        let asset = game.assets.loaded[place].clone().filter(|asset| !only_unused || asset.add_refs(0) == 0);
        if let Some(asset) = asset.filter(|_| is_wanted) {
            game.release_asset(&asset);
        }
    }
}

/// Says whether an asset goes with the running scene, after changing that if asked to.
fn auto_release(game: &mut Game, asset: AnyAsset, wanted: Option<bool>) -> bool {
    let passing = &mut game.assets.passing.assets;
    if let Some(wanted) = wanted {
        passing.retain(|other| *other != asset);
        passing.extend(wanted.then(|| asset.clone()));
    }
    passing.contains(&asset)
}

/// What turns Creator 1's URLs into assets, and back.
fn raw_assets(class: ClassBuilder<()>) -> ClassBuilder<()> {
    class
        .method("_fileOf", |g: &mut Game, uuid: Rc<str>| Some(g.assets()[*g.assets.by_uuid.get(&*uuid)?].file.clone()))
        .method("_inFile", in_file)
        .method("_loadNow", |g: &mut Game, uuid: Rc<str>| {
            _ = g.load_now(*g.assets.by_uuid.get(&*uuid)?, true);
            g.loaded_asset(&uuid)
        })
}

/// The prelude makes `cc.resources`, bundles and `cc.loader` of these.
pub(super) fn class() -> ClassBuilder<()> {
    let class = ClassBuilder::service("cc.assetManager");
    let class = if crate::HAS_OLDER_DIALECTS { raw_assets(class) } else { class };
    class
        .method("_find", find)
        .method("_findScene", find_scene)
        .method("_hasBundle", |g: &mut Game, name: Rc<str>| g.assets().iter().any(|entry| *entry.bundle == *name))
        .method("_load", load)
        .method("_get", |g: &mut Game, uuid: Rc<str>| g.loaded_asset(&uuid))
        .method("_release", |g: &mut Game, asset: AnyAsset| g.release_asset(&asset))
        .method("_releaseBundle", release_bundle)
        .method("_autoRelease", auto_release)
        .method("_addRefs", |_: &mut Game, asset: AnyAsset, change: i32| asset.add_refs(change))
}
