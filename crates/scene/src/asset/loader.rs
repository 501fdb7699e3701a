//! Loading assets, with all that they refer to.

use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value as Json;

use super::library::Passing;
use super::{AnyAsset, Asset, AssetEntry, AssetFile, AssetSource, AssetType, RawAsset, SceneAsset, Texture};
use crate::class::ClassId;
use crate::{Error, Game, Result};

type OnProgress = Box<dyn Fn(&mut Game, usize, usize)>;
type OnLoaded = Box<dyn FnOnce(&mut Game, Result<Vec<AnyAsset>>)>;

/// A request that is under way. Assets are named by their places in the catalog.
struct Load {
    wanted: Result<Vec<usize>>,
    /// Those that are wanted, and all that they have been found to refer to.
    known: FxHashSet<usize>,
    unread: VecDeque<usize>,
    read: Vec<(usize, AssetFile)>,
    /// Those that were in the cache, in case they are released before the rest are there.
    cached: Vec<(usize, AnyAsset)>,
    on_progress: OnProgress,
}

#[derive(Default)]
pub(crate) struct Assets {
    source: Option<Box<dyn AssetSource>>,
    catalog: Rc<[AssetEntry]>,
    pub(super) by_uuid: FxHashMap<String, usize>,
    pub(super) loaded: Vec<Option<AnyAsset>>,
    /// What each loaded asset refers to.
    pub(super) needs: Vec<Vec<AnyAsset>>,
    pub(super) passing: Passing,
    loads: VecDeque<(Load, OnLoaded)>,
}

impl AssetFile {
    /// The ids of the assets that this one refers to, as often as it does.
    pub fn references(&self) -> Vec<&str> {
        let mut uuids = Vec::new();
        self.records.iter().for_each(|record| find_references(record, &mut |uuid| uuids.push(uuid)));
        uuids
    }
}

fn find_references<'a>(record: &'a Json, found: &mut impl FnMut(&'a str)) {
    match record {
        Json::Object(fields) => match fields.get("__uuid__").and_then(Json::as_str) {
            Some(uuid) => found(uuid),
            None => fields.values().for_each(|field| find_references(field, found)),
        },
        Json::Array(items) => items.iter().for_each(|item| find_references(item, found)),
        _ => {}
    }
}

impl Game {
    /// Sets where the game's assets come from.
    pub fn set_asset_source(&mut self, source: impl AssetSource + 'static) {
        let catalog: Rc<[AssetEntry]> = source.catalog().into();
        if self.config.scenes.is_empty() {
            let scenes = catalog.iter().filter(|entry| entry.class == SceneAsset::CLASS);
            self.config.scenes = scenes.map(|entry| entry.file.clone()).collect();
        }
        self.assets = Assets {
            by_uuid: catalog.iter().enumerate().map(|(place, entry)| (entry.uuid.clone(), place)).collect(),
            loaded: vec![None; catalog.len()],
            needs: vec![Vec::new(); catalog.len()],
            passing: Passing::default(),
            catalog,
            source: Some(Box::new(source)),
            loads: VecDeque::new(),
        };
    }

    /// Every asset that can be loaded.
    pub fn assets(&self) -> &[AssetEntry] {
        &self.assets.catalog
    }

    /// An asset that has been loaded.
    pub fn loaded_asset(&self, uuid: &str) -> Option<AnyAsset> {
        self.assets.loaded[*self.assets.by_uuid.get(uuid)?].clone()
    }

    /// Loads an asset now, by its file's path under `assets/`. The type chooses among the assets of one file: an
    /// image is both a texture and a sprite frame.
    ///
    /// # Errors
    ///
    /// If the file has no such asset, if it or one that it refers to is broken, or if the source cannot read at once.
    pub fn load<T: AssetType>(&mut self, path: &str) -> Result<Asset<T>> {
        let file = format!("assets/{path}");
        let is_wanted = |entry: &AssetEntry| {
            let classes = self.classes.find(&entry.class).zip(self.classes.find(T::CLASS));
            entry.file == file && classes.is_some_and(|(own, wanted)| self.classes.is_a(own, wanted))
        };
        let missing = || Error::file(&file, format!("there is no such file that holds a {}", T::CLASS));
        let place = self.assets.catalog.iter().position(is_wanted).ok_or_else(missing)?;
        match self.load_now(place, false) {
            Poll::Ready(assets) => assets?[0].downcast().ok_or_else(missing),
            Poll::Pending => Err(Error::file(&file, "it has not arrived yet")),
        }
    }

