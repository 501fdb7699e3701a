//! Skeletal animation. Spine and DragonBones share one core, and differ in the classes that scripts see.

mod attached;
mod clock;
mod dragon;
mod events;
mod kit;
mod mix;
mod paint;
mod parts;
mod path;
mod playback;
mod playback_class;
mod puppet;
mod solve;
mod spine;
mod tracks;

use std::rc::Rc;

use attached::{AttachUtil, Attached, Wanted};
pub use events::{Moment, SkeletonEvent};
use kit::Kit;
pub use kit::{DragonBonesAsset, DragonBonesAtlas, SpineAsset};
use nucifera_scene::asset::Asset;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::Painting;
use nucifera_scene::{ComponentId, Game, NodeId, Result, script_enum};
pub use playback::Playback;
pub use puppet::Puppet;

use crate::fresh::Fresh;

/// Shows and animates a skeleton from Spine or an armature from DragonBones.
#[derive(Clone)]
pub struct Skeleton {
    /// How fast it plays.
    pub speed: f64,
    /// Whether its animations wait.
    pub is_paused: bool,
    /// Whether its images were exported with premultiplied alpha.
    pub is_premultiplied: bool,
    /// Whether slots' dark colours are drawn.
    pub has_two_colors: bool,
    /// Files to load: the skeleton's, and DragonBones' atlas.
    paths: Option<(Rc<str>, Option<Rc<str>>)>,
    spine: Option<Asset<SpineAsset>>,
    dragon: Option<Asset<DragonBonesAsset>>,
    atlas: Option<Asset<DragonBonesAtlas>>,
    armature: String,
    skin: String,
    /// What plays at first, and for how many laps. Below 0 is the animation's own number.
    animation: String,
    laps: i32,
    /// What Spine has in place of laps.
    loops: bool,
    /// Scripts can set these two, and they change nothing: every skeleton is posed anew and batched.
    cache_mode: CacheMode,
    batches: bool,
    live: Fresh<Live>,
}

#[derive(Clone, Copy, PartialEq)]
enum CacheMode {
    Realtime,
    Shared,
    Private,
}

script_enum!(CacheMode { Realtime: REALTIME = 0, Shared: SHARED_CACHE = 1, Private: PRIVATE_CACHE = 2 });

#[derive(Default)]
struct Live {
    puppet: Option<Asset<Puppet>>,
    attached: Vec<Attached>,
    attach_util: Option<Asset<AttachUtil>>,
}

/// The working space of all of a game's skeletons. It is boxed, as it is taken out for each.
#[derive(Default)]
struct Workshop(Option<Box<(solve::Scratch, paint::Painter)>>);

fn in_workshop<T>(game: &mut Game, work: impl FnOnce(&mut solve::Scratch, &mut paint::Painter) -> T) -> T {
    let (scratch, painter) = &mut **game.service::<Workshop>().0.get_or_insert_default();
    work(scratch, painter)
}

impl Default for Skeleton {
    fn default() -> Self {
        Self {
            speed: 1.0,
            is_paused: false,
            is_premultiplied: false,
            has_two_colors: true,
            paths: None,
            spine: None,
            dragon: None,
            atlas: None,
            armature: String::new(),
            skin: String::new(),
            animation: String::new(),
            laps: 0,
            loops: true,
            cache_mode: CacheMode::Realtime,
            batches: false,
            live: Fresh::default(),
        }
    }
}

impl Skeleton {
    /// The name of its one event, which is emitted on the component. [`SkeletonEvent::of`] reads it.
    pub const EVENT: &'static str = "skeleton-event";

    /// The skeleton in a `.json` or `.skel` file from Spine, which has its `.atlas` beside it.
    pub fn spine(path: &str) -> Self {
        Self { paths: Some((path.into(), None)), ..Self::default() }
    }

    /// An armature in a `.json` or `.dbbin` file from DragonBones, with the `.json` of its atlas.
    pub fn dragon_bones(path: &str, atlas: &str, armature: &str) -> Self {
        Self { paths: Some((path.into(), Some(atlas.into()))), armature: armature.into(), ..Self::default() }
    }

    /// Has it loop an animation from the start.
    #[must_use]
    pub fn playing(self, animation: &str) -> Self {
        Self { animation: animation.into(), ..self }
    }

