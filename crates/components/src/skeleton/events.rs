//! What animations tell of.

use nucifera_rig::{Cue, CueKind};
use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::{ClassBuilder, FromValue, IntoValue, Value};
use nucifera_scene::event::{Emitter, Event};
use nucifera_scene::{ComponentId, Game};

use super::playback::Playback;
use super::puppet::Puppet;

/// A moment in the life of an animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moment {
    /// It has begun to play.
    #[default]
    Start,
    /// It has begun to fade in. Only animations that DragonBones' scripts start tell of this.
    FadeIn,
    /// It has faded in.
    FadedIn,
    /// It has passed an event that the animator put in it.
    Cue,
    /// It has ended a lap.
    Lap,
    /// It has ended its last lap.
    Finish,
    /// It has begun to give way to another.
    Interrupt,
    /// It no longer counts.
    End,
    /// It is dropped, whether or not it has played.
    Dispose,
}

pub(super) struct Notice {
    pub moment: Moment,
    pub play: Asset<Playback>,
    pub cue: Option<usize>,
}

impl Notice {
    pub fn with_cue<T>(&self, read: impl FnOnce(&Cue) -> T) -> Option<T> {
        let (cue, play) = (self.cue?, self.play.get());
        let (rig, armature, index) = (play.rig.clone(), play.armature, play.index?);
        drop(play);
        Some(read(&rig.armatures[armature].animations[index].cues[cue]))
    }
}

/// What a skeleton emits under the name [`Skeleton::EVENT`](super::Skeleton::EVENT).
#[derive(Clone, Default)]
pub struct SkeletonEvent {
    /// What has happened.
    pub moment: Moment,
    /// The animation that it happened to.
    pub playback: Option<Asset<Playback>>,
    /// The armature that plays that, which may be nested in the skeleton's own.
    pub puppet: Option<Asset<Puppet>>,
    pub(super) cue: Cue,
}

impl AssetType for SkeletonEvent {
    const CLASS: &'static str = "SkeletonEvent";
}

impl SkeletonEvent {
    /// What a listener has been told.
    pub fn of(event: &Event) -> Option<Self> {
        Some(Asset::<Self>::from_value(event.values().first()?)?.get().clone())
    }

    /// A cue's name.
    pub fn name(&self) -> &str {
        &self.cue.name
    }

    /// The whole numbers, other numbers and texts that a cue carries.
    pub fn values(&self) -> (&[i32], &[f64], &[String]) {
        (&self.cue.ints, &self.cue.floats, &self.cue.strings)
    }

    pub(super) fn class() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::object()
            .derived("_moment", |it| it.moment as i32)
            .derived("_isSound", |it| it.cue.kind == CueKind::Sound)
            .derived("animationState", |it| it.playback.clone())
            .derived("armature", |it| it.puppet.clone())
            .derived("name", |it| it.cue.name.clone())
            .derived("time", |it| it.cue.time)
            .derived("intValue", |it| it.cue.ints.first().copied())
            .derived("floatValue", |it| it.cue.floats.first().copied())
            .derived("stringValue", |it| it.cue.strings.first().cloned())
            .derived("bone", |it| Some(super::parts::bone(it.puppet.as_ref()?, it.cue.bone?)))
            .derived("slot", |it| Some(super::parts::slot(it.puppet.as_ref()?, it.cue.slot?)))
            .derived("data", |SkeletonEvent { cue, .. }| {
                Value::map([
                    ("name", cue.name.clone().into_value()),
                    ("ints", cue.ints.clone().into_value()),
                    ("floats", cue.floats.clone().into_value()),
                    ("strings", cue.strings.clone().into_value()),
                ])
            })
    }
}

/// Tells a component's listeners of all that a puppet, and those that it shows, have to tell. What a listener causes
/// waits its turn.
pub(super) fn announce(game: &mut Game, id: ComponentId, puppet: &Asset<Puppet>) {
    /// A listener that starts an animation whenever one starts would otherwise never let the frame end.
    const MOST: usize = 1000;
    if std::mem::replace(&mut puppet.get_mut().tracks.is_telling, true) {
        return;
    }
    for _ in 0..MOST {
        let Some(notice) = puppet.get_mut().tracks.notices.pop_front() else { break };
        if game.is_heard(Emitter::Component(id)) {
            let (cue, playback) = (notice.with_cue(Cue::clone).unwrap_or_default(), Some(notice.play));
            let event = SkeletonEvent { moment: notice.moment, playback, puppet: Some(puppet.clone()), cue };
            game.emit(id, super::Skeleton::EVENT, &[Asset::new(event).into_value()]);
        }
    }
    let slots = if puppet.get().is_spine() { 0 } else { puppet.get().slots.len() };
    for slot in 0..slots {
        let nested = puppet.get().slots[slot].shown.nested.clone();
        nested.inspect(|nested| announce(game, id, nested));
    }
    puppet.get_mut().tracks.is_telling = false;
}
