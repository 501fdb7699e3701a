//! Showing the CPU renderer's frames in a window.

use std::num::NonZeroU32;
use std::rc::Rc;

use nucifera_render::CpuRenderer;
use nucifera_scene::Result;
use nucifera_scene::math::Color;
use nucifera_scene::platform::Renderer;
use winit::window::Window;

use super::window_error;

pub(super) fn renderer(window: &Rc<Window>) -> Result<Box<dyn Renderer>> {
    let context = softbuffer::Context::new(window.clone()).map_err(window_error)?;
    let mut surface = softbuffer::Surface::new(&context, window.clone()).map_err(window_error)?;
    Ok(Box::new(CpuRenderer::showing(move |size, pixels| {
        let [Some(width), Some(height)] = size.map(NonZeroU32::new) else { return Ok(()) };
        surface.resize(width, height).map_err(window_error)?;
        let mut buffer = surface.buffer_mut().map_err(window_error)?;
        for (shown, &Color { r, g, b, .. }) in buffer.iter_mut().zip(pixels.rchunks(size[0] as usize).flatten()) {
            *shown = u32::from_be_bytes([0, r, g, b]);
        }
        buffer.present().map_err(window_error)
    })))
}
