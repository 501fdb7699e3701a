//! Ctrl-C and the signals like it close the window, so that the game can save first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How long a game that is stuck in a script may keep the process alive.
const GRACE: Duration = Duration::from_secs(5);
/// The status that shells give a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static HAS_COME: AtomicBool = AtomicBool::new(false);
static IS_HEARD: AtomicBool = AtomicBool::new(false);

/// While this exists, a signal is left to the window's loop.
pub(super) struct Listener;

impl Listener {
    pub fn start() -> Self {
        IS_HEARD.store(true, Ordering::Relaxed);
        // A program that handles signals itself keeps its handler.
        _ = ctrlc::try_set_handler(|| {
            HAS_COME.store(true, Ordering::Relaxed);
            if IS_HEARD.load(Ordering::Relaxed) {
                std::thread::sleep(GRACE);
            }
            std::process::exit(INTERRUPTED);
        });
        Self
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        IS_HEARD.store(false, Ordering::Relaxed);
    }
}

pub(super) fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
