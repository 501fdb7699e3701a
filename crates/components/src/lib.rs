//! The components that ship with the nucifera engine, and the assets that they use. [`install`] adds them to a game.

mod animation;
mod audio;
mod collision;
mod fresh;
mod graphics;
mod mask;
mod sprite;
mod streak;
mod text;
mod ui;
mod unsupported;

pub use animation::{Animation, AnimationClip, AnimationState, Keyframes, WrapMode};
pub use audio::{Audio, AudioClip, AudioState, GameAudio};
pub use collision::*;
pub use graphics::{Graphics, LineCap, LineJoin};
pub use mask::{Mask, MaskType};
use nucifera_scene::Game;
pub use sprite::{FillType, Insets, Polygon, SizeMode, Sprite, SpriteAtlas, SpriteFrame, SpriteType};
pub use streak::MotionStreak;
pub use text::{
    BitmapFont, EditBox, Font, Glyph, HorizontalAlign, InputFlag, InputMode, Label, LabelOutline, LabelShadow,
    Overflow, RichText, TtfFont, VerticalAlign,
};
pub use ui::*;

/// Declares every built-in component and asset class. Call it once, before anything is loaded or added.
pub fn install(game: &mut Game) {
    sprite::install(game);
    game.class_for::<Graphics>();
    game.class_for::<Mask>();
    game.class_for::<MotionStreak>();
    ui::install(game);
    text::install(game);
    animation::install(game);
    audio::install(game);
    collision::install(game);
    unsupported::install(game);
}
