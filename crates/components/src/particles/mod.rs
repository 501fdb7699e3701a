//! Particle systems: fire, smoke, sparks and the like.

mod class;
mod swarm;

use std::rc::Rc;

use nucifera_scene::asset::{Asset, AssetType, Texture};
use nucifera_scene::class::Value;
use nucifera_scene::draw::{Blend, Painting};
use nucifera_scene::math::{Affine, Color, Rect, Vec2};
use nucifera_scene::{ComponentId, Game, script_enum};

pub(crate) use self::class::install;
use self::swarm::{Chance, Swarm};
use crate::SpriteFrame;
use crate::fresh::Fresh;

/// The most particles that one system has at once.
const MOST_PARTICLES: usize = 1 << 20;

/// How particles move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EmitterMode {
    /// They are thrown, and then accelerate.
    #[default]
    Gravity,
    /// They circle the emitter.
    Radius,
}

/// What particles move with, once they are emitted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PositionType {
    /// Nothing: they stay in the world.
    #[default]
    Free,
    /// The parent of the system's node.
    Relative,
    /// The system's node.
    Grouped,
}

script_enum!(EmitterMode { Gravity: GRAVITY = 0, Radius: RADIUS = 1 });
script_enum!(PositionType { Free: FREE = 0, Relative: RELATIVE = 1, Grouped: GROUPED = 2 });

/// A middle value, and how far to either side of it a particle's own may be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread<T = f64>(pub T, pub T);

/// A particle plist.
#[derive(Clone, Debug, Default)]
pub struct ParticleAsset {
    /// Values for a system's properties, by their names in scripts.
    settings: Value,
    frame: Option<Asset<SpriteFrame>>,
    /// Where the plist puts the emitter.
    position: Vec2,
    /// The picture of a plist that has no frame.
    texture: Option<Asset<Texture>>,
}

impl AssetType for ParticleAsset {
    const CLASS: &'static str = "cc.ParticleAsset";
}

/// Emits particles from its node. Times are in seconds and angles in degrees.
#[derive(Clone, Debug)]
pub struct ParticleSystem {
    /// A plist, which sets the other fields when it is given.
    pub file: Option<Asset<ParticleAsset>>,
    /// Whether the plist gives only a picture, and that only if there is none.
    pub is_custom: bool,
    /// The picture of each particle.
    pub frame: Option<Asset<SpriteFrame>>,
    /// How particles mix with what is under them.
    pub blend: Blend,
    /// Whether it starts when its node is first active.
    pub plays_on_load: bool,
    /// Whether its node is destroyed once it has stopped and its last particle is gone.
    pub removes_on_finish: bool,
    /// The most particles that it has at once.
    pub total: usize,
    /// How long it emits, or [`FOREVER`](Self::FOREVER).
    pub duration: f64,
    /// How many particles it emits each second.
    pub rate: f64,
    /// How long a particle lives.
    pub life: Spread,
    /// Where a particle starts, from the node.
    pub source: Spread<Vec2>,
    /// The direction of a particle, anticlockwise from the right.
    pub angle: Spread,
    /// The colour at birth.
    pub start_color: Spread<Color>,
    /// The colour at death.
    pub end_color: Spread<Color>,
    /// The length of a particle's longer side at birth.
    pub start_size: Spread,
    /// That length at death, or [`UNCHANGED`](Self::UNCHANGED).
    pub end_size: Spread,
    /// How far a particle is turned clockwise at birth.
    pub start_spin: Spread,
    /// How far it is turned at death.
    pub end_spin: Spread,
    /// What particles move with.
    pub position_type: PositionType,
    /// How particles move.
    pub mode: EmitterMode,
    /// In gravity mode, the acceleration of every particle.
    pub gravity: Vec2,
    /// In gravity mode, the speed at birth.
    pub speed: Spread,
    /// In gravity mode, the acceleration away from the emitter.
    pub radial_acceleration: Spread,
    /// In gravity mode, the acceleration anticlockwise round the emitter.
    pub tangential_acceleration: Spread,
    /// In gravity mode, whether a particle starts turned the way that it is thrown.
    pub faces_direction: bool,
    /// In radius mode, the distance from the emitter at birth.
    pub start_radius: Spread,
    /// In radius mode, that distance at death, or [`UNCHANGED`](Self::UNCHANGED).
    pub end_radius: Spread,
    /// In radius mode, how far a particle circles each second.
    pub orbit_speed: Spread,
    /// A plist that is yet to be loaded.
    path: Option<Rc<str>>,
    /// The plist that the fields were last set from, and whether the system was custom then.
    applied: Option<(Asset<ParticleAsset>, bool)>,
    /// What is shown when there is no frame.
    texture: Option<Asset<Texture>>,
    swarm: Fresh<Swarm>,
}

impl Default for ParticleSystem {
    fn default() -> Self {
        let (clear, none) = (Color::rgba(0, 0, 0, 0), Spread::default());
        Self {
            file: None,
            is_custom: false,
            frame: None,
            blend: Blend::NORMAL,
            plays_on_load: true,
            removes_on_finish: false,
            total: 150,
            duration: Self::FOREVER,
            rate: 10.0,
            life: Spread(1.0, 0.0),
            source: Spread::default(),
            angle: Spread(90.0, 20.0),
            start_color: Spread(Color::WHITE, clear),
            end_color: Spread(Color::rgba(255, 255, 255, 0), clear),
            start_size: Spread(50.0, 0.0),
            end_size: none,
            start_spin: none,
            end_spin: none,
            position_type: PositionType::Free,
            mode: EmitterMode::Gravity,
            gravity: Vec2::ZERO,
            speed: Spread(180.0, 50.0),
            radial_acceleration: none,
            tangential_acceleration: Spread(80.0, 0.0),
            faces_direction: false,
            start_radius: none,
            end_radius: none,
            orbit_speed: none,
            path: None,
            applied: None,
            texture: None,
            swarm: Fresh::default(),
        }
    }
}

