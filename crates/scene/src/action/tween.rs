//! Tweens: actions on any property of the class table, or of a script's object.

use std::rc::Rc;

use glam::DVec4;

use super::{Action, Ease, Kind};
use crate::class::{IntoValue, Value};
use crate::math::{Color, Rect, Size};
use crate::node::NodeNumber;
use crate::{Game, Target};

/// Reaches a value that the class table does not know.
pub trait Access {
    /// Reads the value.
    fn get(&self, game: &mut Game, target: Target) -> Value;

    /// Writes the value.
    fn set(&self, game: &mut Game, target: Target, value: Value);

    /// A goal that is worked out each time that the track starts, in place of the track's own.
    fn goal(&self, _game: &mut Game) -> Option<Value> {
        None
    }
}

/// Works out a number from its start, its end, its current value and the eased ratio.
pub type Progress = Rc<dyn Fn(&mut Game, [f64; 4]) -> f64>;

/// A property of the target's class.
struct Named(Rc<str>);

fn object(target: Target) -> Value {
    match target {
        Target::Node(id) => Value::Node(id),
        Target::Component(id) => Value::Component(id),
        Target::Other(_) => Value::Null,
    }
}

impl Access for Named {
    fn get(&self, game: &mut Game, target: Target) -> Value {
        let value = game.get_property(&object(target), &self.0);
        if value.is_nothing() && game.exists(target) {
            game.warn_once(&format!("a tween's target has no property called {}", self.0));
        }
        value
    }

    fn set(&self, game: &mut Game, target: Target, value: Value) {
        game.set_property(&object(target), &self.0, &value);
    }
}

/// What few tracks need. A node's plain number with no options does without it.
#[derive(Clone)]
struct General {
    access: Rc<dyn Access>,
    goal: Value,
    ease: Option<Ease>,
    progress: Option<Progress>,
    /// The value at the start, which gives the type.
    first: Value,
    from: DVec4,
    to: DVec4,
    current: DVec4,
}

#[derive(Clone)]
enum Channel {
    Number { number: NodeNumber, goal: f64, from: f64, to: f64 },
    General(Box<General>),
}

/// One property of a tween. Numbers, points, sizes, rectangles and colours can be tweened.
#[derive(Clone)]
pub struct Track {
    channel: Channel,
    is_relative: bool,
}

fn numbers(value: &Value) -> Option<(DVec4, usize)> {
    Some(match *value {
        Value::Number(number) => (DVec4::X * number, 1),
        Value::Vec2(point) => (point.extend(0.0).extend(0.0), 2),
        Value::Size(size) => (size.to_vec2().extend(0.0).extend(0.0), 2),
        Value::Vec3(point) => (point.extend(0.0), 3),
        Value::Rect(rect) => (DVec4::new(rect.x, rect.y, rect.width, rect.height), 4),
        Value::Color(color) => (color.to_channels().into(), 4),
        Value::Map(ref entries) if entries.len() <= 4 => {
            let mut values = DVec4::ZERO;
            entries.iter().enumerate().for_each(|(index, (_, value))| values[index] = value.to_number());
            (values, entries.len())
        }
        _ => return None,
    })
}

/// The numbers of `goal` in the order of `like`'s. Those that it lacks are taken from `missing`.
fn numbers_like(like: &Value, goal: &Value, missing: DVec4) -> Option<DVec4> {
    let names: Vec<&str> = match (like, goal) {
        (Value::Map(entries), _) => entries.iter().map(|(name, _)| &**name).collect(),
        (Value::Vec2(_) | Value::Vec3(_), Value::Map(_)) => vec!["x", "y", "z"],
        (Value::Size(_), Value::Map(_)) => vec!["width", "height"],
        (Value::Rect(_), Value::Map(_)) => vec!["x", "y", "width", "height"],
        (Value::Color(_), Value::Map(_)) => vec!["r", "g", "b", "a"],
        (Value::Number(_), _) => return Some(DVec4::X * goal.to_number()),
        _ => return numbers(goal).map(|(values, _)| values),
    };
    if !matches!(goal, Value::Map(_)) {
        return numbers(goal).map(|(values, _)| values);
    }
    let mut values = missing;
    for (index, name) in names.into_iter().enumerate() {
        values[index] = goal.get(name).map_or(missing[index], Value::to_number);
    }
    Some(values)
}

