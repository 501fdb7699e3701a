//! `nucifera test`.

mod files;
mod report;
mod settings;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use nucifera::platform::{Level, Log};
use nucifera::{CompiledProject, Dialect, Error, Player, Project, TestOptions, TestPictures};
use nucifera_site::{Browser, Job, Said, Server, Site};

use self::files::{is_script, output_names, tests_at};
use self::report::Report;
use self::settings::Settings;
use crate::video::{Film, parse_video};
use crate::{DialectFlag, Failure, open, say};

const EXAMPLES: &str = "Examples:
  nucifera test my-game                        Run all of my-game/tests
  nucifera test my-game my-game/tests/play.js  Run one test
  nucifera test my-game --update               Write the snapshots that are missing or different
  nucifera test my-game --junit report.xml     Also write the results for CI
  nucifera test my-game --web                  Run the tests in a browser

A test's first lines can give it its own options, such as `// @seed 7`. A flag overrides them.";

/// Runs play tests: scripts that drive a game on a virtual clock, with no network and no saves.
#[derive(clap::Args)]
#[command(override_usage = "nucifera test [OPTIONS] [PROJECT] [FILE]...", after_help = EXAMPLES)]
pub struct Arguments {
    /// The project's folder [default: .], then test files or folders of them [default: the project's tests/]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Stop and name a script that runs this long without returning
    #[arg(long, value_name = "SECONDS", default_value_t = TestOptions::default().patience.as_secs())]
    patience: u64,
    /// Run the tests on the game's web site, in headless Chromium (on PATH, or named in CHROMIUM)
    #[arg(long)]
    web: bool,
    /// Run this many tests at once [default: one for each core, or with --web for every two]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Write the snapshots that are missing or different, beside their tests
    #[arg(long)]
    update: bool,
    /// Write what each test prints to DIR/NAME.txt, in place of standard output, and failed snapshots to DIR/NAME/
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the frames of a single test to this animated .gif or .png
    #[arg(long, value_name = "FILE", value_parser = parse_video, conflicts_with = "web")]
    video: Option<PathBuf>,
}

/// Makes dates those of a play test. It must come before the project is opened, as that starts threads.
pub fn use_utc() {
    #[expect(unsafe_code, reason = "the time zone is the whole process's")]
    // SAFETY: no other thread has been started yet.
    unsafe {
        nucifera_quickjs::use_utc();
    }
}

fn serve(compiled: &CompiledProject, scene: Option<&str>, tests: &[PathBuf]) -> Result<Server, Error> {
    let project = compiled.project();
    project.warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
    // One that cannot be read is reported when its turn comes.
    let texts: Vec<_> = tests.iter().flat_map(fs::read).map(|test| String::from_utf8_lossy(&test).into()).collect();
    Server::start(Site::of_project(project, compiled.scripts(), &Player::config_of(project), scene, &texts)?, 0)
}

fn test_in_browser(
    browser: &mut Browser,
    compiled: &CompiledProject,
    test: &Path,
    options: &TestOptions,
    mut log: Box<dyn Log>,
) -> Result<(), Error> {
    let &TestOptions { size, renderer, seed, patience, timeout, .. } = options;
    let scene = compiled.project().first_scene(options.scene.as_deref())?.map(|scene| scene.file.clone());
    let job = Job { test: options.read_test(test)?, scene, renderer, size, seed, patience, timeout };
    let mut pictures = TestPictures::new(test, options, true);
    let verdict = browser.test(&job, &mut |said| {
        match said {
            Said::Picture(purpose, picture) => pictures.take(purpose, &picture)?,
            Said::Log(Level::Error, text) => log.write(Level::Error, &compiled.point_at_sources(text)),
            Said::Log(level, text) => log.write(level, text),
        }
        Ok(())
    });
    pictures.judge(verdict.map_err(|error| Error::Script(compiled.point_at_sources(&error.to_string()))), &mut *log)
}

/// The tests of one command, which workers take in turn.
struct Queue<'a> {
    arguments: &'a Arguments,
    tests: &'a [PathBuf],
    own_settings: Vec<Result<Settings, Error>>,
    /// Each test's path in `--out`, with its own extension.
    outputs: Vec<Option<PathBuf>>,
    options: TestOptions,
    next: AtomicUsize,
    report: Report,
}

