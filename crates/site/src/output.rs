//! Writing a site into a folder that may hold other things.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use nucifera_scene::Result;

use crate::{Site, at, hash};

/// Lists what earlier builds wrote in a folder, each with the hash of its contents.
const LEDGER: &str = ".nucifera-files.json";

/// Replaces a file all at once, so that a server or a kill never meets half of it.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let mut builder = tempfile::Builder::new();
    // A temporary file is private, but a server must be able to read this one. The umask still applies.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(path.parent().unwrap_or(Path::new("."))).map_err(at(path))?;
    file.write_all(contents).map_err(at(path))?;
    file.persist(path).map(drop).map_err(at(path))
}

impl Site {
    /// Writes the site into a folder, and removes what an earlier build left there. A file that no build wrote, or
    /// that has been changed since, is neither replaced nor removed.
    ///
    /// # Errors
    ///
    /// If such a file is in the way, or the folder cannot be written.
    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder).map_err(at(folder))?;
        let ledger = fs::read(folder.join(LEDGER)).unwrap_or_default();
        let mut ours: BTreeMap<String, String> = serde_json::from_slice(&ledger).unwrap_or_default();
        let hash_now = |name: &str| fs::read(folder.join(name)).ok().map(|contents| hash([&contents[..]]));
        ours.retain(|name, written| {
            Path::new(name).file_name() == Some(name.as_ref()) && hash_now(name).as_ref() == Some(written)
        });
        let hashes: BTreeMap<_, _> = self.files.iter().map(|(name, contents)| (name, hash([&contents[..]]))).collect();
        let is_in_the_way =
            |name: &&String| !ours.contains_key(*name) && hash_now(name).is_some_and(|there| there != hashes[name]);
        if let Some(name) = self.files.keys().find(is_in_the_way) {
            return Err(at(&folder.join(name))(
                "a build did not write this file as it is: move it, or build elsewhere",
            ));
        }
        // The page comes last, so that it never names a file that is not there yet.
        let (page, others): (Vec<_>, Vec<_>) = self.files.iter().partition(|(name, _)| *name == "index.html");
        others.into_iter().chain(page).try_for_each(|(name, contents)| write_whole(&folder.join(name), contents))?;
        for stale in ours.keys().filter(|name| !self.files.contains_key(*name)).map(|name| folder.join(name)) {
            fs::remove_file(&stale).map_err(at(&stale))?;
        }
        write_whole(&folder.join(LEDGER), serde_json::json!(hashes).to_string().as_bytes())
    }
}
