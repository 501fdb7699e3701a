//! A window, with a GL context on it if there can be one.
#![expect(unsafe_code, reason = "making a GL context or surface for a native window is unsafe")]

use std::cell::Cell;
use std::num::NonZeroU32;
use std::rc::Rc;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::PossiblyCurrentContext;
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::{ApiPreference, DisplayBuilder, GlWindow};
use nucifera_render::Target;
use nucifera_scene::Result;
use nucifera_scene::asset::Image;
use nucifera_scene::platform::{RenderType, Renderer};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use super::{WindowOptions, software, window_error};
use crate::gl::{self, Context, gl_error, no_gl};

pub(super) struct Screen {
    gl: Option<Rc<GlScreen>>,
    pub window: Rc<Window>,
}

/// The fields are dropped in order, and the window must go last.
struct GlScreen {
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    window: Rc<Window>,
    swap_interval: Cell<Option<u32>>,
    is_wayland: bool,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, options: &WindowOptions) -> Result<(Rc<Self>, Box<dyn Renderer>)> {
        let side = |side: f64| (side as u32).clamp(1, Image::MAX_SIDE);
        let size = LogicalSize::new(side(options.size.width), side(options.size.height));
        let attributes = Window::default_attributes().with_title(&options.title).with_inner_size(size);
        match (options.renderer != Some(RenderType::Canvas)).then(|| GlScreen::open(event_loop, attributes.clone())) {
            Some(Ok((gl, renderer))) => Ok((Rc::new(Self { window: gl.window.clone(), gl: Some(gl) }), renderer)),
            Some(Err(error)) if options.renderer.is_some() => Err(error),
            _ => {
                let window = Rc::new(event_loop.create_window(attributes).map_err(window_error)?);
                let renderer = software::renderer(&window)?;
                Ok((Rc::new(Self { gl: None, window }), renderer))
            }
        }
    }

    /// Gives the surface the window's size.
    pub fn fit(&self) {
        if let Some(gl) = &self.gl {
            self.window.resize_surface(&gl.surface, &gl.context);
        }
    }

    /// The refreshes a second of the display that the window is on.
    pub fn refresh_rate(&self) -> Option<f64> {
        let rate = f64::from(self.window.current_monitor()?.refresh_rate_millihertz()?) / 1000.0;
        // Windows drops the fraction, so that 59.94 Hz reads as 59 and 119.88 Hz as 119.
        Some(if cfg!(windows) && (rate + 1.0) % 6.0 == 0.0 { (rate + 1.0) / 1.001 } else { rate })
    }

    /// Shows what has been drawn, after this many refreshes. The CPU renderer has shown it already.
    pub fn present(&self, swap_interval: u32) -> Result<()> {
        self.gl.as_ref().map_or(Ok(()), |gl| gl.present(swap_interval))
    }
}

impl GlScreen {
    fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<(Rc<Self>, Box<dyn Renderer>)> {
        let template = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(8);
        // A thread cannot switch between GLX and EGL contexts, and headless renderers use EGL.
        let preference = if cfg!(windows) { ApiPreference::FallbackEgl } else { ApiPreference::PreferEgl };
        let (window, config) = DisplayBuilder::new()
            .with_preference(preference)
            .with_window_attributes(Some(attributes))
            .build(event_loop, template, |configs| {
                configs.min_by_key(extras).expect("a GL driver can draw to a window")
            })
            .map_err(no_gl)?;
        let window = Rc::new(window.ok_or_else(|| window_error("none was made"))?);

        let display = config.display();
        let handle = window.window_handle().map_err(window_error)?.as_raw();
        let attributes = window.build_surface_attributes(SurfaceAttributesBuilder::new()).map_err(window_error)?;
        // SAFETY: the window outlives the context and the surface, here and in `GlScreen`.
        let (context, surface) = unsafe {
            let context = gl::create_context(&display, &config, Some(handle)).map_err(no_gl)?;
            (
                context.treat_as_possibly_current(),
                display.create_window_surface(&config, &attributes).map_err(gl_error)?,
            )
        };
        let is_wayland = matches!(handle, RawWindowHandle::Wayland(_));
        let screen = Rc::new(Self { context, surface, window, swap_interval: Cell::new(None), is_wayland });
        let renderer = gl::renderer(&display, screen.clone(), Target::Screen)?;
        Ok((screen, renderer))
    }

    fn present(&self, swap_interval: u32) -> Result<()> {
        self.make_current().map_err(gl_error)?;
        // Wayland never tears, and a swap that waits there never returns while the window is out of sight.
        let interval = if self.is_wayland { 0 } else { swap_interval };
        if self.swap_interval.replace(Some(interval)) != Some(interval) {
            let interval = NonZeroU32::new(interval).map_or(SwapInterval::DontWait, SwapInterval::Wait);
            // Where the driver refuses, the pacer's timer keeps the rate.
            _ = self.surface.set_swap_interval(&self.context, interval);
        }
        self.surface.swap_buffers(&self.context).map_err(gl_error)
    }
}

impl Context for GlScreen {
    fn make_current(&self) -> glutin::error::Result<()> {
        if self.context.is_current() { Ok(()) } else { self.context.make_current(&self.surface) }
    }
}

impl Drop for GlScreen {
    fn drop(&mut self) {
        // A current surface would outlive its window.
        if self.context.is_current() {
            _ = self.context.make_not_current_in_place();
        }
    }
}

/// Ranks a config by what it has beyond 8 bits each of red, green and blue.
fn extras(config: &Config) -> impl Ord + use<> {
    let is_8_bit = config.color_buffer_type() == Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
    let is_transparent = config.supports_transparency() == Some(true);
    let bits = (config.alpha_size(), config.depth_size(), config.stencil_size());
    (!config.hardware_accelerated(), !is_8_bit, config.num_samples(), is_transparent, bits)
}
