//! Running a project's scripts.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use nucifera_project::{Project, Scripts, default_cache_dir};
use nucifera_quickjs::{Limits, QuickJs};
use nucifera_scene::platform::{Level, Platform};
use nucifera_scene::{Error, Game, Result};
use nucifera_script::{Module, Plugin};

use crate::Player;

/// A player would rather wait out a long load than lose the game.
pub(super) const PATIENCE_IN_PLAY: Duration = Duration::from_secs(60);

/// A project whose scripts have been compiled. It can start any number of games.
#[derive(Clone)]
pub struct CompiledProject {
    project: Rc<Project>,
    scripts: Rc<Scripts>,
    /// How much of the calling thread's stack scripts may take, in bytes. The default suits any thread.
    pub stack: usize,
}

pub(crate) struct Running {
    pub engine: QuickJs,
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

    pub fn verdict(&self) -> Result<()> {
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

pub(super) fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(|cause| Error::file(path.display().to_string(), cause))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

pub(super) fn load_scripts(folder: &Path, scripts: &Scripts, game: &mut Game, engine: &QuickJs) -> Result<()> {
    let listed = game.config().js_list.clone();
    let texts = listed.iter().map(|file| read_text(&folder.join(file))).collect::<Result<Vec<_>>>()?;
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
    pub fn new(project: impl Into<Rc<Project>>) -> Result<Self> {
        let project = project.into();
        let scripts = Rc::new(project.compile_scripts(default_cache_dir().as_deref())?);
        Ok(Self { project, scripts, stack: Limits::default().stack })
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

    /// [`point_at_sources`](Self::point_at_sources), for another thread.
    pub fn source_pointer(&self) -> impl Fn(&str) -> String + Send + use<> {
        let scripts = Scripts::clone(&self.scripts);
        move |text| point_at_sources(&scripts, text)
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

    pub(super) fn player_with(&self, game: Game, scene: Option<&str>, limits: Limits) -> Result<Player> {
        let mut player = Player::new(game);
        player.use_project(self.project.clone(), scene)?;
        player.use_scripts(self.scripts.clone(), self.project.folder().into(), Limits { stack: self.stack, ..limits });
        Ok(player)
    }
}

impl Player {
    /// Has scripts run before whatever starts the game now. The game's `js_list` is read from `folder`.
    pub(super) fn use_scripts(&mut self, scripts: Rc<Scripts>, folder: PathBuf, limits: Limits) {
        let (mut log, sources) =
            (std::mem::replace(&mut self.game.platform.log, Platform::default().log), scripts.clone());
        self.game.platform.log = Box::new(move |level, text: &str| match level {
            Level::Error => log.write(level, &point_at_sources(&sources, text)),
            _ => log.write(level, text),
        });
        let launch = self.start.take();
        self.start = Some(Box::new(move |player| {
            let running = Running { engine: QuickJs::install(&mut player.game, limits)?, scripts };
            let loaded = load_scripts(&folder, &running.scripts, &mut player.game, &running.engine);
            running.verdict().and(loaded)?;
            let launched = launch.map_or(Ok(()), |launch| launch(player));
            player.scripts.insert(running).verdict().and(launched)
        }));
    }
}
