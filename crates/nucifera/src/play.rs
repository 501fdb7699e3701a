//! Running a game that is written in Rust, on the desktop or in a browser.

use nucifera_components::Canvas;
use nucifera_scene::math::Size;
use nucifera_scene::node::NodeMut;
use nucifera_scene::{Game, Result};

/// Runs a [`Game`] that is written in Rust.
pub trait Play {
    /// Opens a window and plays until it is closed; in a browser, it returns at once and the game goes on. `build`
    /// fills the first scene, and is called again on a restart. It is given the scene's [`Canvas`], whose origin is
    /// the centre of the window.
    ///
    /// Assets come from the folder `assets`: the one in the package under `cargo run`, or else the one beside the
    /// program, or else the one in the current folder.
    ///
    /// # Errors
    ///
    /// If the window or the graphics device fails, or the game has reported errors.
    fn run(self, build: impl Fn(&mut NodeMut) + 'static) -> Result<()>;
}

impl Play for Game {
    fn run(self, build: impl Fn(&mut NodeMut) + 'static) -> Result<()> {
        let on_start = move |game: &mut Game| start_on_canvas(game, &build);
        #[cfg(not(target_arch = "wasm32"))]
        return crate::native::play(self, on_start);
        #[cfg(target_arch = "wasm32")]
        {
            nucifera_web::play(self, on_start);
            Ok(())
        }
    }
}

/// Runs a new scene that has a [`Canvas`] of the game's size, and has `build` fill that, as [`Play::run`] does.
pub fn start_on_canvas(game: &mut Game, build: impl FnOnce(&mut NodeMut)) {
    let design = Size::new(game.config().width.into(), game.config().height.into());
    let mut scene = game.create_scene("Main");
    let (root, canvas) = (scene.id(), Canvas::spawn(&mut scene, design).id());
    game.director().run_scene_immediate(root);
    if let Some(mut canvas) = game.node_mut(canvas) {
        build(&mut canvas);
    }
}
