//! `nucifera build`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use nucifera::{CompiledProject, Error, Player, Project};
use nucifera_site::{DesktopGame, PlayerProgram, Program, RustTarget, Site, write_runtimes};

use crate::{DialectFlag, Failure, open, say, terminal};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    /// A static site that works from any folder of any file server
    Web,
    /// A folder with a program that plays the game by itself
    Desktop,
    /// The web runtime alone. As `runtime`, beside this command, it spares its users from building it
    WebRuntime,
}

/// Builds a Cocos project, or a Rust game, to ship.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nucifera build my-game --target web --out site
  nucifera build my-game --target desktop --out dist
  nucifera build my-game --target desktop --out windows --player nucifera-player.exe")]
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
    /// Ship for another desktop: its nucifera-player, or its unpacked release archive [default: this platform's]
    #[arg(long, value_name = "PATH")]
    player: Option<PathBuf>,
    /// The Rust package's binary to build
    #[arg(long, value_name = "NAME", conflicts_with_all = ["scene", "example"])]
    bin: Option<String>,
    /// The Rust package's example to build
    #[arg(long, value_name = "NAME", conflicts_with = "scene")]
    example: Option<String>,
}

fn mistake(text: &str) -> Failure {
    Failure::Mistake(Error::Refused(text.into()))
}

/// Whether a folder, which need not exist yet, is another or is inside it.
fn is_within(folder: &Path, other: &Path) -> bool {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let real = folder.ancestors().find_map(|part| part.canonicalize().ok());
    real.zip(other.canonicalize().ok()).is_some_and(|(folder, other)| folder.starts_with(other))
}

impl Arguments {
    fn rust_target(&self) -> Option<RustTarget> {
        let named = self.bin.clone().map(RustTarget::Bin).or(self.example.clone().map(RustTarget::Example));
        self.project.join("Cargo.toml").is_file().then(|| named.unwrap_or_default())
    }

    fn compile(&self) -> Result<CompiledProject, Failure> {
        let compiled = open(&self.project, self.scene.as_deref(), &self.dialect)?;
        compiled.project().warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
        Ok(compiled)
    }

    fn site(&self) -> Result<Site, Failure> {
        if let Some(target) = self.rust_target() {
            let mut assets = self.project.join("assets").is_dir().then(|| Project::open(&self.project)).transpose()?;
            assets.iter_mut().for_each(|assets| assets.show_progress(terminal::progress_bar));
            return Ok(Site::of_program(Program::of_package(&self.project, &target)?, assets.as_ref())?);
        }
        let compiled = self.compile()?;
        let (project, scene) = (compiled.project(), self.scene.as_deref());
        Ok(Site::of_project(project, compiled.scripts(), &Player::config_of(project), scene, &[])?)
    }

    fn desktop_game(&self) -> Result<DesktopGame, Failure> {
        if let Some(target) = self.rust_target() {
            // The package's own assets would be taken for the build's, and a later build could remove them.
            if is_within(&self.out.join("assets"), &self.project.join("assets")) {
                return Err(mistake("--out cannot be the package's own folder, or one in its assets"));
            }
            return Ok(DesktopGame::of_package(&self.project, &target)?);
        }
        let player = PlayerProgram::find(self.player.as_deref());
        let player = player.map_err(if self.player.is_some() { Failure::Mistake } else { Failure::Fault })?;
        let compiled = self.compile()?;
        let (project, scene) = (compiled.project(), self.scene.as_deref());
        Ok(DesktopGame::of_project(project, compiled.scripts(), &Player::config_of(project), scene, player)?)
    }
}

fn tell_of(files: &BTreeMap<String, Vec<u8>>, folder: &Path) {
    let kilobytes = files.values().map(Vec::len).sum::<usize>().div_ceil(1000);
    say(format_args!("Wrote {} files, {kilobytes} kB in all, to {}", files.len(), folder.display()));
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    if arguments.player.is_some() && (arguments.target != Target::Desktop || arguments.rust_target().is_some()) {
        return Err(mistake("--player is for a Cocos project with --target desktop"));
    }
    let out = &arguments.out;
    match arguments.target {
        Target::WebRuntime => write_runtimes(out)?,
        Target::Web => {
            let site = arguments.site()?;
            site.write(out)?;
            tell_of(&site.files, out);
        }
        Target::Desktop => {
            let game = arguments.desktop_game()?;
            game.write(out)?;
            tell_of(&game.files, out);
            say(format_args!("The game is {}", out.join(&game.program).display()));
        }
    }
    Ok(())
}