impl Queue<'_> {
    fn run_one(&self, place: usize, compiled: &CompiledProject, browser: Option<&mut Browser>) -> Result<(), Error> {
        let (test, output, flags) = (&self.tests[place], self.outputs[place].as_ref(), &self.arguments.settings);
        let own = self.own_settings[place].as_ref().map_err(Error::clone)?;
        let wanted = flags.dialect.dialect.as_ref().or(own.dialect.dialect.as_ref());
        if let Some(wanted) = wanted.filter(|name| Dialect::named(name) != Some(compiled.project().dialect())) {
            return Err(Error::Refused(format!("this test is for the dialect {wanted}, so run it by itself")));
        }
        let mut options = TestOptions { failures: output.map(|it| it.with_extension("")), ..self.options.clone() };
        own.apply(&mut options);
        flags.apply(&mut options);
        let log = self.report.log(place, output.map(|output| output.with_extension("txt")))?;
        if let Some(browser) = browser {
            return test_in_browser(browser, compiled, test, &options, log);
        }
        let film = self.arguments.video.as_deref().map(Film::new);
        let verdict = compiled.test(test, &options, |game| {
            game.platform.log = log;
            film.iter().for_each(|film| film.follow(game));
        });
        verdict.and(film.map_or(Ok(()), Film::finish))
    }

    fn work(&self, compiled: &CompiledProject, mut browser: Option<Browser>) {
        let places = std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::Relaxed));
        for place in places.take_while(|place| *place < self.tests.len()) {
            let began = Instant::now();
            let verdict = self.run_one(place, compiled, browser.as_mut());
            self.report.end(place, verdict, began.elapsed());
        }
    }

    /// Works here and on more threads. A game cannot leave its thread, so each opens the project for itself; one that
    /// fails to leaves its share to the others.
    fn work_together(&self, compiled: &CompiledProject, site: Option<&str>, jobs: usize) -> Result<(), Error> {
        let (folder, dialect, stack) = (compiled.project().folder(), compiled.project().dialect(), compiled.stack);
        let (browser, start_browser) = (site.map(Browser::start).transpose()?, || site.map(Browser::start).transpose());
        let help = || {
            let mut project = Project::open(folder)?;
            project.set_dialect(dialect);
            let mut compiled = CompiledProject::new(project)?;
            compiled.stack = stack;
            start_browser().map(|browser| self.work(&compiled, browser))
        };
        thread::scope(|scope| {
            // Scripts may take half of a thread's stack.
            (1..jobs).for_each(|_| _ = thread::Builder::new().stack_size(stack * 2).spawn_scoped(scope, help));
            self.work(compiled, browser);
        });
        Ok(())
    }
}

pub fn run(mut arguments: Arguments) -> Result<(), Failure> {
    let (mut paths, began) = (std::mem::take(&mut arguments.paths), Instant::now());
    let Arguments { settings: flags, out, junit, .. } = &arguments;
    // The first path is the project, unless it is a test, or a folder of tests of the project that we are in.
    let is_test = |path: &Path| path.is_file() || is_script(path) || path.is_dir() && Project::is_at(".".as_ref());
    let is_project = |path: &PathBuf| Project::is_at(path) || !is_test(path);
    let project = if paths.first().is_some_and(is_project) { paths.remove(0) } else { ".".into() };
    if paths.is_empty() {
        paths.push(project.join("tests"));
    }
    let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    let environment = std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
    use_utc();
    let tests = paths.iter().map(|path| tests_at(path)).collect::<Result<Vec<_>, _>>().map(|tests| tests.concat());
    let own_settings: Vec<_> = tests.iter().flatten().map(|test| Settings::of_test(test)).collect();
    // The project is compiled once, so it takes its dialect from the tests only if they agree.
    let mut dialects = own_settings.iter().flatten().map(|own| &own.dialect.dialect);
    let agreed = dialects.next().filter(|first| dialects.all(|other| other == *first)).cloned().flatten();
    let dialect = DialectFlag { dialect: flags.dialect.dialect.clone().or(agreed) };
    let compiled = open(&project, flags.scene.as_deref(), &dialect)?;
    let tests = &tests.map_err(Failure::Mistake)?;
    if arguments.video.is_some() && tests.len() > 1 {
        return Err(Failure::Mistake(Error::Refused(format!(
            "--video is for one test, and there are {}",
            tests.len()
        ))));
    }
    let queue = Queue {
        arguments: &arguments,
        tests,
        own_settings,
        outputs: match out {
            Some(out) => output_names(tests).iter().map(|name| Some(out.join(name))).collect(),
            None => vec![None; tests.len()],
        },
        options: TestOptions {
            patience: Duration::from_secs(arguments.patience),
            environment,
            updates_snapshots: arguments.update,
            ..TestOptions::default()
        },
        next: AtomicUsize::new(0),
        report: Report::new(tests, junit.is_some()),
    };
    let server = arguments.web.then(|| serve(&compiled, flags.scene.as_deref(), tests)).transpose()?;
    // A browser keeps several processes busy.
    let cores = thread::available_parallelism().map_or(1, NonZero::get) / if arguments.web { 2 } else { 1 };
    let jobs = arguments.jobs.map_or(cores, NonZero::get).min(tests.len());
    queue.work_together(&compiled, server.as_ref().map(Server::url).as_deref(), jobs)?;
    let failed = queue.report.failures();
    if tests.len() > 1 {
        say(format_args!("{} passed, {failed} failed", tests.len() - failed));
    }
    if let Some(file) = junit {
        queue.report.write_junit(file, &compiled.project().settings().name, began.elapsed())?;
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Told) }
}
