//! Playing a game on the desktop, in a window or with none.

use std::path::PathBuf;
use std::time::Instant;

use nucifera_desktop::{
    App, BackgroundImages, CpuRenderer, Images, Saves, Speakers, SystemFonts, WindowError, WindowOptions,
    headless_renderer, run_window, write_png,
};
use nucifera_scene::math::Size;
use nucifera_scene::platform::{AudioDevice, Input, Level, RenderType, Renderer, TextField, Typing};
use nucifera_scene::{Error, Game, Result};

/// How long a game with no window plays, unless it is told.
const HEADLESS_SECONDS: f64 = 3.0;

/// How one sitting of a game goes.
#[derive(Clone, Debug, Default)]
pub struct Session {
    /// Plays with no window, sound, saves or network, as fast as it can, with each frame taking exactly its share of a second.
    pub headless: bool,
    /// Ends after this many frames. Without a window, the default is three seconds' worth.
    pub frames: Option<u64>,
    /// Where to write the last frame, as a PNG.
    pub screenshot: Option<PathBuf>,
}

type Start = Box<dyn FnOnce(&mut Player) -> Result<()>>;

/// A game with the desktop's devices and the built-in components.
pub struct Player {
    pub(crate) game: Game,
    /// Names the file that holds the game's saves.
    pub(crate) save_id: String,
    pub(crate) start: Option<Start>,
    #[cfg(feature = "scripts")]
    pub(crate) scripts: Option<super::scripts::Running>,
    is_offline: bool,
    frames_left: u64,
    screenshot: Option<PathBuf>,
    outcome: Result<()>,
}

impl Player {
    /// Readies a game. Nothing runs until [`play`](Self::play) or [`start`](Self::start).
    pub fn new(mut game: Game) -> Self {
        nucifera_components::install(&mut game);
        game.platform.images = Some(Box::new(Images));
        game.platform.fonts = Some(Box::new(SystemFonts::default()));
        game.platform.open_renderer = Some(match game.config().render_mode {
            Some(RenderType::Canvas) => || Ok(Box::new(CpuRenderer::default())),
            Some(_) => headless_renderer,
            None => || headless_renderer().or_else(|_| Ok(Box::new(CpuRenderer::default()))),
        });
        Self {
            save_id: game.config().title.clone(),
            game,
            start: None,
            #[cfg(feature = "scripts")]
            scripts: None,
            is_offline: false,
            frames_left: u64::MAX,
            screenshot: None,
            outcome: Ok(()),
        }
    }

    /// The game.
    pub fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Sets what starts the game, as for [`Game::start`].
    pub fn on_start(&mut self, on_start: impl Fn(&mut Game) + 'static) {
        self.start = Some(Box::new(|player| {
            player.game.start(on_start);
            Ok(())
        }));
    }

    /// Starts the game, for a caller that then calls [`tick`](Self::tick) itself.
    ///
    /// # Errors
    ///
    /// If a script throws as it is loaded, or the first scene is broken.
    pub fn start(&mut self) -> Result<()> {
        self.start.take().map_or(Ok(()), |start| start(self))
    }

    /// One turn of the main loop, scripts' timers included. It says whether anything was drawn.
    ///
    /// # Errors
    ///
    /// If a script had to be stopped.
    pub fn tick(&mut self) -> Result<bool> {
        #[cfg(feature = "scripts")]
        if let Some(scripts) = &self.scripts {
            return scripts.tick(&mut self.game);
        }
        Ok(self.game.tick())
    }

    /// Plays the game to its end. With no display, it says so, plays a few seconds headless and says where the
    /// screenshot is.
    ///
    /// # Errors
    ///
    /// If the game cannot start, a device fails, or the game has reported errors.
    pub fn play(self, session: &Session) -> Result<()> {
        play_through(self, |player| player, session)
    }

    /// Keeps scripts from the network, which a game in a window may otherwise reach. Their requests fail.
    pub fn stay_offline(&mut self) {
        self.is_offline = true;
    }

