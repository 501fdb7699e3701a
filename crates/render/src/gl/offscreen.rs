//! The renderer's own framebuffer, and reading it back.

use glam::{I64Vec2, IVec2, UVec2};
use glow::HasContext;
use nucifera_scene::asset::Image;
use nucifera_scene::{Error, Result};

use super::device_error;
use super::state::State;

/// It takes no memory until it is given a size.
pub(super) struct Offscreen {
    framebuffer: glow::Framebuffer,
    pixels: glow::Renderbuffer,
    size: Option<[u32; 2]>,
}

impl Offscreen {
    pub fn new(gl: &glow::Context) -> Result<Self> {
        // SAFETY: the context is current.
        let (framebuffer, pixels) = unsafe { (gl.create_framebuffer(), gl.create_renderbuffer()) };
        Ok(Self { framebuffer: framebuffer.map_err(device_error)?, pixels: pixels.map_err(device_error)?, size: None })
    }

    /// The framebuffer, made anew if it had another size.
    pub fn sized(&mut self, gl: &glow::Context, state: &mut State, size: [u32; 2]) -> Result<glow::Framebuffer> {
        if self.size == Some(size) {
            return Ok(self.framebuffer);
        }
        self.size = None;
        state.bind_framebuffer(gl, Some(self.framebuffer));
        let ([width, height], pixels) = (size, Some(self.pixels));
        // SAFETY: the context is current, and the objects are its own.
        unsafe {
            let limit = gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE) as u32;
            if width.max(height) > limit {
                return Err(device_error(format!("a frame of {width}x{height} is past its limit of {limit} a side")));
            }
            gl.bind_renderbuffer(glow::RENDERBUFFER, pixels);
            gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, width as i32, height as i32);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, glow::RENDERBUFFER, pixels);
            if gl.check_framebuffer_status(glow::FRAMEBUFFER) != glow::FRAMEBUFFER_COMPLETE {
                return Err(device_error(format!("it has no room for a frame of {width}x{height}")));
            }
        }
        self.size = Some(size);
        Ok(self.framebuffer)
    }
}

/// Reads a part of a frame. `bind` binds the frame's framebuffer, and is called only if the part meets the frame.
pub(super) fn read<'gl>(
    origin: [i32; 2],
    [width, height]: [u32; 2],
    frame: [u32; 2],
    bind: impl FnOnce() -> Result<&'gl glow::Context>,
) -> Result<Image> {
    if width.max(height) > Image::MAX_SIDE {
        let limit = Image::MAX_SIDE;
        return Err(Error::Refused(format!("reading {width}x{height} pixels is past the limit of {limit} a side")));
    }
    let mut image = vec![[0; 4]; width as usize * height as usize];
    let origin = IVec2::from(origin).as_i64vec2();
    let min = origin.max(I64Vec2::ZERO);
    let size = (origin + UVec2::new(width, height).as_i64vec2()).min(UVec2::from(frame).as_i64vec2()) - min;
    if size.min_element() > 0 {
        let (gl, skipped) = (bind()?, (min - origin).as_usizevec2());
        let (min, size) = (min.as_ivec2(), size.as_ivec2());
        let mut part = vec![[0; 4]; size.element_product() as usize];
        let into = glow::PixelPackData::Slice(Some(part.as_flattened_mut()));
        // SAFETY: the context is current, and `part` has four bytes for each pixel read.
        unsafe { gl.read_pixels(min.x, min.y, size.x, size.y, glow::RGBA, glow::UNSIGNED_BYTE, into) };

        let rows_upwards = image.rchunks_exact_mut(width as usize).skip(skipped.y);
        for (row, read) in rows_upwards.zip(part.chunks_exact(size.x as usize)) {
            for (pixel, &[red, green, blue, _]) in row[skipped.x..].iter_mut().zip(read) {
                *pixel = [red, green, blue, u8::MAX];
            }
        }
    }
    Image::new(width, height, image.into_flattened())
}
