//! `cc` for JavaScript: the prelude, and the glue from the class table to any JavaScript engine.
//!
//! A host evaluates the [`PRELUDE`], converts between its values and [`Value`](nucifera_scene::class::Value)s, and
//! implements [`Engine`]. All else is here or in the prelude, and is the same on every host.

mod actions;
mod bridge;
mod collector;
mod describe;
mod events;
mod handles;
mod layers;
mod natives;
mod plans;
mod play_test;
mod steps;
mod timers;
mod watchers;

pub use bridge::{Bridge, Engine, Entry, Module, Plugin};
pub use describe::Member;
pub use handles::{Handle, Table};
pub use layers::prelude_entries;
pub use play_test::PlayTest;

/// The prelude's ES modules, each with its path under `prelude/`. Evaluation starts at the [`prelude_entries`].
pub const PRELUDE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/prelude.rs"));

/// How deeply the arrays and objects of a [`Kind::Data`](nucifera_scene::class::Kind::Data) may nest.
pub const MOST_NESTING: usize = 256;