fn value_like(like: &Value, values: DVec4) -> Value {
    match like {
        Value::Vec2(_) => Value::Vec2(values.truncate().truncate()),
        Value::Size(_) => Value::Size(Size::new(values.x, values.y)),
        Value::Vec3(_) => Value::Vec3(values.truncate()),
        Value::Rect(_) => Value::Rect(Rect::new(values.x, values.y, values.z, values.w)),
        Value::Color(_) => Value::Color(Color::from_channels(values.into())),
        Value::Map(entries) => Value::Map(
            entries.iter().zip(values.to_array()).map(|((name, _), n)| (name.clone(), Value::Number(n))).collect(),
        ),
        _ => Value::Number(values.x),
    }
}

impl Track {
    /// A track on a property of the class table. `is_relative` adds the goal to the value at the start.
    pub fn new(name: &str, goal: impl IntoValue, is_relative: bool) -> Self {
        match (NodeNumber::named(name), goal.into_value()) {
            (Some(number), Value::Number(goal)) => {
                Self { channel: Channel::Number { number, goal, from: 0.0, to: 0.0 }, is_relative }
            }
            (_, goal) => Self::through(Rc::new(Named(name.into())), goal, is_relative),
        }
    }

    /// A track on any value.
    pub fn through(access: Rc<dyn Access>, goal: Value, is_relative: bool) -> Self {
        let (ease, progress, first, from, to, current) = Default::default();
        let general = General { access, goal, ease, progress, first, from, to, current };
        Self { channel: Channel::General(Box::new(general)), is_relative }
    }

    /// Gives the track an easing of its own, in place of the tween's.
    pub fn ease(mut self, ease: Ease) -> Self {
        self.general(|general| general.ease = Some(ease));
        self
    }

    /// Replaces the straight line from each of the track's numbers to its goal.
    pub fn progress(mut self, progress: Progress) -> Self {
        self.general(|general| general.progress = Some(progress));
        self
    }

    fn general(&mut self, change: impl FnOnce(&mut General)) {
        if let Channel::Number { number, goal, .. } = self.channel {
            let access = Rc::new(Named(NodeNumber::ALL[number as usize].0.into()));
            *self = Self::through(access, Value::Number(goal), self.is_relative);
        }
        if let Channel::General(general) = &mut self.channel {
            change(general);
        }
    }

    fn start(&mut self, game: &mut Game, target: Target) {
        if !matches!(target, Target::Node(_)) {
            self.general(|_| {});
        }
        match &mut self.channel {
            Channel::Number { number, goal, from, to } => {
                *from = super::motion::node(game, target).map_or(0.0, |node| node.number(*number));
                *to = if self.is_relative { *from + *goal } else { *goal };
            }
            Channel::General(track) => {
                track.first = track.access.get(game, target);
                if let Some(goal) = track.access.goal(game) {
                    track.goal = goal;
                }
                let ends = numbers(&track.first).and_then(|(from, _)| {
                    let base = if self.is_relative { from } else { DVec4::ZERO };
                    Some((from, base + numbers_like(&track.first, &track.goal, from - base)?))
                });
                match ends {
                    Some((from, to)) => (track.from, track.to, track.current) = (from, to, from),
                    None => track.first = Value::Undefined,
                }
            }
        }
    }

    #[inline]
    fn update(&mut self, game: &mut Game, target: Target, ratio: f64, eased: f64) {
        match &mut self.channel {
            Channel::Number { number, from, to, .. } => {
                if let Some(mut node) = super::motion::node(game, target) {
                    node.set_number(*number, *from + (*to - *from) * eased);
                }
            }
            Channel::General(track) => track.update(game, target, ratio, eased),
        }
    }
}

