//! Giving a game a project's assets, settings and first scene.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::task::Poll;

use nucifera_project::Project;
use nucifera_scene::asset::{AssetFile, AssetSource, Catalog};
use nucifera_scene::{Config, Game, Result};

use crate::Player;

/// A window is scaled down to fit this, as many games are designed at a phone's full resolution.
const LARGEST_WINDOW: [f64; 2] = [1280.0, 800.0];

/// One project may serve many games.
struct Shared(Rc<Project>);

impl AssetSource for Shared {
    fn catalog(&self) -> Catalog {
        self.0.catalog()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        Poll::Ready(self.0.read_asset(uuid))
    }
}

impl Player {
    /// The settings that a project asks for.
    pub fn config_of(project: &Project) -> Config {
        let (settings, default) = (project.settings(), Config::default());
        let [width, height] = settings.design_size.unwrap_or([default.width.into(), default.height.into()]);
        let scale = (LARGEST_WINDOW[0] / width).min(LARGEST_WINDOW[1] / height).min(1.0);
        Config {
            title: settings.name.clone(),
            width: (width * scale).round() as u32,
            height: (height * scale).round() as u32,
            groups: settings.group_list.clone(),
            collision_matrix: settings.collision_matrix.clone(),
            dialect: project.dialect(),
            id: project.canvas_id().map_or(default.id.clone(), Into::into),
            ..default
        }
    }

    /// Gives the game a project's assets and saves, and has it start with a scene: the named one, or else the
    /// project's own first. The project's scripts are not run.
    ///
    /// # Errors
    ///
    /// If there is no such scene.
    pub fn use_project(&mut self, project: impl Into<Rc<Project>>, scene: Option<&str>) -> Result<()> {
        let project = project.into();
        let scene = project.first_scene(scene)?.map(|scene| scene.file.clone());
        self.save_id.clone_from(&project.settings().save_id);
        self.use_assets(project);
        self.start_with_scene(scene);
        Ok(())
    }

    /// Has the game start with the scene that is in a file, or with none, as a classic game does.
    pub(super) fn start_with_scene(&mut self, file: Option<String>) {
        self.start = Some(Box::new(move |player| launch_first_scene(&mut player.game, file)));
    }

    /// Gives the game the assets of a project, or of any folder that has `assets` in it.
    pub fn use_assets(&mut self, project: impl Into<Rc<Project>>) {
        let project = project.into();
        project.warnings().iter().for_each(|warning| self.game.warn(&warning.to_string()));
        self.game.set_asset_source(Shared(project));
    }

    pub(crate) fn find_assets(&mut self) -> Result<()> {
        let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let beside = std::env::current_exe().ok().and_then(|program| Some(program.parent()?.into()));
        let folder =
            [package, beside, Some(".".into())].into_iter().flatten().find(|folder| folder.join("assets").is_dir());
        if let Some(folder) = folder.filter(|_| self.game.assets().is_empty()) {
            self.use_assets(Project::open(folder)?);
        }
        Ok(())
    }
}

fn launch_first_scene(game: &mut Game, scene: Option<String>) -> Result<()> {
    let Some(scene) = scene else {
        game.start(|_| {});
        return Ok(());
    };
    let outcome = Rc::new(RefCell::new(None));
    let first = outcome.clone();
    game.start(move |game| {
        let first = first.clone();
        // The first launch's error is the caller's to report, and a restart's is the game's.
        let on_launched = move |game: &mut Game, launched: Result<_>| {
            if let (Some(_), Err(error)) = (first.replace(Some(launched.clone())), launched) {
                game.report(&error);
            }
        };
        if let Err(error) = game.director().load_scene(&scene, on_launched) {
            game.report(&error);
        }
    });
    game.finish_loads();
    while outcome.borrow().is_none() && game.is_loading() {
        std::thread::sleep(std::time::Duration::from_millis(1));
        game.finish_loads();
    }
    outcome.borrow().clone().transpose().map(drop)
}
