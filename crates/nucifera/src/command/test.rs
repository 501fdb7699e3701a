//! `nucifera test`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use nucifera::{Error, TestOptions};

use crate::{Failure, open, parse_size, say};

/// Runs play tests: scripts that drive a game on a virtual clock, with no network and no saves.
#[derive(clap::Args)]
#[command(override_usage = "nucifera test [OPTIONS] [PROJECT] [FILE]...")]
pub struct Arguments {
    /// The project's folder [default: .], then test files or folders of them [default: the project's tests/]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The scene to start with, by name or path [default: the project's start scene]
    #[arg(long)]
    scene: Option<String>,
    /// The size of the frame
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "960x640")]
    size: [u32; 2],
    /// What Math.random starts from
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    /// Fail a test that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = TestOptions::default().timeout.as_secs())]
    timeout: u64,
}

fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("js"))
}

/// A file itself, or the scripts in and below a folder, in order.
fn tests_at(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let fault = |cause: &dyn ToString| Error::file(path.display().to_string(), cause.to_string());
    if !path.metadata().map_err(|cause| fault(&cause))?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut tests = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
        tests.extend(
            Some(entry.map_err(|cause| fault(&cause))?.into_path()).filter(|file| is_script(file) && file.is_file()),
        );
    }
    if tests.is_empty() { Err(fault(&"there is no .js test in this folder")) } else { Ok(tests) }
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { mut paths, scene, size, seed, timeout } = arguments;
    // The first path is the project, unless it is a test, or a folder of tests of the project that we are in.
    let is_test = |path: &Path| path.is_file() || is_script(path) || path.is_dir() && Path::new("assets").is_dir();
    let is_project = |path: &PathBuf| path.join("assets").is_dir() || !is_test(path);
    let project = if paths.first().is_some_and(is_project) { paths.remove(0) } else { ".".into() };
    let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    let environment = std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
    #[expect(unsafe_code, reason = "the time zone is the whole process's")]
    // SAFETY: no other thread has been started yet.
    unsafe {
        nucifera_quickjs::use_utc();
    }
    let compiled = open(&project, scene.as_deref())?;
    if paths.is_empty() {
        paths.push(project.join("tests"));
    }
    let tests =
        paths.iter().map(|path| tests_at(path)).collect::<Result<Vec<_>, _>>().map_err(Failure::Mistake)?.concat();
    let options = TestOptions { scene, size, seed: seed as u32, timeout: Duration::from_secs(timeout), environment };
    let mut failed = 0;
    for test in &tests {
        match compiled.test(test, &options, |_| {}) {
            Ok(()) => say(format_args!("PASS {}", test.display())),
            Err(error) => {
                say(format_args!("{error}\nFAIL {}", test.display()));
                failed += 1;
            }
        }
    }
    if tests.len() > 1 {
        say(format_args!("{} passed, {failed} failed", tests.len() - failed));
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Tests) }
}
