//! `sp.Skeleton` in the class table, and what Spine's skeleton and animation state have.

use std::rc::Rc;

use nucifera_scene::asset::Asset;
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::{ComponentId, Game};

use super::playback_class::describe;
use super::{BASE, Puppet, Skeleton, build, events, face, parts, tell_missing};

face!(Spine);

impl Default for Spine {
    fn default() -> Self {
        Self(Skeleton { is_premultiplied: true, has_two_colors: false, ..Skeleton::default() })
    }
}

type This = Asset<Puppet>;
type Name = Rc<str>;

/// Changes a puppet for a script, which hears of it before the call returns.
fn change<T>(game: &mut Game, it: &This, change: impl FnOnce(&mut Puppet) -> T) -> T {
    let result = change(&mut it.get_mut());
    let owner = it.get().owner;
    if let Some(id) = owner {
        game.repaint(id);
        events::announce(game, id, it);
    }
    result
}

fn or_tell<T>(game: &mut Game, found: Option<T>, kind: &str, name: &str) -> Option<T> {
    found.is_none().then(|| tell_missing(game, kind, name));
    found
}

fn set_animation(game: &mut Game, it: This, track: i32, name: Name, loops: bool) -> Option<super::tracks::Play> {
    let entry = change(game, &it, |it| it.set_animation(track, &name, loops));
    or_tell(game, entry, "animation", &name)
}

/// Makes an entry one that fades to the rest pose in so many seconds, and then leaves.
fn emptied(entry: super::tracks::Play, seconds: f64) -> super::tracks::Play {
    entry.get_mut().fade_duration = seconds;
    entry.get_mut().end = seconds;
    entry
}

pub(super) fn skeleton_members(class: ClassBuilder<Puppet>) -> ClassBuilder<Puppet> {
    class
        .accessor("timeScale", |it| it.tracks.speed, |it, speed| it.tracks.speed = speed)
        .accessor("defaultMix", |it| it.tracks.default_mix, |it, seconds| it.tracks.default_mix = seconds)
        .derived("skin", |it| Some(Value::map([("name", it.data().skins[it.skin?].name.clone().into_value())])))
        .derived("animations", |it| {
            it.data().animations.iter().map(|it| describe(&it.name, it.duration)).collect::<Vec<_>>()
        })
        .method("findAnimation", |_: &mut Game, it: This, name: Name| {
            it.get().data().animations.iter().find(|it| it.name == *name).map(|it| describe(&it.name, it.duration))
        })
        .method("findBone", |_: &mut Game, it: This, name: Name| {
            let index = it.get().find_bone(&name)?;
            Some(parts::bone(&it, index))
        })
        .method("findSlot", |_: &mut Game, it: This, name: Name| {
            let index = it.get().find_slot(&name)?;
            Some(parts::slot(&it, index))
        })
        .method("findIkConstraint", |_: &mut Game, it: This, name: Name| parts::constraint(&it, &name))
        .method("getAttachment", |_: &mut Game, it: This, slot: Name, name: Name| {
            let it = it.get();
            let slot = it.find_slot(&slot)?;
            let key = it.key_in(slot, &name)?;
            it.slots[slot].displays.iter().find(|display| display.0 == key)?.1.piece.clone()
        })
        .method("setAttachment", |game: &mut Game, it: This, slot: Name, name: Name| {
            let is_set = change(game, &it, |it| it.set_attachment(&slot, Some(&*name).filter(|name| !name.is_empty())));
            or_tell(game, is_set.then_some(()), "attachment", &format!("{slot}/{name}"));
        })
        .method("setSkin", |game: &mut Game, it: This, name: Name| {
            let is_set = change(game, &it, |it| it.set_skin(&name).then(|| it.reset_slots()));
            or_tell(game, is_set, "skin", &name);
        })
        .method("setBonesToSetupPose", |game: &mut Game, it: This| change(game, &it, Puppet::reset_bones))
        .method("setSlotsToSetupPose", |game: &mut Game, it: This| change(game, &it, Puppet::reset_slots))
        .method("setToSetupPose", |game: &mut Game, it: This| {
            change(game, &it, |it| _ = (it.reset_bones(), it.reset_slots()))
        })
        .method("updateWorldTransform", |game: &mut Game, it: This| {
            super::in_workshop(game, |scratch, _| it.get_mut().solve(scratch))
        })
        .method("setMix", |game: &mut Game, it: This, from: Name, to: Name, seconds: f64| {
            let is_set = it.get_mut().set_mix(&from, &to, seconds);
            or_tell(game, is_set.then_some(()), "animation", &format!("{from}` or `{to}"));
        })
        .method("setAnimation", set_animation)
        .method("addAnimation", |game: &mut Game, it: This, track: i32, name: Name, loops: bool, delay: Option<f64>| {
            let entry = change(game, &it, |it| it.add_animation(track, &name, loops, delay.unwrap_or(0.0)));
            or_tell(game, entry, "animation", &name)
        })
        .method("setEmptyAnimation", |game: &mut Game, it: This, track: i32, seconds: Option<f64>| {
            change(game, &it, |it| emptied(it.set_entry(track, None, false), seconds.unwrap_or(0.0)))
        })
        .method("addEmptyAnimation", |game: &mut Game, it: This, track: i32, seconds: f64, delay: Option<f64>| {
            let delay = delay.filter(|&delay| delay > 0.0).unwrap_or(delay.unwrap_or(0.0) - seconds);
            change(game, &it, |it| emptied(it.add_entry(track, None, false, delay), seconds))
        })
        .method("getCurrent", |_: &mut Game, it: This, track: i32| it.get().current(track))
        .method("clearTrack", |game: &mut Game, it: This, track: i32| change(game, &it, |it| it.clear(Some(track))))
        .method("clearTracks", |game: &mut Game, it: This| change(game, &it, |it| it.clear(None)))
}

fn set_first_animation(game: &mut Game, id: ComponentId, name: Name) {
    let (Some(puppet), Some(it)) = (build(game, id), game.component_mut::<Skeleton>(id)) else {
        return game.edit(id, |it: &mut Skeleton| it.animation = name.to_string()).unwrap_or(());
    };
    let loops = it.loops;
    it.animation = name.to_string();
    if name.is_empty() {
        change(game, &puppet, |it| _ = (it.clear(Some(0)), it.reset_bones(), it.reset_slots()));
    } else {
        set_animation(game, puppet, 0, name, loops);
    }
}

pub(super) fn class() -> ClassBuilder<Spine> {
    let playing = |game: &mut Game, id| {
        let entry = build(game, id).and_then(|puppet| puppet.get().current(0));
        entry.map_or_else(Name::default, |entry| entry.get().name().into())
    };
    ClassBuilder::<Spine>::component("sp.Skeleton")
        .inherits::<Skeleton>(BASE)
        .field_saved_as("skeletonData", &["_N$skeletonData"], |it| &mut it.0.spine)
        .field("defaultSkin", |it| &mut it.0.skin)
        .field("defaultAnimation", |it| &mut it.0.animation)
        .field_saved_as("useTint", &["_N$useTint"], |it| &mut it.0.has_two_colors)
        .field("loop", |it| &mut it.0.loops)
        .property("animation", playing, Some(set_first_animation))
        .method("setVertexEffectDelegate", |game: &mut Game, _: ComponentId, effect: Value| {
            effect.is_truthy().then(|| game.unsupported("sp.Skeleton.setVertexEffectDelegate"));
        })
}
