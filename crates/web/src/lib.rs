//! The nucifera engine's platform in a browser. This half is WebAssembly; the half that only JavaScript can be, from
//! the canvas to sound, is in `page/`. `nucifera build --target web` puts the two together.
//!
//! On any other target there is nothing here.

#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "the page calls in, and reads and writes this memory")]

mod assets;
#[cfg(feature = "scripts")]
mod channel;
mod devices;
mod elements;
mod exports;
mod header;
mod page;
#[cfg(feature = "scripts")]
mod scripts;
mod text;

pub use exports::play;
#[cfg(feature = "scripts")]
pub use scripts::play_project;
