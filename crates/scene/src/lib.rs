//! The core of the nucifera engine. It touches no file, clock, GPU or JavaScript engine: hosts supply those
//! through the traits in [`platform`].

pub mod asset;
pub mod draw;
mod error;
pub mod math;
pub mod platform;

pub use error::{Error, Result};
