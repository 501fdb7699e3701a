//! What a host supplies to a game, and the input that it delivers.

mod devices;
mod elements;
mod input;
mod pacing;
mod supplies;
mod text;

pub use devices::{AudioDevice, DrawStats, ImageDecoder, RenderType, Renderer, SoundId, Storage};
pub use elements::{ElementOrder, ElementPlace, PageElements};
pub use input::{Input, Key, MouseButton, TouchPhase};
pub use pacing::Pacer;
pub use supplies::{Level, Log, Phase, Platform};
pub use text::{FaceId, Fonts, Raster, TextField, Typing};
