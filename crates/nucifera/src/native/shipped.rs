//! Playing a game that has been built for the desktop.

use std::path::PathBuf;
use std::rc::Rc;

use nucifera_quickjs::Limits;
use nucifera_scene::Game;
use nucifera_site::ShippedGame;

use super::scripts::PATIENCE_IN_PLAY;
use crate::Player;

impl Player {
    /// Readies a shipped game, to be played on the main thread.
    pub fn of_shipped(ShippedGame { config, save_id, scene, scripts, assets }: ShippedGame) -> Self {
        let mut player = Self::new(Game::with_config(config));
        player.save_id = save_id;
        player.game.set_asset_source(assets);
        player.start_with_scene(scene);
        let limits = Limits { patience: PATIENCE_IN_PLAY, stack: Limits::MAIN_STACK, ..Limits::default() };
        player.use_scripts(Rc::new(scripts), PathBuf::new(), limits);
        player
    }
}
