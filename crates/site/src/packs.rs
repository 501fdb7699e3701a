//! A site's assets, packed into few files.
//!
//! A pack is the 8 bytes `NUCIPACK`, the format's version as a little-endian `u32`, and then one gzip stream. That
//! holds each asset's records, as a JSON array, followed by its own bytes. The manifest says where each is.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use nucifera_project::{Project, Step};
use nucifera_scene::asset::{AssetEntry, AssetSource};
use nucifera_scene::{Error, Game, Result};
use serde_json::{Value as Json, json};

use crate::runtime::Needs;

/// The version of the packs and the manifest.
pub const FORMAT: u32 = 1;
/// What a pack starts with.
pub const MAGIC: &[u8] = b"NUCIPACK";
/// A pack is closed once it holds this many bytes, so that one small asset does not cost a long download.
const FULL: usize = 4 << 20;

pub struct Packer<'a> {
    project: &'a Project,
    catalog: HashMap<String, AssetEntry>,
    /// Knows which kinds of asset the engine reads.
    game: Game,
    /// The ids of the assets that need no more packing.
    pub packed: HashSet<String>,
    compression: Compression,
    step: Step,
    open: Vec<u8>,
    /// The packs that are closed.
    pub packs: Vec<Vec<u8>>,
    /// The catalog entries of what has been packed, each with where it is.
    assets: HashMap<String, Json>,
    /// What the records that have been packed need of the runtime.
    pub needs: Needs,
}

impl<'a> Packer<'a> {
    pub fn new(project: &'a Project, compression: Compression) -> Self {
        let mut game = Game::new("");
        nucifera_components::install(&mut game);
        let catalog: HashMap<_, _> = project.catalog().into_iter().map(|entry| (entry.uuid.clone(), entry)).collect();
        Self {
            project,
            step: project.progress("Packing assets", catalog.len()),
            catalog,
            game,
            packed: HashSet::new(),
            compression,
            open: Vec::new(),
            packs: Vec::new(),
            assets: HashMap::new(),
            needs: Needs::default(),
        }
    }

    /// What has been packed, in the catalog's order, which decides among assets of one name.
    pub fn listed(&self) -> Vec<Json> {
        self.project.catalog().iter().filter_map(|entry| self.assets.get(&entry.uuid)).cloned().collect()
    }

    /// Packs an asset and all that it can reach, less what is packed already.
    pub fn add(&mut self, uuid: &str) -> Result<()> {
        let mut waiting = VecDeque::from([uuid.to_owned()]);
        while let Some(uuid) = waiting.pop_front() {
            let Some(entry) = self.catalog.get(&uuid).filter(|_| self.packed.insert(uuid.clone())) else { continue };
            let mut listed = json!(entry);
            if self.game.reads_assets_of(&entry.class) {
                let file = self.project.read_asset(&uuid)?;
                waiting.extend(file.references().into_iter().map(String::from));
                let (start, records) = (self.open.len(), Json::Array(file.records).to_string());
                self.needs.read(&records);
                self.open.extend(records.as_bytes());
                self.open.extend(file.bytes.as_deref().unwrap_or_default());
                let length = file.bytes.map_or(-1, |bytes| bytes.len() as i64);
                listed["at"] = json!([self.packs.len(), start, records.len(), length]);
            }
            self.assets.insert(uuid, listed);
            (self.step)();
            if self.open.len() >= FULL {
                self.close()?;
            }
        }
        Ok(())
    }

    /// Packs every asset of some classes. Nothing says which of them the game needs, so one that is broken is left out.
    pub fn add_loose(&mut self, is_wanted: impl Fn(&str) -> bool) {
        for entry in self.project.catalog().iter().filter(|entry| entry.class != "cc.Asset" && is_wanted(&entry.class))
        {
            if let Err(fault) = self.add(&entry.uuid) {
                eprintln!("warning: {fault}");
            }
        }
    }

    /// Closes the open pack, so that what comes next is downloaded apart from it.
    pub fn close(&mut self) -> Result<()> {
        if !self.open.is_empty() {
            let mut pack = GzEncoder::new([MAGIC, &FORMAT.to_le_bytes()].concat(), self.compression);
            let pack = pack.write_all(&std::mem::take(&mut self.open)).and_then(|()| pack.finish());
            self.packs.push(pack.map_err(|cause| Error::Platform(format!("a pack cannot be compressed: {cause}")))?);
        }
        Ok(())
    }
}
