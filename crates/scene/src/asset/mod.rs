//! Assets: shared handles, the kinds that the core knows, and loading.

mod class;
mod documents;
mod handle;
mod library;
mod loader;
mod records;
mod render_texture;
mod source;
mod texture;

pub(crate) use class::declare;
pub(crate) use documents::Document;
pub use documents::{Prefab, SceneAsset};
pub use handle::{AnyAsset, Asset, AssetType, WeakAsset};
pub(crate) use library::names_scene;
pub(crate) use loader::Assets;
pub use source::{AssetEntry, AssetFile, AssetSource, Catalog};
pub use texture::{Filter, Image, Patch, Sampler, Texture, Wrap};

/// A file of a kind that the engine does not read.
#[derive(Clone, Debug, Default)]
pub struct RawAsset {
    /// The file's contents.
    pub bytes: std::sync::Arc<[u8]>,
}

impl AssetType for RawAsset {
    const CLASS: &'static str = "cc.Asset";
}

/// A text file.
#[derive(Clone, Debug, Default)]
pub struct TextAsset {
    /// The file's contents.
    pub text: std::rc::Rc<str>,
}

impl AssetType for TextAsset {
    const CLASS: &'static str = "cc.TextAsset";
}

/// A JSON file.
#[derive(Clone, Debug, Default)]
pub struct JsonAsset {
    /// The file's contents, which are known to parse.
    pub text: std::rc::Rc<str>,
}

impl AssetType for JsonAsset {
    const CLASS: &'static str = "cc.JsonAsset";
}
