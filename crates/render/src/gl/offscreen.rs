//! The renderer's own framebuffers, and reading them back.

use glam::IVec2;
use glow::HasContext;
use nucifera_scene::Result;

use super::device_error;
use super::state::State;

/// A framebuffer with a stencil buffer.
#[derive(Clone, Copy)]
pub(super) struct Framebuffer {
    pub handle: glow::Framebuffer,
    stencil: glow::Renderbuffer,
}

impl Framebuffer {
    pub fn new(gl: &glow::Context) -> Result<Self> {
        // SAFETY: the context is current.
        let (handle, stencil) = unsafe { (gl.create_framebuffer(), gl.create_renderbuffer()) };
        Ok(Self { handle: handle.map_err(device_error)?, stencil: stencil.map_err(device_error)? })
    }

    /// Sizes the stencil buffer. The framebuffer must be bound, with its colours attached.
    pub fn complete(self, gl: &glow::Context, [width, height]: [u32; 2]) -> Result<()> {
        let stencil = Some(self.stencil);
        // SAFETY: the context is current, and the objects are its own.
        unsafe {
            gl.bind_renderbuffer(glow::RENDERBUFFER, stencil);
            // OpenGL 3.3 need not have a format with no depth.
            gl.renderbuffer_storage(glow::RENDERBUFFER, glow::DEPTH24_STENCIL8, width as i32, height as i32);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, glow::DEPTH_STENCIL_ATTACHMENT, glow::RENDERBUFFER, stencil);
            if gl.check_framebuffer_status(glow::FRAMEBUFFER) != glow::FRAMEBUFFER_COMPLETE {
                return Err(device_error(format!("it has no room for a frame of {width}x{height}")));
            }
        }
        Ok(())
    }

    pub fn delete(self, gl: &glow::Context, state: &mut State) {
        // GL would unbind it, and may give its name to the next one.
        state.bind_framebuffer(gl, None);
        // SAFETY: the context is current, and the objects are its own.
        unsafe {
            gl.delete_framebuffer(self.handle);
            gl.delete_renderbuffer(self.stencil);
        }
    }
}

/// It takes no memory until it is given a size.
pub(super) struct Offscreen {
    framebuffer: Framebuffer,
    pixels: glow::Renderbuffer,
    size: Option<[u32; 2]>,
}

impl Offscreen {
    pub fn new(gl: &glow::Context) -> Result<Self> {
        // SAFETY: the context is current.
        let pixels = unsafe { gl.create_renderbuffer() }.map_err(device_error)?;
        Ok(Self { framebuffer: Framebuffer::new(gl)?, pixels, size: None })
    }

    /// The framebuffer, made anew if it had another size.
    pub fn sized(&mut self, gl: &glow::Context, state: &mut State, size: [u32; 2]) -> Result<glow::Framebuffer> {
        if self.size == Some(size) {
            return Ok(self.framebuffer.handle);
        }
        self.size = None;
        state.bind_framebuffer(gl, Some(self.framebuffer.handle));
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
        }
        self.framebuffer.complete(gl, size)?;
        self.size = Some(size);
        Ok(self.framebuffer.handle)
    }
}

/// Reads a part of the bound framebuffer, the bottom row first.
pub(super) fn read_rows(gl: &glow::Context, min: IVec2, size: IVec2) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; size.element_product() as usize];
    let into = glow::PixelPackData::Slice(Some(pixels.as_flattened_mut()));
    // SAFETY: the context is current, and there are four bytes for each pixel read.
    unsafe { gl.read_pixels(min.x, min.y, size.x, size.y, glow::RGBA, glow::UNSIGNED_BYTE, into) };
    pixels
}
