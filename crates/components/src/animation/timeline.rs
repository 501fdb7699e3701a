//! From the time that a clip has played for to a place in the clip.

use nucifera_scene::script_enum;

/// In one step, only so many of the laps that have passed make their calls.
const MOST_LAPS: u64 = 64;

/// The direction in which a clip plays, and whether it repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WrapMode {
    /// The editor's name for no choice. It plays as `Normal`.
    Unset,
    /// Forwards, once.
    #[default]
    Normal,
    /// Backwards, once.
    Reverse,
    /// Forwards, again and again.
    Loop,
    /// Backwards, again and again.
    LoopReverse,
    /// Forwards and back, again and again.
    PingPong,
    /// Backwards and forth, again and again.
    PingPongReverse,
}

script_enum!(WrapMode {
    Unset: Default = 0,
    Normal: Normal = 1,
    Reverse: Reverse = 36,
    Loop: Loop = 2,
    LoopReverse: LoopReverse = 38,
    PingPong: PingPong = 22,
    PingPongReverse: PingPongReverse = 54,
});

impl WrapMode {
    pub(super) fn laps(self) -> f64 {
        if matches!(self, Self::Unset | Self::Normal | Self::Reverse) { 1.0 } else { f64::INFINITY }
    }

    fn turns(self) -> bool {
        matches!(self, Self::PingPong | Self::PingPongReverse)
    }
}

/// A lap, and the seconds into it. Time that runs backwards from the start is in lap -1, and so on.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Place {
    pub lap: i64,
    into: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Timeline {
    pub duration: f64,
    pub laps: f64,
    pub wrap_mode: WrapMode,
}

impl Timeline {
    /// The place at a time, and whether that is the end.
    pub fn place(self, time: f64) -> (Place, bool) {
        let gone = time / self.duration;
        if !gone.is_finite() {
            return (Place { lap: 0, into: 0.0 }, self.laps.is_finite());
        }
        if gone.abs() < self.laps {
            return (Place { lap: gone.floor() as i64, into: time - gone.floor() * self.duration }, false);
        }
        let end = self.laps.copysign(gone);
        let lap = if end > 0.0 { end.ceil() - 1.0 } else { end.floor() };
        (Place { lap: lap as i64, into: (end - lap) * self.duration }, true)
    }

    /// The time in the clip that a place shows.
    pub fn clip_time(self, Place { lap, into }: Place) -> f64 {
        let starts_at_end =
            matches!(self.wrap_mode, WrapMode::Reverse | WrapMode::LoopReverse | WrapMode::PingPongReverse);
        let is_way_back = self.wrap_mode.turns() && lap.max(!lap) % 2 == 1;
        if starts_at_end == is_way_back { into } else { self.duration - into }
    }

    /// The stretches of the clip between two places, in order: where each starts, whether that moment itself is new,
    /// and where it ends. With no place to start from, there is only the moment of the other.
    pub fn stretches(self, from: Option<Place>, to: Place) -> impl Iterator<Item = (f64, bool, f64)> {
        let first = from.unwrap_or(to);
        let (step, entry, exit) = if to < first { (-1, self.duration, 0.0) } else { (1, 0.0, self.duration) };
        let count = to.lap.abs_diff(first.lap).min(MOST_LAPS) as i64;
        (0..=count).map(move |index| {
            let lap = to.lap - step * (count - index);
            let start = self.clip_time(if index == 0 { first } else { Place { lap, into: entry } });
            let end = self.clip_time(if index == count { to } else { Place { lap, into: exit } });
            (start, if index == 0 { from.is_none() } else { !self.wrap_mode.turns() }, end)
        })
    }
}
