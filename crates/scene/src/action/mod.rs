//! Actions: changes that play out over time. Tweens are actions too.
//!
//! ```
//! use nucifera_scene::action::{Ease::*, *};
//!
//! let hop = move_by(0.3, [0.0, 80.0]).ease(SineOut).yoyo();
//! let exit = fade_out(0.5).with(scale_to(0.5, [2.0, 2.0])).then(destroy_self());
//! let show = hop.repeat(3).then(exit);
//! assert!((show.duration() - 2.3).abs() < 1e-9);
//! ```
//!
//! An action's first frame only starts its clock, and its last lands exactly on the goal.

mod compose;
mod ease;
mod instant;
mod motion;
mod play;
mod read_ahead;
mod running;
mod tween;

use std::rc::Rc;

pub use compose::{delay, reverse_time, sequence, spawn, targeted};
pub use ease::Ease;
pub use instant::{call, destroy_self, flip_x, flip_y, hide, place, remove_self, show, toggle_visibility};
pub use motion::{
    bezier_by, bezier_to, blink, cardinal_spline_by, cardinal_spline_to, catmull_rom_by, catmull_rom_to, fade_in,
    fade_out, fade_to, follow, jump_by, jump_to, move_by, move_to, rotate_by, rotate_to, scale_by, scale_to, skew_by,
    skew_to, tint_by, tint_to,
};
pub(crate) use running::Actions;
pub use tween::{Access, Progress, Track, Tween, tween};

use crate::{Game, Target};

/// What an action of no length lasts, so that it can be divided by. It is single precision's epsilon, as in Cocos.
const MOMENT: f64 = 0.000_000_119_209_289_6;

/// An action of the game's own making. See [`Action::custom`].
pub trait CustomAction {
    /// Called when the action begins, which in a repeat is more than once.
    fn start(&self, _game: &mut Game, _target: Target) {}

    /// Called with how far the action has got, from 0 to 1 unless an easing overshoots.
    fn update(&self, game: &mut Game, target: Target, ratio: f64);

    /// Called when the action has reached its end.
    fn finish(&self, _game: &mut Game, _target: Target) {}
}

impl<F: Fn(&mut Game, Target, f64)> CustomAction for F {
    fn update(&self, game: &mut Game, target: Target, ratio: f64) {
        self(game, target, ratio);
    }
}

type Effect = Rc<dyn Fn(&mut Game, Target)>;

#[derive(Clone)]
enum Kind {
    Delay,
    /// What happens, and what happens in reverse.
    Instant(Effect, Effect),
    Motion(motion::Motion),
    Follow(Rc<motion::Follow>),
    Tween(Tween),
    Custom(Rc<dyn CustomAction>),
    /// `current` is the part that has been started.
    Sequence {
        parts: Box<[Part]>,
        current: Option<u32>,
    },
    Spawn(Box<[Part]>),
    /// Laps on one timeline, which can be eased and nested.
    Repeat {
        body: Box<Action>,
        laps: u32,
        done: u32,
    },
    /// Laps that each have their own clock. They come after the `intro`, if there is one.
    Loop {
        intro: Option<Box<Action>>,
        body: Box<Action>,
        laps: Option<u32>,
        done: u32,
        past_intro: bool,
    },
    Backwards(Box<Action>),
    Targeted(Target, Box<Action>),
}

#[derive(Clone)]
struct Part {
    action: Action,
    /// In a sequence, the share of it and all before it that those before it take. In a spawn, its own share.
    share: f64,
    /// In a spawn, whether it is over.
    finished: bool,
}

/// Something for a node to do. Make one with this module's functions, shape it with its methods, and give it to
/// [`Node::run`](crate::node::Node::run). A clone is a separate action that has not started.
#[derive(Clone)]
#[must_use = "an action does nothing until it is run"]
pub struct Action {
    kind: Kind,
    duration: f64,
    ease: Ease,
    speed: f64,
    /// Not a number before its first frame.
    elapsed: f64,
}

impl Action {
    fn new(duration: f64, kind: Kind) -> Self {
        let duration = if duration == 0.0 && !matches!(kind, Kind::Instant(..)) { MOMENT } else { duration };
        Self { kind, duration, ease: Ease::Linear, speed: 1.0, elapsed: f64::NAN }
    }

    /// An action that calls back with how far it has got. A closure will do for `action`.
    pub fn custom(duration: f64, action: impl CustomAction + 'static) -> Self {
        Self::new(duration, Kind::Custom(Rc::new(action)))
    }

    /// How long it takes, in seconds; not a number if it has no end.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    fn is_instant(&self) -> bool {
        matches!(self.kind, Kind::Instant(..))
    }
}
