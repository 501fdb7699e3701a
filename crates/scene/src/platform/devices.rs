//! The traits through which a game reaches the machine.

use std::sync::Arc;

use crate::Result;
use crate::asset::{Asset, Image, Texture};
use crate::draw::DrawList;

/// The kind of device that draws a game. The numbers are those of `cc.game.renderType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RenderType {
    /// The processor.
    Canvas = 0,
    /// WebGL, in a browser.
    WebGl = 1,
    /// OpenGL or OpenGL ES.
    OpenGl = 2,
}

/// What a frame cost the graphics device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawStats {
    /// How many draw calls were made.
    pub draw_calls: u32,
    /// How many quads they held, after culling.
    pub quads: u32,
    /// How many bytes of quads and meshes were sent.
    pub uploaded_bytes: u64,
}

/// Draws draw lists.
pub trait Renderer {
    /// What kind of device this is.
    fn render_type(&self) -> RenderType;

    /// Draws a frame. Every call is given the same list, as patched since the call before.
    fn draw(&mut self, list: &DrawList) -> Result<DrawStats>;

    /// Reads a part of the last drawn frame, which is opaque unless [`DrawList::has_alpha`]. `origin` is in device
    /// pixels from the bottom left. What lies outside the frame reads as transparent black.
    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image>;

    /// Reads the whole of a texture, with what passes have drawn into it.
    fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image>;
}

/// Turns the bytes of an image file into pixels.
pub trait ImageDecoder {
    /// Starts on an image, if that can be done elsewhere, and says whether [`decode`](Self::decode) should be called
    /// now. A load that can wait asks until it should.
    fn prepare(&self, _file: &Arc<[u8]>) -> bool {
        true
    }

    /// Decodes an image, whatever its file's extension says. The error is the cause alone.
    fn decode(&self, bytes: &[u8]) -> Result<Image, String>;
}

/// Names one playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundId(pub u32);

/// Plays sounds. A call about a sound that has ended does nothing.
pub trait AudioDevice {
    /// Starts the sound in `file`, at a volume from 0 to 1. A file is the same [`Arc`] each time, so its decoded
    /// form can be kept. The error is the cause alone.
    fn play(&mut self, id: SoundId, file: &Arc<[u8]>, looped: bool, volume: f64) -> Result<(), String>;

    /// Holds a sound where it is, or lets it go on.
    fn set_paused(&mut self, id: SoundId, paused: bool);

    /// Changes a sound's volume.
    fn set_volume(&mut self, id: SoundId, volume: f64);

    /// Changes whether a sound starts again at its end.
    fn set_looped(&mut self, id: SoundId, looped: bool);

    /// Moves to a time in a sound, in seconds.
    fn seek(&mut self, id: SoundId, seconds: f64);

    /// Ends a sound for good.
    fn stop(&mut self, id: SoundId);

    /// How far a sound has got, in seconds; `None` once it has ended.
    fn position(&mut self, id: SoundId) -> Option<f64>;
}

/// A game's saved text, by key.
pub trait Storage {
    /// The text saved under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Saves text under a key, or removes the key.
    fn set(&mut self, key: &str, value: Option<&str>);

    /// All the keys, in a steady order.
    fn keys(&self) -> Vec<String>;

    /// Makes what was set so far last. It is called after every frame and when the game ends.
    fn flush(&mut self) -> Result<()>;
}
