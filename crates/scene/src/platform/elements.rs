//! Videos and web pages that a host shows over the canvas.

use crate::math::{Affine, Size};

/// What a host is asked to do with one element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ElementOrder<'a> {
    /// Makes it, unseen, as a video.
    OpenVideo,
    /// Makes it, unseen, as a frame for a page.
    OpenPage,
    /// Removes it.
    Close,
    /// Loads what is at a URL.
    Visit(&'a str),
    /// Loads a video's file.
    Load(&'a [u8]),
    /// Shows it or hides it.
    Place(Option<ElementPlace>),
    /// Sets a video's volume, from 0 to 1.
    Volume(f64),
    /// Says whether a video keeps its shape inside its box.
    KeepShape(bool),
    /// Starts a video from where it is.
    Play,
    /// Holds a video where it is.
    Pause,
    /// Moves a video to a time in seconds.
    Seek(f64),
    /// Runs a script in a page.
    Evaluate(&'a str),
}

/// Where an element is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ElementPlace {
    /// The size of its box.
    pub size: Size,
    /// From its box to fractions of the canvas. Both run down from their top left corners.
    pub transform: Affine,
    /// From 0 to 1.
    pub opacity: f64,
}

/// The elements over a game's canvas, each known by a number that the game chooses.
pub trait PageElements {
    /// Carries out an order.
    fn order(&mut self, element: u32, order: ElementOrder);

    /// A video's time and its length, in seconds.
    fn times(&self, element: u32) -> [f64; 2];

    /// The DOM name of the oldest event that has not been taken. A video has `playing`, `pause`, `ended`,
    /// `loadedmetadata`, `canplay`, `click` and `error`, and a page has `load` and `error`.
    fn take_event(&mut self, element: u32) -> Option<String>;
}
