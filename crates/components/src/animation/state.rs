//! A clip as one node plays it.

use std::rc::Rc;

use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::{ComponentId, Game};

use super::clip::Cue;
use super::player::{self, Notice};
use super::timeline::{Place, Timeline};
use super::track::Binding;
use super::{Animation, AnimationClip, WrapMode};

pub(super) type State = Asset<AnimationState>;

/// How one [`Animation`] plays one clip. Its settings start as the clip's.
#[derive(Default)]
pub struct AnimationState {
    /// The seconds that it has played for, over all its laps.
    pub time: f64,
    /// How fast it plays. Below 0, it plays backwards.
    pub speed: f64,
    /// How many laps it plays, which need not be whole.
    pub repeat_count: f64,
    pub(super) name: Rc<str>,
    pub(super) clip: Option<Asset<AnimationClip>>,
    owner: Option<ComponentId>,
    duration: f64,
    wrap_mode: WrapMode,
    delay: f64,
    delay_left: f64,
    is_playing: bool,
    is_paused: bool,
    /// Where its last frame left it. The first frame after a start or a jump has none, and does not move on.
    place: Option<Place>,
    bound: Option<Rc<Bound>>,
    pub(super) is_listed: bool,
    /// A script listens to the state itself.
    pub(super) is_heard: bool,
}

struct Bound {
    tracks: Vec<Binding>,
    cues: Rc<[Cue]>,
    /// That of the clip, whose keys are stretched if the state's is another.
    duration: f64,
}

impl AssetType for AnimationState {
    const CLASS: &'static str = "cc.AnimationState";
}

impl AnimationState {
    pub(super) fn new(owner: Option<ComponentId>, clip: &Asset<AnimationClip>, name: Option<Rc<str>>) -> Self {
        let AnimationClip { duration, speed, wrap_mode, .. } = *clip.get();
        let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| clip.clone().erase().name());
        let (clip, repeat_count) = (Some(clip.clone()), wrap_mode.laps());
        Self { speed, repeat_count, name, clip, owner, duration, wrap_mode, ..Self::default() }
    }

    /// The name that it is played by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it has been started, and has not stopped. It may be paused.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether it is paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Sets how it repeats, and takes it back to its start.
    pub fn set_wrap_mode(&mut self, wrap_mode: WrapMode) {
        (self.wrap_mode, self.repeat_count) = (wrap_mode, wrap_mode.laps());
        self.seek(0.0);
    }

    /// Makes its next frame show a time, without making the calls that lie between.
    pub fn seek(&mut self, time: f64) {
        (self.time, self.place) = (time, None);
    }

    /// Follows a clip that has been replaced. A setting that still is the old clip's becomes the new one's.
    pub(super) fn follow_clip(&mut self, old: &AnimationClip, new: &AnimationClip) {
        if self.wrap_mode == old.wrap_mode && old.wrap_mode != new.wrap_mode {
            self.set_wrap_mode(new.wrap_mode);
        }
        for (own, old, new) in
            [(&mut self.speed, old.speed, new.speed), (&mut self.duration, old.duration, new.duration)]
        {
            *own = if *own == old { new } else { *own };
        }
        (self.bound, self.place) = (None, None);
    }

    pub(super) fn owner(&self) -> Option<ComponentId> {
        self.owner
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_playing && !self.is_paused
    }

    fn timeline(&self) -> Timeline {
        Timeline { duration: self.duration, laps: self.repeat_count, wrap_mode: self.wrap_mode }
    }
}

/// A state's tracks find their nodes when they are first needed, and keep them.
fn bind(game: &mut Game, state: &State) -> Option<Rc<Bound>> {
    if let Some(bound) = &state.get().bound {
        return Some(bound.clone());
    }
    let (root, clip) = (game.node_of(state.get().owner?)?, state.get().clip.clone()?);
    let tracks = clip.get_mut().tracks().clone();
    let tracks = tracks.iter().filter_map(|keys| Binding::new(game, root, keys)).collect();
    let duration = clip.get().duration;
    let cues = clip.get_mut().cues();
    Some(state.get_mut().bound.insert(Rc::new(Bound { tracks, cues, duration })).clone())
}

fn pose(game: &mut Game, bound: &Bound, timeline: Timeline, place: Place) {
    let stretch = if timeline.duration > 0.0 { bound.duration / timeline.duration } else { 0.0 };
    let time = timeline.clip_time(place) * stretch;
    bound.tracks.iter().for_each(|track| _ = track.apply(game, time));
}

