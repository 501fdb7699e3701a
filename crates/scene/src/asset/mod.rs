//! Assets: shared handles, the kinds that the core knows, and loading.

mod handle;
mod source;
mod texture;

pub use handle::{AnyAsset, Asset, AssetType, WeakAsset};
pub use source::{AssetEntry, AssetFile, AssetSource, Catalog};
pub use texture::{Filter, Image, Sampler, Texture, Wrap};
