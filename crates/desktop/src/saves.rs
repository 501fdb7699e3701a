//! A game's saved text, in one JSON file.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nucifera_scene::platform::Storage;
use nucifera_scene::{Error, Result};
use serde::{Deserialize, Serialize};

const FORMAT_VERSION: u64 = 1;
const MAX_NAME_BYTES: usize = 200;
/// A game that saves on every frame waits for the disk only this often.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);

type Items = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct SaveFile {
    version: u64,
    items: Items,
}

/// All that is known of a file of another version.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// A game's saved text: `{"version": 1, "items": {"key": "text"}}`.
///
/// The file is replaced whole, so a game that is killed leaves the old one or the new. Only the keys that this game
/// changed are replaced, so two runs of a game keep each other's.
#[derive(Debug)]
pub struct Saves {
    path: PathBuf,
    items: Items,
    unsaved: BTreeMap<String, Option<String>>,
    last_sync: Option<Instant>,
    warning: Option<Error>,
}

impl Saves {
    /// Opens a game's saves, in `nucifera/saves` in the user's data folder.
    ///
    /// # Errors
    ///
    /// As for [`at`](Self::at), and if the user has no data folder, or the id is empty or too long for a file's name.
    pub fn for_game(id: &str) -> Result<Self> {
        let folder = dirs::data_dir().ok_or_else(|| Error::Platform("the user has no data folder for saves".into()))?;
        Self::at(folder.join("nucifera").join("saves").join(file_name(id)?))
    }

    /// Opens the saves in a file, which need not exist yet. A damaged file is set aside: see
    /// [`take_warning`](Self::take_warning).
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or a newer version of the engine wrote it.
    pub fn at(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        let path = std::path::absolute(&path).map_err(|cause| Error::file(path.display().to_string(), cause))?;
        let mut saves = Self { path, items: Items::new(), unsaved: BTreeMap::new(), last_sync: None, warning: None };
        saves.items = saves.read()?.unwrap_or_default();
        Ok(saves)
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Tells, once, that a damaged file was set aside on opening, and where it is now. If that happens later,
    /// [`flush`](Storage::flush) saves and then returns the same as its error.
    pub fn take_warning(&mut self) -> Option<Error> {
        self.warning.take()
    }

    fn error(&self, cause: impl ToString) -> Error {
        Error::file(self.path.display().to_string(), cause)
    }

    /// What the file holds now. `None` if there is no file, or no longer one.
    fn read(&mut self) -> Result<Option<Items>> {
        let bytes = match std::fs::read(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|cause| self.error(cause))?,
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if let Ok(Versioned { version }) = serde_json::from_slice(json)
            && version > FORMAT_VERSION
        {
            return Err(self.error(format!(
                "a newer nucifera wrote these saves, in format {version}; this one reads format {FORMAT_VERSION}"
            )));
        }
        match serde_json::from_slice::<SaveFile>(json) {
            Ok(file) => Ok(Some(file.items)),
            Err(damage) => {
                let aside = self.set_aside().map_err(|cause| {
                    self.error(format!("the saves are damaged ({damage}), and cannot be set aside: {cause}"))
                })?;
                let aside = aside.display();
                self.warning = Some(self.error(format!("the saves are damaged ({damage}), and were moved to {aside}")));
                Ok(None)
            }
        }
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut number = 1;
        loop {
            let aside = self.path.with_added_extension(format!("damaged-{number}"));
            if !aside.try_exists()? {
                return std::fs::rename(&self.path, &aside).map(|()| aside);
            }
            number += 1;
        }
    }

    fn write(&mut self, items: Items) -> io::Result<()> {
        let folder = self.path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&serde_json::to_vec_pretty(&SaveFile { version: FORMAT_VERSION, items })?)?;
        if self.last_sync.is_none_or(|last| last.elapsed() >= SYNC_INTERVAL) {
            file.as_file().sync_data()?;
            self.last_sync = Some(Instant::now());
        }
        file.persist(&self.path)?;
        Ok(())
    }
}

impl Storage for Saves {
    fn get(&self, key: &str) -> Option<String> {
        self.items.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: Option<&str>) {
        if self.items.get(key).map(String::as_str) != value {
            put(&mut self.items, key, value);
            self.unsaved.insert(key.into(), value.map(String::from));
        }
    }

    fn keys(&self) -> Vec<String> {
        self.items.keys().cloned().collect()
    }

    fn flush(&mut self) -> Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let mut items = self.read()?.unwrap_or_else(|| self.items.clone());
        for (key, value) in &self.unsaved {
            put(&mut items, key, value.as_deref());
        }
        self.write(items).map_err(|cause| self.error(cause))?;
        self.unsaved.clear();
        self.take_warning().map_or(Ok(()), Err)
    }
}

fn put(items: &mut Items, key: &str, value: Option<&str>) {
    match value {
        Some(value) => items.insert(key.into(), value.into()),
        None => items.remove(key),
    };
}

/// Escapes what a file system might take for something else, so that different ids never share a file.
fn file_name(id: &str) -> Result<String> {
    let is_plain = |letter: char| !letter.is_ascii() || letter.is_alphanumeric() || "-_ ".contains(letter);
    let escape = |letter| if is_plain(letter) { letter.to_string() } else { format!("%{:02X}", letter as u8) };
    let name: String = id.chars().map(escape).collect();
    if !(1..=MAX_NAME_BYTES).contains(&name.len()) {
        return Err(Error::Refused(format!("a game's id must take 1 to {MAX_NAME_BYTES} bytes, and {id:?} does not")));
    }
    Ok(name + ".json")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_becomes_one_plain_file_name() {
        assert_eq!(file_name("摘星星 2").unwrap(), "摘星星 2.json");
        assert_eq!(file_name("../a\\b:%").unwrap(), "%2E%2E%2Fa%5Cb%3A%25.json");
        assert!(file_name("").is_err() && file_name(&"a".repeat(201)).is_err());
    }
}
