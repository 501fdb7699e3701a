//! The nucifera engine's platform on Linux, macOS and Windows: a window with its input, drawing with no display,
//! images, fonts, sound and saves.
//!
//! On Linux, X11, Wayland, EGL, GLX and ALSA are loaded when they are first needed. None is needed to build.

mod audio;
mod decoders;
mod fonts;
mod gl;
mod glyphs;
mod headless;
mod images;
mod saves;
mod window;

pub use audio::Speakers;
pub use decoders::BackgroundImages;
pub use fonts::SystemFonts;
pub use headless::headless_renderer;
pub use images::{Images, write_png};
pub use nucifera_render::CpuRenderer;
pub use saves::Saves;
pub use window::{App, WindowError, WindowOptions, run_window};
