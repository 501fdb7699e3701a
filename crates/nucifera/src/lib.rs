//! A 2D game engine with Cocos Creator's model: scenes of nodes, components, actions and events.
//!
//! ```no_run
#![doc = include_str!("../examples/hello.rs")]
//! ```
//!
//! | feature | what it adds |
//! | --- | --- |
//! | `project` | assets from a folder, which may be a Cocos Creator project |
//! | `scripts` | a project's JavaScript and TypeScript |
//! | `physics` | rigid bodies, their colliders and joints |
//! | `skeletons` | Spine and DragonBones |
//! | `inspector` | the inspector on F2, in a debug build on the desktop |
//! | `watch` | following a project's files as they change |
//! | `command` (the default) | the `nucifera` command, and all of the others |

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod play;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use nucifera_components as components;
pub use nucifera_scene::*;
pub use play::{Play, start_on_canvas};

/// What most games use.
pub mod prelude {
    pub use nucifera_components::*;
    pub use nucifera_scene::action::Ease::*;
    pub use nucifera_scene::action::*;
    pub use nucifera_scene::asset::{Asset, Prefab, Texture};
    pub use nucifera_scene::component::{Component, Context};
    pub use nucifera_scene::draw::{Effect, Material};
    pub use nucifera_scene::event::{self, Emitter, Event};
    pub use nucifera_scene::math::{Color, Rect, Size, Vec2};
    pub use nucifera_scene::node::{NodeMut, NodePool, NodeRef};
    pub use nucifera_scene::platform::Key;
    pub use nucifera_scene::{
        Camera, ComponentId, Config, Error, Game, Launch, NodeId, Result, Target, Timing, Transition,
    };

    pub use crate::Play;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
