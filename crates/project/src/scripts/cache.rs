//! Compiled scripts on disk, by content. An entry is a checksum, the code, a zero byte and the source map.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, str};

use tempfile::NamedTempFile;

use super::compile::{Compiled, Source};
use crate::meta::stable_uuid;

/// Changes whenever the compiler does, so that no entry outlives the code that made it.
const COMPILER: u64 = fnv1a(
    concat!(
        env!("CARGO_PKG_VERSION"),
        include_str!("../../Cargo.toml"),
        include_str!("commonjs.rs"),
        include_str!("compile.rs"),
        include_str!("parse.rs"),
        include_str!("prepare.rs"),
    )
    .as_bytes(),
);

/// A hash that can be worked out while this crate is built.
const fn fnv1a(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
        bytes = rest;
    }
    hash
}

/// The place for compiled scripts in the user's cache folder, if the user has one.
pub fn default_cache_dir() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("nucifera").join("scripts"))
}

fn entry(folder: &Path, source: &Source) -> PathBuf {
    folder.join(stable_uuid(format!("{COMPILER} {:?} {}", source.language, source.text)).to_string())
}

pub fn load(folder: &Path, source: &Source) -> Option<Compiled> {
    let bytes = fs::read(entry(folder, source)).ok()?;
    let (_, contents) = bytes.split_first_chunk().filter(|(sum, contents)| *sum == stable_uuid(contents).as_bytes())?;
    let (code, map) = str::from_utf8(contents).ok()?.rsplit_once('\0')?;
    Some(Compiled { code: code.into(), map: map.into() })
}

/// A failure costs only another compilation, so it is not reported.
pub fn store(folder: &Path, source: &Source, compiled: &Compiled) {
    let write = || -> io::Result<()> {
        let contents = format!("{}\0{}", compiled.code, compiled.map);
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(stable_uuid(&contents).as_bytes())?;
        file.write_all(contents.as_bytes())?;
        file.persist(entry(folder, source))?;
        Ok(())
    };
    _ = write();
}