    /// Has it start in a skin.
    #[must_use]
    pub fn skin(self, skin: &str) -> Self {
        Self { skin: skin.into(), ..self }
    }

    /// Its bones, slots and animations. It has them from when it is added to a node, if its files load.
    pub fn puppet(&self) -> Option<Asset<Puppet>> {
        self.live.puppet.clone()
    }

    /// A node that follows a bone, for other nodes to be put under.
    pub fn bone_node(game: &mut Game, id: ComponentId, bone: &str) -> Option<NodeId> {
        attached::bind(game, id, Wanted::Named(bone));
        attached::nodes(game, id, bone).first().copied()
    }

    fn kit(&self) -> Option<Rc<Kit>> {
        match &self.spine {
            Some(spine) => Some(spine.get_mut().0.kit(None)),
            None => Some(self.dragon.as_ref()?.get_mut().0.kit(Some(&self.atlas.as_ref()?.get().0))),
        }
    }
}

fn load(game: &mut Game, id: ComponentId, path: &str, atlas: Option<&str>) -> Result<()> {
    let assets = match atlas {
        Some(atlas) => (None, Some(game.load(path)?), Some(game.load(atlas)?)),
        None => (Some(game.load(path)?), None, None),
    };
    game.component_mut::<Skeleton>(id).into_iter().for_each(|it| (it.spine, it.dragon, it.atlas) = assets.clone());
    Ok(())
}

/// The component's puppet, which is made anew if its assets or its armature have changed.
fn build(game: &mut Game, id: ComponentId) -> Option<Asset<Puppet>> {
    if let Some((path, atlas)) = game.component_mut::<Skeleton>(id)?.paths.take() {
        load(game, id, &path, atlas.as_deref()).unwrap_or_else(|error| game.report(&error));
    }
    let it = game.component_mut::<Skeleton>(id)?;
    let old = it.live.puppet.take();
    let kit = it.kit()?;
    let armature = kit.find(&it.armature)?;
    it.live.puppet = old.filter(|old| Rc::ptr_eq(&old.get().kit, &kit) && old.get().armature == armature);
    if it.live.puppet.is_some() {
        return it.puppet();
    }
    let mut puppet = Puppet::new(&kit, armature);
    puppet.owner = Some(id);
    let has_skin = it.skin.is_empty() || puppet.set_skin(&it.skin);
    let has_animation = it.animation.is_empty()
        || match puppet.is_spine() {
            true => puppet.set_animation(0, &it.animation, it.loops).is_some(),
            false => puppet.play(&it.animation, it.laps.try_into().ok()).is_some(),
        };
    let missing = [(has_skin, "skin", it.skin.clone()), (has_animation, "animation", it.animation.clone())];
    it.live.puppet = Some(Asset::new(puppet));
    missing.iter().filter(|it| !it.0).for_each(|(_, kind, name)| tell_missing(game, kind, name));
    if let Some([width, height]) = kit.rig.armatures[armature].size {
        game.node_mut(game.node_of(id)?)?.set_size([f64::from(width), f64::from(height)]);
    }
    attached::bind(game, id, Wanted::None);
    game.component::<Skeleton>(id)?.puppet()
}

fn tell_missing(game: &mut Game, kind: &str, name: &str) {
    game.warn_once(&format!("a skeleton has no {kind} named `{name}`"));
}

/// Moves a puppet on, tells of what has happened, and has it shown.
fn advance(game: &mut Game, puppet: &Asset<Puppet>, dt: f64) {
    let is_changed = in_workshop(game, |scratch, _| puppet.get_mut().advance(dt, scratch));
    let Some(id) = puppet.get().owner else { return puppet.get_mut().tracks.notices.clear() };
    if is_changed {
        game.repaint(id);
        attached::follow(game, id);
    }
    events::announce(game, id, puppet);
}

fn update(game: &mut Game, id: ComponentId, dt: f64) {
    let Some(it @ Skeleton { is_paused, .. }) = game.component(id) else { return };
    let (dt, is_paused) = (dt * it.speed, *is_paused);
    match it.puppet() {
        Some(puppet) if !is_paused => advance(game, &puppet, dt),
        Some(puppet) if puppet.get().is_changed => game.repaint(id),
        _ => {}
    }
}

fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) {
    let Some(it) = game.component::<Skeleton>(id) else { return };
    let (Some(puppet), look) = (it.puppet(), (it.is_premultiplied, it.has_two_colors)) else { return };
    painting.varies = true;
    in_workshop(game, |scratch, painter| {
        let puppet = &mut *puppet.get_mut();
        if puppet.is_changed {
            puppet.solve(scratch);
        }
        (painter.is_premultiplied, painter.has_two_colors) = look;
        painter.paint(painting, puppet, None, glam::Vec4::ONE);
    });
}

/// A switch for debug drawing, which says that there is none.
fn debug_switch<T: 'static>(class: ClassBuilder<T>, name: &'static str) -> ClassBuilder<T> {
    let set = |game: &mut Game, _: ComponentId, is_on: bool| {
        _ = is_on.then(|| game.unsupported("a skeleton's debug drawing"))
    };
    class.property(name, |_, _| false, Some(set))
}

/// The class that `sp.Skeleton` and `dragonBones.ArmatureDisplay` extend.
const BASE: &str = "SkeletonRenderer";

impl ComponentType for Skeleton {
    fn declare() -> ClassBuilder<Self> {
        let attach_util = |game: &mut Game, id| {
            let made = &mut game.component_mut::<Self>(id)?.live.attach_util;
            Some(made.get_or_insert_with(|| Asset::new(AttachUtil(Some(id)))).clone())
        };
        ["debugBones", "debugSlots", "debugMesh"]
            .into_iter()
            .fold(ClassBuilder::<Self>::component(BASE), debug_switch)
            .enumeration::<CacheMode>("_CacheMode")
            .field_saved_as("timeScale", &["timeScale", "_N$timeScale"], |it| &mut it.speed)
            .field_saved_as("paused", &["paused", "_paused"], |it| &mut it.is_paused)
            .field_saved_as("premultipliedAlpha", &["premultipliedAlpha", "_premultipliedAlpha"], |it| {
                &mut it.is_premultiplied
            })
            .field_saved_as("enableBatch", &["_N$enableBatch"], |it| &mut it.batches)
            .field("_cacheMode", |it| &mut it.cache_mode)
            .property("attachUtil", attach_util, None)
            .property("_puppet", build, None)
            .method("isAnimationCached", |game: &mut Game, id: ComponentId| {
                game.component::<Self>(id).is_some_and(|it| it.cache_mode != CacheMode::Realtime)
            })
            .method("setAnimationCacheMode", |game: &mut Game, id: ComponentId, mode: CacheMode| {
                game.edit(id, |it: &mut Self| it.cache_mode = mode);
            })
            .method("invalidAnimationCache", Game::repaint)
            .method("updateAnimationCache", Game::repaint)
            .method("markForRender", Game::repaint)
            .on(Hook::Prepare, |game, id, _| _ = build(game, id))
            .on(Hook::Update, update)
            .on_change(|game, id| _ = build(game, id))
            .paints(paint)
            .material("2d-spine")
    }
}

/// Declares a component that is a [`Skeleton`] under another class.
macro_rules! face {
    ($type:ident) => {
        #[derive(Clone)]
        pub(super) struct $type(Skeleton);

        impl AsRef<Skeleton> for $type {
            fn as_ref(&self) -> &Skeleton {
                &self.0
            }
        }

        impl AsMut<Skeleton> for $type {
            fn as_mut(&mut self) -> &mut Skeleton {
                &mut self.0
            }
        }
    };
}
use face;

pub(crate) fn install(game: &mut Game) {
    game.declare(SpineAsset::class());
    game.declare(DragonBonesAsset::class());
    game.declare(DragonBonesAtlas::class().derived("texture", |atlas| atlas.0.textures.first()?.clone()));
    game.declare(SkeletonEvent::class());
    game.declare(attached::class());
    game.declare(playback_class::class());
    parts::declare(game);
    game.declare(dragon::armature_members(spine::skeleton_members(ClassBuilder::object())));
    game.class_for::<Skeleton>();
    game.declare(spine::class());
    game.declare(dragon::class());
    game.declare(dragon::factory());
}
