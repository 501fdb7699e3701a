//! A game as a static web site: building it, serving it on loopback, and running play tests on it in Chromium.

mod browser;
mod bundle;
mod contents;
mod devtools;
mod live;
mod output;
mod packs;
mod runtime;
mod server;
mod site;
mod toolchain;

use std::path::Path;

pub use browser::{Browser, Job, Said};
pub use contents::Contents;
pub use live::LiveSite;
use nucifera_scene::Error;
pub use runtime::{Program, RustTarget, write_runtimes};
pub use server::Server;
use sha1::{Digest, Sha1};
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