    pub(super) fn load_now(&mut self, place: usize, can_wait: bool) -> Poll<Result<Vec<AnyAsset>>> {
        self.advance_load(&mut Load::new(Ok(vec![place]), Box::new(|_, _, _| {})), can_wait)
    }

    /// Loads assets by their ids, with all that they refer to. `on_progress` is given how many files are done and how
    /// many are known of so far. Both are called between frames, never before this returns.
    pub fn load_assets(
        &mut self,
        uuids: &[&str],
        on_progress: impl Fn(&mut Game, usize, usize) + 'static,
        on_loaded: impl FnOnce(&mut Game, Result<Vec<AnyAsset>>) + 'static,
    ) {
        let place_of = |&uuid: &&str| {
            self.assets.by_uuid.get(uuid).copied().ok_or_else(|| Error::Refused(format!("there is no asset {uuid}")))
        };
        let load = Load::new(uuids.iter().map(place_of).collect(), Box::new(on_progress));
        self.assets.loads.push_back((load, Box::new(on_loaded)));
    }

    /// Reads a loaded asset's file again, into a new asset that the cache does not keep. `on_read` is given that
    /// between frames, once all that it refers to is loaded.
    ///
    /// # Errors
    ///
    /// If there is no such asset, or its file cannot be read at once.
    pub fn read_asset_anew(
        &mut self,
        uuid: &str,
        on_read: impl FnOnce(&mut Game, Result<AnyAsset>) + 'static,
    ) -> Result<()> {
        let refused = || Error::Refused(format!("the asset {uuid} cannot be read again"));
        let &place = self.assets.by_uuid.get(uuid).ok_or_else(refused)?;
        let Some(Poll::Ready(file)) = self.assets.source.as_mut().map(|source| source.read(uuid)) else {
            return Err(refused());
        };
        let file = file?;
        let referred = file.references().into_iter().filter_map(|uuid| self.assets.by_uuid.get(uuid).copied());
        let load = Load::new(Ok(referred.collect()), Box::new(|_, _, _| {}));
        let make = move |game: &mut Game, loaded: Result<_>| {
            let (old, needs) = (game.assets.loaded[place].take(), std::mem::take(&mut game.assets.needs[place]));
            let made = loaded.and_then(|_| game.make_assets(vec![(place, file)]));
            let new = std::mem::replace(&mut game.assets.loaded[place], old);
            game.assets.needs[place].extend(needs);
            on_read(game, made.map(|()| new.expect("an asset that has been made is in the cache")));
        };
        self.assets.loads.push_back((load, Box::new(make)));
        Ok(())
    }

    /// Whether any load has yet to call back.
    pub fn is_loading(&self) -> bool {
        !self.assets.loads.is_empty()
    }

    /// Calls back the loads that can be finished now, in the order in which they were asked for. Those that their
    /// callbacks ask for wait for the next call.
    pub fn finish_loads(&mut self) {
        for _ in 0..self.assets.loads.len() {
            let Some((mut load, on_loaded)) = self.assets.loads.pop_front() else { return };
            match self.advance_load(&mut load, true) {
                Poll::Ready(assets) => on_loaded(self, assets),
                Poll::Pending => return self.assets.loads.push_front((load, on_loaded)),
            }
        }
    }

    /// Whether the files of a class of asset are read at all. One that the engine lacks is loaded empty.
    pub fn reads_assets_of(&self, class: &str) -> bool {
        let class = self.classes.find(class).map(|class| &self.classes[class]);
        class.is_some_and(|class| class.new_asset.is_some() && !class.is_unsupported)
    }

    fn class_of_entry(&self, place: usize) -> Option<ClassId> {
        self.classes.find(&self.assets.catalog[place].class).filter(|&class| self.classes[class].new_asset.is_some())
    }