    /// Ends another game's sitting, and goes on with it.
    #[cfg(feature = "watch")]
    pub(super) fn take_over(&mut self, old: &mut Self) {
        (self.frames_left, self.screenshot, self.is_offline) = (old.frames_left, old.screenshot.take(), old.is_offline);
        old.close();
        old.game.platform.audio = None;
    }

    fn play_headless(&mut self, session: &Session) -> Result<()> {
        self.start()?;
        self.frames_left = session.frames.unwrap_or((HEADLESS_SECONDS * self.game.frame_rate()) as u64);
        while !self.has_ended() {
            self.frame()?;
        }
        self.close();
        Ok(())
    }
}

/// As [`Player::play`], but a window runs an app that has the player in it.
pub(super) fn play_through<A: App>(mut app: A, player_of: fn(&mut A) -> &mut Player, session: &Session) -> Result<()> {
    let player = player_of(&mut app);
    (player.frames_left, player.screenshot) = (session.frames.unwrap_or(u64::MAX), session.screenshot.clone());
    let config = player.game.config();
    let window = WindowOptions {
        title: config.title.clone(),
        size: Size::new(config.width.into(), config.height.into()),
        renderer: config.render_mode,
    };
    let in_window = (!session.headless).then(|| run_window(window, &mut app));
    let player = player_of(&mut app);
    match in_window {
        None => player.play_headless(session)?,
        Some(Ok(())) => {}
        Some(Err(WindowError::Failed(error))) => return Err(error),
        Some(Err(WindowError::NoDisplay)) => {
            player.game.platform.log.write(Level::Info, "There is no display, so the game plays headless.");
            let path = player.screenshot.take().map_or_else(scratch_picture, Ok)?;
            player.screenshot = Some(path.clone());
            player.play_headless(session)?;
            player.outcome.clone()?;
            player.game.platform.log.write(Level::Output, &format!("The last frame is in {}", path.display()));
        }
    }
    match player.game.error_count() {
        0 => player.outcome.clone(),
        1 => Err(Error::Refused("the game reported an error".into())),
        count => Err(Error::Refused(format!("the game reported {count} errors"))),
    }
}

fn scratch_picture() -> Result<PathBuf> {
    let file = tempfile::Builder::new().prefix("nucifera-").suffix(".png").disable_cleanup(true).tempfile();
    Ok(file.map_err(|cause| Error::file(std::env::temp_dir().display().to_string(), cause))?.path().into())
}

impl App for Player {
    fn attach(&mut self, renderer: Box<dyn Renderer>) -> Result<()> {
        let (game, began) = (&mut self.game, Instant::now());
        let mut saves = Saves::for_game(&self.save_id)?;
        if let Some(warning) = saves.take_warning() {
            game.warn(&warning.to_string());
        }
        game.platform.images = Some(Box::new(BackgroundImages::default()));
        game.platform.storage = Box::new(saves);
        game.platform.clock.get_or_insert_with(|| Box::new(move || began.elapsed().as_secs_f64()));
        game.platform.audio = Speakers::open().map(|speakers| Box::new(speakers) as Box<dyn AudioDevice>);
        game.set_renderer(Some(renderer));
        if !self.is_offline {
            #[cfg(feature = "scripts")]
            self.use_network();
        }
        self.start()
    }

    fn input(&mut self, input: Input) {
        self.game.input(input);
    }

    fn text_field(&self) -> Option<TextField> {
        self.game.platform.text_field
    }

    fn typing(&mut self, typing: Typing) {
        nucifera_components::EditBox::receive(&mut self.game, typing);
    }

    fn frame(&mut self) -> Result<bool> {
        self.frames_left = self.frames_left.saturating_sub(1);
        self.tick()
    }

    fn frame_rate(&self) -> f64 {
        self.game.frame_rate()
    }

    fn has_ended(&self) -> bool {
        self.frames_left == 0 || self.game.has_ended()
    }

    fn close(&mut self) {
        // Games save when they are hidden, as a page is before it closes.
        self.game.input(Input::Hide);
        self.game.end();
        if let Some(path) = self.screenshot.take() {
            // A window's picture is lost once it has been shown.
            self.game.redraw();
            self.outcome = self.game.screenshot().and_then(|picture| write_png(path, &picture));
        }
        self.game.set_renderer(None);
    }
}
