//! The `nucifera` command.

mod build;
mod check;
mod completions;
mod new;
mod prune;
mod record;
mod run;
mod serve;
mod terminal;
mod test;
mod types;
mod video;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use nucifera::asset::Image;
use nucifera::platform::RenderType;
use nucifera::{CompiledProject, Dialect, Error, Project};

use crate::terminal::say;

/// Compiling scripts and running them both allocate much, in small pieces.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Scripts run on the main thread.
const SCRIPT_STACK: Option<usize> = Some(nucifera_quickjs::Limits::MAIN_STACK);

/// Runs, tests and ships Cocos Creator projects, with no editor.
#[derive(Parser)]
#[command(name = "nucifera", version)]
#[command(after_help = "Examples:
  nucifera new my-game
  nucifera run my-game --watch
  nucifera test my-game
  nucifera build my-game --target web --out site

`nucifera help COMMAND` has each command's options and examples.")]
enum Command {
    New(new::Arguments),
    Run(run::Arguments),
    Check(check::Arguments),
    Test(test::Arguments),
    Build(build::Arguments),
    Completions(completions::Arguments),
    Types(types::Arguments),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Renderer {
    /// OpenGL, or WebGL 2 in a browser
    Gl,
    /// The processor alone
    Cpu,
}

impl From<Renderer> for RenderType {
    fn from(renderer: Renderer) -> Self {
        match renderer {
            Renderer::Gl => Self::OpenGl,
            Renderer::Cpu => Self::Canvas,
        }
    }
}

/// Why the command did not succeed.
enum Failure {
    /// It names something that is not there. The status is 2, as for any mistake in a command.
    Mistake(Error),
    /// The game is at fault, or the machine. The status is 1.
    Fault(Error),
    /// Tests or a check failed, and have said so. The status is 1.
    Told,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=Image::MAX_SIDE).contains(side));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("a size is written like 960x640, with sides from 1 to {}", Image::MAX_SIDE))
}

/// The flag that overrides what a project's files say.
#[derive(clap::Args)]
struct DialectFlag {
    /// The engine that the scripts were written for [default: as the project's files tell]
    #[arg(long, value_parser = PossibleValuesParser::new(Dialect::OF_SCRIPTS.map(Dialect::name)))]
    dialect: Option<String>,
}

fn open_project(folder: &Path, flag: &DialectFlag) -> Result<Project, Failure> {
    let mut project = Project::open(folder).map_err(Failure::Mistake)?;
    project.show_progress(terminal::progress_bar);
    let chosen = flag.dialect.as_deref().and_then(Dialect::named);
    if chosen.is_some() && project.dialect() == Dialect::Classic {
        return Err(Failure::Mistake(Error::Refused(
            "--dialect is for Creator projects, and this is a classic one".into(),
        )));
    }
    project.set_dialect(chosen.unwrap_or(project.dialect()));
    say(format_args!(
        "Dialect: {} ({})",
        project.dialect().name(),
        if chosen.is_some() { "chosen" } else { "detected" }
    ));
    Ok(project)
}

fn open(folder: &Path, scene: Option<&str>, flag: &DialectFlag) -> Result<CompiledProject, Failure> {
    let project = open_project(folder, flag)?;
    project.first_scene(scene).map_err(Failure::Mistake)?;
    let mut compiled = CompiledProject::new(project)?;
    compiled.stack = SCRIPT_STACK.unwrap_or(compiled.stack);
    Ok(compiled)
}

fn main() -> ExitCode {
    // `--web` may come anywhere, even before the subcommand.
    let mut words: Vec<_> = std::env::args_os().collect();
    if words.len() > 2 && words[1] == "--web" {
        words.swap(1, 2);
    }
    let outcome = match Command::parse_from(words) {
        Command::New(arguments) => new::run(arguments),
        Command::Run(arguments) => run::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Test(arguments) => test::run(arguments),
        Command::Build(arguments) => build::run(arguments),
        Command::Types(arguments) => types::run(arguments),
        Command::Completions(arguments) => {
            completions::run(arguments);
            Ok(())
        }
    };
    if let Err(Failure::Mistake(error) | Failure::Fault(error)) = &outcome {
        say(format_args!("error: {error}"));
    }
    // It comes last, so that what has just been used is kept.
    prune::prune_cache();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Mistake(_)) => ExitCode::from(2),
        Err(_) => ExitCode::FAILURE,
    }
}
