//! Writing a build into a folder that may hold other things.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Component, Path};

use nucifera_scene::Result;

use crate::{Site, at, hash};

/// Lists what earlier builds wrote in a folder, each with the hash of its contents.
const LEDGER: &str = ".nucifera-files.json";

/// The contents of each of a build's files, by its path with forward slashes.
pub type Files = BTreeMap<String, Vec<u8>>;

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn replace(path: &Path, contents: &[u8], mode: u32) -> Result<()> {
    let (builder, folder) = (&mut tempfile::Builder::new(), path.parent().unwrap_or(Path::new(".")));
    // A temporary file is private, but others must be able to read this one. The umask still applies.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let mut file = fs::create_dir_all(folder).and_then(|()| builder.tempfile_in(folder)).map_err(at(path))?;
    file.write_all(contents).map_err(at(path))?;
    file.persist(path).map(drop).map_err(at(path))
}

/// Replaces a file all at once, so that a server or a kill never meets half of it.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, contents, 0o666)
}

/// The files that earlier builds wrote in a folder, and that are still as they were written.
fn unchanged_files(folder: &Path) -> BTreeMap<String, String> {
    let ledger = fs::read(folder.join(LEDGER)).unwrap_or_default();
    let mut files: BTreeMap<String, String> = serde_json::from_slice(&ledger).unwrap_or_default();
    let is_inside = |name: &Path| {
        name.components().all(|part| matches!(part, Component::Normal(_)))
            && !name.ancestors().any(|part| part != Path::new("") && folder.join(part).is_symlink())
    };
    files.retain(|name, written| is_inside(name.as_ref()) && hash_of(&folder.join(name)).as_ref() == Some(written));
    files
}

fn hash_of(file: &Path) -> Option<String> {
    fs::read(file).ok().map(|contents| hash([&contents[..]]))
}

/// Writes a build as [`Site::write`] says. `index` names the other files, so it comes last; `program` is executable.
pub fn write_build(folder: &Path, files: &Files, index: &str, program: Option<&str>) -> Result<()> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let ours = unchanged_files(folder);
    let hashes: BTreeMap<_, _> = files.iter().map(|(name, contents)| (name, hash([&contents[..]]))).collect();
    for (name, wanted) in hashes.iter().filter(|(name, _)| !ours.contains_key(**name)) {
        let path = folder.join(name);
        if path.exists() && hash_of(&path).as_ref() != Some(wanted) {
            return Err(at(&path)("a build did not write this file as it is: move it, or build elsewhere"));
        }
    }
    let (index, others): (Vec<_>, Vec<_>) = files.iter().partition(|(name, _)| *name == index);
    for (name, contents) in others.into_iter().chain(index) {
        replace(&folder.join(name), contents, if program == Some(name) { 0o777 } else { 0o666 })?;
    }
    for stale in ours.keys().filter(|name| !files.contains_key(*name)) {
        let path = folder.join(stale);
        fs::remove_file(&path).map_err(at(&path))?;
        // Its folders go too, as far as they are empty.
        _ = path.ancestors().skip(1).take(stale.matches('/').count()).try_for_each(fs::remove_dir);
    }
    write_whole(&folder.join(LEDGER), serde_json::json!(hashes).to_string().as_bytes())
}

impl Site {
    /// Writes the site into a folder, and removes what an earlier build left there. A file that no build wrote, or
    /// that has been changed since, is neither replaced nor removed.
    ///
    /// # Errors
    ///
    /// If such a file is in the way, or the folder cannot be written.
    pub fn write(&self, folder: &Path) -> Result<()> {
        write_build(folder, &self.files, "index.html", None)
    }
}
