//! Textures: pixels, and how they are sampled.

use std::rc::{Rc, Weak};

use glam::{I64Vec2, IVec2, UVec2};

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
        let (needed, given) = (Self::bytes_for(width, height)?, bytes.len());
        if needed != given {
            return Err(Error::Refused(format!("an image of {width}x{height} takes {needed} bytes, not {given}")));
        }
        Ok(Self { width, height, bytes })
    }

    /// Makes an image that is wholly clear.
    ///
    /// # Errors
    ///
    /// If a side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn blank(width: u32, height: u32) -> Result<Self> {
        Ok(Self { width, height, bytes: vec![0; Self::bytes_for(width, height)?] })
    }

    fn bytes_for(width: u32, height: u32) -> Result<usize> {
        if width.max(height) > Self::MAX_SIDE {
            let limit = Self::MAX_SIDE;
            return Err(Error::Refused(format!("an image of {width}x{height} is past the limit of {limit} a side")));
        }
        Ok(width as usize * height as usize * 4)
    }

    /// Copies another image over this one, with its top left corner at a column and a row. What does not fit is left
    /// out. It gives the lowest corner of what it has replaced, and the one past the highest.
    pub fn paste(&mut self, corner: [i32; 2], part: &Self) -> [UVec2; 2] {
        let size = |image: &Self| UVec2::new(image.width, image.height).as_i64vec2();
        let corner = IVec2::from(corner).as_i64vec2();
        let [min, max] = [corner, corner + size(part)].map(|point| point.clamp(I64Vec2::ZERO, size(self)));
        let length = (max.x - min.x) as usize * 4;
        for y in (min.y..max.y).filter(|_| length > 0) {
            let to = (y * i64::from(self.width) + min.x) as usize * 4;
            let from = ((y - corner.y) * i64::from(part.width) + min.x - corner.x) as usize * 4;
            self.bytes[to..to + length].copy_from_slice(&part.bytes[from..from + length]);
        }
        [min.as_uvec2(), max.as_uvec2()]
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

/// A picture that can be drawn. Renderers notice when its image or its sampler is replaced.
#[derive(Clone, Debug, Default)]
pub struct Texture {
    /// The pixels. An empty image draws nothing.
    pub image: Rc<Image>,
    /// How they are sampled.
    pub sampler: Sampler,
    /// What [`write`](Self::write) has changed.
    pub patch: Patch,
}

/// The part in which one of a texture's images differs from an earlier one.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    before: Weak<Image>,
    after: Weak<Image>,
    corners: [UVec2; 2],
}

impl Texture {
    /// A texture that is wholly clear, to be written or drawn into.
    ///
    /// # Errors
    ///
    /// If a side is longer than [`Image::MAX_SIDE`].
    pub fn blank(width: u32, height: u32) -> Result<Self> {
        Image::blank(width, height).map(Self::from)
    }

    /// Replaces some of the pixels, as [`Image::paste`] does. A renderer sends its device only the box around all that
    /// has been written since it last drew the texture.
    pub fn write(&mut self, corner: [i32; 2], part: &Image) {
        // A renderer keeps a weak handle to the image that it has seen, as the patch itself does.
        let is_unseen = self.patch.after.as_ptr() == Rc::as_ptr(&self.image) && Rc::weak_count(&self.image) == 1;
        if !is_unseen {
            (self.patch.before, self.patch.corners) = (Rc::downgrade(&self.image), [UVec2::MAX, UVec2::ZERO]);
        }
        // This gives the image a new address, and copies no pixels unless another texture shares them.
        let [min, max] = Rc::make_mut(&mut self.image).paste(corner, part);
        self.patch.corners = [self.patch.corners[0].min(min), self.patch.corners[1].max(max)];
        self.patch.after = Rc::downgrade(&self.image);
    }

    /// The corners of the box outside which the image is the same as an earlier one, if that is known.
    pub fn changed_since(&self, earlier: &Weak<Image>) -> Option<[UVec2; 2]> {
        let Patch { before, after, corners } = &self.patch;
        (before.ptr_eq(earlier) && after.as_ptr() == Rc::as_ptr(&self.image)).then_some(*corners)
    }
}

impl AssetType for Texture {
    const CLASS: &'static str = "cc.Texture2D";
}

impl From<Image> for Texture {
    fn from(image: Image) -> Self {
        Self { image: Rc::new(image), sampler: Sampler::default(), patch: Patch::default() }
    }
}
