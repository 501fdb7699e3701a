//! Clips.

use std::rc::Rc;

use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::{ClassBuilder, Data, FromValue, IntoValue, Value};

use super::{Keyframes, WrapMode};
use crate::SpriteFrame;

/// A call that a clip makes, at a time, to each component of the animated node that has the method.
#[derive(Clone)]
pub(super) struct Cue {
    pub time: f64,
    pub method: Rc<str>,
    pub arguments: Rc<[Value]>,
}

/// Keys for the properties of a node, of those below it and of their components.
#[derive(Clone)]
pub struct AnimationClip {
    /// Its length in seconds.
    pub duration: f64,
    /// How fast it plays.
    pub speed: f64,
    /// How it repeats.
    pub wrap_mode: WrapMode,
    frames_per_second: f64,
    curve_data: Data,
    events: Data,
    /// What the two above come to, once that has been needed.
    tracks: Option<Vec<Rc<Keyframes>>>,
    cues: Option<Rc<[Cue]>>,
}

impl AssetType for AnimationClip {
    const CLASS: &'static str = "cc.AnimationClip";
}

impl Default for AnimationClip {
    fn default() -> Self {
        Self::new(0.0)
    }
}

fn entries<'a>(map: &'a Value, name: &str) -> &'a [(Rc<str>, Value)] {
    map.get(name).map_or(&[], Value::entries)
}

fn read_tracks(curve_data: &Value) -> Vec<Rc<Keyframes>> {
    let below = entries(curve_data, "paths").iter().map(|(path, node)| (&**path, node));
    let mut tracks = Vec::new();
    for (path, node) in [("", curve_data)].into_iter().chain(below) {
        let read = |(name, keys): &(Rc<str>, Value), class: Option<&str>| {
            let track = Keyframes::new(name).at(path);
            Rc::new(class.into_iter().fold(track, Keyframes::of).read(keys.items()))
        };
        tracks.extend(entries(node, "props").iter().map(|property| read(property, None)));
        for (class, properties) in entries(node, "comps") {
            tracks.extend(properties.entries().iter().map(|property| read(property, Some(class))));
        }
    }
    tracks
}

fn read_cue(event: &Value) -> Option<Cue> {
    let arguments = event.get("params").map_or(&[][..], Value::items).into();
    Some(Cue { time: event.get("frame")?.to_number(), method: Rc::from_value(event.get("func")?)?, arguments })
}

impl AnimationClip {
    /// An empty clip of so many seconds, that plays once.
    pub fn new(duration: f64) -> Self {
        Self {
            duration,
            speed: 1.0,
            wrap_mode: WrapMode::Normal,
            frames_per_second: 60.0,
            curve_data: Data(Value::map([])),
            events: Data(Value::List([].into())),
            tracks: None,
            cues: None,
        }
    }

    /// A clip that shows each frame in turn on the animated node's sprite.
    pub fn flip_book(frames: impl IntoIterator<Item = Asset<SpriteFrame>>, frames_per_second: f64) -> Self {
        let key = |(index, frame): (usize, Asset<SpriteFrame>)| {
            Value::map([("frame", Value::Number(index as f64 / frames_per_second)), ("value", frame.into_value())])
        };
        let keys: Rc<[Value]> = frames.into_iter().enumerate().map(key).collect();
        let clip = Self::new(keys.len() as f64 / frames_per_second);
        let nest = |inner, name| Value::map([(name, inner)]);
        let curve_data = Data(["spriteFrame", "cc.Sprite", "comps"].into_iter().fold(Value::List(keys), nest));
        Self { frames_per_second, curve_data, ..clip }
    }

    /// Sets how it repeats.
    #[must_use]
    pub fn wrap(self, wrap_mode: WrapMode) -> Self {
        Self { wrap_mode, ..self }
    }

    /// Adds a property's keys.
    #[must_use]
    pub fn track(mut self, keys: Keyframes) -> Self {
        self.tracks().push(Rc::new(keys));
        self
    }

    /// Adds a call, at a time in seconds, to each component of the animated node that has a method of this name.
    #[must_use]
    pub fn call(self, time: f64, method: &str) -> Self {
        let event = Value::map([("frame", time.into_value()), ("func", method.into_value())]);
        let events = self.events.0.items().iter().cloned().chain([event]).collect();
        Self { events: Data(Value::List(events)), cues: None, ..self }
    }

    pub(super) fn tracks(&mut self) -> &mut Vec<Rc<Keyframes>> {
        self.tracks.get_or_insert_with(|| read_tracks(&self.curve_data.0))
    }

    /// In the order of their times.
    pub(super) fn cues(&mut self) -> Rc<[Cue]> {
        let read = || {
            let mut cues: Vec<Cue> = Vec::new();
            for cue in self.events.0.items().iter().filter_map(read_cue) {
                cues.insert(cues.partition_point(|other| other.time <= cue.time), cue);
            }
            cues.into()
        };
        self.cues.get_or_insert_with(read).clone()
    }
}

pub(super) fn class() -> ClassBuilder<AnimationClip> {
    ClassBuilder::<AnimationClip>::asset()
        .field("_duration", |clip| &mut clip.duration)
        .derived("duration", |clip| clip.duration)
        .field("sample", |clip| &mut clip.frames_per_second)
        .field("speed", |clip| &mut clip.speed)
        .field("wrapMode", |clip| &mut clip.wrap_mode)
        .saved(&["curveData"], |clip| &mut clip.curve_data)
        .saved(&["events"], |clip| &mut clip.events)
        .accessor("curveData", |c| c.curve_data.clone(), |c, data| (c.curve_data, c.tracks) = (data, None))
        .live()
        .accessor("events", |c| c.events.clone(), |c, events| (c.events, c.cues) = (events, None))
        .live()
        .function("createWithSpriteFrames", |_: &mut Game, frames: Vec<Asset<SpriteFrame>>, sample: f64| {
            Asset::new(AnimationClip::flip_book(frames, if sample > 0.0 { sample } else { 60.0 }))
        })
}
