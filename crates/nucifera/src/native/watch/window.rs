//! A window whose game follows its project's files.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use nucifera_desktop::App;
use nucifera_inspector::{Bookmark, swap_assets};
use nucifera_quickjs::Bytecode;
use nucifera_scene::platform::{Input, Key, Level, Platform, Renderer, TextField, Typing};
use nucifera_scene::{Config, Game, Result};

use super::{Change, Watch};
use crate::native::inspected::Inspected;
use crate::native::player::play_through;
use crate::{CompiledProject, Player, Session};

const F5: Key = Key(116);

/// Makes each of the games that the window plays.
struct Maker<'a> {
    scene: Option<&'a str>,
    adjust: &'a dyn Fn(&mut Config),
    errors: Sender<String>,
    bytecode: Bytecode,
}

impl Maker<'_> {
    fn game(&self, watch: &Watch) -> Game {
        let mut config = Player::config_of(watch.project());
        (self.adjust)(&mut config);
        let (mut game, mut terminal, errors) =
            (Game::with_config(config), Platform::default().log, self.errors.clone());
        game.platform.log = Box::new(move |level, text: &str| {
            terminal.write(level, text);
            _ = (level == Level::Error).then(|| errors.send(text.into()));
        });
        *game.service() = Some(self.bytecode.clone());
        game
    }

    fn player(&self, watch: &Watch, compiled: &CompiledProject) -> Result<Player> {
        compiled.player(self.game(watch), self.scene)
    }
}

struct Watched<'a> {
    app: Inspected,
    watch: Watch,
    maker: Maker<'a>,
    errors: Receiver<String>,
    bookmark: Bookmark,
    /// When the change that is on its way to the screen was noticed.
    changed_at: Option<Instant>,
    /// The game before this one. Freeing it takes a while, so that waits until the new one is on the screen.
    retired: Option<Player>,
}

impl Watched<'_> {
    fn say(&self, level: Level, text: &str) {
        Platform::default().log.write(level, text);
    }

    fn show_failure(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.say(Level::Error, &error.to_string());
            self.app.inspector.show_error(error.to_string());
            self.watch.start_over_next_time();
            self.changed_at = None;
        }
    }

    /// A game that fails stays as it is, with the error over it.
    fn survive(&mut self, outcome: Result<()>) {
        self.app.is_stalled |= outcome.is_err();
        self.show_failure(outcome);
    }

    fn start_anew(&mut self, compiled: Result<CompiledProject>, scene: Option<String>) {
        self.app.inspector.clear_errors("");
        match compiled.and_then(|compiled| self.maker.player(&self.watch, &compiled)) {
            Err(error) => self.show_failure(Err(error)),
            Ok(mut player) => {
                player.take_over(&mut self.app.player);
                self.errors.try_iter().for_each(drop);
                self.retired = Some(std::mem::replace(&mut self.app.player, player));
                (self.app.is_stalled, self.bookmark) = (false, Bookmark::at(scene));
                let started = self.app.start();
                self.survive(started);
            }
        }
    }

    fn follow_files(&mut self) {
        let (noticed, Some(change)) = (Instant::now(), self.watch.next(Duration::ZERO)) else { return };
        self.changed_at = Some(noticed);
        match change {
            Ok(Change::Assets { uuids, mends }) => {
                mends.iter().for_each(|text| self.app.inspector.clear_errors(text));
                let game = self.app.player.game();
                swap_assets(game, &uuids);
                // The game may be paused.
                game.finish_loads();
            }
            Ok(Change::Scripts(compiled) | Change::Project(compiled)) => {
                self.start_anew(Ok(compiled), self.bookmark.scene.clone())
            }
            Err(error) => self.start_anew(Err(error), None),
        }
    }
}

impl App for Watched<'_> {
    fn attach(&mut self, renderer: Box<dyn Renderer>) -> Result<()> {
        let started = self.app.attach(renderer);
        self.survive(started);
        Ok(())
    }

    fn input(&mut self, input: Input) {
        if input == Input::KeyDown(F5) {
            let compiled = self.watch.reopen();
            return self.start_anew(compiled, None);
        }
        self.app.input(input);
    }

    fn text_field(&self) -> Option<TextField> {
        self.app.text_field()
    }

    fn typing(&mut self, typing: Typing) {
        self.app.typing(typing);
    }

    fn frame(&mut self) -> Result<bool> {
        self.retired.take_if(|_| self.changed_at.is_none());
        self.follow_files();
        let drew = self.app.frame();
        self.survive(drew.clone().map(drop));
        for error in self.errors.try_iter() {
            self.app.inspector.show_error(error);
            self.changed_at = None;
        }
        self.bookmark.follow(self.app.player.game());
        if let Some(since) = self.changed_at.take_if(|_| !self.app.player.game.is_loading()) {
            self.say(Level::Info, &format!("Reloaded in {} ms", since.elapsed().as_millis()));
        }
        Ok(drew.unwrap_or(false))
    }

    fn frame_rate(&self) -> f64 {
        self.app.frame_rate()
    }

    fn has_ended(&self) -> bool {
        self.app.has_ended()
    }

    fn close(&mut self) {
        self.app.close();
    }
}

impl Watch {
    /// Plays the project in a window, with the inspector, and follows its files until the window is closed. Errors show
    /// over the game. `adjust` changes the settings that the project asks for, each time the game starts.
    ///
    /// # Errors
    ///
    /// If a device fails, or the last game has reported errors.
    pub fn play(
        mut self,
        scene: Option<&str>,
        adjust: &dyn Fn(&mut Config),
        is_offline: bool,
        session: &Session,
    ) -> Result<()> {
        let (sender, errors) = channel();
        let maker = Maker { scene, adjust, errors: sender, bytecode: Bytecode::default() };
        let mut player = self.compile().and_then(|compiled| maker.player(&self, &compiled)).unwrap_or_else(|error| {
            // The window opens all the same, to show the error.
            let mut empty = Player::new(maker.game(&self));
            empty.start = Some(Box::new(|_| Err(error)));
            empty
        });
        if is_offline {
            player.stay_offline();
        }
        let (app, bookmark) = (Inspected::new(player), Bookmark::default());
        let watched = Watched { app, watch: self, maker, errors, bookmark, changed_at: None, retired: None };
        play_through(watched, |watched| &mut watched.app.player, session)
    }
}