    fn advance_load(&mut self, load: &mut Load, can_wait: bool) -> Poll<Result<Vec<AnyAsset>>> {
        let wanted = load.wanted.clone()?;
        let mut late = VecDeque::new();
        while let Some(place) = load.unread.pop_front() {
            if let Some(asset) = self.assets.loaded[place].clone() {
                load.cached.push((place, asset));
            } else {
                let is_read = self.reads_assets_of(&self.assets.catalog[place].class);
                let Assets { source, catalog, by_uuid, .. } = &mut self.assets;
                let file = match source.as_mut().filter(|_| is_read).map(|source| source.read(&catalog[place].uuid)) {
                    Some(Poll::Ready(file)) => file?,
                    None => AssetFile::default(),
                    Some(Poll::Pending) => {
                        late.push_back(place);
                        continue;
                    }
                };
                let referred = file.references().into_iter().filter_map(|uuid| by_uuid.get(uuid));
                load.unread.extend(referred.filter(|&&other| load.known.insert(other)));
                load.read.push((place, file));
            }
            (load.on_progress)(self, load.known.len() - load.unread.len() - late.len(), load.known.len());
        }
        if !late.is_empty() {
            load.unread = late;
            return Poll::Pending;
        }
        let images = load.read.iter().filter(|&&(place, _)| self.assets.catalog[place].class == Texture::CLASS);
        let files = images.filter_map(|(_, file)| self.platform.images.as_ref().zip(file.bytes.as_ref()));
        if files.filter(|(decoder, file)| !decoder.prepare(file)).count() > 0 && can_wait {
            return Poll::Pending;
        }
        for (place, asset) in load.cached.drain(..) {
            self.assets.loaded[place].get_or_insert(asset);
        }
        self.make_assets(std::mem::take(&mut load.read))?;
        Poll::Ready(Ok(wanted.into_iter().filter_map(|place| self.assets.loaded[place].clone()).collect()))
    }

    /// All the assets are made before any is filled in, so that they may refer to each other. If one fails, none
    /// is kept.
    fn make_assets(&mut self, mut files: Vec<(usize, AssetFile)>) -> Result<()> {
        files.retain(|&(place, _)| self.assets.loaded[place].is_none());
        let (catalog, places) = (self.assets.catalog.clone(), files.iter().map(|file| file.0).collect::<Vec<_>>());
        for &place in &places {
            let AssetEntry { class, uuid, name, .. } = &catalog[place];
            self.assets.loaded[place] =
                Some(match self.class_of_entry(place).and_then(|id| self.classes[id].new_asset) {
                    Some(new_asset) => new_asset(class, uuid, name),
                    None => Asset::identified(RawAsset::default(), RawAsset::CLASS, uuid, name).erase(),
                });
        }
        let outcome = files.into_iter().try_for_each(|(place, file)| self.fill_asset(place, &catalog[place], file));
        for place in places.into_iter().filter(|_| outcome.is_err()) {
            self.assets.loaded[place] = None;
            self.assets.needs[place].drain(..).for_each(|needed| _ = needed.add_refs(-1));
        }
        outcome
    }

    fn fill_asset(&mut self, place: usize, entry: &AssetEntry, file: AssetFile) -> Result<()> {
        for uuid in file.references() {
            if let Some(needed) = self.loaded_asset(uuid).filter(|needed| !self.assets.needs[place].contains(needed)) {
                needed.add_refs(1);
                self.assets.needs[place].push(needed);
            }
        }
        let class = self.class_of_entry(place).filter(|&class| !self.classes[class].is_unsupported);
        let Some((class, asset)) = class.zip(self.assets.loaded[place].clone()) else {
            // Nearly every sprite names one of the editor's own materials, which changes nothing.
            if entry.bundle != "internal" {
                self.unsupported(&entry.class);
            }
            return Ok(());
        };
        self.read_asset_fields(class, &asset, &entry.file, &file.records);
        let finish = self.classes[class].finish_asset.clone();
        finish
            .map_or(Ok(()), |finish| finish(self, &asset, entry, file))
            .map_err(|cause| Error::file(&entry.file, cause))
    }

    /// Makes an empty asset of a class of the table, as `new` does in a script.
    pub fn create_asset(&mut self, class: ClassId) -> Option<AnyAsset> {
        self.note_use_of(class);
        let class = &self.classes[class];
        class.new_asset.map(|new_asset| new_asset(&class.name, "", ""))
    }
}

impl Load {
    fn new(wanted: Result<Vec<usize>>, on_progress: OnProgress) -> Self {
        let mut known = FxHashSet::default();
        let unread = wanted.iter().flatten().copied().filter(|&place| known.insert(place)).collect();
        Self { wanted, known, unread, read: Vec::new(), cached: Vec::new(), on_progress }
    }
}
