//! The core of the nucifera engine: the game and its director, nodes, components, actions, events, the class table
//! and the draw list. It touches no file, clock, GPU or JavaScript engine: hosts supply those through the traits in
//! [`platform`] and through [`Scripts`].
//!
//! Callbacks are synchronous and re-entrant. Each is handed the whole [`Game`], and may change anything in it.

pub mod action;
pub mod asset;
mod camera;
pub mod class;
pub mod component;
mod director;
pub mod draw;
mod error;
pub mod event;
mod game;
mod id;
pub mod math;
pub mod node;
pub mod platform;
mod roster;
mod scheduler;
mod scripts;
pub mod sort;
mod view;

pub use camera::Camera;
pub use director::{Director, Launch, Transition};
pub use error::{Error, Result};
pub use game::{Config, DebugMode, Dialect, Game, Rules, Stage};
pub use id::{ActionId, ComponentId, NodeId, Target};
pub use scheduler::{Scheduler, TimerId, Timing};
pub use scripts::{ChildChange, SavedScripts, Scripts};
pub use view::{ResolutionPolicy, View};

/// Whether the event manager, scene transitions and what only the older dialects need are built in. In a browser they take the feature `older`.
pub const HAS_OLDER_DIALECTS: bool = cfg!(any(feature = "older", not(target_arch = "wasm32")));