/// Gives the nodes the values of the state's time now.
pub(super) fn sample(game: &mut Game, state: &State) {
    let (timeline, time) = (state.get().timeline(), state.get().time);
    if let Some(bound) = bind(game, state) {
        pose(game, &bound, timeline, timeline.place(time).0);
    }
}

/// Starts it from the beginning, or lets it go on if it is paused.
pub(super) fn play(game: &mut Game, state: &State) {
    if state.get().is_playing {
        return set_paused(game, state, false);
    }
    bind(game, state);
    let mut data = state.get_mut();
    (data.is_playing, data.delay_left) = (true, data.delay);
    data.seek(0.0);
    drop(data);
    player::announce(game, state, Animation::PLAY);
}

pub(super) fn stop(game: &mut Game, state: &State) {
    state.get_mut().is_paused = false;
    if std::mem::take(&mut state.get_mut().is_playing) {
        player::announce(game, state, Animation::STOP);
    }
}

pub(super) fn set_paused(game: &mut Game, state: &State, paused: bool) {
    if state.get().is_playing && std::mem::replace(&mut state.get_mut().is_paused, paused) != paused {
        player::announce(game, state, if paused { Animation::PAUSE } else { Animation::RESUME });
    }
}

pub(super) fn advance(game: &mut Game, state: &State, dt: f64) -> Option<()> {
    let bound = bind(game, state)?;
    let mut data = state.get_mut();
    if data.delay_left > 0.0 {
        data.delay_left -= dt;
        if data.delay_left > 0.0 {
            return None;
        }
    }
    if data.place.is_some() {
        data.time += dt * data.speed;
    }
    let (timeline, owner) = (data.timeline(), data.owner?);
    let (place, has_ended) = timeline.place(data.time);
    let last = data.place.replace(place);
    drop(data);
    pose(game, &bound, timeline, place);
    for (start, is_start_new, end) in timeline.stretches(last, place).filter(|_| !bound.cues.is_empty()) {
        let is_passed = |cue: &&Cue| {
            let time = cue.time.min(timeline.duration);
            (start.min(end)..=start.max(end)).contains(&time) && (is_start_new || time != start)
        };
        let mut passed = bound.cues.iter().filter(is_passed);
        while let Some(cue) = if start <= end { passed.next() } else { passed.next_back() } {
            player::post(game, Notice::Cue(owner, cue.clone()));
        }
    }
    if timeline.laps > 1.0 && last.is_some_and(|last| last.lap != place.lap) {
        player::announce(game, state, Animation::LAST_FRAME);
    }
    if has_ended {
        stop(game, state);
        player::announce(game, state, Animation::FINISHED);
    }
    Some(())
}

pub(super) fn class() -> ClassBuilder<AnimationState> {
    type Clip = Asset<AnimationClip>;
    ClassBuilder::<AnimationState>::object()
        .derived("name", |s| s.name.clone())
        .derived("clip", |s| s.clip.clone())
        .derived("isPlaying", AnimationState::is_playing)
        .derived("isPaused", AnimationState::is_paused)
        .derived("length", |s| s.duration)
        .accessor("duration", |s| s.duration, |s, duration| s.duration = duration)
        .accessor("time", |s| s.time, |s, time| s.time = time)
        .accessor("speed", |s| s.speed, |s, speed| s.speed = speed)
        .accessor("repeatCount", |s| s.repeat_count, |s, count| s.repeat_count = count)
        .accessor("wrapMode", |s| s.wrap_mode, AnimationState::set_wrap_mode)
        .accessor("delay", |s| s.delay, |s, delay| (s.delay, s.delay_left) = (delay, delay))
        .accessor("_isHeard", |s| s.is_heard, |s, is_heard| s.is_heard = is_heard)
        .method("_init", |_: &mut Game, state: State, clip: Option<Clip>, name: Option<Rc<str>>| {
            clip.into_iter().for_each(|clip| *state.get_mut() = AnimationState::new(None, &clip, name.clone()));
        })
        .method("play", |game: &mut Game, state: State| play(game, &state))
        .method("stop", |game: &mut Game, state: State| stop(game, &state))
        .method("pause", |game: &mut Game, state: State| set_paused(game, &state, true))
        .method("resume", |game: &mut Game, state: State| set_paused(game, &state, false))
        .method("sample", |game: &mut Game, state: State| sample(game, &state))
        .method("setTime", |_: &mut Game, state: State, time: Option<f64>| state.get_mut().seek(time.unwrap_or(0.0)))
        .method("step", |game: &mut Game, state: State| {
            set_paused(game, &state, true);
            let dt = game.delta_time();
            advance(game, &state, dt);
        })
}
