//! A [`Playback`] in the class table, with the members of both a track entry and an animation state.

use std::rc::Rc;

use nucifera_rig::Animation;
use nucifera_scene::Game;
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};

use super::playback::{Fade, Playback};
use super::tracks::Play;

pub(super) fn describe(name: &str, duration: f32) -> Value {
    Value::map([("name", name.into_value()), ("duration", duration.into_value())])
}

fn animation(it: &Playback) -> Value {
    describe(it.name(), it.animation().map_or(0.0, |animation: &Animation| animation.duration))
}

/// The bone of a name, and unless told otherwise all that hang from it.
fn bones(it: &Playback, name: &str, below: Option<bool>) -> Vec<usize> {
    let all = it.rig.armatures.get(it.armature).map_or(&[][..], |armature| &armature.bones);
    let lineage =
        |bone| std::iter::successors(Some(bone), |&bone: &usize| all[bone].parent.filter(|_| below != Some(false)));
    (0..all.len()).filter(|&bone| lineage(bone).any(|bone| all[bone].name == name)).collect()
}

pub(super) fn class() -> ClassBuilder<Playback> {
    ClassBuilder::<Playback>::object()
        .accessor("timeScale", |it| it.speed, |it, speed| it.speed = speed)
        .derived("animation", animation)
        .derived("trackIndex", |it| it.layer)
        .accessor("loop", |it| it.laps == 0, |it, loops| it.laps = u32::from(!loops))
        .accessor("alpha", |it| it.weight, |it, weight| it.weight = weight)
        .accessor("delay", |it| it.delay, |it, delay| it.delay = delay)
        .accessor("trackTime", |it| it.time, |it, time| it.time = time)
        .accessor("trackEnd", |it| it.end, |it, end| it.end = end)
        .accessor("animationStart", |it| it.span[0], |it, time| it.span[0] = time)
        .accessor("animationEnd", |it| it.span[1], |it, time| it.span[1] = time)
        .accessor("mixTime", |it| it.fade_time, |it, time| it.fade_time = time)
        .accessor("mixDuration", |it| it.fade_duration, |it, time| it.fade_duration = time)
        .accessor("mixBlend", |it| 2 + i32::from(it.is_additive), |it, blend| it.is_additive = blend == 3)
        .method("getAnimationTime", |_: &mut Game, it: Play| it.get().position())
        .method("isComplete", |_: &mut Game, it: Play| it.get().time >= it.get().duration())
        .derived("name", |it| it.name().to_owned())
        .derived("animationData", animation)
        .derived("layer", |it| it.layer)
        .derived("group", |it| it.group.clone().unwrap_or_default())
        .derived("totalTime", Playback::duration)
        .derived("currentPlayTimes", |it| it.place_at(it.time).0)
        .derived("isCompleted", Playback::is_finished)
        .derived("isPlaying", |it| !it.is_stopped && !it.is_finished())
        .derived("isFadeIn", |it| it.fade == Fade::In)
        .derived("isFadeOut", Playback::is_leaving)
        .derived("isFadeComplete", |it| it.fade == Fade::Whole)
        .accessor("weight", |it| it.weight, |it, weight| it.weight = weight)
        .accessor("playTimes", |it| it.laps, |it, laps| it.laps = laps)
        .accessor("fadeTotalTime", |it| it.fade_duration, |it, time| it.fade_duration = time)
        .accessor("autoFadeOutTime", |it| it.auto_fade, |it, time| it.auto_fade = time)
        .accessor("additiveBlending", |it| it.is_additive, |it, adds| it.is_additive = adds)
        .accessor("displayControl", |it| it.switches_slots, |it, does| it.switches_slots = does)
        .accessor("resetToPose", |it| it.resets_pose, |it, does| it.resets_pose = does)
        .accessor("currentTime", Playback::position, Playback::seek)
        .method("play", |_: &mut Game, it: Play| it.get_mut().is_stopped = false)
        .method("stop", |_: &mut Game, it: Play| it.get_mut().is_stopped = true)
        .method("fadeOut", |_: &mut Game, it: Play, seconds: Option<f64>, stops: Option<bool>| {
            it.get_mut().leave(seconds.unwrap_or(0.0).max(0.0));
            it.get_mut().is_stopped |= stops != Some(false);
        })
        .method("containsBoneMask", |_: &mut Game, it: Play, name: Rc<str>| {
            let it = it.get();
            it.mask.is_empty() || bones(&it, &name, Some(false)).iter().any(|bone| it.mask.contains(bone))
        })
        .method("addBoneMask", |_: &mut Game, it: Play, name: Rc<str>, below: Option<bool>| {
            let it = &mut *it.get_mut();
            let added = bones(it, &name, below);
            it.mask.retain(|bone| !added.contains(bone));
            it.mask.extend(added);
        })
        .method("removeBoneMask", |_: &mut Game, it: Play, name: Rc<str>, below: Option<bool>| {
            let it = &mut *it.get_mut();
            let removed = bones(it, &name, below);
            if it.mask.is_empty() {
                it.mask.extend(0..it.rig.armatures.get(it.armature).map_or(0, |armature| armature.bones.len()));
            }
            it.mask.retain(|bone| !removed.contains(bone));
        })
        .method("removeAllBoneMask", |_: &mut Game, it: Play| it.get_mut().mask.clear())
}
