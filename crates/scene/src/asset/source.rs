//! Where assets come from: a project's folder, or a pack.

use std::sync::Arc;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use crate::Result;

/// One asset that a source can supply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssetEntry {
    /// The id by which other assets refer to it.
    pub uuid: String,
    /// The name of its class, such as `cc.SpriteFrame`.
    pub class: String,
    /// Its name, which is usually its file's less the extension.
    pub name: String,
    /// Its file, from the project's folder and with forward slashes: `assets/art/hero.png`.
    pub file: String,
    /// The bundle that holds it: `main`, `resources`, `internal` or a folder's own.
    pub bundle: String,
    /// The path by which its bundle loads it, if it has one.
    pub load_path: Option<String>,
    /// Whether it is inside another asset's file, as a sprite frame is inside its image.
    pub is_sub_asset: bool,
}

/// All that a source holds, in the order of the files' paths.
pub type Catalog = Vec<AssetEntry>;

/// The contents of an asset, as its class reads them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetFile {
    /// The asset's own record, then those that it points at with `{"__id__": index}`.
    /// `{"__uuid__": id}` points at another asset, which is loaded with this one.
    pub records: Vec<serde_json::Value>,
    /// The file's own bytes, for an image, a sound or a kind that has no importer.
    pub bytes: Option<Arc<[u8]>>,
}

/// Supplies a game's assets.
pub trait AssetSource {
    /// Lists the assets. It is asked once.
    fn catalog(&self) -> Catalog;

    /// Reads an asset of the catalog. After [`Poll::Pending`] it is asked again, at least once a frame.
    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>>;
}
