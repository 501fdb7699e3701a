//! One playing of an animation: Spine's track entry, and DragonBones' animation state.

use std::rc::Rc;

use nucifera_rig::{Animation, Rig};
use nucifera_scene::asset::AssetType;

/// How far an animation has come in or gone out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Fade {
    #[default]
    In,
    Whole,
    /// With the share that it had when it began to leave.
    Out(f32),
}

/// An animation that is playing or waiting to.
#[derive(Default)]
pub struct Playback {
    /// How fast it plays.
    pub speed: f64,
    /// How much it counts, from 0 to 1.
    pub weight: f32,
    /// How many laps it plays, where 0 is no end.
    pub laps: u32,
    /// How many seconds it has played, over all laps.
    pub time: f64,
    /// How many seconds it takes to fade in, or out once it is leaving.
    pub fade_duration: f64,
    pub(super) rig: Rc<Rig>,
    pub(super) armature: usize,
    /// With none, it only fades the others out.
    pub(super) index: Option<usize>,
    /// Spine's track. Higher ones are laid over lower.
    pub(super) layer: i32,
    pub(super) group: Option<Rc<str>>,
    pub(super) fade: Fade,
    pub(super) fade_time: f64,
    /// The time of the one before it at which it starts, while it is in a queue.
    pub(super) delay: f64,
    /// The part of the animation that is played.
    pub(super) span: [f64; 2],
    /// The time at which it leaves by itself.
    pub(super) end: f64,
    /// How long it fades out once its laps are done. Below 0 it stays.
    pub(super) auto_fade: f64,
    /// The time up to which its cues have been told.
    pub(super) told: Option<f64>,
    /// The moment and the weight at which it was last shown.
    pub(super) shown: Option<(f64, f32)>,
    /// Whether it has had no frame since it began to come, or to leave.
    pub(super) is_new: bool,
    pub(super) is_stopped: bool,
    /// Whether it stands still while it fades in, as DragonBones' states do.
    pub(super) waits_for_fade: bool,
    pub(super) is_additive: bool,
    pub(super) switches_slots: bool,
    /// Scripts can set this, and it changes nothing: what an animation leaves always goes back to rest.
    pub(super) resets_pose: bool,
    /// The only bones that it moves, if any are listed.
    pub(super) mask: Vec<usize>,
    /// For each slot that it switches, how many keys had passed when it last did.
    pub(super) passed: Vec<usize>,
}

impl AssetType for Playback {
    const CLASS: &'static str = "SkeletonPlayback";
}

impl Playback {
    pub(super) fn new(rig: &Rc<Rig>, armature: usize, index: Option<usize>, layer: i32) -> Self {
        let mut new = Self { rig: rig.clone(), armature, index, layer, weight: 1.0, speed: 1.0, ..Self::default() };
        (new.end, new.auto_fade, new.laps) = (f64::MAX, -1.0, 1);
        [new.is_new, new.switches_slots, new.resets_pose] = [true; 3];
        if let Some(it) = index.map(|index| &rig.armatures[armature].animations[index]) {
            (new.span[1], new.speed, new.laps) = (it.duration.into(), it.speed.into(), it.laps);
            (new.fade_duration, new.passed) = (it.fade.into(), vec![0; it.switches.len()]);
        }
        new
    }

    pub(super) fn animation(&self) -> Option<&Animation> {
        Some(&self.rig.armatures.get(self.armature)?.animations[self.index?])
    }

    /// The animation's name.
    pub fn name(&self) -> &str {
        self.animation().map_or("<empty>", |animation| &animation.name)
    }

    /// How many seconds a lap takes.
    pub fn duration(&self) -> f64 {
        (self.span[1] - self.span[0]).max(0.0)
    }

    /// Whether it has played all its laps.
    pub fn is_finished(&self) -> bool {
        self.laps > 0 && self.time.abs() >= self.duration() * f64::from(self.laps)
    }

    /// How many laps were done at a time, and how far into the next it was. Time below 0 runs back from the end.
    pub(super) fn place_at(&self, time: f64) -> (f64, f64) {
        let (lap, laps) = (self.duration(), f64::from(self.laps));
        if self.laps > 0 && time.abs() >= lap * laps {
            (laps, if time < 0.0 { 0.0 } else { lap })
        } else if lap > 0.0 {
            ((time.abs() / lap).floor(), time.rem_euclid(lap))
        } else {
            (0.0, 0.0)
        }
    }

    /// The moment of the animation that it is at.
    pub fn position(&self) -> f64 {
        self.span[0] + self.place_at(self.time).1
    }

    /// Jumps to a moment of the current lap, and tells of no cue on the way.
    pub fn seek(&mut self, seconds: f64) {
        let laps = self.place_at(self.time).0 - f64::from(self.is_finished());
        self.time = laps * self.duration() + seconds;
        self.told = self.told.map(|_| self.time);
    }

    pub(super) fn is_leaving(&self) -> bool {
        matches!(self.fade, Fade::Out(_))
    }

    pub(super) fn is_faded(&self) -> bool {
        self.fade_time >= self.fade_duration
    }

    /// Whether it has had its last frame.
    pub(super) fn is_gone(&self) -> bool {
        self.is_leaving() && !self.is_new && self.is_faded()
    }

    /// How far it is faded in.
    pub(super) fn share(&self) -> f32 {
        let progress = if self.is_faded() { 1.0 } else { (self.fade_time / self.fade_duration) as f32 };
        match self.fade {
            Fade::In => progress,
            Fade::Whole => 1.0,
            Fade::Out(from) => from * (1.0 - progress),
        }
    }

    pub(super) fn leave(&mut self, seconds: f64) {
        if !self.is_leaving() || seconds < self.fade_duration - self.fade_time {
            self.is_new |= !self.is_leaving();
            (self.fade, self.fade_time, self.fade_duration) = (Fade::Out(self.share()), 0.0, seconds);
        }
    }
}
