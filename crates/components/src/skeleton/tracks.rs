//! Starting, queueing and stopping animations, in each tool's way.

use std::collections::VecDeque;
use std::rc::Rc;

use nucifera_scene::asset::Asset;

use super::events::{Moment, Notice};
use super::playback::Playback;
use super::puppet::Puppet;

pub(super) type Play = Asset<Playback>;

pub(super) struct Tracks {
    /// By layer, and within one by age.
    pub playing: Vec<Play>,
    pub queued: Vec<Play>,
    pub notices: VecDeque<Notice>,
    /// Seconds of fade from one animation to another.
    pub mixes: Vec<([usize; 2], f64)>,
    pub default_mix: f64,
    pub speed: f64,
    pub last: Option<Play>,
    pub is_telling: bool,
}

impl Default for Tracks {
    fn default() -> Self {
        let (playing, queued, notices, mixes) = <_>::default();
        Self { playing, queued, notices, mixes, default_mix: 0.0, speed: 1.0, last: None, is_telling: false }
    }
}

impl Tracks {
    pub fn tell(&mut self, moment: Moment, play: &Play) {
        self.notices.push_back(Notice { moment, play: play.clone(), cue: None });
    }

    pub fn current(&self, track: i32) -> Option<&Play> {
        self.playing.iter().rfind(|play| play.get().layer == track && !play.get().is_leaving())
    }

    fn insert(&mut self, play: &Play) {
        let place = self.playing.partition_point(|other| other.get().layer <= play.get().layer);
        self.playing.insert(place, play.clone());
        self.last = Some(play.clone());
    }

    fn mix(&self, from: Option<&Play>, to: Option<usize>) -> f64 {
        let pair = |from: &Play| self.mixes.iter().rfind(|(pair, _)| pair.map(Some) == [from.get().index, to]);
        from.map_or(0.0, |from| pair(from).map_or(self.default_mix, |(_, seconds)| *seconds))
    }

    /// Makes an animation its track's current one, which the others there give way to.
    pub fn take_track(&mut self, play: &Play) {
        let (track, seconds) = (play.get().layer, play.get().fade_duration);
        if let Some(old) = self.current(track).cloned() {
            self.tell(Moment::Interrupt, &old);
            old.get_mut().leave(seconds);
        }
        self.insert(play);
        self.tell(Moment::Start, play);
    }

    fn drop_queued(&mut self, is_dropped: impl Fn(&Playback) -> bool) {
        let dropped = self.queued.extract_if(.., |play| is_dropped(&play.get()));
        self.notices.extend(dropped.map(|play| Notice { moment: Moment::Dispose, play, cue: None }));
    }

    /// Takes animations away at once, and leaves the pose as it is.
    pub fn remove(&mut self, is_removed: impl Fn(&Playback) -> bool) {
        for play in self.playing.extract_if(.., |play| is_removed(&play.get())) {
            self.notices.extend([Moment::End, Moment::Dispose].map(|moment| Notice {
                moment,
                play: play.clone(),
                cue: None,
            }));
        }
    }
}

impl Puppet {
    pub(super) fn find_animation(&self, name: &str) -> Option<usize> {
        self.data().animations.iter().position(|animation| animation.name == name)
    }

    fn entry(&mut self, track: i32, index: Option<usize>, loops: bool, after: Option<&Play>) -> Play {
        let mut entry = Playback::new(&self.kit.rig, self.armature, index, track);
        (entry.laps, entry.fade_duration, self.is_changed) = (u32::from(!loops), self.tracks.mix(after, index), true);
        Asset::new(entry)
    }

    pub(super) fn set_entry(&mut self, track: i32, index: Option<usize>, loops: bool) -> Play {
        // One that has never been shown is not mixed from.
        if let Some(unseen) = self.tracks.current(track).filter(|play| play.get().told.is_none()).cloned() {
            self.tracks.tell(Moment::Interrupt, &unseen);
            self.tracks.remove(|play| play.layer == track && !play.is_leaving());
        }
        self.tracks.drop_queued(|play| play.layer == track);
        let before = self.tracks.playing.iter().rfind(|play| play.get().layer == track).cloned();
        let entry = self.entry(track, index, loops, before.as_ref());
        self.tracks.take_track(&entry);
        entry
    }

