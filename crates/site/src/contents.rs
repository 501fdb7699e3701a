//! What is shipped of a project: its manifest and its packs.

use flate2::Compression;
use nucifera_project::{Project, Scripts};
use nucifera_scene::asset::AssetSource;
use nucifera_scene::{Config, Result};
use nucifera_script::Module;
use serde_json::{Value as Json, json};

use crate::packs::Packer;
use crate::runtime::Needs;

const SOUND: &str = "cc.AudioClip";

/// A project's settings, compiled scripts and assets.
pub struct Contents {
    /// The settings and the scripts, and where in the packs each asset is.
    pub manifest: Json,
    /// The assets that the scenes and bundles can reach.
    pub packs: Vec<Vec<u8>>,
    /// How many of the packs the first scene needs.
    pub start_packs: usize,
    pub(crate) needs: Needs,
}

pub(crate) fn list_scripts(manifest: &mut Json, scripts: &Scripts) {
    let modules = scripts.modules.iter().map(|script| {
        let function = Module { file: &script.file, class_id: &script.class_id, code: &script.code }.to_function();
        json!([script.file, script.class_id, function])
    });
    manifest["plugins"] = scripts.plugins.iter().map(|script| json!([script.file, script.code])).collect();
    manifest["modules"] = modules.collect();
}

impl Contents {
    /// Packs a project that starts with a scene, or with its own first.
    ///
    /// # Errors
    ///
    /// If there is no such scene, or an asset is broken.
    pub fn of_project(project: &Project, scripts: &Scripts, config: &Config, scene: Option<&str>) -> Result<Self> {
        Self::packed(project, scripts, config, scene, Compression::default())
    }

    pub(crate) fn packed(
        project: &Project,
        scripts: &Scripts,
        config: &Config,
        scene: Option<&str>,
        compression: Compression,
    ) -> Result<Self> {
        let (first, mut packer) = (project.first_scene(scene)?, Packer::new(project, compression));
        match first {
            Some(first) => packer.add(&first.uuid)?,
            // Its scripts take any file by its path without waiting, but for sounds.
            None => packer.add_loose(|class| class != SOUND),
        }
        packer.close()?;
        let start_packs = packer.packs.len();
        packer.add_loose(|class| first.is_none() && class == SOUND);
        project.scenes().try_for_each(|scene| packer.add(&scene.uuid))?;
        packer.close()?;
        let mut by_path = project.catalog();
        by_path.retain(|entry| entry.load_path.is_some() && entry.bundle != "internal");
        by_path.sort_by(|a, b| a.bundle.cmp(&b.bundle));
        for bundle in by_path.chunk_by(|a, b| a.bundle == b.bundle) {
            bundle.iter().try_for_each(|entry| packer.add(&entry.uuid))?;
            packer.close()?;
        }
        let mut manifest = json!({
            "title": config.title,
            "dialect": config.dialect.name(),
            "id": config.id,
            "width": config.width,
            "height": config.height,
            "showFPS": config.show_fps,
            "renderType": config.render_mode.map(|mode| mode as i32),
            "groups": config.groups,
            "collisionMatrix": config.collision_matrix,
            "scene": first.map(|first| &first.file),
            "assets": packer.listed(),
        });
        list_scripts(&mut manifest, scripts);
        Ok(Self { manifest, packs: packer.packs, start_packs, needs: packer.needs })
    }
}
