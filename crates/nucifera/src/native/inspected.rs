//! A game in a window, with the inspector over it.

use std::time::Instant;

use nucifera_desktop::{App, SystemFonts};
use nucifera_inspector::{Inspector, SharedRenderer};
use nucifera_scene::Result;
use nucifera_scene::platform::{Input, Renderer, TextField, Typing};

use super::player::play_through;
use crate::{Player, Session};

pub(super) struct Inspected {
    pub player: Player,
    pub inspector: Inspector,
    renderer: Option<SharedRenderer>,
    /// What the window has last said of its size, and of being in sight.
    window: [Option<Input>; 2],
    /// Whether the game has failed, so that only the inspector goes on.
    pub is_stalled: bool,
}

impl Inspected {
    pub fn new(player: Player) -> Self {
        let began = Instant::now();
        let inspector = Inspector::new(move || began.elapsed().as_secs_f64(), Box::new(SystemFonts::default()));
        Self { player, inspector, renderer: None, window: [None; 2], is_stalled: false }
    }

    /// Starts the game in the window as that now is.
    pub fn start(&mut self) -> Result<()> {
        let (Some(renderer), [size, sight]) = (self.renderer.clone(), self.window) else { return Ok(()) };
        size.into_iter().for_each(|input| self.player.input(input));
        self.inspector.attach(self.player.game());
        self.player.attach(Box::new(renderer))?;
        sight.into_iter().for_each(|input| self.player.input(input));
        Ok(())
    }
}

impl App for Inspected {
    fn attach(&mut self, renderer: Box<dyn Renderer>) -> Result<()> {
        self.renderer = Some(self.inspector.wrap(renderer));
        self.start()
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Resize { .. } => self.window[0] = Some(input),
            Input::Hide | Input::Show => self.window[1] = Some(input),
            _ => {}
        }
        if self.renderer.is_some() && self.inspector.input(self.player.game(), input) {
            self.player.input(input);
        }
    }

    fn text_field(&self) -> Option<TextField> {
        self.inspector.text_field().or(self.player.text_field())
    }

    fn typing(&mut self, typing: Typing) {
        if self.inspector.text_field().is_some() { self.inspector.typing(typing) } else { self.player.typing(typing) }
    }

    fn frame(&mut self) -> Result<bool> {
        self.inspector.run(&mut self.player, Player::game, if self.is_stalled { |_| Ok(false) } else { Player::frame })
    }

    fn frame_rate(&self) -> f64 {
        self.player.frame_rate()
    }

    fn has_ended(&self) -> bool {
        self.player.has_ended()
    }

    fn close(&mut self) {
        self.player.close();
        self.renderer = None;
    }
}

impl Player {
    /// As [`play`](Self::play), and in a window F2 opens the inspector.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn play_with_inspector(self, session: &Session) -> Result<()> {
        play_through(Inspected::new(self), |app| &mut app.player, session)
    }
}
