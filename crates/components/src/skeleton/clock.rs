//! Moving a puppet's animations on in time.

use std::ops::Bound::{Excluded, Included};
use std::ops::RangeBounds;

use nucifera_rig::CueKind;

use super::events::{Moment, Notice};
use super::playback::{Fade, Playback};
use super::puppet::Puppet;
use super::solve::Scratch;
use super::tracks::{FadeIn, Play};

impl Puppet {
    /// Moves it and all that it shows on by some seconds, and says whether anything may look different.
    pub(super) fn advance(&mut self, dt: f64, scratch: &mut Scratch) -> bool {
        let dt = dt * self.tracks.speed;
        self.tracks.remove(Playback::is_gone);
        self.start_queued();
        let mut is_moving = false;
        scratch.plays.clone_from(&self.tracks.playing);
        if !self.is_spine() {
            // DragonBones tells of its highest layer first.
            scratch.plays.chunk_by_mut(|a, b| a.get().layer == b.get().layer).for_each(<[Play]>::reverse);
            scratch.plays.reverse();
        }
        for play in scratch.plays.drain(..) {
            self.step(&play, dt);
            let play = &mut *play.get_mut();
            let now = (play.position(), play.weight * play.share());
            is_moving |= play.shown.replace(now) != Some(now) || play.fade != Fade::Whole;
        }
        let mut is_changed = std::mem::take(&mut self.is_changed) || is_moving;
        if is_changed {
            self.apply(scratch);
            self.solve(scratch);
        }
        self.finish_fades();
        self.obey_cues();
        for (slot, setup) in self.slots.iter().zip(&self.data().slots) {
            let Some(mut nested) = slot.shown.nested.as_ref().map(|nested| nested.get_mut()) else { continue };
            (nested.owner, nested.outer) = (self.owner, self.outer * self.world[setup.bone] * slot.shown.place());
            is_changed |= nested.advance(dt, scratch);
        }
        is_changed
    }

    fn start_queued(&mut self) {
        let tracks = &mut self.tracks;
        for place in (0..tracks.queued.len()).rev() {
            let (track, delay) = (tracks.queued[place].get().layer, tracks.queued[place].get().delay);
            let is_next = !tracks.queued[..place].iter().any(|other| other.get().layer == track);
            let late = tracks.current(track).map_or(Some(0.0), |current| Some(current.get().told? - delay));
            if let Some(late) = late.filter(|&late| is_next && late >= 0.0) {
                let next = tracks.queued.remove(place);
                next.get_mut().delay = 0.0;
                next.get_mut().time += late;
                tracks.take_track(&next);
            }
        }
    }

    /// Moves one animation on and tells of what it has passed.
    fn step(&mut self, play: &Play, dt: f64) {
        // Spine's old animation goes by the newer one's fade, which a script may set after starting that.
        let successor =
            self.tracks.current(play.get().layer).filter(|newer| *newer != play && !newer.get().waits_for_fade);
        let seconds = successor.map(|newer| newer.get().fade_duration);
        let (it, tracks) = (&mut *play.get_mut(), &mut self.tracks);
        if it.delay > 0.0 {
            it.delay = (it.delay - dt).max(0.0);
            return;
        }
        if std::mem::take(&mut it.is_new) {
            if it.waits_for_fade {
                tracks.tell(if it.is_leaving() { Moment::Interrupt } else { Moment::FadeIn }, play);
            } else if it.is_leaving() {
                it.fade_duration = seconds.unwrap_or(it.fade_duration);
            }
        }
        it.fade_time += dt.abs();
        if it.fade == Fade::In && it.is_faded() {
            (it.fade, self.is_changed) = (Fade::Whole, true);
            tracks.tell(Moment::FadedIn, play);
        }
        if it.waits_for_fade && it.is_gone() {
            tracks.tell(Moment::End, play);
        }
        if it.waits_for_fade && it.fade != Fade::Whole && (it.told.is_none() || it.is_stopped) {
            return;
        }
        if it.waits_for_fade && it.told.is_none() {
            tracks.tell(Moment::Start, play);
        }
        it.time += if it.is_stopped { 0.0 } else { dt * it.speed };
        let told = it.told.replace(it.time);
        let ((old_laps, from), (laps, to)) = (told.map_or((0.0, -1.0), |told| it.place_at(told)), it.place_at(it.time));
        let is_lap = laps > old_laps || told.is_none() && it.is_finished();
        let cues = it.animation().filter(|_| !it.is_leaving()).map_or(&[][..], |animation| &animation.cues);
        let due = |(after, until): (f64, f64)| {
            // A sum of frames' times may fall a hair short of a cue that is on a frame.
            let start = it.span[0] + 1e-6;
            let span = (Excluded(start + after), Included(start + until));
            let due = cues.iter().enumerate().filter(move |(_, cue)| span.contains(&f64::from(cue.time)));
            due.map(|(cue, _)| Notice { moment: Moment::Cue, play: play.clone(), cue: Some(cue) })
        };
        // What has been passed before the lap's end, and after it.
        let [before, after] = match (told.is_some_and(|told| it.time < told), is_lap && !it.is_finished()) {
            (false, false) => [(from, to), (0.0, 0.0)],
            (false, true) => [(from, it.duration()), (-1.0, to)],
            (true, false) => [(to, from), (0.0, 0.0)],
            (true, true) => [(-1.0, from), (to, it.duration())],
        };
        tracks.notices.extend(due(before));
        is_lap.then(|| tracks.tell(Moment::Lap, play));
        tracks.notices.extend(due(after));
        (is_lap && it.is_finished()).then(|| tracks.tell(Moment::Finish, play));
    }

    fn finish_fades(&mut self) {
        for mut play in self.tracks.playing.iter().map(|play| play.get_mut()).filter(|play| !play.is_leaving()) {
            if play.auto_fade >= 0.0 && play.is_finished() {
                let seconds = play.auto_fade;
                play.leave(seconds);
            } else if play.time >= play.end && !self.tracks.queued.iter().any(|next| next.get().layer == play.layer) {
                play.leave(0.0);
            }
        }
        // Spine keeps what has faded out for one more frame.
        self.tracks.playing.retain(|play| !(play.get().waits_for_fade && play.get().is_gone()));
    }

    /// Starts the animations that cues ask for.
    fn obey_cues(&mut self) {
        let is_order = |notice: &Notice| notice.with_cue(|cue| cue.kind == CueKind::Play) == Some(true);
        while let Some(notice) =
            self.tracks.notices.iter().position(is_order).and_then(|at| self.tracks.notices.remove(at))
        {
            notice.with_cue(|cue| {
                if cue.slot.is_none() && cue.bone.is_none() {
                    self.fade_in(&cue.name, &FadeIn::default());
                }
                for (index, (slot, setup)) in self.slots.iter().zip(&self.data().slots).enumerate() {
                    if cue.slot.map_or(cue.bone == Some(setup.bone), |slot| slot == index) {
                        slot.shown.nested.as_ref().and_then(|it| it.get_mut().fade_in(&cue.name, &FadeIn::default()));
                    }
                }
            });
        }
    }
}
