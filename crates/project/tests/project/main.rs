//! Opens small projects that the tests build in temporary folders.

mod assets;
mod by_hand;
mod maps_and_particles;
mod opening;
mod scenes;
#[cfg(feature = "scripts")]
mod scripts;

use std::fs;
use std::path::PathBuf;

use nucifera_project::Project;
use nucifera_scene::asset::{AssetEntry, AssetFile, AssetSource};
use nucifera_scene::{Error, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A project's folder, `game`, inside a temporary one.
struct Game(TempDir);

impl Game {
    fn new() -> Self {
        let game = Self(TempDir::new().unwrap());
        fs::create_dir_all(game.path("assets")).unwrap();
        game
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join("game").join(file)
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
        self
    }

    /// Writes a file under `assets`, and its meta.
    fn asset(&self, file: &str, contents: impl AsRef<[u8]>, meta: Value) -> &Self {
        self.write(&format!("assets/{file}"), contents).write(&format!("assets/{file}.meta"), meta.to_string())
    }

    fn open(&self) -> Project {
        Project::open(self.path("")).unwrap()
    }

    fn read(&self, uuid: &str) -> Result<AssetFile> {
        self.open().read_asset(uuid)
    }

    fn record(&self, uuid: &str) -> Value {
        self.read(uuid).unwrap().records.remove(0)
    }

    /// The catalog without the built-in assets.
    fn entries(&self) -> Vec<AssetEntry> {
        self.open().catalog().into_iter().filter(|entry| entry.bundle != "internal").collect()
    }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let pixels = vec![0; (width * height) as usize];
    png::Encoder::new(&mut bytes, width, height).write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// A scene file whose records from the third on are `rest`.
fn scene(rest: &[Value]) -> String {
    let head = [json!({ "__type__": "cc.SceneAsset", "scene": { "__id__": 1 } }), json!({ "__type__": "cc.Scene" })];
    serde_json::to_string_pretty(&[&head, rest].concat()).unwrap()
}

#[track_caller]
fn assert_fault(error: &Error, expected_file: &str, expected_line: Option<u32>, part_of_cause: &str) {
    let Error::File { file, line, cause } = error else { panic!("not a file's fault: {error}") };
    assert_eq!((file.as_str(), *line), (expected_file, expected_line), "{error}");
    assert!(cause.contains(part_of_cause), "{error}");
}
