//! `nucifera new`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io};

use nucifera::Error;

use crate::{Failure, say, types};

/// Makes a small game to start from, with a test.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nucifera new my-game\n  nucifera new --rust my-game\n  \
    nucifera new --rust --engine ~/src/nucifera my-game")]
pub struct Arguments {
    /// The folder to make, or an empty one. Its name is the game's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Writes the game in Rust, not TypeScript
    #[arg(long)]
    rust: bool,
    /// The clone of nucifera that a Rust game depends on [default: the one that this command was built from]
    #[arg(long, value_name = "PATH", requires = "rust")]
    engine: Option<PathBuf>,
}

/// Paths in the new folder, each with its contents.
type Files = Vec<(String, Vec<u8>)>;

macro_rules! template {
    ($file:expr) => {
        include_str!(concat!("../../templates/", $file))
    };
}

macro_rules! art {
    ($($file:literal)*) => { [$(($file, include_bytes!(concat!("../../templates/art/", $file)).as_slice())),*] };
}

const ART: [(&str, &[u8]); 5] = art!("fish.png" "jellyfish.png" "pearl.png" "sea.png" "chime.wav");

/// What version control and file managers put in a folder that its owner would call empty.
const STRAY_NAMES: [&str; 8] = [".git", ".hg", ".jj", ".idea", ".vscode", ".DS_Store", "Thumbs.db", "desktop.ini"];

fn files(texts: &[(&str, &str)], art_folder: &str) -> Files {
    let texts = texts.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec()));
    texts.chain(ART.map(|(file, bytes)| (format!("{art_folder}/{file}"), bytes.to_vec()))).collect()
}

/// Text in quotes, as JSON and TOML both read it.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn typescript_game(name: &str) -> Files {
    let [high, low] = [0, 1].map(|half| RandomState::new().hash_one(half));
    let manifest = serde_json::json!({ "name": name, "id": format!("{high:016x}{low:016x}"), "version": "2.4.15" });
    let texts: [(&str, &str); 10] = [
        ("project.json", &format!("{manifest:#}\n")),
        ("README.md", &format!("# {name}\n\n{}", template!("typescript/README.md"))),
        (".gitignore", template!("typescript/gitignore")),
        ("tsconfig.json", template!("typescript/tsconfig.json")),
        (types::FILE, &types::declarations()),
        ("assets/Main.fire", template!("typescript/assets/Main.fire")),
        ("assets/scripts/Fish.ts", template!("typescript/assets/scripts/Fish.ts")),
        ("assets/scripts/Game.ts", template!("typescript/assets/scripts/Game.ts")),
        ("assets/scripts/nodes.ts", template!("typescript/assets/scripts/nodes.ts")),
        ("tests/pearls.js", template!("typescript/tests/pearls.js")),
    ];
    files(&texts, "assets/resources")
}

/// The folder of the crate `nucifera` in a clone. No registry has the crate, so a game depends on it by its path.
fn engine_crate(clone: Option<&Path>) -> Result<PathBuf, Error> {
    let folders = match clone {
        Some(clone) => vec![clone.join("crates/nucifera"), clone.into()],
        None => vec![env!("CARGO_MANIFEST_DIR").into()],
    };
    let is_engine = |folder: &PathBuf| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml"));
        manifest.is_ok_and(|text| text.lines().any(|line| line == r#"name = "nucifera""#))
    };
    let found = folders.into_iter().find(is_engine).and_then(|folder| std::path::absolute(folder).ok());
    found.ok_or_else(|| match clone {
        Some(clone) => Error::file(clone.display().to_string(), "it is not a clone of nucifera"),
        None => Error::Refused(
            "a Rust game needs nucifera's sources, and those that this command was built from are not here: \
             clone them, and name the clone with --engine PATH"
                .into(),
        ),
    })
}

/// A name that Cargo takes for a package with a program in it.
fn package_name(name: &str) -> String {
    const TAKEN: [&str; 6] = ["nucifera", "test", "build", "deps", "examples", "incremental"];
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let plain = words.collect::<Vec<_>>().join("-").to_lowercase();
    match plain.starts_with(char::is_alphabetic) && !TAKEN.contains(&plain.as_str()) {
        true => plain,
        false => format!("game-{plain}").trim_end_matches('-').into(),
    }
}

fn rust_game(name: &str, engine: &Path) -> Files {
    let manifest = template!("rust/Cargo.toml.in")
        .replace("PACKAGE", &package_name(name))
        .replace("\"ENGINE\"", &quoted(&engine.to_string_lossy()));
    let texts: [(&str, &str); 6] = [
        ("Cargo.toml", &manifest),
        ("README.md", &format!("# {name}\n\n{}", template!("rust/README.md"))),
        (".gitignore", template!("rust/gitignore")),
        ("src/main.rs", &template!("rust/src/main.rs").replace("\"Pearls\"", &format!("{name:?}"))),
        ("src/fish.rs", template!("rust/src/fish.rs")),
        ("src/tests.rs", template!("rust/src/tests.rs")),
    ];
    let mut files = files(&texts, "assets");
    // The game starts with the versions that the engine was tested with. Cargo drops those that it does not need.
    files.extend(fs::read(engine.join("../../Cargo.lock")).map(|lock| ("Cargo.lock".into(), lock)));
    files
}

/// The game's name, if the folder is empty or not there yet.
fn name_for(folder: &Path) -> io::Result<String> {
    let whole = if folder.exists() {
        for entry in fs::read_dir(folder)? {
            let name = entry?.file_name();
            if !STRAY_NAMES.iter().any(|stray| name == *stray) {
                return Err(io::Error::other(format!("the folder is not empty: it has {}", name.display())));
            }
        }
        folder.canonicalize()?
    } else {
        folder.into()
    };
    let name = whole.file_name().ok_or_else(|| io::Error::other("the folder has no name to give the game"))?;
    Ok(name.to_string_lossy().into())
}

fn write(folder: &Path, files: Files) -> io::Result<()> {
    files.into_iter().try_for_each(|(file, contents)| {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)
    })
}

pub fn run(Arguments { folder, rust, engine }: Arguments) -> Result<(), Failure> {
    let shown = folder.display().to_string();
    let name = name_for(&folder).map_err(|error| Failure::Mistake(Error::file(&shown, error)))?;
    let (files, [play, test]) = if rust {
        let engine = engine_crate(engine.as_deref()).map_err(Failure::Mistake)?;
        say(format_args!("The game depends on the engine in {}", engine.display()));
        (rust_game(&name, &engine), ["cargo run", "cargo test"])
    } else {
        (typescript_game(&name), ["nucifera run --watch", "nucifera test"])
    };
    write(&folder, files).map_err(|error| Error::file(&shown, error))?;
    let is_plain = shown.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter));
    let word = if is_plain { shown } else { format!("'{}'", shown.replace('\'', r"'\''")) };
    say(format_args!("Made the game {name}. Next:\n\n  cd {word}\n  {play:<22}# play it\n  {test:<22}# test it"));
    Ok(())
}
