//! From the scene to what a renderer draws.

mod list;

pub use list::{Batch, Blend, BlendFactor, DrawList, Pass, Quad, TEXTURES_PER_BATCH};
