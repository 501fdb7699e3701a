//! `nucifera test`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nucifera::desktop::write_png;
use nucifera::platform::{Level, Log, Platform};
use nucifera::{CompiledProject, Config, Error, Player, Project, TestOptions};
use nucifera_site::{Browser, Job, Said, Site};

use crate::{DialectFlag, Failure, Renderer, open, parse_size, say};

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
    #[command(flatten)]
    dialect: DialectFlag,
    /// The size of the frame
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "960x640")]
    size: [u32; 2],
    /// What draws [default: gl, or cpu where there is none]
    #[arg(long)]
    renderer: Option<Renderer>,
    /// What Math.random starts from
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    /// Fail a test that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = TestOptions::default().timeout.as_secs())]
    timeout: u64,
    /// Stop and name a script that runs this long without returning
    #[arg(long, value_name = "SECONDS", default_value_t = TestOptions::default().patience.as_secs())]
    patience: u64,
    /// Run the tests on the game's web site, in headless Chromium (on PATH, or named in CHROMIUM)
    #[arg(long)]
    web: bool,
    /// Write what each test prints to DIR/NAME.txt, in place of standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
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

fn log_for(test: &Path, folder: Option<&Path>) -> Result<Box<dyn Log>, Error> {
    let mut terminal = Platform::default().log;
    let Some(folder) = folder else { return Ok(terminal) };
    let path = folder.join(test.file_name().unwrap_or_default()).with_extension("txt");
    let file = fs::create_dir_all(folder).and_then(|()| File::create(&path));
    let mut file = file.map_err(|cause| Error::file(path.display().to_string(), cause))?;
    Ok(Box::new(move |level, text: &str| match level {
        Level::Output => {
            writeln!(file, "{text}").unwrap_or_else(|cause| say(format_args!("{}: {cause}", path.display())))
        }
        _ => terminal.write(level, text),
    }))
}

fn start_browser(compiled: &CompiledProject, options: &TestOptions, tests: &[PathBuf]) -> Result<Browser, Error> {
    let project = compiled.project();
    project.warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
    Browser::start(Site::of_project(
        project,
        compiled.scripts(),
        &Config { render_mode: options.renderer, ..Player::config_of(project) },
        options.scene.as_deref(),
        // One that cannot be read is reported when its turn comes.
        &tests.iter().flat_map(fs::read).map(|test| String::from_utf8_lossy(&test).into()).collect::<Vec<_>>(),
    )?)
}

fn test_in_browser(
    browser: &mut Browser,
    compiled: &CompiledProject,
    test: &Path,
    options: &TestOptions,
    mut log: Box<dyn Log>,
) -> Result<(), Error> {
    let &TestOptions { size, seed, patience, timeout, .. } = options;
    let verdict = browser.test(&Job { test: options.read_test(test)?, size, seed, patience, timeout }, &mut |said| {
        match said {
            Said::Picture(path, picture) => write_png(path, &picture)?,
            Said::Log(Level::Error, text) => log.write(Level::Error, &compiled.point_at_sources(text)),
            Said::Log(level, text) => log.write(level, text),
        }
        Ok(())
    });
    verdict.map_err(|error| Error::Script(compiled.point_at_sources(&error.to_string())))
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { mut paths, scene, size, renderer, seed, timeout, patience, web, out, dialect } = arguments;
    // The first path is the project, unless it is a test, or a folder of tests of the project that we are in.
    let is_test = |path: &Path| path.is_file() || is_script(path) || path.is_dir() && Project::is_at(".".as_ref());
    let is_project = |path: &PathBuf| Project::is_at(path) || !is_test(path);
    let project = if paths.first().is_some_and(is_project) { paths.remove(0) } else { ".".into() };
    let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    let environment = std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
    #[expect(unsafe_code, reason = "the time zone is the whole process's")]
    // SAFETY: no other thread has been started yet.
    unsafe {
        nucifera_quickjs::use_utc();
    }
    let compiled = open(&project, scene.as_deref(), &dialect)?;
    if paths.is_empty() {
        paths.push(project.join("tests"));
    }
    let tests =
        paths.iter().map(|path| tests_at(path)).collect::<Result<Vec<_>, _>>().map_err(Failure::Mistake)?.concat();
    let [timeout, patience] = [timeout, patience].map(Duration::from_secs);
    let options = TestOptions {
        scene,
        size,
        renderer: renderer.map(Into::into),
        seed: seed as u32,
        patience,
        timeout,
        environment,
    };
    let mut browser = web.then(|| start_browser(&compiled, &options, &tests)).transpose()?;
    let mut failed = 0;
    for test in &tests {
        let outcome = log_for(test, out.as_deref()).and_then(|log| match &mut browser {
            Some(browser) => test_in_browser(browser, &compiled, test, &options, log),
            None => compiled.test(test, &options, |game| game.platform.log = log),
        });
        match outcome {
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
    if failed == 0 { Ok(()) } else { Err(Failure::Told) }
}
