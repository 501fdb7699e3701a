//! An open project.

use std::path::Path;
use std::task::Poll;

use nucifera_scene::asset::{AssetEntry, AssetFile, AssetSource, Catalog};
use nucifera_scene::{Dialect, Error, Result};
use rustc_hash::FxHashMap;

use crate::builtin::{self, Builtin};
use crate::classic::{self, Classic};
use crate::folder::{self, Folder};
use crate::import::{self, Importer, Input, SCENE};
use crate::scan::{SourceFile, scan};
use crate::settings::{self, Settings};

#[derive(Debug)]
enum Origin {
    File { file: usize, sub: Option<usize>, importer: Importer },
    Builtin(Builtin),
}

/// A source project of Cocos Creator or of cocos2d-html5, or any folder with an `assets` folder in it.
#[derive(Debug)]
pub struct Project {
    pub(crate) folder: Folder,
    pub(crate) files: Vec<SourceFile>,
    pub(crate) classic: Option<Classic>,
    pub(crate) show_progress: Option<crate::ShowProgress>,
    catalog: Catalog,
    origins: FxHashMap<String, Origin>,
    settings: Settings,
    dialect: Dialect,
    start_scenes: Vec<String>,
    warnings: Vec<Error>,
}

impl Project {
    /// Lists a project's assets from their metas. Their files are read when they are asked for.
    ///
    /// A file with no meta gets a uuid from its path. A fault in one asset is one of the [warnings](Self::warnings),
    /// or an error when that asset is read.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = Folder::open(folder.as_ref())?;
        if !folder.root().join("project.json").exists()
            && let Ok(package) = folder.optional_json("package.json")
            && let Some(version) = package["creator"]["version"].as_str()
        {
            return Err(Error::file("package.json", format!("projects of Cocos Creator {version} are not supported")));
        }
        let ((settings, start_scenes), (files, warnings), classic) = if folder::is_classic(folder.root()) {
            let (classic, files, warnings) = classic::read(&folder)?;
            ((settings::of_classic(&folder, &classic), Vec::new()), (files, warnings), Some(classic))
        } else {
            (settings::read(&folder)?, scan(&folder)?, None)
        };

        let mut catalog = Catalog::new();
        let mut origins = FxHashMap::default();
        for (file, source) in files.iter().enumerate() {
            for (entry, sub, importer) in import::assets_in(source) {
                origins.insert(entry.uuid.clone(), Origin::File { file, sub, importer });
                catalog.push(entry);
            }
        }
        // A project may hold its own copy of a built-in asset, meta and all.
        for (entry, asset) in builtin::assets().into_iter().filter(|_| classic.is_none()) {
            origins.entry(entry.uuid.clone()).or_insert_with(|| {
                catalog.push(entry);
                Origin::Builtin(asset)
            });
        }

        let dialect = match classic {
            Some(_) => Dialect::Classic,
            None => crate::dialect::detect(settings.editor_version.as_deref(), &files),
        };
        let mut project = Self {
            show_progress: None,
            classic,
            dialect,
            folder,
            files,
            catalog,
            origins,
            settings,
            start_scenes,
            warnings,
        };
        if let Ok(scene) = project.find_scene(None).and_then(|scene| project.read_asset(&scene.uuid)) {
            project.settings.design_size = settings::canvas_size(&scene.records).or(project.settings.design_size);
        }
        Ok(project)
    }

    /// Whether a folder looks like a project.
    pub fn is_at(folder: &Path) -> bool {
        folder.join("assets").is_dir() || folder::is_classic(folder)
    }

    /// The id of the canvas in the project's own page, if it has one.
    pub fn canvas_id(&self) -> Option<&str> {
        self.classic.as_ref()?.config["id"].as_str()
    }

    /// The scene to start with, as [`find_scene`](Self::find_scene) has it. A project of cocos2d-html5 has none, as its
    /// scripts build their scenes.
    pub fn first_scene(&self, wanted: Option<&str>) -> Result<Option<&AssetEntry>> {
        match (&self.classic, wanted) {
            (None, _) => self.find_scene(wanted).map(Some),
            (Some(_), None) => Ok(None),
            (Some(_), Some(_)) => {
                Err(Error::Refused("a classic project has no scene files: `main.js` runs its first".into()))
            }
        }
    }

    /// The project's folder, as an absolute path without links.
    pub fn folder(&self) -> &Path {
        self.folder.root()
    }

    /// The project's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The engine that the project was made for, as its files tell or as it has been [set](Self::set_dialect).
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Overrides the dialect. Scenes and prefabs are read as that engine would have them.
    pub fn set_dialect(&mut self, dialect: Dialect) {
        self.dialect = dialect;
    }

    /// The faults that were passed over in opening the project.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The scenes, in path order.
    pub fn scenes(&self) -> impl Iterator<Item = &AssetEntry> {
        self.catalog.iter().filter(|entry| entry.class == SCENE)
    }

    /// The first scene whose name or path ends with `wanted`, with or without `.fire`. For `None`, the start scene:
    /// the one chosen for builds, else the one chosen for previews, else the first.
    pub fn find_scene(&self, wanted: Option<&str>) -> Result<&AssetEntry> {
        let Some(first) = self.scenes().next() else {
            return Err(Error::file("assets", "the project has no scene (`.fire` file)"));
        };
        let Some(wanted) = wanted else {
            let chosen = self.start_scenes.iter().find_map(|uuid| self.scenes().find(|scene| scene.uuid == *uuid));
            return Ok(chosen.unwrap_or(first));
        };
        let tail = format!("/{}", wanted.replace('\\', "/").trim_start_matches("db://").trim_start_matches("./"));
        let found = self.scenes().find(|scene| {
            let path = format!("/{}", scene.file);
            path.ends_with(&tail) || path[..path.len() - ".fire".len()].ends_with(&tail)
        });
        found.ok_or_else(|| {
            let list: String = self.scenes().map(|scene| format!("\n  {}", scene.file)).collect();
            Error::Refused(format!("the project has no scene `{wanted}`; its scenes are:{list}"))
        })
    }

    /// The paths of the files that the project's assets and scripts are made of, from its folder.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }

    /// Whether a file or a folder, by its path from the project's, is in a place that the project is read from.
    pub fn may_hold(&self, path: &str) -> bool {
        let top = path.split('/').next().unwrap_or_default();
        let is_own = match self.classic {
            Some(_) => !classic::NOT_THE_GAMES.contains(&top),
            None => ["assets", "settings", "project.json", "package.json", "tsconfig.json"].contains(&top),
        };
        is_own && !path.split('/').any(crate::scan::is_stray)
    }

    /// The text of one of the project's files, by its path from the folder. It is empty if that cannot be read.
    pub fn text_of(&self, file: &str) -> String {
        self.folder.optional_text(file).ok().flatten().unwrap_or_default()
    }

    /// Reads an asset of the catalog, as [`AssetSource::read`] does.
    pub fn read_asset(&self, uuid: &str) -> Result<AssetFile> {
        match self.origins.get(uuid) {
            Some(&Origin::File { file, sub, importer }) => {
                importer.read(&Input { file: &self.files[file], sub, files: &self.files, rules: self.dialect.rules() })
            }
            Some(Origin::Builtin(asset)) => Ok(asset.read()),
            None => Err(Error::Refused(format!("the project has no asset with the uuid {uuid}"))),
        }
    }
}

impl AssetSource for Project {
    fn catalog(&self) -> Catalog {
        self.catalog.clone()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        Poll::Ready(self.read_asset(uuid))
    }
}
