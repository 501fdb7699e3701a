//! Animation: clips of keyframes, and the component that plays them.

mod class;
mod clip;
mod curve;
mod player;
mod state;
mod timeline;
mod track;

use std::rc::Rc;

pub use clip::AnimationClip;
use nucifera_scene::asset::Asset;
use nucifera_scene::{ComponentId, Game};
pub use state::AnimationState;
use state::State;
pub use timeline::WrapMode;
pub use track::Keyframes;

use crate::fresh::Fresh;

type Clip = Asset<AnimationClip>;

/// Plays clips on its node, after actions and at their time scale. They wait while it is disabled.
///
/// Its events are emitted on the component, during the next pass over animations, each with its own name and the
/// [`AnimationState`] as values.
#[derive(Clone, Default)]
pub struct Animation {
    /// The clip that plays when none is named.
    pub default_clip: Option<Clip>,
    /// Whether that plays by itself at the start.
    pub plays_on_load: bool,
    /// A file may list a clip that is missing.
    clips: Vec<Option<Clip>>,
    playback: Fresh<Playback>,
}

#[derive(Default)]
struct Playback {
    /// They are made when they are first needed.
    states: Option<Vec<State>>,
    current: Option<Clip>,
}

impl Animation {
    /// The event of a start.
    pub const PLAY: &'static str = "play";
    /// The event of a stop, whether or not at the end.
    pub const STOP: &'static str = "stop";
    /// The event of a pause.
    pub const PAUSE: &'static str = "pause";
    /// The event of a pause's end.
    pub const RESUME: &'static str = "resume";
    /// The event of a lap's end, when there is another.
    pub const LAST_FRAME: &'static str = "lastframe";
    /// The event of the last lap's end.
    pub const FINISHED: &'static str = "finished";

    /// An animation that plays a clip from its first frame.
    pub fn playing(name: &str, clip: AnimationClip) -> Self {
        let animation = Self::default().clip(name, clip);
        Self { default_clip: animation.clips[0].clone(), plays_on_load: true, ..animation }
    }

    /// Gives it a clip, to be played by a name.
    #[must_use]
    pub fn clip(mut self, name: &str, clip: AnimationClip) -> Self {
        let clip = Asset::new(clip);
        clip.clone().erase().set_name(name.into());
        self.clips.push(Some(clip));
        self
    }

    /// The state of an animation's clip.
    pub fn state(game: &mut Game, id: ComponentId, name: &str) -> Option<Asset<AnimationState>> {
        states(game, id)?.iter().find(|state| state.get().name() == name).cloned()
    }

    /// Plays a clip, and stops the others. It gives `None` if there is no clip of that name.
    pub fn play(game: &mut Game, id: ComponentId, name: &str) -> Option<Asset<AnimationState>> {
        let played = Self::play_additive(game, id, name)?;
        each_state(game, id, None, |game, state| {
            if *state != played {
                state::stop(game, state);
            }
        });
        Some(played)
    }

    /// Plays a clip from its start, along with any others. One that is paused goes on from where it is.
    pub fn play_additive(game: &mut Game, id: ComponentId, name: &str) -> Option<Asset<AnimationState>> {
        let state = Self::state(game, id, name)?;
        game.set_enabled(id, true);
        if state.get().is_running() {
            state::stop(game, &state);
        }
        state::play(game, &state);
        if !game.is_enabled_in_hierarchy(id) {
            state::set_paused(game, &state, true);
        }
        game.component_mut::<Self>(id)?.playback.current = state.get().clip.clone();
        Some(state)
    }

    /// Stops a clip, or with no name all. The nodes stay as they are.
    pub fn stop(game: &mut Game, id: ComponentId, name: Option<&str>) {
        each_state(game, id, name, state::stop);
    }

    /// Pauses a clip or lets it go on. With no name it does so to all, by disabling or enabling the component.
    pub fn set_paused(game: &mut Game, id: ComponentId, name: Option<&str>, paused: bool) {
        match name {
            Some(_) => each_state(game, id, name, |game, state| state::set_paused(game, state, paused)),
            None => game.set_enabled(id, !paused),
        }
    }

    /// Replaces what is in a clip. The states that play it go on from their times, with its new keys.
    pub fn replace_clip(game: &mut Game, clip: &Clip, new: AnimationClip) {
        let old = std::mem::replace(&mut *clip.get_mut(), new);
        let components =
            game.all_nodes().filter_map(|id| game.node(id)).flat_map(|node| node.components().collect::<Vec<_>>());
        let states = components.filter_map(|id| game.component::<Self>(id)?.playback.states.as_ref()).flatten();
        for state in states.filter(|state| state.get().clip.as_ref() == Some(clip)) {
            state.get_mut().follow_clip(&old, &clip.get());
        }
    }

    /// Gives a running animation another clip, under a name or its own. It replaces any other of that name.
    pub fn add_clip(
        game: &mut Game,
        id: ComponentId,
        clip: Clip,
        name: Option<Rc<str>>,
    ) -> Option<Asset<AnimationState>> {
        let new = Asset::new(AnimationState::new(Some(id), &clip, name));
        if let Some(old) = Self::state(game, id, new.get().name()) {
            let old_clip = old.get().clip.clone();
            if old_clip.as_ref() == Some(&clip) {
                return Some(old);
            }
            state::stop(game, &old);
            states(game, id)?.retain(|state| *state != old);
            game.component_mut::<Self>(id)?.clips.retain(|other| *other != old_clip);
        }
        states(game, id)?.push(new.clone());
        let (clips, clip) = (&mut game.component_mut::<Self>(id)?.clips, Some(clip));
        if !clips.contains(&clip) {
            clips.push(clip);
        }
        Some(new)
    }
}

fn states(game: &mut Game, id: ComponentId) -> Option<&mut Vec<State>> {
    let Animation { clips, default_clip, playback, .. } = game.component_mut::<Animation>(id)?;
    Some(playback.states.get_or_insert_with(|| {
        let unlisted = default_clip.as_ref().filter(|_| !clips.contains(default_clip));
        let clips = clips.iter().flatten().chain(unlisted);
        clips.map(|clip| Asset::new(AnimationState::new(Some(id), clip, None))).collect()
    }))
}

/// Visits the state of a name, or with none all that are playing.
fn each_state(game: &mut Game, id: ComponentId, name: Option<&str>, visit: impl Fn(&mut Game, &State)) {
    let Some(states) = states(game, id) else { return };
    let is_wanted = |state: &&State| name.map_or(state.get().is_playing(), |name| state.get().name() == name);
    let wanted: Vec<_> = states.iter().filter(is_wanted).cloned().collect();
    wanted.iter().for_each(|state| visit(game, state));
}

pub(crate) fn install(game: &mut Game) {
    game.declare(clip::class());
    game.declare(state::class());
    game.class_for::<Animation>();
    player::install(game);
}
