//! A game's settings.

use super::{Dialect, Game};
use crate::platform::RenderType;
use crate::script_enum;

/// Which of the engine's messages are shown. What scripts print with `console` always is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DebugMode {
    /// None.
    None,
    /// All.
    #[default]
    Info,
    /// Warnings and errors.
    Warn,
    /// Errors only.
    Error,
}

script_enum!(DebugMode { None: NONE = 0, Info: INFO = 1, Warn: WARN = 2, Error: ERROR = 3 });

/// A game's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// The title of the window.
    pub title: String,
    /// The width of the window in logical pixels, and of the design until a canvas sets its own.
    pub width: u32,
    /// The height, likewise.
    pub height: u32,
    /// Which messages are shown.
    pub debug_mode: DebugMode,
    /// Whether the constructors of scripts' classes carry their class names, for a debugger to show.
    pub expose_class_name: bool,
    /// Whether the frame rate, the frame time and the draw calls are shown at the bottom left.
    pub show_fps: bool,
    /// Frames a second.
    pub frame_rate: f64,
    /// The id of the canvas element, in a browser.
    pub id: String,
    /// The kind of renderer to use; `None` for the best that there is.
    pub render_mode: Option<RenderType>,
    /// Whether the game is given touches, the mouse and keys.
    pub register_system_event: bool,
    /// Whether a second finger is heard while another is on a node.
    pub multi_touch: bool,
    /// Files of the project to run as global scripts, after its plug-ins and before its other scripts.
    pub js_list: Vec<String>,
    /// The files of the scenes that can be loaded by name. Left empty, it is filled with all that there are.
    pub scenes: Vec<String>,
    /// The names of the node groups.
    pub groups: Vec<String>,
    /// Which groups collide with which.
    pub collision_matrix: Vec<Vec<bool>>,
    /// Whether the frame has alpha: see [`DrawList::has_alpha`](crate::draw::DrawList::has_alpha).
    pub transparent: bool,
    /// Whose habits the engine follows.
    pub dialect: Dialect,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            title: "nucifera".into(),
            width: 960,
            height: 640,
            debug_mode: DebugMode::default(),
            expose_class_name: false,
            show_fps: false,
            frame_rate: 60.0,
            id: "GameCanvas".into(),
            render_mode: None,
            transparent: false,
            register_system_event: true,
            multi_touch: true,
            js_list: Vec::new(),
            scenes: Vec::new(),
            groups: vec!["default".into()],
            collision_matrix: vec![vec![true]],
            dialect: Dialect::default(),
        }
    }
}

impl Game {
    /// The game's settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Shows or hides the frame rate, the frame time and the draw calls.
    pub fn set_show_fps(&mut self, show: bool) {
        self.config.show_fps = show;
    }
}
