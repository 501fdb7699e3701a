//! `dragonBones.ArmatureDisplay` in the class table, and what DragonBones' armatures, animations and factory have.

use std::rc::{Rc, Weak};

use nucifera_scene::asset::Asset;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::Hook;
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game};

use super::kit::Kit;
use super::parts::{self, Slot};
use super::puppet::Display;
use super::tracks::{FadeIn, Play};
use super::{BASE, Puppet, Skeleton, advance, build, face, tell_missing};

face!(Dragon);

impl Default for Dragon {
    fn default() -> Self {
        Self(Skeleton { laps: -1, ..Skeleton::default() })
    }
}

type This = Asset<Puppet>;
type Name = Rc<str>;

fn laps(given: Option<i32>) -> Option<u32> {
    given?.try_into().ok()
}

fn play(game: &mut Game, it: This, name: Name, times: Option<i32>) -> Option<Play> {
    let state = it.get_mut().play(&name, laps(times));
    state.is_none().then(|| tell_missing(game, "animation", &name));
    state
}

/// Plays from a time, which is a fraction of the lap if `is_fraction`.
fn go_to(game: &mut Game, it: This, name: Name, time: f64, times: Option<i32>, is_fraction: bool) -> Option<Play> {
    let state = play(game, it, name, times)?;
    let lap = state.get().duration();
    state.get_mut().time = if is_fraction { time * lap } else { time };
    Some(state)
}

pub(super) fn armature_members(class: ClassBuilder<Puppet>) -> ClassBuilder<Puppet> {
    let fade_in = |game: &mut Game,
                   it: This,
                   name: Name,
                   seconds: Option<f64>,
                   times,
                   layer: Option<i32>,
                   group: Name,
                   mode: Option<usize>| {
        let (seconds, group) = (seconds.filter(|&seconds| seconds >= 0.0), Some(group).filter(|it| !it.is_empty()));
        let how = FadeIn { seconds, laps: laps(times), layer: layer.unwrap_or(0), group, fades_out: mode.unwrap_or(3) };
        let state = it.get_mut().fade_in(&name, &how);
        state.is_none().then(|| tell_missing(game, "animation", &name));
        state
    };
    class
        .derived("name", |it| it.data().name.clone())
        .derived("_owner", |it| it.owner)
        .method("convertToWorldSpaceAR", |game: &mut Game, it: This, point: Vec2| {
            let node = game.node(game.node_of(it.get().owner?)?)?;
            Some(node.to_world(it.get().outer.transform_point2(point.as_vec2()).as_dvec2()))
        })
        .derived("_frameRate", |it| it.data().frame_rate)
        .derived("animationNames", |it| it.data().animations.iter().map(|it| it.name.clone()).collect::<Vec<_>>())
        .derived("lastAnimationState", |it| it.tracks.last.clone())
        .derived("lastAnimationName", |it| {
            it.tracks.last.as_ref().map_or_else(String::new, |it| it.get().name().into())
        })
        .derived("isPlaying", |it| it.tracks.playing.iter().any(|it| !it.get().is_stopped && !it.get().is_finished()))
        .derived("isCompleted", |it| {
            it.tracks.last.is_some() && it.tracks.playing.iter().all(|it| it.get().is_finished())
        })
        .method("getBones", |_: &mut Game, it: This| {
            let count = it.get().world.len();
            (0..count).map(|index| parts::bone(&it, index)).collect::<Vec<_>>()
        })
        .method("getSlots", |_: &mut Game, it: This| {
            let count = it.get().slots.len();
            (0..count).map(|index| parts::slot(&it, index)).collect::<Vec<_>>()
        })
        .method("invalidUpdate", |_: &mut Game, it: This| it.get_mut().is_changed = true)
        .method("advanceTime", |game: &mut Game, it: This, dt: f64| advance(game, &it, dt))
        .method("getState", |_: &mut Game, it: This, name: Name| it.get().state(&name))
        .method("getStates", |_: &mut Game, it: This| it.get().tracks.playing.clone())
        .method("hasAnimation", |_: &mut Game, it: This, name: Name| it.get().find_animation(&name).is_some())
        .method("play", play)
        .method("fadeIn", fade_in)
        .method("_goTo", go_to)
        .method("stop", |_: &mut Game, it: This, name: Name| {
            let it = it.get();
            let states = it.tracks.playing.iter().map(Asset::get_mut);
            states
                .filter(|state| name.is_empty() || state.name() == &*name)
                .for_each(|mut state| state.is_stopped = true);
        })
        .method("reset", |_: &mut Game, it: This| {
            let tracks = &mut it.get_mut().tracks;
            (tracks.playing, tracks.last) = (Vec::new(), None);
        })
}

