//! Starting, pausing and ending a game, and what a host calls to keep it going.

use std::rc::Rc;

use super::{Game, Stage};
use crate::event::{self, Emitter};

type OnStart = Rc<dyn Fn(&mut Game)>;

#[derive(Default)]
pub(super) struct RunState {
    is_prepared: bool,
    is_paused: bool,
    /// What the host last said. A game may also emit the events by hand, which only `is_in_background` follows.
    is_hidden: bool,
    is_in_background: bool,
    wants_restart: bool,
    has_ended: bool,
    on_start: Option<OnStart>,
}

impl Game {
    /// Readies the engine and emits the three `…_INITED` events, unless that has been done.
    pub fn prepare(&mut self) {
        if std::mem::replace(&mut self.run.is_prepared, true) {
            return;
        }
        if !is_frame_rate(self.config.frame_rate) {
            self.warn(&format!("a frame rate of {} is not possible, so it is 60", self.config.frame_rate));
            self.config.frame_rate = 60.0;
        }
        for name in [event::RENDERER_INITED, event::ENGINE_INITED, event::GAME_INITED] {
            self.emit(Emitter::Game, name, &[]);
        }
    }

    /// Whether [`prepare`](Self::prepare) has been called.
    pub fn is_prepared(&self) -> bool {
        self.run.is_prepared
    }

    /// Prepares the game and calls `on_start`, which should run or load the first scene. A [restart](Self::restart)
    /// calls it again. The host then calls [`tick`](Self::tick) at the frame rate.
    pub fn start(&mut self, on_start: impl Fn(&mut Game) + 'static) {
        let on_start = Rc::new(on_start);
        self.run.on_start = Some(on_start.clone());
        self.prepare();
        on_start(self);
    }

    /// One turn of the main loop: finishes the loads that are ready and, unless the game is paused, runs a frame. It
    /// says whether anything was drawn.
    pub fn tick(&mut self) -> bool {
        self.finish_loads();
        let drew = !self.is_paused() && self.step();
        self.flush_storage();
        drew
    }

    /// Runs one frame, even if the game is paused. It says whether anything was drawn.
    pub fn step(&mut self) -> bool {
        if self.run.has_ended || self.director.is_in_frame() {
            return false;
        }
        let drew = self.director().main_loop();
        if std::mem::take(&mut self.run.wants_restart) {
            self.purge();
            self.director().start_animation();
            self.director().resume();
            self.emit(Emitter::Game, event::RESTART, &[]);
            if let Some(on_start) = self.run.on_start.clone() {
                on_start(self);
            }
        }
        drew
    }

    /// Stops logic, drawing, input and sound. Pauses do not nest. (Creator 2 scripts still get input.)
    pub fn pause(&mut self) {
        self.change_pause(|run| run.is_paused = true);
    }

    /// Undoes a [`pause`](Self::pause). The time in between never reaches `update`.
    pub fn resume(&mut self) {
        let resumes_freely = self.rules.resumes_freely;
        self.change_pause(|run| {
            run.is_paused = false;
            run.is_in_background &= !resumes_freely;
        });
    }

    fn resume_if_dialect_does(&mut self) {
        if self.rules.resumes_freely {
            self.resume();
        }
    }

    /// Whether the game is paused, or out of sight.
    pub fn is_paused(&self) -> bool {
        self.run.is_paused || self.run.is_in_background
    }

    fn change_pause(&mut self, change: impl FnOnce(&mut RunState)) {
        let was_paused = self.is_paused();
        change(&mut self.run);
        if self.is_paused() != was_paused {
            self.director.forget_last_frame();
            self.run_systems(if was_paused { Stage::Resumed } else { Stage::Paused });
        }
    }

    pub(super) fn pause_when_hidden(&mut self) {
        self.on(Emitter::Game, event::HIDE, |game, _| game.change_pause(|run| run.is_in_background = true));
        self.on(Emitter::Game, event::SHOW, |game, _| {
            game.change_pause(|run| run.is_in_background = false);
            game.resume_if_dialect_does();
        });
    }

    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.run.is_hidden, is_hidden) != is_hidden {
            self.emit(Emitter::Game, if is_hidden { event::HIDE } else { event::SHOW }, &[]);
            self.flush_storage();
        }
    }

    /// Frames a second.
    pub fn frame_rate(&self) -> f64 {
        self.config.frame_rate
    }

    /// Sets the frames a second. One that is not above 0 and at most 1000 is refused with a warning.
    pub fn set_frame_rate(&mut self, frame_rate: f64) {
        if !is_frame_rate(frame_rate) {
            return self.warn(&format!("a frame rate of {frame_rate} is not possible"));
        }
        self.config.frame_rate = frame_rate;
        self.resume_if_dialect_does();
    }

    /// After the next frame, destroys every scene and persistent node, ends all actions, timers and sounds, and calls
    /// the `on_start` of [`start`](Self::start) again.
    pub fn restart(&mut self) {
        self.run.wants_restart = true;
    }

    /// Ends the game: no more frames run, and its window closes.
    pub fn end(&mut self) {
        self.run.has_ended = true;
        self.flush_storage();
    }

    /// Whether [`end`](Self::end) has been called.
    pub fn has_ended(&self) -> bool {
        self.run.has_ended
    }

    fn flush_storage(&mut self) {
        if let Err(error) = self.platform.storage.flush() {
            self.report(&error);
        }
    }
}

fn is_frame_rate(frame_rate: f64) -> bool {
    frame_rate > 0.0 && frame_rate <= 1000.0
}
