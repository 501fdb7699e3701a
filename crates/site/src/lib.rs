//! A game as it is shipped. As a static web site: building it, serving it on loopback, and running play tests on it in
//! Chromium. For the desktop: building its folder, and reading that back.

mod browser;
mod bundle;
mod contents;
mod desktop;
mod devtools;
mod live;
mod output;
mod packs;
mod runtime;
mod server;
mod shipped;
mod site;
mod toolchain;

use std::path::{Path, PathBuf};

pub use browser::{Browser, Job, Said};
pub use contents::Contents;
pub use desktop::{DesktopGame, PlayerProgram};
pub use live::LiveSite;
use nucifera_scene::Error;
pub use runtime::{Program, RustTarget, write_runtimes};
pub use server::Server;
use sha1::{Digest, Sha1};
pub use shipped::{PackedAssets, ShippedGame};
pub use site::Site;

/// The files of the crates that run in a browser, by their paths in the workspace.
const SOURCES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// Sixteen hex digits that stand for some contents.
fn hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let digest = parts.into_iter().fold(Sha1::new(), Sha1::chain_update).finalize();
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Makes a failure to read or write a file into an error that names it.
fn at<E: ToString>(path: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::file(path.display().to_string(), cause)
}

/// A file in this program's own folder, even if a link has started it.
fn beside_program(name: &str) -> Result<PathBuf, Error> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize);
    Ok(program
        .map_err(|cause| Error::Platform(format!("this program cannot find its folder: {cause}")))?
        .with_file_name(name))
}
