//! The components that ship with the nucifera engine, and the assets that they use. [`install`] adds them to a game.

mod animation;
mod audio;
mod collision;
mod elements;
mod fresh;
mod graphics;
mod mask;
mod particles;
#[cfg(feature = "physics")]
mod physics;
#[cfg(feature = "skeletons")]
mod skeleton;
mod sprite;
mod streak;
mod text;
mod tiles;
mod ui;
mod unsupported;

pub use animation::{Animation, AnimationClip, AnimationState, Keyframes, WrapMode};
pub use audio::{Audio, AudioClip, AudioSource, AudioState, GameAudio};
pub use collision::*;
pub use elements::{VideoClip, VideoPlayer, VideoSource, WebView};
pub use graphics::{Graphics, LineCap, LineJoin};
pub use mask::{Mask, MaskType};
use nucifera_scene::Game;
pub use particles::{EmitterMode, ParticleAsset, ParticleSystem, PositionType, Spread};
#[cfg(feature = "physics")]
pub use physics::*;
#[cfg(feature = "skeletons")]
pub use skeleton::{DragonBonesAsset, DragonBonesAtlas, Moment, Playback, Puppet, Skeleton, SkeletonEvent, SpineAsset};
pub use sprite::{FillType, Insets, Polygon, SizeMode, Sprite, SpriteAtlas, SpriteFrame, SpriteType};
pub use streak::MotionStreak;
pub use text::{
    BitmapFont, EditBox, Font, Glyph, HorizontalAlign, InputFlag, InputMode, Label, LabelOutline, LabelShadow,
    Overflow, RichText, TtfFont, VerticalAlign,
};
pub use tiles::{Orientation, TiledLayer, TiledMap, TiledMapAsset, TiledObjectGroup, TiledTile};
pub use ui::*;

/// Whether this build has the feature `extras`.
pub const HAS_EXTRAS: bool = cfg!(feature = "extras");

/// Declares the built-in component and asset classes. Call it once, before anything is loaded or added.
///
/// Without the feature `extras`, the larger and rarer ones are left out, so that a program that does not add them from
/// Rust holds none of their code.
pub fn install(game: &mut Game) {
    sprite::install(game);
    game.class_for::<Mask>();
    ui::install(game);
    text::install(game);
    animation::install(game);
    audio::install(game);
    collision::install(game);
    if HAS_EXTRAS {
        game.class_for::<nucifera_scene::draw::Fill>();
        game.class_for::<nucifera_scene::draw::Replica>();
        game.class_for::<Graphics>();
        game.class_for::<MotionStreak>();
        text::install_extras(game);
        particles::install(game);
        tiles::install(game);
        elements::install(game);
    }
    #[cfg(feature = "physics")]
    physics::install(game);
    #[cfg(feature = "skeletons")]
    skeleton::install(game);
    unsupported::install(game);
}

/// A project whose files have none of these words does not need the feature `extras`.
pub const WORDS_OF_EXTRAS: &[&str] = &[
    "creator-1",
    "classic-html5",
    "eventManager",
    "cc.EventListener",
    "Graphics",
    "MotionStreak",
    "RichText",
    "EditBox",
    "Particle",
    "Tiled",
    "DebugDraw",
    "\"techniques\"",
    "setProperty",
    "VideoPlayer",
    "WebView",
];

/// A project whose files have none of these words does not need the feature `physics`.
pub const WORDS_OF_PHYSICS: &[&str] = &["Physics", "RigidBody", "Joint"];

/// A project whose files have none of these words does not need the feature `skeletons`.
pub const WORDS_OF_SKELETONS: &[&str] = &["sp.Skeleton", "sp.spine", "dragonBones."];