impl ParticleSystem {
    /// The duration of a system that never stops by itself.
    pub const FOREVER: f64 = -1.0;
    /// An end size or an end radius that is the same as at the start.
    pub const UNCHANGED: f64 = -1.0;

    /// A system of a picture, whose other fields a closure sets.
    pub fn new(frame: Asset<SpriteFrame>, set_up: impl FnOnce(&mut Self)) -> Self {
        let mut system = Self { frame: Some(frame), is_custom: true, ..Self::default() };
        set_up(&mut system);
        system
    }

    /// A system of a plist's path under `assets/`. It is loaded when the system is added, and a failure is reported then.
    pub fn from_file(path: &str) -> Self {
        Self { path: Some(path.into()), ..Self::default() }
    }

    /// How many particles are alive.
    pub fn count(&self) -> usize {
        self.swarm.count()
    }

    /// Whether it has as many particles as it may.
    pub fn is_full(&self) -> bool {
        self.count() >= self.total.min(MOST_PARTICLES)
    }

    /// Whether it has started, and has neither been stopped nor run its duration.
    pub fn is_emitting(&self) -> bool {
        self.swarm.is_emitting
    }

    /// Stops emitting. The particles live out their lives.
    pub fn stop(&mut self) {
        self.swarm.is_emitting = false;
    }

    /// Removes every particle, and starts emitting anew.
    pub fn reset(&mut self) {
        self.swarm.restart();
    }

    fn shown_texture(&self) -> Option<Asset<Texture>> {
        self.frame.as_ref().map_or_else(|| self.texture.clone(), |frame| frame.get().texture.clone())
    }
}

/// Takes what a new plist gives.
fn apply_file(game: &mut Game, id: ComponentId) -> Option<()> {
    if let Some(path) = game.component_mut::<ParticleSystem>(id)?.path.take() {
        game.component_mut::<ParticleSystem>(id)?.file = game.load(&path).map_err(|error| game.report(&error)).ok();
    }
    let system = game.component_mut::<ParticleSystem>(id)?;
    let wanted = system.file.clone().map(|file| (file, system.is_custom));
    if system.applied == wanted {
        return None;
    }
    system.applied = wanted;
    let ParticleAsset { settings, frame, texture, .. } = system.file.as_ref()?.get().clone();
    if !system.is_custom || system.shown_texture().is_none() {
        (system.frame, system.texture) = (frame, texture);
    }
    if !system.is_custom {
        settings.entries().iter().for_each(|(name, value)| game.set_property(&Value::Component(id), name, value));
    }
    Some(())
}

fn advance(game: &mut Game, id: ComponentId, dt: f64) -> Option<()> {
    let system = game.component::<ParticleSystem>(id).filter(|system| system.swarm.is_running)?;
    let node = game.node(game.node_of(id)?)?;
    let (origin, turn) = match system.position_type {
        PositionType::Free => {
            (node.world_position(), node.lineage().filter_map(|id| game.node(id)).map(|node| node.angle()).sum())
        }
        PositionType::Relative => (node.position(), node.angle()),
        PositionType::Grouped => (Vec2::ZERO, 0.0),
    };
    let (node, mut chance) = (node.id(), *game.service::<Chance>());
    let system = game.component_mut::<ParticleSystem>(id)?;
    let mut swarm = std::mem::take(&mut *system.swarm);
    swarm.emit(system, dt, origin, turn, &mut chance);
    swarm.advance(system, dt as f32);
    let is_removed = !swarm.is_running && system.removes_on_finish;
    *system.swarm = swarm;
    *game.service() = chance;
    game.repaint(id);
    if is_removed {
        game.node_mut(node)?.destroy();
    }
    Some(())
}

fn paint(game: &Game, id: ComponentId, painting: &mut Painting) -> Option<()> {
    let system = game.component::<ParticleSystem>(id)?;
    let parent = game.node(game.node_of(id)?)?.parent().and_then(|parent| game.node(parent));
    let space = parent.filter(|_| system.position_type == PositionType::Relative);
    painting.is_in_world = system.position_type != PositionType::Grouped;
    (painting.blend, painting.varies, painting.ignores_tint) = (system.blend, true, game.shapes_ignore_tint());

    let frame = system.frame.as_ref().map(Asset::get);
    let whole = system.texture.clone().map(SpriteFrame::from);
    let frame = frame.as_deref().or(whole.as_ref())?;
    let size = frame.rect().size().to_vec2();
    let half = size / size.max_element() / 2.0;
    frame.brush(painting)?.paint(Rect::between(-half, half), Rect::between(Vec2::ZERO, size));
    let unit = painting.quads.pop()?;
    let space = space.map_or(Affine::IDENTITY, |parent| parent.children_transform());
    system.swarm.paint(unit, space.as_affine2(), &mut painting.quads);
    Some(())
}
