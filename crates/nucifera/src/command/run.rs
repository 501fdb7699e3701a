//! `nucifera run`.

use std::path::PathBuf;

use nucifera::{Config, Game, Player, Session, Watch};

use crate::record::Capture;
use crate::{DialectFlag, Failure, Renderer, SCRIPT_STACK, open, open_project, parse_size, serve};

/// Plays a project in a window. F2 opens the inspector.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nucifera run my-game --watch
  nucifera run my-game --watch --web
  nucifera run my-game --scene Level2 --size 720x1280
  nucifera run my-game --record my-game/tests/round.js
  nucifera run my-game --headless --frames 120 --video demo.gif")]
pub struct Arguments {
    /// The project's folder, which has `assets` or `main.js` in it
    #[arg(default_value = ".")]
    project: PathBuf,
    /// The scene to start with, by name or path [default: the project's start scene]
    #[arg(long)]
    scene: Option<String>,
    #[command(flatten)]
    dialect: DialectFlag,
    /// The size of the window [default: the design size]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u32; 2]>,
    /// What draws [default: gl, or cpu where there is none]
    #[arg(long)]
    renderer: Option<Renderer>,
    /// Follow the project's files: swap changed pictures, clips and effects in place, and reload for the rest
    #[arg(long, conflicts_with = "headless")]
    watch: bool,
    /// Keep the game's scripts from the network
    #[arg(long)]
    offline: bool,
    /// Play with no window, sound, saves or network, as fast as possible
    #[arg(long)]
    headless: bool,
    /// Stop after this many frames [default: never, or after 3 seconds' worth with no window]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
    /// Write the last frame to this PNG file
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Show the frame rate, the frame time and the draw calls
    #[arg(long)]
    show_fps: bool,
    /// Build the game's web site and serve it, to this machine only
    #[arg(long, conflicts_with_all = ["headless", "frames", "screenshot", "size", "offline"])]
    web: bool,
    /// The port to serve on; 0 takes any that is free. A browser keeps saves apart by port
    #[arg(long, requires = "web", default_value_t = 7456)]
    port: u16,
    #[command(flatten)]
    capture: Capture,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { project, size, renderer, show_fps, dialect, capture, .. } = &arguments;
    capture.prepare();
    let scene = arguments.scene.as_deref();
    let session =
        Session { headless: arguments.headless, frames: arguments.frames, screenshot: arguments.screenshot.clone() };
    let adjust = |config: &mut Config| {
        [config.width, config.height] = size.unwrap_or([config.width, config.height]);
        (config.show_fps, config.render_mode) = (*show_fps, renderer.map(Into::into));
    };
    if arguments.watch {
        let project = open_project(project, dialect)?;
        project.first_scene(scene).map_err(Failure::Mistake)?;
        let mut watch = Watch::new(project)?;
        watch.stack = SCRIPT_STACK;
        return Ok(match arguments.web {
            true => serve::watching(watch, scene, &adjust, arguments.port),
            false => watch.play(scene, &adjust, arguments.offline, &session),
        }?);
    }
    let compiled = open(project, scene, dialect)?;
    if arguments.web {
        return Ok(serve::once(&compiled, scene, &adjust, arguments.port)?);
    }
    let mut config = Player::config_of(compiled.project());
    adjust(&mut config);
    if let Some(outcome) = capture.play(&compiled, &config, scene, &session) {
        return outcome;
    }
    let mut player = compiled.player(Game::with_config(config), scene)?;
    if arguments.offline {
        player.stay_offline();
    }
    Ok(player.play_with_inspector(&session)?)
}
