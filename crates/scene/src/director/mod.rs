//! The director: it runs frames and switches scenes.

mod class;
mod frame;
mod scenes;
mod transition;

use std::rc::Rc;

pub(crate) use class::declare;
pub use scenes::Launch;
pub use transition::Transition;

use crate::{Game, NodeId};

#[derive(Default)]
pub(crate) struct DirectorState {
    scene: Option<NodeId>,
    /// The scenes under the running one, the root first.
    stack: Vec<NodeId>,
    switches: Vec<scenes::Switch>,
    passage: Option<Box<transition::Passage>>,
    /// The name of the scene that `load_scene` is waiting for.
    loading: Option<String>,
    /// The last scene that was made of a file, and that file.
    built: Option<(NodeId, Rc<str>)>,
    is_paused: bool,
    is_stopped: bool,
    is_in_frame: bool,
    wants_purge: bool,
    last_frame_at: Option<f64>,
    delta_time: f64,
    total_time: f64,
    total_frames: u64,
}

impl DirectorState {
    pub fn is_in_frame(&self) -> bool {
        self.is_in_frame
    }

    /// Keeps the time until the next frame out of its `dt`.
    pub fn forget_last_frame(&mut self) {
        self.last_frame_at = None;
    }
}

/// Runs a game's frames and switches its scenes.
pub struct Director<'a>(&'a mut Game);

impl Director<'_> {
    /// Stops logic only: drawing and input go on.
    pub fn pause(&mut self) {
        self.0.director.is_paused = true;
    }

    /// Undoes a [`pause`](Self::pause).
    pub fn resume(&mut self) {
        if std::mem::take(&mut self.0.director.is_paused) {
            self.0.director.delta_time = 0.0;
            if self.0.rules.time_is_in_milliseconds {
                self.0.director.forget_last_frame();
            }
        }
    }

    /// Whether logic is paused.
    pub fn is_paused(&self) -> bool {
        self.0.director.is_paused
    }

    /// Makes frames do nothing at all, until [`start_animation`](Self::start_animation).
    pub fn stop_animation(&mut self) {
        self.0.director.is_stopped = true;
    }

    /// Undoes [`stop_animation`](Self::stop_animation). The time in between never reaches `update`.
    pub fn start_animation(&mut self) {
        if std::mem::take(&mut self.0.director.is_stopped) {
            self.0.director.forget_last_frame();
        }
    }

    /// Makes the next frame a purge: every scene and persistent node is destroyed, all actions, timers and sounds
    /// end, and animation stops.
    pub fn end(&mut self) {
        self.0.director.wants_purge = true;
    }
}

impl Game {
    /// The director.
    pub fn director(&mut self) -> Director<'_> {
        Director(self)
    }

    /// The root of the running scene.
    pub fn scene(&self) -> Option<NodeId> {
        self.director.scene
    }

    /// The file of the running scene, if it is the last that was made of one.
    pub fn scene_file(&self) -> Option<&str> {
        self.director.built.as_ref().filter(|built| Some(built.0) == self.scene()).map(|built| &*built.1)
    }

    /// The root of all that runs: the scene, or the stage of a transition.
    pub(crate) fn top_node(&self) -> Option<NodeId> {
        let passage = self.director.passage.as_ref().filter(|_| crate::HAS_OLDER_DIALECTS);
        passage.map(|passage| passage.stage).or(self.director.scene)
    }

    /// The `dt` of the latest frame, in seconds.
    pub fn delta_time(&self) -> f64 {
        self.director.delta_time
    }

    /// The sum of every frame's `dt`, in seconds.
    pub fn total_time(&self) -> f64 {
        self.director.total_time
    }

    /// Seconds on the platform's clock, or the [total time](Self::total_time) if there is none.
    pub fn now(&self) -> f64 {
        self.platform.clock.as_ref().map_or(self.total_time(), |clock| clock())
    }

    /// How many frames have been drawn.
    pub fn total_frames(&self) -> u64 {
        self.director.total_frames
    }
}
