//! Input as a host delivers it.

use crate::math::{Size, Vec2};

/// A stage in the life of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// The finger came down.
    Start,
    /// It moved.
    Move,
    /// It was lifted.
    End,
    /// The system took the touch away.
    Cancel,
}

/// A mouse button. The numbers are those that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    /// The primary button.
    Left = 0,
    /// The wheel's button.
    Middle = 1,
    /// The secondary button.
    Right = 2,
    /// The fourth button.
    Back = 3,
    /// The fifth button.
    Forward = 4,
}

/// A key, by the `keyCode` that a browser gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u32);

impl Key {
    /// Backspace.
    pub const BACKSPACE: Self = Self(8);
    /// Tab.
    pub const TAB: Self = Self(9);
    /// Enter.
    pub const ENTER: Self = Self(13);
    /// Either Shift.
    pub const SHIFT: Self = Self(16);
    /// Either Control.
    pub const CONTROL: Self = Self(17);
    /// Either Alt.
    pub const ALT: Self = Self(18);
    /// Escape.
    pub const ESCAPE: Self = Self(27);
    /// The space bar.
    pub const SPACE: Self = Self(32);
    /// End.
    pub const END: Self = Self(35);
    /// Home.
    pub const HOME: Self = Self(36);
    /// The left arrow.
    pub const LEFT: Self = Self(37);
    /// The up arrow.
    pub const UP: Self = Self(38);
    /// The right arrow.
    pub const RIGHT: Self = Self(39);
    /// The down arrow.
    pub const DOWN: Self = Self(40);
    /// Delete.
    pub const DELETE: Self = Self(46);

    /// The key of a letter from A to Z, in either case, or of a digit.
    pub const fn of(letter_or_digit: char) -> Self {
        Self(letter_or_digit.to_ascii_uppercase() as u32)
    }
}

/// Something that happened to a game's window. Points are in device pixels from the frame's bottom left.
///
/// The engine makes no touches out of the mouse: for a press, a drag and a release, a host sends touch 0 and then
/// the mouse input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A finger, with the id that it keeps while it is down.
    Touch(TouchPhase, u32, Vec2),
    /// A mouse button went down.
    MouseDown(MouseButton, Vec2),
    /// A mouse button came up.
    MouseUp(MouseButton, Vec2),
    /// The pointer moved.
    MouseMove(Vec2),
    /// The wheel turned.
    MouseWheel {
        /// Where the pointer is.
        at: Vec2,
        /// How far the wheel turned: 120 for a notch, with y positive away from the user.
        scroll: Vec2,
    },
    /// A key went down, or is repeating.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// The frame has a new size.
    Resize {
        /// The size in device pixels.
        size: Size,
        /// Device pixels for each logical pixel.
        pixel_ratio: f64,
    },
    /// The game went out of sight.
    Hide,
    /// The game came back into sight.
    Show,
}
