//! The parts of a user interface.

mod align;
mod block_input;
mod canvas;
mod widget;

pub use block_input::BlockInputEvents;
pub use canvas::Canvas;
use nucifera_scene::Game;
pub use widget::{AlignMode, Margin, Side, Widget};

pub(crate) fn install(game: &mut Game) {
    game.class_for::<Canvas>();
    game.class_for::<Widget>();
    game.class_for::<BlockInputEvents>();
    align::install(game);
}
