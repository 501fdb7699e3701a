//! Ties a renderer to the GL context that it draws with.
#![expect(unsafe_code, reason = "making a GL context and loading its functions are unsafe")]

use std::rc::Rc;

use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::GlDisplay;
use nucifera_render::{GlRenderer, Target, glow};
use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::draw::DrawList;
use nucifera_scene::platform::{DrawStats, RenderType, Renderer};
use nucifera_scene::{Error, Result};
use winit::raw_window_handle::RawWindowHandle;

/// A GL context that only one renderer draws with.
pub(crate) trait Context {
    /// Makes it this thread's current context. That is cheap if it already is.
    fn make_current(&self) -> glutin::error::Result<()>;
}

/// Makes an OpenGL 3.3 core context, or failing that an OpenGL ES 3 one.
///
/// # Safety
///
/// A window that is given must outlive the context.
pub(crate) unsafe fn create_context<D: GlDisplay>(
    display: &D,
    config: &D::Config,
    window: Option<RawWindowHandle>,
) -> glutin::error::Result<D::NotCurrentContext> {
    let create = |attributes: ContextAttributesBuilder, api| {
        // SAFETY: the caller keeps the window alive.
        unsafe { display.create_context(config, &attributes.with_context_api(api).build(window)) }
    };
    let core = ContextAttributesBuilder::new().with_profile(GlProfile::Core);
    create(core, ContextApi::OpenGl(Some(Version::new(3, 3))))
        .or_else(|_| create(ContextAttributesBuilder::new(), ContextApi::Gles(Some(Version::new(3, 0)))))
}

/// A renderer that keeps its context alive, and makes it current for each call.
pub(crate) fn renderer(
    display: &impl GlDisplay,
    context: Rc<dyn Context>,
    target: Target,
) -> Result<Box<dyn Renderer>> {
    context.make_current().map_err(gl_error)?;
    // SAFETY: the context is current now, and `InContext` makes it so before every GL call of the renderer's.
    let renderer = unsafe {
        GlRenderer::new(glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)), target)?
    };
    Ok(Box::new(InContext { renderer, context }))
}

pub(crate) fn gl_error(cause: glutin::error::Error) -> Error {
    Error::Platform(format!("OpenGL failed: {cause}"))
}

/// The error for a machine on which no context can be made.
pub(crate) fn no_gl(cause: impl std::fmt::Display) -> Error {
    let remedy = if cfg!(target_os = "linux") {
        "Install a graphics driver, or Mesa, which needs no GPU (on Debian: apt install libegl1 libgl1-mesa-dri)"
    } else {
        "Install or update the graphics driver"
    };
    Error::Platform(format!("OpenGL 3.3 or OpenGL ES 3 is not available ({cause}). {remedy}"))
}

struct InContext {
    renderer: GlRenderer,
    context: Rc<dyn Context>,
}

impl Renderer for InContext {
    fn render_type(&self) -> RenderType {
        self.renderer.render_type()
    }

    fn draw(&mut self, list: &DrawList) -> Result<DrawStats> {
        self.context.make_current().map_err(gl_error)?;
        self.renderer.draw(list)
    }

    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        self.context.make_current().map_err(gl_error)?;
        self.renderer.read_pixels(origin, size)
    }

    fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image> {
        self.context.make_current().map_err(gl_error)?;
        self.renderer.read_texture(texture)
    }
}
