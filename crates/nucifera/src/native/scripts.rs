//! Running a project's scripts, and its play tests.

use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use nucifera_desktop::write_png;
use nucifera_project::{Project, Scripts, default_cache_dir};
use nucifera_quickjs::{Limits, QuickJs};
use nucifera_scene::platform::RenderType;
use nucifera_scene::platform::{Level, Platform};
use nucifera_scene::{Config, Error, Game, Result};
use nucifera_script::{Module, PlayTest, Plugin};

use crate::Player;

/// A player would rather wait out a long load than lose the game.
const PATIENCE_IN_PLAY: Duration = Duration::from_secs(60);

/// A project whose scripts have been compiled. It can start any number of games.
#[derive(Clone)]
pub struct CompiledProject {
    project: Rc<Project>,
    scripts: Rc<Scripts>,
    /// How much of the calling thread's stack scripts may take, in bytes. The default suits any thread.
    pub stack: usize,
}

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

pub(crate) struct Running {
    engine: QuickJs,
    scripts: Rc<Scripts>,
}

impl Running {
    pub fn tick(&self, game: &mut Game) -> Result<bool> {
        self.engine.run_jobs(game);
        self.engine.run_timers(game);
        let drew = game.tick();
        self.engine.run_jobs(game);
        self.verdict().map(|()| drew)
    }

    fn verdict(&self) -> Result<()> {
        self.engine.bridge().verdict().unwrap_or(Ok(())).map_err(|error| match error {
            Error::Script(text) => Error::Script(point_at_sources(&self.scripts, &text)),
            other => other,
        })
    }
}

pub(super) fn point_at_sources(scripts: &Scripts, text: &str) -> String {
    let point = |frame: &str| {
        let place = frame.strip_suffix(')').unwrap_or(frame);
        let mut parts = place.rsplitn(3, ':');
        let (column, line, start) = (parts.next()?.parse::<u32>().ok()?, parts.next()?.parse().ok()?, parts.next()?);
        let script = scripts.modules.iter().find(|script| start.ends_with(&script.file))?;
        let opening = if line == 1 { Module::OPENING.len() as u32 } else { 0 };
        Some(match script.original_position(line, column.saturating_sub(opening)) {
            Some((line, column)) => format!("{start}:{line}:{column}{}", &frame[place.len()..]),
            None => format!("{start}{}", &frame[place.len()..]),
        })
    };
    text.lines().map(|line| point(line).unwrap_or_else(|| line.into())).collect::<Vec<_>>().join("\n")
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(|cause| Error::file(path.display().to_string(), cause))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

pub(super) fn load_scripts(project: &Project, scripts: &Scripts, game: &mut Game, engine: &QuickJs) -> Result<()> {
    let listed = game.config().js_list.clone();
    let texts = listed.iter().map(|file| read_text(&project.folder().join(file))).collect::<Result<Vec<_>>>()?;
    let plugins = scripts.plugins.iter().map(|script| (&script.file, &script.code)).chain(listed.iter().zip(&texts));
    let plugins: Vec<_> =
        super::network::plugin(game).into_iter().chain(plugins.map(|(file, code)| Plugin { file, code })).collect();
    let modules = scripts.modules.iter();
    let modules: Vec<_> = modules.map(|it| Module { file: &it.file, class_id: &it.class_id, code: &it.code }).collect();
    engine.bridge().run_scripts(game, &plugins, &modules);
    engine.run_jobs(game);
    engine.bridge().verdict().unwrap_or(Ok(()))
}

impl CompiledProject {
    /// Compiles a project's scripts, through the cache in the user's cache folder.
    ///
    /// # Errors
    ///
    /// If a script has a syntax error.
    pub fn new(project: Project) -> Result<Self> {
        let scripts = Rc::new(project.compile_scripts(default_cache_dir().as_deref())?);
        Ok(Self { project: Rc::new(project), scripts, stack: Limits::default().stack })
    }

    /// The project.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The compiled scripts.
    pub fn scripts(&self) -> &Scripts {
        &self.scripts
    }

    /// Turns the places in a stack trace from the compiled code's into the user's own.
    pub fn point_at_sources(&self, text: &str) -> String {
        point_at_sources(&self.scripts, text)
    }

    /// Readies a game to play the project, scripts included. Components that are registered with the game before it
    /// starts can be used by scenes and scripts.
    ///
    /// # Errors
    ///
    /// If there is no such scene.
    pub fn player(&self, game: Game, scene: Option<&str>) -> Result<Player> {
        self.player_with(game, scene, Limits { patience: PATIENCE_IN_PLAY, ..Limits::default() })
    }

    fn player_with(&self, mut game: Game, scene: Option<&str>, limits: Limits) -> Result<Player> {
        let (mut log, scripts) =
            (std::mem::replace(&mut game.platform.log, Platform::default().log), self.scripts.clone());
        game.platform.log = Box::new(move |level, text: &str| match level {
            Level::Error => log.write(level, &point_at_sources(&scripts, text)),
            _ => log.write(level, text),
        });
        let mut player = Player::new(game);
        player.use_project(self.project.clone(), scene)?;
        let (compiled, launch) = (self.clone(), player.start.take());
        player.start = Some(Box::new(move |player| {
            let limits = Limits { stack: compiled.stack, ..limits };
            let running =
                Running { engine: QuickJs::install(&mut player.game, limits)?, scripts: compiled.scripts.clone() };
            let loaded = load_scripts(&compiled.project, &compiled.scripts, &mut player.game, &running.engine);
            running.verdict().and(loaded)?;
            let launched = launch.map_or(Ok(()), |launch| launch(player));
            player.scripts.insert(running).verdict().and(launched)
        }));
        Ok(player)
    }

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
            ..Player::config_of(&self.project)
        });
        prepare(&mut game);
        let now = move || began.elapsed().as_secs_f64() * 1000.0;
        PlayTest::prepare(&mut game, options.seed, now, |path, picture| write_png(path, picture));
        let limits =
            Limits { patience: options.patience, deadline: began.checked_add(options.timeout), ..Limits::default() };
        let mut player = self.player_with(game, options.scene.as_deref(), limits)?;
        player.start()?;
        let Player { game, scripts: Some(running), .. } = &mut player else {
            unreachable!("starting has loaded the scripts")
        };
        test.start(game, running.engine.bridge());
        running.engine.finish_play_test(game);
        running.verdict()
    }
}
