//! Draws the draw lists of the nucifera engine.
//!
//! [`GlRenderer`] runs on OpenGL 3.3 core, OpenGL ES 3 and WebGL 2. [`Culler`] needs no graphics device.

mod clips;
mod cull;
mod gl;
mod ranges;
mod stale;

pub use cull::Culler;
pub use gl::{GlRenderer, Target};
pub use glow;
