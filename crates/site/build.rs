//! Lists the sources of all that runs in a browser, laid out as a workspace. The command carries them, so that it can
//! build the web runtime wherever it is installed.
//!
//! A crate is among them if it is a dependency of this one, has a `links` key, and tells its `folder` as metadata.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The folder of each crate, by its name less `nucifera-`.
fn crates() -> BTreeMap<String, PathBuf> {
    let name = |key: &str| Some(key.strip_prefix("DEP_NUCIFERA_")?.strip_suffix("_FOLDER")?.to_lowercase());
    env::vars_os().filter_map(|(key, folder)| Some((name(key.to_str()?)?, folder.into()))).collect()
}

fn is_source(entry: &walkdir::DirEntry) -> bool {
    let is_named = |names: [&str; 2]| names.iter().any(|name| entry.file_name() == *name);
    match entry.file_type().is_dir() {
        true => !is_named(["tests", "target"]),
        false => entry.depth() > 1 || is_named(["Cargo.toml", "build.rs"]),
    }
}

/// The workspace's manifest, and the file that locks its dependencies.
fn workspace(here: &Path, crates: &BTreeMap<String, PathBuf>) -> io::Result<(String, PathBuf)> {
    let members: Vec<_> = crates.keys().map(|name| format!("crates/{name}")).collect();
    let start = format!("[workspace]\nresolver = \"3\"\nmembers = {members:?}\n\n");
    if !fs::read_to_string(here.join("Cargo.toml"))?.contains("workspace = true") {
        // Packaged crates inherit nothing, and name each other by version.
        let patches = crates.keys().map(|name| format!("nucifera-{name}.path = \"crates/{name}\"\n"));
        return Ok((start + "[patch.crates-io]\n" + &patches.collect::<String>(), here.join("Cargo.lock")));
    }
    let manifest = here.join("../../Cargo.toml");
    println!("cargo::rerun-if-changed={}", manifest.display());
    let text = fs::read_to_string(&manifest)?;
    // Cargo would warn of the profiles, which name packages that a runtime does not have.
    let inherited = &text[text.find("[workspace.").unwrap_or(0)..text.find("[profile.").unwrap_or(text.len())];
    Ok((start + inherited, manifest.with_file_name("Cargo.lock")))
}

fn main() -> io::Result<()> {
    let (out, crates) = (PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()), crates());
    let (manifest, lock) = workspace(&env::current_dir()?, &crates)?;
    println!("cargo::rerun-if-changed={}", lock.display());
    let mut table = format!("&[\n    (\"Cargo.toml\", {manifest:?}.as_bytes()),\n");
    let mut add = |name: &str, path: &Path| table += &format!("    ({name:?}, include_bytes!({path:?})),\n");
    add("Cargo.lock", &lock);
    for (name, folder) in &crates {
        for entry in walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_source)
        {
            let entry = entry?;
            if entry.depth() == 1 {
                println!("cargo::rerun-if-changed={}", entry.path().display());
            }
            if let Some(file) = entry.path().strip_prefix(folder).ok().filter(|_| entry.path().is_file()) {
                add(&format!("crates/{name}/{}", file.to_string_lossy().replace('\\', "/")), entry.path());
            }
        }
    }
    fs::write(out.join("sources.rs"), table + "]")
}
