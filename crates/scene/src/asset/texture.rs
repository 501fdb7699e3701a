//! Textures: pixels, and how they are sampled.

use std::rc::Rc;

use super::AssetType;
use crate::math::Color;
use crate::{Error, Result};

/// Pixels as red, green, blue and straight alpha bytes, the top row first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
}

impl Image {
    /// The longest side that an image may have.
    pub const MAX_SIDE: u32 = 16384;

    /// Makes an image of four bytes a pixel.
    ///
    /// # Errors
    ///
    /// If a side is longer than [`MAX_SIDE`](Self::MAX_SIDE), or the bytes do not fill the image exactly.
    pub fn new(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self> {
        if width.max(height) > Self::MAX_SIDE {
            let limit = Self::MAX_SIDE;
            return Err(Error::Refused(format!("an image of {width}x{height} is past the limit of {limit} a side")));
        }
        let (needed, given) = (width as usize * height as usize * 4, bytes.len());
        if needed != given {
            return Err(Error::Refused(format!("an image of {width}x{height} takes {needed} bytes, not {given}")));
        }
        Ok(Self { width, height, bytes })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// All the pixels.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The pixel at a column and a row, counted from the top left.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        let pixels: &[Color] = bytemuck::cast_slice(&self.bytes);
        (x < self.width && y < self.height).then(|| pixels[y as usize * self.width as usize + x as usize])
    }
}

/// How a texture is read between its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// The nearest pixel.
    Nearest,
    /// A blend of the four nearest.
    #[default]
    Linear,
}

/// How a texture is read outside its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// The edge goes on.
    #[default]
    Clamp,
    /// The picture repeats.
    Repeat,
    /// The picture repeats, mirrored every other time.
    Mirror,
}

/// How a texture is sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampler {
    /// The filter when the texture is drawn smaller than it is.
    pub min_filter: Filter,
    /// The filter when it is drawn larger.
    pub mag_filter: Filter,
    /// The wrap mode across.
    pub wrap_s: Wrap,
    /// The wrap mode down.
    pub wrap_t: Wrap,
    /// Whether smaller copies are made, for drawing it much reduced.
    pub mipmaps: bool,
    /// Whether colours are multiplied by alpha before they are sampled.
    pub premultiply_alpha: bool,
}

/// A picture that can be drawn. Renderers notice when either field is replaced.
#[derive(Clone, Debug, Default)]
pub struct Texture {
    /// The pixels. An empty image draws nothing.
    pub image: Rc<Image>,
    /// How they are sampled.
    pub sampler: Sampler,
}

impl AssetType for Texture {
    const CLASS: &'static str = "cc.Texture2D";
}

impl From<Image> for Texture {
    fn from(image: Image) -> Self {
        Self { image: Rc::new(image), sampler: Sampler::default() }
    }
}
