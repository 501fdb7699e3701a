//! Finding a Rust toolchain that can build for browsers, and building with cargo.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use nucifera_scene::{Error, Result};
use serde_json::Value as Json;

const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder that holds the `cargo` and `rustc` to use, in place of those on `PATH`.
const SETTING: &str = "NUCIFERA_WASM_TOOLCHAIN";
/// What is taken from conda-forge where rustup cannot add the target.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

pub fn cache_folder() -> Result<PathBuf> {
    let cache = dirs::cache_dir().ok_or_else(|| Error::Platform("there is no cache folder to build in".into()))?;
    Ok(cache.join("nucifera").join("web"))
}

/// The folder of its programs, if they are not those on `PATH`.
pub struct Toolchain(Option<PathBuf>);

impl Toolchain {
    fn command(&self, program: &str) -> Command {
        let Some(folder) = &self.0 else { return Command::new(program) };
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path =
            std::env::join_paths([folder.clone()].into_iter().chain(std::env::split_paths(&path))).unwrap_or(path);
        let mut command = Command::new(folder.join(program));
        command.env("PATH", path).env_remove("RUSTC");
        command
    }

    fn has_target(&self) -> bool {
        let asked = self.command("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
        asked.is_ok_and(|asked| Path::new(String::from_utf8_lossy(&asked.stdout).trim()).is_dir())
    }

    /// The toolchain of the setting, or the one on `PATH`, with the target added through rustup if need be, or else
    /// one from conda-forge, in the cache.
    pub fn find() -> Result<Self> {
        if let Some(folder) = std::env::var_os(SETTING) {
            let refusal = || Error::Platform(format!("{SETTING} names no folder with a Rust that builds for {TARGET}"));
            return Some(Self(Some(folder.into()))).filter(Self::has_target).ok_or_else(refusal);
        }
        let prefix = cache_folder()?.join("toolchain");
        let ready = || [Self(None), Self(Some(prefix.join("bin")))].into_iter().find(Self::has_target);
        let install = |program: &str, arguments: Vec<OsString>| {
            let program = which::which(program).ok()?;
            eprintln!("Installing Rust's {TARGET} target with {}", program.display());
            Command::new(program).args(arguments).stdin(Stdio::null()).stdout(std::io::stderr()).status().ok()?;
            ready()
        };
        let from_conda = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
        let from_conda = from_conda
            .into_iter()
            .map(OsString::from)
            .chain([prefix.clone().into()])
            .chain(CONDA_PACKAGES.map(Into::into));
        ready()
            .or_else(|| install("rustup", ["target", "add", TARGET].map(Into::into).into()))
            .or_else(|| {
                ["micromamba", "mamba", "conda"]
                    .into_iter()
                    .find_map(|conda| install(conda, from_conda.clone().collect()))
            })
            .ok_or_else(|| {
                Error::Platform(format!(
                    "building for the web needs Rust with the target {TARGET}: see https://rustup.rs"
                ))
            })
    }

    /// Builds one program of the package in a folder, with cargo's own progress display, and gives its file.
    pub fn build(&self, folder: &Path, arguments: &[&str]) -> Result<PathBuf> {
        // Panic messages would otherwise carry the builder's own folders into the site.
        let homes = dirs::home_dir().into_iter().chain(std::env::var_os("CARGO_HOME").map(PathBuf::from));
        let flags = homes.map(|home| format!("--remap-path-prefix={}=~", home.display()));
        // By default, size is no object where a function is marked `#[inline]`, as most of the standard library's are.
        let tuning = ["-Ctarget-feature=+simd128", "-Cllvm-args=-inlinehint-threshold=50"];
        let flags: Vec<_> = flags.chain(tuning.map(Into::into)).collect();
        let mut cargo = self.command("cargo");
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        for (setting, value) in [("LTO", "true"), ("CODEGEN_UNITS", "1"), ("OPT_LEVEL", "s"), ("PANIC", "abort")] {
            cargo.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
        }
        build_release(cargo, folder, &[&["--target", TARGET], arguments].concat(), "the web")
    }
}

/// Builds one program of the package in a folder, as `cargo build --release` does, and gives its file.
pub fn build_for_desktop(folder: &Path, arguments: &[&str]) -> Result<PathBuf> {
    build_release(Command::new("cargo"), folder, arguments, "the desktop")
}

fn build_release(mut cargo: Command, folder: &Path, arguments: &[&str], platform: &str) -> Result<PathBuf> {
    cargo.args(["build", "--release", "--message-format=json-render-diagnostics"]).args(arguments);
    cargo.current_dir(folder).stdin(Stdio::null()).stderr(Stdio::inherit());
    let output = cargo.output().map_err(|cause| Error::Platform(format!("cargo cannot be run: {cause}")))?;
    let messages = String::from_utf8_lossy(&output.stdout);
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
    let programs: Vec<_> = messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from)).collect();
    match &programs[..] {
        _ if !output.status.success() => {
            Err(Error::file(folder.display().to_string(), format!("the build for {platform} failed")))
        }
        [program] => Ok(program.clone()),
        _ => Err(Error::file(folder.display().to_string(), "choose one program, with --bin or --example")),
    }
}
