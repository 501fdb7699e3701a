//! What the engine has to say.

use super::{DebugMode, Game};
use crate::Error;
use crate::platform::Level;

/// Past this many different messages, repeats are no longer held back: remembering them would be a leak.
const MOST_REMEMBERED: usize = 4096;

impl Game {
    /// Writes a message, if the [debug mode](crate::Config::debug_mode) lets its level through.
    pub fn log(&mut self, level: Level, message: &str) {
        let is_shown = match self.config.debug_mode {
            DebugMode::None => false,
            DebugMode::Info => true,
            DebugMode::Warn => matches!(level, Level::Warning | Level::Error),
            DebugMode::Error => level == Level::Error,
        };
        if is_shown {
            self.platform.log.write(level, message);
        }
    }

    /// Writes a warning.
    pub fn warn(&mut self, message: &str) {
        self.log(Level::Warning, message);
    }

    /// Writes a warning, unless the same one has been written.
    pub fn warn_once(&mut self, message: &str) {
        if self.is_news(message) {
            self.warn(message);
        }
    }

    /// Says, once, that the game uses something that the engine lacks.
    pub fn unsupported(&mut self, what: &str) {
        self.warn_once(&format!("{what} is not supported"));
    }

    /// Writes an error that the game goes on after, unless the same one has been written.
    pub fn report(&mut self, error: &Error) {
        self.report_with(error, "");
    }

    /// Like [`report`](Self::report), with words after the error that do not make it another error.
    pub fn report_with(&mut self, error: &Error, context: &str) {
        let message = error.to_string();
        if self.is_news(&message) {
            self.error_count += 1;
            self.log(Level::Error, &(message + context));
        }
    }

    /// Has what is said only once be said again when it next comes up.
    pub fn forget_messages(&mut self) {
        self.said.clear();
    }

    /// How many different errors have been reported.
    pub fn error_count(&self) -> usize {
        self.error_count
    }

    fn is_news(&mut self, message: &str) -> bool {
        !self.said.contains(message) && (self.said.len() >= MOST_REMEMBERED || self.said.insert(message.into()))
    }
}
