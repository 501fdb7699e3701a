//! Running a play test on the desktop.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use nucifera_components::EditBox;
use nucifera_quickjs::Limits;
use nucifera_scene::asset::Image;
use nucifera_scene::platform::RenderType;
use nucifera_scene::{Config, Game, Result};
use nucifera_script::PlayTest;

use super::scripts::{Running, read_text};
use crate::{CompiledProject, Player, TestPictures};

/// How a play test is run.
#[derive(Clone, Debug)]
pub struct TestOptions {
    /// The scene to start with, by name or path; by default the project's first.
    pub scene: Option<String>,
    /// The size of the frame in pixels.
    pub size: [u32; 2],
    /// What draws; by default the best that there is.
    pub renderer: Option<RenderType>,
    /// What `Math.random` starts from.
    pub seed: u32,
    /// How long a script may run without returning.
    pub patience: Duration,
    /// How long the whole test may take.
    pub timeout: Duration,
    /// What the test sees as `t.env`.
    pub environment: Vec<(String, String)>,
    /// Whether snapshots that are missing or different are written, in place of failing.
    pub updates_snapshots: bool,
    /// The folder for the pictures of snapshots that fail; by default a new temporary one.
    pub failures: Option<PathBuf>,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self {
            scene: None,
            size: [960, 640],
            renderer: None,
            seed: 1,
            patience: Limits::default().patience,
            timeout: Duration::from_secs(300),
            environment: Vec::new(),
            updates_snapshots: false,
            failures: None,
        }
    }
}

impl TestOptions {
    /// Reads a test's file.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn read_test(&self, file: &Path) -> Result<PlayTest> {
        Ok(PlayTest {
            file: file.display().to_string(),
            source: read_text(file)?,
            environment: self.environment.clone(),
        })
    }
}

impl CompiledProject {
    /// Runs a play test in a game of its own. `prepare` is given that game first, to set its log or to register
    /// components. Dates are in the process's time zone.
    ///
    /// # Errors
    ///
    /// If the test fails.
    pub fn test(&self, file: &Path, options: &TestOptions, prepare: impl FnOnce(&mut Game)) -> Result<()> {
        let test = options.read_test(file)?;
        let ([width, height], began) = (options.size, Instant::now());
        let mut game = Game::with_config(Config {
            width,
            height,
            render_mode: options.renderer,
            ..Player::config_of(self.project())
        });
        prepare(&mut game);
        let pictures = Rc::new(RefCell::new(TestPictures::new(file, options, false)));
        let taker = pictures.clone();
        let now = move || began.elapsed().as_secs_f64() * 1000.0;
        let save = move |purpose: &str, picture: &Image| taker.borrow_mut().take(purpose, picture);
        PlayTest::prepare(&mut game, options.seed, now, save, EditBox::receive);
        let limits =
            Limits { patience: options.patience, deadline: began.checked_add(options.timeout), ..Limits::default() };
        let mut player = self.player_with(game, options.scene.as_deref(), limits)?;
        let (game, running) = player.start_test(&test)?;
        running.engine.finish_play_test(game);
        pictures.borrow().judge(running.verdict(), &mut *game.platform.log)
    }
}

impl Player {
    /// Starts a game that has been prepared for a play test, and then the test.
    pub(super) fn start_test(&mut self, test: &PlayTest) -> Result<(&mut Game, &Running)> {
        self.start()?;
        let Player { game, scripts: Some(running), .. } = self else { unreachable!("starting has loaded the scripts") };
        test.start(game, running.engine.bridge());
        Ok((game, running))
    }
}
