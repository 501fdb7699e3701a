//! `nucifera run`.

use std::path::PathBuf;

use nucifera::{Game, Player, Session};

use nucifera_site::{Server, Site};

use crate::{DialectFlag, Failure, Renderer, open, parse_size, say};

/// Plays a project in a window.
#[derive(clap::Args)]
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
    #[arg(long, conflicts_with_all = ["headless", "frames", "screenshot", "size"])]
    web: bool,
    /// The port to serve on; 0 takes any that is free. A browser keeps saves apart by port
    #[arg(long, requires = "web", default_value_t = 7456)]
    port: u16,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { project, scene, size, renderer, headless, frames, screenshot, show_fps, web, port, dialect } =
        arguments;
    let compiled = open(&project, scene.as_deref(), &dialect)?;
    let mut config = Player::config_of(compiled.project());
    [config.width, config.height] = size.unwrap_or([config.width, config.height]);
    (config.show_fps, config.render_mode) = (show_fps, renderer.map(Into::into));
    if web {
        let server = Server::start(
            Site::of_project(compiled.project(), compiled.scripts(), &config, scene.as_deref(), &[])?,
            port,
        )?;
        say(format_args!("The game is at {}/ until you press Ctrl-C.", server.url()));
        server.wait();
        return Ok(());
    }
    let player = compiled.player(Game::with_config(config), scene.as_deref())?;
    Ok(player.play(&Session { headless, frames, screenshot })?)
}
