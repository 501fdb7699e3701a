//! Draws the draw lists of the nucifera engine.
//!
//! [`GlRenderer`] runs on OpenGL 3.3 core, OpenGL ES 3 and WebGL 2. [`CpuRenderer`] and [`Culler`] need no
//! graphics device.

mod clips;
mod cpu;
mod cull;
mod gl;
mod ranges;
mod readback;
mod stale;

pub use cpu::CpuRenderer;
pub use cull::Culler;
pub use gl::{GlRenderer, Target};
pub use glow;
