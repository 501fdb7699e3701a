//! What helps while a game is being made, on the desktop and in a browser alike: the [`Inspector`], and bringing
//! changed files into a game that is running. No shipped game holds any of it.

mod batches;
mod controls;
mod graph;
mod inspector;
mod letters;
mod overlay;
mod pick;
mod properties;
mod reload;
mod stopwatch;
mod tree;

pub use inspector::Inspector;
pub use overlay::SharedRenderer;
pub use reload::{Bookmark, can_swap, swap_assets};
