//! Lists the sources of all that runs in a browser. The command carries them, so that it can build the web runtime
//! wherever it is installed.

use std::path::PathBuf;
use std::{env, fs, io};

const SOURCES: [&str; 8] = [
    "Cargo.toml",
    "Cargo.lock",
    "crates/scene",
    "crates/components",
    "crates/render",
    "crates/rig",
    "crates/script",
    "crates/web",
];

fn main() -> io::Result<()> {
    let root = env::current_dir()?.join("../..");
    let mut table = String::from("&[\n");
    for source in SOURCES.map(|source| root.join(source)) {
        println!("cargo::rerun-if-changed={}", source.display());
        let files = walkdir::WalkDir::new(source).sort_by_file_name().into_iter();
        for file in files.filter_entry(|entry| entry.file_name() != "tests") {
            let path = file?.into_path();
            if let Some(name) = path.strip_prefix(&root).ok().filter(|_| path.is_file()) {
                let name = name.to_string_lossy().replace('\\', "/");
                table += &format!("    ({name:?}, include_bytes!({path:?})),\n");
            }
        }
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("sources.rs"), table + "]")
}
