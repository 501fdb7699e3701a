//! The components that ship with the nucifera engine, and the assets that they use. [`install`] adds them to a game.

mod animation;
mod audio;
mod collision;
mod fresh;
mod graphics;
mod mask;
mod particles;
mod sprite;
mod streak;
mod text;
mod tiles;
mod ui;
mod unsupported;

pub use animation::{Animation, AnimationClip, AnimationState, Keyframes, WrapMode};
pub use audio::{Audio, AudioClip, AudioState, GameAudio};
pub use collision::*;
pub use graphics::{Graphics, LineCap, LineJoin};
pub use mask::{Mask, MaskType};
use nucifera_scene::Game;
pub use particles::{EmitterMode, ParticleAsset, ParticleSystem, PositionType, Spread};
pub use sprite::{FillType, Insets, Polygon, SizeMode, Sprite, SpriteAtlas, SpriteFrame, SpriteType};
pub use streak::MotionStreak;
pub use text::{BitmapFont, Font, Glyph, HorizontalAlign, Label, Overflow, VerticalAlign};
pub use tiles::{Orientation, TiledLayer, TiledMap, TiledMapAsset, TiledObjectGroup, TiledTile};
pub use ui::*;

/// Declares every built-in component and asset class. Call it once, before anything is loaded or added.
pub fn install(game: &mut Game) {
    sprite::install(game);
    game.class_for::<Graphics>();
    game.class_for::<Mask>();
    game.class_for::<MotionStreak>();
    text::install(game);
    particles::install(game);
    tiles::install(game);
    ui::install(game);
    animation::install(game);
    audio::install(game);
    collision::install(game);
    unsupported::install(game);
}
