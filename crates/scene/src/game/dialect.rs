//! Where the engine's users disagree on how it behaves. This is the only place that knows who wants what.

/// Whose habits the engine follows. It is chosen once for a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// The Rust API's, with none of Cocos's quirks.
    #[default]
    Rust,
    /// Those of Cocos Creator 2, quirks included, as games were tuned against them.
    Creator2,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// A paused game is given no input.
    pub pause_stops_input: bool,
    /// Coming into sight, a scene's launch and a new frame rate all undo a pause.
    pub resumes_freely: bool,
    /// A scene switch and the frame count wait until after the event that follows drawing.
    pub frame_ends_late: bool,
    /// A component that is disabled in mid-pass can make another miss its update, or get it twice.
    pub queues_fill_gaps_at_once: bool,
    /// Loops drop the time left over from a lap, repeats lag as they pass one, and sequences wrap an overshoot.
    pub classic_action_timing: bool,
    /// A node that changes parent may give scripts its old place in the world until the next frame.
    pub world_lags_reparenting: bool,
    /// Drawn shapes and streaks take no colour or opacity from their node.
    pub shapes_ignore_tint: bool,
    /// Without a camera nothing is drawn.
    pub needs_camera: bool,
}

impl Dialect {
    pub(super) fn rules(self) -> Rules {
        let is_creator = self == Self::Creator2;
        Rules {
            pause_stops_input: !is_creator,
            resumes_freely: is_creator,
            frame_ends_late: is_creator,
            queues_fill_gaps_at_once: is_creator,
            classic_action_timing: is_creator,
            world_lags_reparenting: is_creator,
            shapes_ignore_tint: is_creator,
            needs_camera: is_creator,
        }
    }
}
