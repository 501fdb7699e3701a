//! `nucifera-player`, which `nucifera build --target desktop` copies under a game's name. It plays the game that is
//! beside it, and has no compiler, importer or inspector.

use std::io::Write;
use std::num::NonZero;
use std::process::ExitCode;

use lexopt::prelude::*;
use nucifera::platform::RenderType;
use nucifera::{Player, Session};
use nucifera_site::ShippedGame;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A build looks for this text, to know a player of its own version.
const VERSION: &str = concat!("nucifera-player ", env!("CARGO_PKG_VERSION"), "\n");

const HELP: &str = "Plays the game that is in this program's folder.

Options:
      --renderer gl|cpu  What draws [default: gl, or cpu where there is none]
      --show-fps         Show the frame rate, the frame time and the draw calls
      --headless         Play with no window, sound, saves or network, as fast as possible
      --frames N         Stop after this many frames
      --screenshot FILE  Write the last frame to this PNG file
  -h, --help             Print help
  -V, --version          Print the engine's version
";

#[derive(Default)]
struct Options {
    session: Session,
    renderer: Option<RenderType>,
    show_fps: bool,
    /// What to print in place of playing.
    answer: Option<&'static str>,
}

fn options() -> Result<Options, lexopt::Error> {
    let (mut words, mut options) = (lexopt::Parser::from_env(), Options::default());
    while let Some(word) = words.next()? {
        match word {
            Long("headless") => options.session.headless = true,
            Long("frames") => options.session.frames = Some(words.value()?.parse::<NonZero<u64>>()?.get()),
            Long("screenshot") => options.session.screenshot = Some(words.value()?.into()),
            Long("show-fps") => options.show_fps = true,
            Long("renderer") => {
                options.renderer = Some(words.value()?.parse_with(|name| match name {
                    "gl" => Ok(RenderType::OpenGl),
                    "cpu" => Ok(RenderType::Canvas),
                    _ => Err("the renderer is gl or cpu"),
                })?);
            }
            Short('h') | Long("help") => options.answer = Some(HELP),
            Short('V') | Long("version") => options.answer = Some(VERSION),
            _ => return Err(word.unexpected()),
        }
    }
    Ok(options)
}

fn play(Options { session, renderer, show_fps, answer }: Options) -> nucifera::Result<()> {
    if let Some(text) = answer {
        _ = std::io::stdout().write_all(text.as_bytes());
        return Ok(());
    }
    let mut game = ShippedGame::beside_program()?;
    (game.config.render_mode, game.config.show_fps) = (renderer, show_fps);
    Player::of_shipped(game).play(&session)
}

fn main() -> ExitCode {
    let (status, message) = match options().map(play) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(fault)) => (1, fault.to_string()),
        Err(mistake) => (2, format!("{mistake}; --help lists the options")),
    };
    _ = writeln!(std::io::stderr(), "error: {message}");
    ExitCode::from(status)
}
