//! The set of devices that a game runs with, and what stands in for those that it is not given.

use std::collections::BTreeMap;
use std::io::Write;

use super::{AudioDevice, ImageDecoder, Renderer, Storage};
use crate::Result;

/// What kind of message one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// What a game prints, with `console.log` or `cc.log`.
    Output,
    /// A remark.
    Info,
    /// Something is amiss, and the game goes on as well as it can.
    Warning,
    /// Something failed.
    Error,
}

/// Where messages go. A closure will do.
pub trait Log {
    /// Writes one message, which has no line break at its end.
    fn write(&mut self, level: Level, message: &str);
}

impl<F: FnMut(Level, &str)> Log for F {
    fn write(&mut self, level: Level, message: &str) {
        self(level, message);
    }
}

/// Output goes to standard output, and all else to standard error. A closed stream is no reason to stop a game.
fn write_to_terminal(level: Level, message: &str) {
    _ = match level {
        Level::Output => writeln!(std::io::stdout(), "{message}"),
        Level::Info => writeln!(std::io::stderr(), "{message}"),
        Level::Warning => writeln!(std::io::stderr(), "warning: {message}"),
        Level::Error => writeln!(std::io::stderr(), "error: {message}"),
    };
}

#[derive(Default)]
struct MemoryStorage(BTreeMap<String, String>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.0.insert(key.into(), value.into()),
            None => self.0.remove(key),
        };
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

/// A part of a frame. They come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// `start` and `update`.
    Update,
    /// Actions, clips, physics, collisions and scheduled callbacks.
    Scheduler,
    /// `lateUpdate`.
    LateUpdate,
    /// Widgets, layouts, destruction and scene switches.
    Layout,
    /// Painting, transforms and batches.
    DrawList,
    /// The renderer.
    Render,
    /// All that comes between frames, such as loads and timers.
    Between,
}

type OpenRenderer = fn() -> Result<Box<dyn Renderer>>;

/// The devices of a game. The default has none, which suits tests: nothing is drawn, sounds are silent, saves are
/// kept in memory, and every frame takes exactly its share of a second.
#[non_exhaustive]
pub struct Platform {
    /// Real time in seconds, from any start.
    pub clock: Option<Box<dyn Fn() -> f64>>,
    /// Opens a renderer when pixels are first read and there is none, so that a game that is never looked at is
    /// never rasterised.
    pub open_renderer: Option<OpenRenderer>,
    /// Reads image files.
    pub images: Option<Box<dyn ImageDecoder>>,
    /// Measures and draws text that is not in a bitmap font.
    pub fonts: Option<Box<dyn super::Fonts>>,
    /// Where the player is typing. While there is such a place, a host sends [`Typing`](super::Typing) in place of
    /// key presses. Clearing it, as a touch elsewhere does, ends the typing.
    pub text_field: Option<super::TextField>,
    /// Shows videos and web pages over the canvas.
    pub elements: Option<Box<dyn super::PageElements>>,
    /// Plays sounds.
    pub audio: Option<Box<dyn AudioDevice>>,
    /// Whether sounds move on and end with the game's frames, as silent ones do, even while they are heard.
    pub sounds_follow_frames: bool,
    /// Keeps saves.
    pub storage: Box<dyn Storage>,
    /// Takes messages.
    pub log: Box<dyn Log>,
    /// Is told as each phase of a frame begins.
    pub profiler: Option<Box<dyn Fn(Phase)>>,
}

impl Default for Platform {
    fn default() -> Self {
        Self {
            clock: None,
            open_renderer: None,
            images: None,
            fonts: None,
            text_field: None,
            elements: None,
            audio: None,
            sounds_follow_frames: false,
            storage: Box::new(MemoryStorage::default()),
            log: Box::new(write_to_terminal),
            profiler: None,
        }
    }
}
