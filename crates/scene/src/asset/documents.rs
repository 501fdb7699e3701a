//! Scenes and prefabs: assets that hold trees of nodes.

use std::rc::Rc;

use serde_json::Value as Json;

use super::{Asset, AssetEntry, AssetFile, AssetType};
use crate::node::NodeMut;
use crate::{Error, Game, NodeId, Result};

/// The records of a scene or prefab file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    pub file: Rc<str>,
    pub records: Rc<[Json]>,
}

impl Document {
    pub fn new(entry: &AssetEntry, file: AssetFile) -> Self {
        Self { file: entry.file.as_str().into(), records: file.records.into() }
    }
}

/// A scene file. [`Game::build_scene`] makes its nodes.
#[derive(Clone, Debug, Default)]
pub struct SceneAsset {
    pub(crate) document: Document,
}

impl AssetType for SceneAsset {
    const CLASS: &'static str = "cc.SceneAsset";
}

/// A tree of nodes to make copies of, with [`Game::instantiate_prefab`].
#[derive(Clone, Debug, Default)]
pub struct Prefab {
    pub(super) document: Document,
    pub(super) template: Option<NodeId>,
}

impl AssetType for Prefab {
    const CLASS: &'static str = "cc.Prefab";
}

impl Game {
    /// Makes a copy of a prefab's tree, with no parent.
    ///
    /// # Errors
    ///
    /// If the prefab's file is malformed.
    pub fn instantiate_prefab(&mut self, prefab: &Asset<Prefab>) -> Result<NodeMut<'_>> {
        let template = self.template_of(prefab)?;
        self.instantiate(template).ok_or_else(|| Error::Refused(format!("the nodes of {prefab:?} have been destroyed")))
    }

    /// The tree that a prefab's copies are stamped from. It is read on first use, when all scripts are there.
    pub(super) fn template_of(&mut self, prefab: &Asset<Prefab>) -> Result<NodeId> {
        if let Some(template) = prefab.get().template.filter(|&template| self.node(template).is_some()) {
            return Ok(template);
        }
        // The records are out of the prefab while they are read, so one that holds itself finds none, and stops.
        let (file, records) = {
            let document = &mut prefab.get_mut().document;
            (document.file.clone(), std::mem::take(&mut document.records))
        };
        if records.is_empty() {
            return Err(Error::file(&*file, "the prefab is empty, or holds an instance of itself"));
        }
        let document = Document { file, records };
        let template = self.read_tree(&document, "data");
        *prefab.get_mut() = Prefab { document, template: template.clone().ok() };
        template.inspect(|&root| self.pin(root))
    }
}
