//! Letters from the machine's fonts, and text from its keyboard.

use std::sync::Arc;

use super::Key;
use crate::asset::Image;
use crate::math::Rect;

/// Names a face that a [`Fonts`] has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceId(pub u32);

/// The picture of a grapheme: white, unless it has colours of its own.
#[derive(Clone, Debug)]
pub struct Raster {
    /// The pixels.
    pub image: Image,
    /// From the pen, on the baseline, to the image's top left corner, with y downwards.
    pub corner: [i32; 2],
}

/// Measures and draws graphemes. Lines are laid out by the engine, which keeps every answer.
pub trait Fonts {
    /// Opens the font in `file`, or else the best match for a CSS list of families. What a face lacks is taken from
    /// other fonts. The error is the cause alone.
    fn open(&mut self, families: &str, file: Option<&Arc<[u8]>>, bold: bool, italic: bool) -> Result<FaceId, String>;

    /// The length in bytes of a text's first grapheme.
    fn grapheme_length(&self, text: &str) -> usize;

    /// How far a short text moves the pen, at a font size of 1.
    fn measure(&mut self, face: FaceId, text: &str) -> f64;

    /// Draws a grapheme at a size in pixels, grown on every side by `outline` pixels. A blank one has no picture.
    fn draw(&mut self, face: FaceId, grapheme: &str, size: f64, outline: f64) -> Option<Raster>;
}

/// A place where the player is typing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextField {
    /// Where it is, in device pixels from the frame's bottom left.
    pub area: Rect,
    /// The keyboard that suits it, as a value of HTML's `inputmode`.
    pub keyboard: &'static str,
    /// Whether it is a password, which an input method must not see.
    pub is_secret: bool,
}

/// What the player does in a [`TextField`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing<'a> {
    /// Text that is typed or pasted, or that an input method has finished.
    Text(&'a str),
    /// What an input method has so far.
    Composing(&'a str),
    /// A key went down. Those that do not edit are ignored.
    Key(Key),
}
