//! Runs a game's scripts on QuickJS. Scripts are given the language and `cc`, and no way to files or processes.

#![expect(unsafe_code, reason = "this crate is the glue to QuickJS's C interface")]

mod bytecode;
mod convert;
mod host;
mod natives;
mod raw;

use std::rc::Rc;
use std::time::{Duration, Instant};

pub use bytecode::Bytecode;
use host::Host;
use nucifera_scene::{Game, Result};
use nucifera_script::Bridge;

/// What scripts may use up.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How long a script may run without returning before it is stopped.
    pub patience: Duration,
    /// When all scripts are stopped, if ever.
    pub deadline: Option<Instant>,
    /// How many bytes of the thread's stack scripts may take. Deeper recursion throws.
    pub stack: usize,
}

impl Limits {
    /// The [`stack`](Self::stack) for a program's main thread, which on Unix is half of what that has.
    pub const MAIN_STACK: usize = if cfg!(unix) { 4 << 20 } else { Self::ANY_STACK };
    const ANY_STACK: usize = 768 << 10;
}

impl Default for Limits {
    fn default() -> Self {
        Self { patience: Duration::from_secs(10), deadline: None, stack: Self::ANY_STACK }
    }
}

/// A game's JavaScript engine.
pub struct QuickJs {
    host: Rc<Host>,
    bridge: Rc<Bridge>,
}

impl QuickJs {
    /// Gives a game an engine with `cc` in it, made from the classes that the game has now. Scripts go through the
    /// game's [service](Game::service) `Option<Bytecode>`, if that has been set.
    ///
    /// # Errors
    ///
    /// If QuickJS cannot be started.
    pub fn install(game: &mut Game, limits: Limits) -> Result<Self> {
        let host = Host::new(limits)?;
        let bridge = Bridge::install(game, host.clone());
        host.load_prelude(game, &bridge)?;
        Ok(Self { host, bridge })
    }

    /// The link to the game, through which scripts are loaded.
    pub fn bridge(&self) -> &Rc<Bridge> {
        &self.bridge
    }

    /// Runs the promise reactions that are waiting, and reports the rejections that nothing has handled.
    pub fn run_jobs(&self, game: &mut Game) {
        self.host.run_jobs(game);
    }

    /// Runs the timers that are due, each followed by its promise reactions. A host calls it before each frame.
    pub fn run_timers(&self, game: &mut Game) {
        let mut is_new_turn = true;
        while self.bridge.run_next_timer(game, std::mem::take(&mut is_new_turn)) {
            self.run_jobs(game);
        }
    }

    /// Runs a play test that has been started, until the bridge has its verdict.
    pub fn finish_play_test(&self, game: &mut Game) {
        self.run_play_test_until(game, |_| false);
    }

    /// Runs a play test that has been started, until `is_far_enough` or the bridge has its verdict.
    pub fn run_play_test_until(&self, game: &mut Game, is_far_enough: impl Fn(&mut Game) -> bool) {
        while !self.bridge.has_finished() && !is_far_enough(game) {
            self.host.run_next_task(game);
            self.run_jobs(game);
        }
    }

    /// Runs the garbage collector now.
    pub fn collect_garbage(&self) {
        self.host.collect_garbage();
    }
}

/// Makes the process's time zone UTC, which is the one that QuickJS's dates then use.
///
/// # Safety
///
/// No other thread may be running.
pub unsafe fn use_utc() {
    // SAFETY: the caller has no other thread that could be reading the environment.
    unsafe { std::env::set_var("TZ", "UTC") }
}