/// The armatures that components have shown, each with the key of its assets.
#[derive(Default)]
struct Factory(Vec<(Name, Weak<Kit>)>);

fn key(game: &mut Game, id: ComponentId) -> Option<Name> {
    let it = game.component::<Skeleton>(id)?;
    let (kit, assets) = (it.kit()?, [it.dragon.clone()?.erase(), it.atlas.clone()?.erase()]);
    let key: Name = format!("{}#{}", assets[0].uuid(), assets[1].uuid()).into();
    let known = &mut game.service::<Factory>().0;
    known.retain(|(other, kit)| *other != key && kit.strong_count() > 0);
    known.push((key.clone(), Rc::downgrade(&kit)));
    Some(key)
}

/// An armature among the assets of a key, or else among any.
fn find(game: &mut Game, name: &str, key: &str) -> Option<(Rc<Kit>, usize)> {
    let known = &game.service::<Factory>().0;
    let mut kits = known.iter().filter(|it| *it.0 == *key).chain(known).filter_map(|it| it.1.upgrade());
    let found = kits.find_map(|kit| kit.find(name).map(|armature| (kit, armature)));
    found.is_none().then(|| tell_missing(game, "armature", name));
    found
}

fn replace_display(
    game: &mut Game,
    [key, armature, slot, display]: [&str; 4],
    target: &Slot,
    at: Option<i32>,
) -> Option<()> {
    let (kit, armature) = find(game, armature, key)?;
    let data = &kit.rig.armatures[armature];
    let mut entries = data.skins.iter().flat_map(|skin| &skin.entries);
    let entry = entries.find(|it| data.slots[it[0]].name == slot && data.attachments[it[2]].name == display)?;
    target.replace(at.and_then(|at| at.try_into().ok()), Display::of(&kit, armature, entry[2]));
    Some(())
}

/// Gives a puppet's slots the displays that those of the same names have in another's first skin.
fn replace_skin(_: &mut Game, it: This, from: This, clears: bool, spared: Option<Vec<String>>) -> Option<bool> {
    let (kit, armature) = (from.get().kit.clone(), from.get().armature);
    let (data, it) = (&kit.rig.armatures[armature], &mut *it.get_mut());
    let (entries, mut has_changed) = (&data.skins.first()?.entries, false);
    for (slot, own) in it.slots.iter_mut().zip(&it.kit.rig.armatures[it.armature].slots) {
        let mut offered = entries.iter().filter(|entry| data.slots[entry[0]].name == own.name).peekable();
        if (clears || offered.peek().is_some()) && !spared.iter().flatten().any(|name| *name == own.name) {
            slot.displays = offered.map(|entry| (entry[1], Display::of(&kit, armature, entry[2]))).collect();
            slot.show_key();
            has_changed = true;
        }
    }
    it.is_changed = true;
    Some(has_changed)
}

