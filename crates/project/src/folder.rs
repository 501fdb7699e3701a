//! The project's folder, and reads that stay inside it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use nucifera_scene::{Error, Result};
use serde_json::Value;

use crate::text;

/// The size of the largest file that is read, in MiB.
const MAX_FILE_MIB: u64 = 512;
const LFS_POINTER: &[u8] = b"version https://git-lfs.github.com/spec/";

#[derive(Debug)]
pub struct Folder {
    root: PathBuf,
}

/// Whether a folder is a project of cocos2d-html5. One of Creator has no `jsList`, though it may have a `main.js`.
pub fn is_classic(root: &Path) -> bool {
    let lists_scripts =
        || read(&root.join("project.json"), "").is_ok_and(|json| text::decode(&json).contains("\"jsList\""));
    ["project.json", "main.js"].iter().all(|name| root.join(name).is_file())
        && (!root.join("assets").is_dir() || lists_scripts())
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let root = path.canonicalize().map_err(|error| Error::file(&name, error))?;
        if !root.join("assets").is_dir() && !is_classic(&root) {
            let cause = "this is not a Cocos Creator project: it has no `assets` folder. Nor is it a classic one, with a \
                         `project.json` and a `main.js`";
            return Err(Error::file(name, cause));
        }
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Follows the links in `path`, which messages call `name`. It is an error if they lead out of the project.
    pub fn resolve(&self, path: &Path, name: &str) -> Result<PathBuf> {
        let real = self.root.join(path).canonicalize().map_err(|error| Error::file(name, error))?;
        if !real.starts_with(&self.root) {
            return Err(Error::file(name, "it links to a place outside the project, so it is not read"));
        }
        Ok(real)
    }

    /// The text of a file that a project need not have.
    pub fn optional_text(&self, name: &str) -> Result<Option<String>> {
        if fs::metadata(self.root.join(name)).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Ok(None);
        }
        Ok(Some(text::decode(&read(&self.resolve(name.as_ref(), name)?, name)?)))
    }

    /// The value in a JSON file, or null if there is no such file.
    pub fn optional_json(&self, name: &str) -> Result<Value> {
        self.optional_text(name)?.map_or(Ok(Value::Null), |json| text::parse_json(name, &json))
    }
}

/// Reads the file at a resolved `path`, which messages call `name`.
pub fn read(path: &Path, name: &str) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).map_err(|error| Error::file(name, error))?;
    // Opening a named pipe would wait for a writer.
    if !metadata.is_file() {
        return Err(Error::file(name, "it is not a regular file"));
    }
    if metadata.len() > MAX_FILE_MIB << 20 {
        return Err(Error::file(name, format!("the file is larger than the limit of {MAX_FILE_MIB} MiB")));
    }
    let bytes = fs::read(path).map_err(|error| Error::file(name, error))?;
    if bytes.starts_with(LFS_POINTER) {
        return Err(Error::file(name, "this is a Git LFS pointer, not the file itself; run `git lfs pull`"));
    }
    Ok(bytes)
}
