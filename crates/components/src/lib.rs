//! The components that ship with the nucifera engine, and the assets that they use. [`install`] adds them to a game.

mod animation;
mod audio;
mod fresh;
mod sprite;
mod text;
mod ui;
mod unsupported;

pub use animation::{Animation, AnimationClip, AnimationState, Keyframes, WrapMode};
pub use audio::{Audio, AudioClip, AudioState, GameAudio};
use nucifera_scene::Game;
pub use sprite::{FillType, Insets, SizeMode, Sprite, SpriteAtlas, SpriteFrame, SpriteType};
pub use text::{BitmapFont, Font, Glyph, HorizontalAlign, Label, Overflow, VerticalAlign};
pub use ui::*;

/// Declares every built-in component and asset class. Call it once, before anything is loaded or added.
pub fn install(game: &mut Game) {
    sprite::install(game);
    text::install(game);
    ui::install(game);
    animation::install(game);
    audio::install(game);
    unsupported::install(game);
}
