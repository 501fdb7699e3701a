//! Reading a game that has been built for the desktop.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::task::Poll;

use flate2::read::GzDecoder;
use nucifera_project::{Script, Scripts};
use nucifera_scene::asset::{AssetEntry, AssetFile, AssetSource, Catalog};
use nucifera_scene::{Config, Dialect, Error, Result};
use nucifera_script::Module;
use serde::Deserialize;

use crate::packs::{FORMAT, MAGIC};
use crate::{at, hash};

pub const MANIFEST: &str = "game.json";
const DAMAGED: &str = "the file is damaged: install the game again";

/// All that is known of a manifest of another format.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    title: String,
    dialect: String,
    id: String,
    save_id: String,
    width: u32,
    height: u32,
    groups: Vec<String>,
    collision_matrix: Vec<Vec<bool>>,
    scene: Option<String>,
    packs: Vec<String>,
    assets: Vec<Listed>,
    plugins: Vec<(String, String)>,
    modules: Vec<(String, String, String)>,
}

#[derive(Deserialize)]
struct Listed {
    #[serde(flatten)]
    entry: AssetEntry,
    at: Option<Place>,
}

/// An asset's pack, its offset, the length of its records, and the length of its bytes or -1.
#[derive(Clone, Copy, Deserialize)]
struct Place(usize, usize, usize, i64);

fn check_format(path: &Path, format: u32) -> Result<()> {
    match format {
        FORMAT => Ok(()),
        _ => Err(at(path)(format!("the file has the format {format}, and this player reads {FORMAT}"))),
    }
}

struct Pack {
    path: PathBuf,
    /// Unpacked when an asset in it is first needed.
    contents: Option<Vec<u8>>,
}

impl Pack {
    /// Checks all of a pack against the hash in its name, so that damage is told at the start and not in mid-game.
    fn open(path: PathBuf) -> Result<Self> {
        let bytes = fs::read(&path).map_err(at(&path))?;
        let format = bytes.strip_prefix(MAGIC).and_then(<[u8]>::first_chunk).ok_or_else(|| at(&path)(DAMAGED))?;
        check_format(&path, u32::from_le_bytes(*format))?;
        match path.to_string_lossy().ends_with(&format!(".{}.pack", hash([&bytes[..]]))) {
            true => Ok(Self { path, contents: None }),
            false => Err(at(&path)(DAMAGED)),
        }
    }

    fn read(&mut self, Place(_, start, records, bytes): Place) -> Result<AssetFile> {
        if self.contents.is_none() {
            let (packed, mut contents) = (fs::read(&self.path).map_err(at(&self.path))?, Vec::new());
            let stream = packed.get(MAGIC.len() + size_of_val(&FORMAT)..).unwrap_or_default();
            GzDecoder::new(stream).read_to_end(&mut contents).map_err(|_| at(&self.path)(DAMAGED))?;
            self.contents = Some(contents);
        }
        let file = || {
            let (records, rest) = self.contents.as_ref()?.get(start..)?.split_at_checked(records)?;
            let bytes = match usize::try_from(bytes) {
                Ok(length) => Some(rest.get(..length)?.into()),
                Err(_) => None,
            };
            Some(AssetFile { records: serde_json::from_slice(records).ok()?, bytes })
        };
        file().ok_or_else(|| at(&self.path)(DAMAGED))
    }
}

/// The assets of a shipped game.
pub struct PackedAssets {
    catalog: Catalog,
    places: HashMap<String, Place>,
    packs: Vec<Pack>,
}

impl AssetSource for PackedAssets {
    fn catalog(&self) -> Catalog {
        self.catalog.clone()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        let found = self.places.get(uuid).and_then(|&place| Some((self.packs.get_mut(place.0)?, place)));
        Poll::Ready(match found {
            Some((pack, place)) => pack.read(place),
            None => Err(Error::file(MANIFEST, format!("no pack holds the asset {uuid}"))),
        })
    }
}

/// What [`DesktopGame::of_project`](crate::DesktopGame::of_project) has written, read back.
pub struct ShippedGame {
    /// The game's settings.
    pub config: Config,
    /// The id of its saves, which is its project's.
    pub save_id: String,
    /// The file of its first scene. A classic game has none.
    pub scene: Option<String>,
    /// Its compiled scripts.
    pub scripts: Scripts,
    /// Its assets.
    pub assets: PackedAssets,
}

impl ShippedGame {
    /// Reads the game that is beside this program.
    ///
    /// # Errors
    ///
    /// If the manifest or a pack is missing, damaged or of another format.
    pub fn beside_program() -> Result<Self> {
        let path = crate::beside_program(MANIFEST)?;
        let hint = "it is written beside the player by `nucifera build --target desktop`";
        let text = fs::read(&path).map_err(|cause| at(&path)(format!("{cause}; {hint}")))?;
        let damaged = |cause: serde_json::Error| at(&path)(format!("{DAMAGED} ({cause})"));
        check_format(&path, serde_json::from_slice::<Versioned>(&text).map_err(damaged)?.format)?;
        let manifest: Manifest = serde_json::from_slice(&text).map_err(damaged)?;
        let Manifest { title, id, width, height, groups, collision_matrix, save_id, scene, .. } = manifest;
        let dialect = Dialect::named(&manifest.dialect).ok_or_else(|| at(&path)(DAMAGED))?;

        let module = |(file, class_id, function): (String, String, String)| {
            let code = Module::code_in(&function).ok_or_else(|| at(&path)(DAMAGED))?;
            let mut script = Script::generated(file, code.into());
            script.class_id = class_id;
            Ok(script)
        };
        let scripts = Scripts {
            plugins: manifest.plugins.into_iter().map(|(file, code)| Script::generated(file, code)).collect(),
            modules: manifest.modules.into_iter().map(module).collect::<Result<_>>()?,
        };
        let assets = PackedAssets {
            places: manifest.assets.iter().filter_map(|it| Some((it.entry.uuid.clone(), it.at?))).collect(),
            catalog: manifest.assets.into_iter().map(|it| it.entry).collect(),
            packs: manifest.packs.iter().map(|name| Pack::open(path.with_file_name(name))).collect::<Result<_>>()?,
        };
        let config = Config { title, id, width, height, groups, collision_matrix, dialect, ..Config::default() };
        Ok(Self { config, save_id, scene, scripts, assets })
    }
}
