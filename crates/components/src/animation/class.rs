//! `cc.Animation` in the class table.

use std::rc::Rc;

use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::{ComponentId, Game};

use super::state::{self, State};
use super::{Animation, Clip, WrapMode, each_state, states};

/// Scripts leave a name out, or give an empty one.
fn given(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.is_empty())
}

type Play = fn(&mut Game, ComponentId, &str) -> Option<State>;

fn play(game: &mut Game, id: ComponentId, how: Play, name: &str, time: Option<f64>) -> Option<State> {
    let default = game.component::<Animation>(id)?.default_clip.clone().map(|clip| clip.erase().name());
    let state = how(game, id, given(name).or(default.as_deref())?)?;
    time.inspect(|&time| state.get_mut().seek(time));
    Some(state)
}

fn start(game: &mut Game, id: ComponentId) -> Option<()> {
    let clip = game.component::<Animation>(id).filter(|animation| animation.plays_on_load)?.default_clip.clone()?;
    let state = Animation::state(game, id, &clip.erase().name())?;
    let is_idle = !states(game, id)?.iter().any(|state| state.get().is_playing());
    is_idle.then(|| state::play(game, &state))
}

fn remove_clip(game: &mut Game, id: ComponentId, clip: Option<Clip>, force: bool) -> Option<()> {
    let (removed, kept): (Vec<_>, _) = states(game, id)?.iter().cloned().partition(|state| state.get().clip == clip);
    let animation = game.component_mut::<Animation>(id)?;
    if !force && (animation.default_clip == clip || removed.iter().any(|state| state.get().is_playing())) {
        game.warn("removeClip: a clip that is playing, or is the default, is removed only with `force`");
        return None;
    }
    animation.default_clip.take_if(|default| Some(&*default) == clip.as_ref());
    animation.clips.retain(|other| *other != clip);
    animation.playback.states = Some(kept);
    removed.iter().for_each(|state| state::stop(game, state));
    Some(())
}

fn set_default_clip(game: &mut Game, id: ComponentId, clip: Option<Clip>) {
    clip.clone().and_then(|clip| Animation::add_clip(game, id, clip, None));
    game.edit(id, |animation: &mut Animation| animation.default_clip = clip);
}

fn set_all_paused(game: &mut Game, id: ComponentId, paused: bool) {
    if game.component::<Animation>(id).is_some_and(|animation| animation.playback.states.is_some()) {
        each_state(game, id, None, |game, state| state::set_paused(game, state, paused));
    }
}

impl ComponentType for Animation {
    fn declare() -> ClassBuilder<Self> {
        type Name = Rc<str>;
        let events = [
            ("PLAY", Self::PLAY),
            ("STOP", Self::STOP),
            ("PAUSE", Self::PAUSE),
            ("RESUME", Self::RESUME),
            ("LASTFRAME", Self::LAST_FRAME),
            ("FINISHED", Self::FINISHED),
        ];
        ClassBuilder::<Self>::component("cc.Animation")
            .constant("EventType", Value::map(events.map(|(key, name)| (key, name.into_value()))))
            .enumeration::<WrapMode>("_WrapMode")
            .field("_defaultClip", |animation| &mut animation.default_clip)
            .field("_clips", |animation| &mut animation.clips)
            .field("playOnLoad", |animation| &mut animation.plays_on_load)
            .property(
                "defaultClip",
                |game, id| game.component::<Self>(id)?.default_clip.clone(),
                Some(set_default_clip),
            )
            .accessor("currentClip", |a| a.playback.current.clone(), |a, clip| a.playback.current = clip)
            .method("getClips", |game: &mut Game, id: ComponentId| game.component::<Self>(id).map(|a| a.clips.clone()))
            .method("getAnimationState", |game: &mut Game, id: ComponentId, name: Name| Self::state(game, id, &name))
            .method("hasAnimationState", |game: &mut Game, id: ComponentId, name: Name| {
                Self::state(game, id, &name).is_some()
            })
            .method("play", |game: &mut Game, id: ComponentId, name: Name, time: Option<f64>| {
                play(game, id, Self::play, &name, time)
            })
            .method("playAdditive", |game: &mut Game, id: ComponentId, name: Name, time: Option<f64>| {
                play(game, id, Self::play_additive, &name, time)
            })
            .method("stop", |game: &mut Game, id: ComponentId, name: Name| Self::stop(game, id, given(&name)))
            .method("pause", |g: &mut Game, id: ComponentId, name: Name| Self::set_paused(g, id, given(&name), true))
            .method("resume", |g: &mut Game, id: ComponentId, name: Name| Self::set_paused(g, id, given(&name), false))
            .method("sample", |g: &mut Game, id: ComponentId, name: Name| {
                each_state(g, id, given(&name), state::sample)
            })
            .method("setCurrentTime", |game: &mut Game, id: ComponentId, time: Option<f64>, name: Name| {
                each_state(game, id, given(&name), |game, state| {
                    state.get_mut().seek(time.unwrap_or(0.0));
                    state::sample(game, state);
                });
            })
            .method("addClip", |game: &mut Game, id: ComponentId, clip: Option<Clip>, name: Option<Name>| {
                Self::add_clip(game, id, clip?, name)
            })
            .method("removeClip", |game: &mut Game, id: ComponentId, clip: Option<Clip>, force: bool| {
                remove_clip(game, id, clip, force);
            })
            .on(Hook::Enable, |game, id, _| set_all_paused(game, id, false))
            .on(Hook::Start, |game, id, _| _ = start(game, id))
            .on(Hook::Disable, |game, id, _| set_all_paused(game, id, true))
    }
}