impl General {
    fn update(&mut self, game: &mut Game, target: Target, ratio: f64, eased: f64) {
        let Some((_, count)) = numbers(&self.first) else { return };
        let eased = self.ease.as_ref().map_or(eased, |ease| ease.apply(game, ratio));
        match &self.progress {
            None => self.current = self.from + (self.to - self.from) * eased,
            Some(progress) => {
                for index in 0..count {
                    self.current[index] =
                        progress(game, [self.from[index], self.to[index], self.current[index], eased]);
                }
            }
        }
        self.access.set(game, target, value_like(&self.first, self.current));
    }
}

type OnUpdate = Rc<dyn Fn(&mut Game, Target, f64)>;

/// A change of any properties at once. Unlike moves, tweens do not add up: each overwrites its properties.
///
/// ```
/// use nucifera_scene::action::{Action, Ease::BackOut, tween};
///
/// let pop: Action = tween(0.3).to("scale", 1.5).by("y", 40.0).ease(BackOut).into();
/// ```
#[derive(Clone)]
#[must_use = "a tween does nothing until it is run"]
pub struct Tween {
    seconds: f64,
    tracks: Vec<Track>,
    ease: Ease,
    on_update: Option<OnUpdate>,
}

/// Starts a [`Tween`] that lasts some seconds.
pub fn tween(seconds: f64) -> Tween {
    Tween { seconds, tracks: Vec::new(), ease: Ease::Linear, on_update: None }
}

impl Tween {
    /// Takes a property, by its name in the class table, to a value.
    pub fn to(self, property: &str, goal: impl IntoValue) -> Self {
        self.track(Track::new(property, goal, false))
    }

    /// Adds to a property.
    pub fn by(self, property: &str, change: impl IntoValue) -> Self {
        self.track(Track::new(property, change, true))
    }

    /// Adds a track.
    pub fn track(mut self, track: Track) -> Self {
        self.tracks.reserve_exact(1);
        self.tracks.push(track);
        self
    }

    /// Eases the tracks that have no easing of their own.
    pub fn ease(mut self, ease: Ease) -> Self {
        self.ease = ease;
        self
    }

    /// Calls back after each step, with the ratio before easing.
    pub fn on_update(mut self, callback: impl Fn(&mut Game, Target, f64) + 'static) -> Self {
        self.on_update = Some(Rc::new(callback));
        self
    }

    /// This tween and then an action.
    pub fn then(self, next: impl Into<Action>) -> Action {
        Action::from(self).then(next)
    }

    pub(super) fn start(&mut self, game: &mut Game, target: Target) {
        self.tracks.iter_mut().for_each(|track| track.start(game, target));
    }

    #[inline]
    pub(super) fn update(&mut self, game: &mut Game, target: Target, ratio: f64) {
        let eased = self.ease.apply(game, ratio);
        self.tracks.iter_mut().for_each(|track| track.update(game, target, ratio, eased));
        if let Some(on_update) = &self.on_update {
            on_update(game, target, ratio);
        }
    }

    #[inline(always)]
    pub(super) fn touch(&self) -> u64 {
        self.tracks.iter().fold(self.seconds.to_bits(), |bits, track| bits ^ u64::from(track.is_relative))
    }

    /// Only a tween that adds to a node's plain numbers can be undone.
    pub(super) fn reverse(&self, turn: fn(&Ease) -> Ease) -> Option<Self> {
        let mut reversed = Self { ease: turn(&self.ease), ..self.clone() };
        for track in &mut reversed.tracks {
            match &mut track.channel {
                Channel::Number { goal, .. } if track.is_relative => *goal = -*goal,
                _ => return None,
            }
        }
        Some(reversed)
    }
}

impl From<Tween> for Action {
    fn from(tween: Tween) -> Self {
        Self::new(tween.seconds, Kind::Tween(tween))
    }
}