pub(super) fn factory() -> ClassBuilder<()> {
    let replace = |game: &mut Game, key: Name, armature: Name, slot: Name, display: Name, target: Asset<Slot>, at| {
        replace_display(game, [&key, &armature, &slot, &display], &target.get(), at).is_some()
    };
    ClassBuilder::service("dragonBones.CCFactory")
        .method("buildArmature", |game: &mut Game, name: Name, key: Name| {
            find(game, &name, &key).map(|(kit, armature)| Asset::new(Puppet::new(&kit, armature)))
        })
        .method("replaceSlotDisplay", replace)
        .method("replaceSkin", replace_skin)
}

fn build_armature(
    game: &mut Game,
    id: ComponentId,
    name: String,
    node: Option<nucifera_scene::NodeId>,
) -> Option<ComponentId> {
    let from = game.component::<Skeleton>(id)?;
    let (assets, class) = ((from.dragon.clone(), from.atlas.clone()), game.find_component_class(CLASS)?);
    let node = node.unwrap_or_else(|| game.create_node(&name).id());
    let known = game.node(node)?.components_of(class).next();
    let new = known.or_else(|| game.add_component_of(node, class))?;
    game.edit(new, |it: &mut Skeleton| ((it.dragon, it.atlas), it.armature) = (assets, name));
    Some(new)
}

fn play_animation(game: &mut Game, id: ComponentId, name: Name, times: Option<i32>) -> Option<Play> {
    let puppet = build(game, id);
    let it = game.component_mut::<Skeleton>(id)?;
    (it.animation, it.laps) = (name.to_string(), times.unwrap_or(-1));
    play(game, puppet?, name, times)
}

const CLASS: &str = "dragonBones.ArmatureDisplay";

fn refresh(game: &mut Game, id: ComponentId) {
    key(game, id);
    build(game, id);
}

pub(super) fn class() -> ClassBuilder<Dragon> {
    let names = |game: &mut Game, id: ComponentId, armature: Option<Name>| {
        let rig = game
            .component::<Skeleton>(id)
            .and_then(|it| Some(it.dragon.as_ref()?.get().0.rig.clone()))
            .unwrap_or_default();
        let all = rig.armatures.iter();
        match armature {
            Some(name) => {
                all.filter(|it| it.name == *name).flat_map(|it| &it.animations).map(|it| it.name.clone()).collect()
            }
            None => all.map(|it| it.name.clone()).collect::<Vec<_>>(),
        }
    };
    let set_armature = |it: &mut Dragon, name: String| {
        let rig = it.0.dragon.as_ref().map(|asset| asset.get().0.rig.clone()).unwrap_or_default();
        let mut animations = rig.armatures.iter().filter(|it| it.name == name).flat_map(|it| &it.animations);
        if !animations.any(|animation| animation.name == it.0.animation) {
            it.0.animation.clear();
        }
        it.0.armature = name;
    };
    ClassBuilder::<Dragon>::component(CLASS)
        .inherits::<Skeleton>(BASE)
        .material("2d-sprite")
        .field_saved_as("dragonAsset", &["_N$dragonAsset"], |it| &mut it.0.dragon)
        .field_saved_as("dragonAtlasAsset", &["_N$dragonAtlasAsset"], |it| &mut it.0.atlas)
        .saved(&["_armatureName"], |it| &mut it.0.armature)
        .accessor("armatureName", |it| it.0.armature.clone(), set_armature)
        .field_saved_as("animationName", &["_animationName"], |it| &mut it.0.animation)
        .field("playTimes", |it| &mut it.0.laps)
        .method("armature", build)
        .method("playAnimation", play_animation)
        .method("buildArmature", build_armature)
        .method("getArmatureKey", key)
        .method("getArmatureNames", move |game: &mut Game, id: ComponentId| names(game, id, None))
        .method("getAnimationNames", move |game: &mut Game, id: ComponentId, name: Name| names(game, id, Some(name)))
        .on(Hook::Prepare, |game, id, _| refresh(game, id))
        .on_change(refresh)
        // DragonBones' clock ticks after every script's `update`.
        .execution_order(i32::MAX)
}
