//! Particles in the class table.

use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Rect;
use nucifera_scene::{ComponentId, Game};

use super::{EmitterMode, ParticleAsset, ParticleSystem, PositionType, advance, apply_file, paint};
use crate::SpriteFrame;

/// Declares the two properties of each spread: its middle, and its reach under a name that ends with `Var`.
macro_rules! spreads {
    ($class:expr, $($name:literal $field:ident),*) => {
        $class$(
            .field_saved_as($name, &[concat!("_", $name), $name], |system| &mut system.$field.0)
            .field_saved_as(concat!($name, "Var"), &[concat!("_", $name, "Var"), concat!($name, "Var")], |system| {
                &mut system.$field.1
            })
        )*
    };
}

fn prepare(game: &mut Game, id: ComponentId, _: f64) {
    apply_file(game, id);
    if let Some(system) = game.component_mut::<ParticleSystem>(id).filter(|system| system.plays_on_load) {
        system.reset();
    }
}

fn set_texture(game: &mut Game, id: ComponentId, texture: Asset<Texture>, rect: Option<Rect>) {
    let mut frame = SpriteFrame::from(texture);
    frame.rect = rect;
    game.edit(id, |system: &mut ParticleSystem| system.frame = Some(Asset::new(frame)));
}

impl ComponentType for ParticleSystem {
    fn declare() -> ClassBuilder<Self> {
        let class = spreads!(ClassBuilder::<Self>::component("cc.ParticleSystem"),
            "life" life, "angle" angle, "startColor" start_color, "endColor" end_color, "startSize" start_size,
            "endSize" end_size, "startSpin" start_spin, "endSpin" end_spin, "speed" speed,
            "radialAccel" radial_acceleration, "tangentialAccel" tangential_acceleration,
            "startRadius" start_radius, "endRadius" end_radius, "rotatePerS" orbit_speed);
        class
            .enumeration::<EmitterMode>("EmitterMode")
            .enumeration::<PositionType>("PositionType")
            .constant("DURATION_INFINITY", Self::FOREVER)
            .constant("START_SIZE_EQUAL_TO_END_SIZE", Self::UNCHANGED)
            .constant("START_RADIUS_EQUAL_TO_END_RADIUS", Self::UNCHANGED)
            .field_saved_as("custom", &["_custom"], |system| &mut system.is_custom)
            .field_saved_as("file", &["_file"], |system| &mut system.file)
            .field_saved_as("spriteFrame", &["_spriteFrame"], |system| &mut system.frame)
            .field_saved_as("positionType", &["_positionType", "positionType"], |system| &mut system.position_type)
            .field_saved_as("srcBlendFactor", &["_srcBlendFactor"], |system| &mut system.blend.src)
            .field_saved_as("dstBlendFactor", &["_dstBlendFactor"], |system| &mut system.blend.dst)
            .field("playOnLoad", |system| &mut system.plays_on_load)
            .field_saved_as("autoRemoveOnFinish", &["autoRemoveOnFinish", "_autoRemoveOnFinish"], |system| {
                &mut system.removes_on_finish
            })
            .field("totalParticles", |system| &mut system.total)
            .field("duration", |system| &mut system.duration)
            .field("emissionRate", |system| &mut system.rate)
            .field("emitterMode", |system| &mut system.mode)
            .field("rotationIsDir", |system| &mut system.faces_direction)
            .field("sourcePos", |system| &mut system.source.0)
            .live()
            .field("posVar", |system| &mut system.source.1)
            .live()
            .field("gravity", |system| &mut system.gravity)
            .live()
            .saved(&["_texture"], |system| &mut system.texture)
            .accessor("texture", Self::shown_texture, |system, texture| {
                (system.frame, system.texture) = (None, texture)
            })
            .derived("particleCount", Self::count)
            .derived("active", Self::is_emitting)
            .derived("stopped", |system| !system.is_emitting())
            .method("stopSystem", |game: &mut Game, id: ComponentId| _ = game.edit(id, Self::stop))
            .method("resetSystem", |game: &mut Game, id: ComponentId| _ = game.edit(id, Self::reset))
            .method("isFull", |game: &mut Game, id: ComponentId| game.component(id).is_some_and(Self::is_full))
            .method("setTextureWithRect", set_texture)
            .method("addParticle", |game: &mut Game, _: ComponentId| game.unsupported("cc.ParticleSystem.addParticle"))
            .on_change(|game, id| _ = apply_file(game, id))
            .on(Hook::Prepare, prepare)
            .on(Hook::LateUpdate, |game, id, dt| _ = advance(game, id, dt))
            .paints(|game, id, painting| _ = paint(game, id, painting))
    }
}

pub(crate) fn install(game: &mut Game) {
    let asset = ClassBuilder::<ParticleAsset>::asset()
        .field("spriteFrame", |asset| &mut asset.frame)
        .saved(&["texture"], |asset| &mut asset.texture)
        .field("_position", |asset| &mut asset.position)
        .saved(&["settings"], |asset| &mut asset.settings);
    game.declare(asset);
    game.class_for::<ParticleSystem>();
}
