//! Lists the files under `assets`, each with its meta and bundle.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use nucifera_scene::{Error, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::folder::{self, Folder};
use crate::meta::{Meta, stable_uuid};
use crate::text;

/// What file managers and archivers leave behind, besides hidden files.
const STRAY_NAMES: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

pub fn is_stray(name: &str) -> bool {
    name.starts_with('.') || STRAY_NAMES.iter().any(|stray| stray.eq_ignore_ascii_case(name))
}

#[derive(Debug)]
pub struct SourceFile {
    /// From the project's folder, with forward slashes.
    pub path: String,
    /// The file's name less its extension.
    pub name: String,
    /// In lower case, without the dot.
    pub extension: String,
    pub meta: Meta,
    pub bundle: String,
    pub load_path: Option<String>,
    location: PathBuf,
}

impl SourceFile {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        folder::read(&self.location, &self.path)
    }

    pub fn text(&self) -> Result<String> {
        Ok(text::decode(&self.bytes()?))
    }

    pub fn error(&self, cause: impl ToString) -> Error {
        Error::file(&self.path, cause)
    }
}

struct Bundle {
    name: String,
    /// The path of its folder, with a final slash. `main` has none, as its assets have no load path.
    root: Option<String>,
}

struct Scan<'a> {
    folder: &'a Folder,
    assets: PathBuf,
    visited: FxHashSet<PathBuf>,
    /// The file that has each uuid.
    owners: FxHashMap<String, String>,
    files: Vec<SourceFile>,
    warnings: Vec<Error>,
}

/// The files in path order, and what was wrong with any of them.
pub fn scan(folder: &Folder) -> Result<(Vec<SourceFile>, Vec<Error>)> {
    let assets = folder.resolve("assets".as_ref(), "assets")?;
    Scan::run(folder, &assets, "assets/", &|_| true)
}

/// The same for some of the files and folders at the top of the project.
pub fn scan_top(folder: &Folder, is_wanted: impl Fn(&str) -> bool) -> Result<(Vec<SourceFile>, Vec<Error>)> {
    Scan::run(folder, folder.root(), "", &is_wanted)
}

type Filter<'a> = &'a dyn Fn(&str) -> bool;

impl Scan<'_> {
    fn run(folder: &Folder, top: &Path, prefix: &str, is_wanted: Filter) -> Result<(Vec<SourceFile>, Vec<Error>)> {
        let (visited, owners, files, warnings) = Default::default();
        let mut scan = Scan { folder, assets: top.into(), visited, owners, files, warnings };
        scan.directory(top, prefix, &Bundle { name: "main".into(), root: None }, is_wanted)?;
        Ok((scan.files, scan.warnings))
    }

    /// `prefix` is the folder's path, with a final slash.
    fn directory(&mut self, location: &Path, prefix: &str, bundle: &Bundle, is_wanted: Filter) -> Result<()> {
        let entries: BTreeMap<String, DirEntry> = fs::read_dir(location)
            .and_then(|entries| {
                entries.map(|entry| entry.map(|entry| (entry.file_name().to_string_lossy().into(), entry))).collect()
            })
            .map_err(|error| Error::file(prefix.strip_suffix('/').unwrap_or("."), error))?;
        for (name, entry) in &entries {
            if is_stray(name) || name.ends_with(".meta") || !is_wanted(name) {
                continue;
            }
            let path = format!("{prefix}{name}");
            let meta = entries.get(&format!("{name}.meta")).map(|meta| self.meta(meta, &format!("{path}.meta")));
            if let Err(error) = self.entry(entry, name, path, meta.unwrap_or_default(), bundle) {
                self.warnings.push(error);
            }
        }
        Ok(())
    }

    fn entry(&mut self, entry: &DirEntry, name: &str, path: String, mut meta: Meta, bundle: &Bundle) -> Result<()> {
        let location = self.locate(entry, &path)?;
        if location.is_dir() {
            // What is under `assets` is listed by its real path, and any other folder once, so links cannot loop.
            let is_link_to_assets = location != entry.path() && location.starts_with(&self.assets);
            if is_link_to_assets || self.assets.starts_with(&location) || !self.visited.insert(location.clone()) {
                return Err(Error::file(path, "it links to a folder that is read already"));
            }
            let own_name = match path.as_str() {
                "assets/resources" => Some(name),
                _ => meta.flag("isBundle", false).then(|| meta.text("bundleName").unwrap_or(name)),
            };
            let own = own_name.map(|name| Bundle { name: name.into(), root: Some(format!("{path}/")) });
            return self.directory(&location, &format!("{path}/"), own.as_ref().unwrap_or(bundle), &|_| true);
        }

        self.claim(&mut meta.uuid, &path, &path);
        for (key, sub) in &mut meta.subs {
            self.claim(&mut sub.uuid, &path, &format!("{path}/{key}"));
        }
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let load_path =
            bundle.root.as_ref().map(|root| format!("{}{stem}", &path[root.len()..path.len() - name.len()]));
        let (name, extension) = (stem.into(), extension.to_lowercase());
        self.files.push(SourceFile { path, name, extension, meta, bundle: bundle.name.clone(), load_path, location });
        Ok(())
    }

    fn locate(&self, entry: &DirEntry, path: &str) -> Result<PathBuf> {
        let kind = entry.file_type().map_err(|error| Error::file(path, error))?;
        if kind.is_symlink() { self.folder.resolve(&entry.path(), path) } else { Ok(entry.path()) }
    }

    /// A meta that cannot be read is reported, and counts as absent.
    fn meta(&mut self, entry: &DirEntry, path: &str) -> Meta {
        let bytes = self.locate(entry, path).and_then(|location| folder::read(&location, path));
        bytes.and_then(|bytes| text::parse_json(path, &text::decode(&bytes))).map(Meta::new).unwrap_or_else(|error| {
            self.warnings.push(error);
            Meta::default()
        })
    }

    /// Gives `uuid` to `file`. One that is missing or taken is replaced by one made from `seed`.
    fn claim(&mut self, uuid: &mut String, file: &str, seed: &str) {
        if let Some(owner) = self.owners.get(uuid) {
            let cause = format!("duplicate uuid {uuid}: references to it lead to {owner}");
            self.warnings.push(Error::file(format!("{file}.meta"), cause));
            uuid.clear();
        }
        if uuid.is_empty() {
            *uuid = stable_uuid(seed).to_string();
        }
        self.owners.insert(uuid.clone(), file.into());
    }
}
