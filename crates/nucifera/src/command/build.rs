//! `nucifera build`.

use std::path::{Path, PathBuf};

use nucifera::{Error, Player, Project};
use nucifera_site::{Program, RustTarget, Site, write_runtimes};

use crate::{DialectFlag, Failure, open, say};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// A static site that works from any folder of any file server
    Web,
    /// The web runtime alone. As `runtime`, beside this command, it spares its users from building it
    WebRuntime,
}

/// Builds a Cocos project, or a Rust game, to ship.
#[derive(clap::Args)]
pub struct Arguments {
    /// The project's folder, or a Rust package's
    #[arg(default_value = ".")]
    project: PathBuf,
    /// What to build
    #[arg(long)]
    target: Target,
    /// The folder to write. Files there that a build did not write are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The scene to start with, by name or path [default: the project's start scene]
    #[arg(long)]
    scene: Option<String>,
    #[command(flatten)]
    dialect: DialectFlag,
    /// The Rust package's binary to build
    #[arg(long, value_name = "NAME", conflicts_with_all = ["scene", "example"])]
    bin: Option<String>,
    /// The Rust package's example to build
    #[arg(long, value_name = "NAME", conflicts_with = "scene")]
    example: Option<String>,
}

fn rust_site(folder: &Path, target: &RustTarget) -> Result<Site, Error> {
    let assets = folder.join("assets").is_dir().then(|| Project::open(folder)).transpose()?;
    Site::of_program(Program::of_package(folder, target)?, assets.as_ref())
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { project, target, out, scene, bin, example, dialect } = arguments;
    let site = match target {
        Target::WebRuntime => return Ok(write_runtimes(&out)?),
        Target::Web if project.join("Cargo.toml").is_file() => {
            rust_site(&project, &bin.map(RustTarget::Bin).or(example.map(RustTarget::Example)).unwrap_or_default())?
        }
        Target::Web => {
            let compiled = open(&project, scene.as_deref(), &dialect)?;
            let project = compiled.project();
            project.warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
            Site::of_project(project, compiled.scripts(), &Player::config_of(project), scene.as_deref(), &[])?
        }
    };
    site.write(&out)?;
    let kilobytes = site.files.values().map(Vec::len).sum::<usize>().div_ceil(1000);
    say(format_args!("Wrote {} files, {kilobytes} kB in all, to {}", site.files.len(), out.display()));
    Ok(())
}