    pub(super) fn add_entry(&mut self, track: i32, index: Option<usize>, loops: bool, delay: f64) -> Play {
        let last =
            self.tracks.queued.iter().rfind(|play| play.get().layer == track).or(self.tracks.current(track)).cloned();
        let entry = self.entry(track, index, loops, last.as_ref());
        let Some(last) = last else {
            entry.get_mut().delay = delay.max(0.0);
            self.tracks.take_track(&entry);
            return entry;
        };
        let (last, mix) = (last.get(), entry.get().fade_duration);
        let end = match last.laps {
            0 => last.duration() * (last.place_at(last.time).0 + 1.0),
            _ => last.duration().max(last.time),
        };
        entry.get_mut().delay = if delay > 0.0 { delay } else { end + delay - mix };
        self.tracks.queued.push(entry.clone());
        entry
    }

    /// Plays an animation on a track, in place of what is playing or waiting there. Higher tracks are laid over lower.
    pub fn set_animation(&mut self, track: i32, name: &str, loops: bool) -> Option<Asset<Playback>> {
        Some(self.set_entry(track, Some(self.find_animation(name)?), loops))
    }

    /// Plays an animation on a track when the one before has played for `delay` seconds, or with 0 as that one ends.
    pub fn add_animation(&mut self, track: i32, name: &str, loops: bool, delay: f64) -> Option<Asset<Playback>> {
        Some(self.add_entry(track, Some(self.find_animation(name)?), loops, delay))
    }

    /// Sets how many seconds one animation takes to fade into another. It says whether both exist.
    pub fn set_mix(&mut self, from: &str, to: &str, seconds: f64) -> bool {
        let (Some(from), Some(to)) = (self.find_animation(from), self.find_animation(to)) else { return false };
        self.tracks.mixes.retain(|(pair, _)| *pair != [from, to]);
        self.tracks.mixes.push(([from, to], seconds));
        true
    }

    /// Stops a track, or with none all. The pose stays as it is.
    pub fn clear(&mut self, track: Option<i32>) {
        let is_cleared = |play: &Playback| track.is_none_or(|track| track == play.layer);
        self.tracks.remove(is_cleared);
        self.tracks.drop_queued(is_cleared);
    }

    /// What is playing on a track.
    pub fn current(&self, track: i32) -> Option<Asset<Playback>> {
        self.tracks.current(track).cloned()
    }

    /// DragonBones' `fadeIn`. `fades_out` is 1 for the same layer, 2 the same group, 3 both, 4 all and 0 none.
    pub(super) fn fade_in(&mut self, name: &str, how: &FadeIn) -> Option<Play> {
        let mut state = Playback::new(&self.kit.rig, self.armature, Some(self.find_animation(name)?), how.layer);
        (state.group, state.waits_for_fade) = (how.group.clone(), true);
        state.laps = how.laps.unwrap_or(state.laps);
        state.fade_duration =
            if self.tracks.playing.is_empty() { 0.0 } else { how.seconds.unwrap_or(state.fade_duration) };
        for mut other in self.tracks.playing.iter().map(Asset::get_mut) {
            let (same_layer, same_group) = (other.layer == state.layer, other.group == state.group);
            if [false, same_layer, same_group, same_layer && same_group].get(how.fades_out).unwrap_or(&true) == &true {
                other.leave(state.fade_duration);
                other.is_stopped = true;
            }
        }
        let state = Asset::new(state);
        self.tracks.insert(&state);
        self.is_changed = true;
        for mut nested in self.nested().map(Asset::get_mut).filter(|nested| nested.state(name).is_none()) {
            nested.fade_in(name, &FadeIn::default());
        }
        Some(state)
    }

    pub(super) fn state(&self, name: &str) -> Option<Play> {
        self.tracks.playing.iter().rfind(|play| play.get().name() == name).cloned()
    }

    /// DragonBones' `play`. Without a name it goes on, starts again, or starts the default animation.
    pub(super) fn play(&mut self, name: &str, laps: Option<u32>) -> Option<Play> {
        let kit = self.kit.clone();
        let data = &kit.rig.armatures[self.armature];
        let name = match self.tracks.last.clone() {
            _ if !name.is_empty() => name,
            Some(last) if last.get().is_stopped && !last.get().is_finished() && !last.get().is_leaving() => {
                last.get_mut().is_stopped = false;
                return Some(last);
            }
            last => &data.animations.get(last.and_then(|it| it.get().index).unwrap_or(data.default_animation))?.name,
        };
        self.fade_in(name, &FadeIn { seconds: Some(0.0), laps, fades_out: 4, ..FadeIn::default() })
    }
}

/// What is not given is the animation's own.
pub(super) struct FadeIn {
    pub seconds: Option<f64>,
    pub laps: Option<u32>,
    pub layer: i32,
    pub group: Option<Rc<str>>,
    pub fades_out: usize,
}

impl Default for FadeIn {
    fn default() -> Self {
        Self { seconds: None, laps: None, layer: 0, group: None, fades_out: 3 }
    }
}
