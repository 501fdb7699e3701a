//! A game's window and its loop.

mod host;
mod interrupt;
mod keys;
mod pointers;
mod screen;
mod software;

use nucifera_scene::math::Size;
use nucifera_scene::platform::{Input, RenderType, Renderer, TextField, Typing};
use nucifera_scene::{Error, Result};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use self::host::Host;

/// What [`run_window`] runs.
pub trait App {
    /// Takes the window's renderer. Only an [`Input::Resize`] comes before this. An error ends the run.
    fn attach(&mut self, renderer: Box<dyn Renderer>) -> Result<()>;

    /// Takes something that happened to the window.
    fn input(&mut self, input: Input);

    /// Where the player is typing, if anywhere.
    fn text_field(&self) -> Option<TextField> {
        None
    }

    /// Takes what is typed while there is a [`text_field`](Self::text_field), in place of key presses.
    fn typing(&mut self, _: Typing) {}

    /// Runs a frame, and tells whether it drew. It is called while the window is hidden too. An error ends the run.
    fn frame(&mut self) -> Result<bool>;

    /// The frames a second that it wants. It is asked before each frame.
    fn frame_rate(&self) -> f64;

    /// Whether the window should close.
    fn has_ended(&self) -> bool;

    /// The last call, made once if [`attach`](Self::attach) was called, however the run ends. The renderer still
    /// works, and may be dropped now or later.
    fn close(&mut self);
}

/// How a window starts.
#[derive(Clone, Debug, PartialEq)]
pub struct WindowOptions {
    /// The text of its title bar.
    pub title: String,
    /// The size of its inside, in logical pixels.
    pub size: Size,
    /// What draws in it. `None` is OpenGL, or the processor where there is none.
    pub renderer: Option<RenderType>,
}

/// Why [`run_window`] stopped early.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WindowError {
    /// There is no display to open a window on. The app has not been called.
    #[error("there is no display to open a window on: no X11 or Wayland server could be reached")]
    NoDisplay,
    /// The window, the graphics driver or the app failed.
    #[error(transparent)]
    Failed(#[from] Error),
}

/// Opens a window, and runs an app in it until the app ends, or the user closes it or presses Ctrl-C in the terminal. A
/// process can do so once.
///
/// # Errors
///
/// If there is no display, or no OpenGL where that is asked for, or the app fails.
///
/// # Panics
///
/// On any thread but the main one.
pub fn run_window(options: WindowOptions, app: &mut impl App) -> Result<(), WindowError> {
    let event_loop = EventLoop::new().map_err(|cause| match cause {
        EventLoopError::Os(_) | EventLoopError::NotSupported(_) => WindowError::NoDisplay,
        cause => window_error(cause).into(),
    })?;
    let _listener = interrupt::Listener::start();
    let mut host = Host::new(options, app);
    let ran = event_loop.run_app(&mut host);
    host.finish()?;
    Ok(ran.map_err(window_error)?)
}

fn window_error(cause: impl std::fmt::Display) -> Error {
    Error::Platform(format!("the window failed: {cause}"))
}
