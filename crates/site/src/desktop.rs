//! Putting together the folder of a game for the desktop.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use nucifera_project::{Project, Scripts};
use nucifera_scene::{Config, Result};
use serde_json::json;

use crate::output::{Files, write_build};
use crate::packs::FORMAT;
use crate::shipped::MANIFEST;
use crate::toolchain::build_for_desktop;
use crate::{Contents, RustTarget, at, hash};

const PLAYER: &str = "nucifera-player";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The licences of the engine, its fonts and its libraries. `scripts/notices.mjs` writes it.
const NOTICES: &str = include_str!("../NOTICES.txt");

/// The program that plays a shipped project on one platform.
pub struct PlayerProgram {
    bytes: Vec<u8>,
    suffix: &'static str,
}

impl PlayerProgram {
    /// Reads the player from a file or from the folder of a release archive, or else from beside this program.
    ///
    /// # Errors
    ///
    /// If it is not there, or is not this version's.
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let path = match named {
            Some(folder) if folder.is_dir() => {
                Some(folder.join(PLAYER).with_extension("exe")).filter(|it| it.exists()).unwrap_or(folder.join(PLAYER))
            }
            Some(file) => file.into(),
            None => crate::beside_program(&format!("{PLAYER}{EXE_SUFFIX}"))?,
        };
        let hint = "the player comes with the command, and --player can name it";
        let bytes = fs::read(&path).map_err(|cause| at(&path)(format!("{cause}; {hint}")))?;
        // Another platform's cannot be run, but it holds what its `--version` prints.
        let version = [PLAYER, VERSION].join(" ");
        if memchr::memmem::find(&bytes, &format!("{version}\n").into_bytes()).is_none() {
            return Err(at(&path)(format!("this is not {version}")));
        }
        Ok(Self { suffix: if bytes.starts_with(b"MZ") { ".exe" } else { "" }, bytes })
    }
}

/// A title as a file's name that every platform and shell takes.
fn file_name(title: &str) -> String {
    let title: String = title.chars().take(60).collect();
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "game".into() } else { words.join("-") }
}

/// A game that runs by itself, from any folder.
pub struct DesktopGame {
    /// The contents of each file, by its path with forward slashes.
    pub files: Files,
    /// The file that is run.
    pub program: String,
}

impl DesktopGame {
    fn new(program: String, bytes: Vec<u8>) -> Self {
        Self { files: [(program.clone(), bytes), ("NOTICES.txt".into(), NOTICES.into())].into(), program }
    }

    /// A Cocos project that starts with a scene, or with its own first: the player under the game's name, with the
    /// manifest and the packs that a site has.
    ///
    /// # Errors
    ///
    /// If there is no such scene, or an asset is broken.
    pub fn of_project(
        project: &Project,
        scripts: &Scripts,
        config: &Config,
        scene: Option<&str>,
        player: PlayerProgram,
    ) -> Result<Self> {
        let Contents { mut manifest, packs, .. } = Contents::of_project(project, scripts, config, scene)?;
        let names: Vec<_> = packs.iter().map(|pack| format!("assets.{}.pack", hash([&pack[..]]))).collect();
        manifest["format"] = json!(FORMAT);
        manifest["packs"] = json!(names);
        manifest["saveId"] = json!(project.settings().save_id);
        let mut game = Self::new(file_name(&config.title) + player.suffix, player.bytes);
        game.files.extend(names.into_iter().zip(packs).chain([(MANIFEST.into(), manifest.to_string().into())]));
        Ok(game)
    }

    /// A game in Rust: cargo's release build, with the package's `assets` beside it, less hidden files.
    ///
    /// # Errors
    ///
    /// If the package does not build, or an asset cannot be read.
    pub fn of_package(folder: &Path, target: &RustTarget) -> Result<Self> {
        let (program, assets) = (build_for_desktop(folder, &target.arguments())?, folder.join("assets"));
        let name = program.file_name().unwrap_or_default().to_string_lossy().into();
        let mut game = Self::new(name, fs::read(&program).map_err(at(&program))?);
        let entries = assets.is_dir().then(|| walkdir::WalkDir::new(&assets).follow_links(true).into_iter());
        let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in entries.into_iter().flat_map(|entries| entries.filter_entry(is_shown)) {
            let path = entry.map_err(at(&assets))?.into_path();
            if let Some(name) = path.strip_prefix(folder).ok().filter(|_| path.is_file()) {
                let name = name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
                game.files.insert(name, fs::read(&path).map_err(at(&path))?);
            }
        }
        Ok(game)
    }

    /// Writes the game into a folder, by the rules of [`Site::write`](crate::Site::write).
    ///
    /// # Errors
    ///
    /// If a file of the user's is in the way, or the folder cannot be written.
    pub fn write(&self, folder: &Path) -> Result<()> {
        write_build(folder, &self.files, MANIFEST, Some(&self.program))
    }
}
