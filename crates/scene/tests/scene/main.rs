//! The core, as a game in Rust sees it.

mod actions;
mod director;
mod files;
mod game;
mod lifecycle;
mod random;
mod support;
mod transitions;
