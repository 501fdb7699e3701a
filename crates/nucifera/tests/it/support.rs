//! Running the command.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The command, with no display, and with a cache and saves that are not the user's.
pub fn command() -> Command {
    let (mut command, scratch) = (Command::new(env!("CARGO_BIN_EXE_nucifera")), Path::new(env!("CARGO_TARGET_TMPDIR")));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
    command.env("XDG_CACHE_HOME", scratch.join("cache")).env("XDG_DATA_HOME", scratch.join("data"));
    command
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().expect("the command starts");
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Outcome { status: output.status.code(), stdout, stderr }
}

pub fn nucifera(arguments: &[&dyn AsRef<OsStr>]) -> Outcome {
    finish(command().args(arguments))
}
