//! Telling how far long work on a project has come.

use crate::Project;

/// Is called after each step of some work, from any thread, and is dropped when the work ends.
pub type Step = Box<dyn Fn() + Send + Sync>;

/// Starts to show some work, given what it is and the most steps that it can take.
pub type ShowProgress = fn(work: &'static str, steps: usize) -> Step;

impl Project {
    /// Has long work on this project shown. By default it is not.
    pub fn show_progress(&mut self, show: ShowProgress) {
        self.show_progress = Some(show);
    }

    /// Tells that some work begins.
    pub fn progress(&self, work: &'static str, steps: usize) -> Step {
        self.show_progress.filter(|_| steps > 0).map_or_else(|| Box::new(|| {}) as Step, |show| show(work, steps))
    }
}
