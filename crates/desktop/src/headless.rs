//! Drawing with no window and no display server.

use nucifera_scene::Result;
use nucifera_scene::platform::Renderer;

/// A renderer that draws off screen through EGL: on a GPU if there is one, or else on Mesa's software device.
///
/// Any number may exist at once, on any threads. Only the first pays for loading the driver.
///
/// # Errors
///
/// If no device offers OpenGL 3.3 or OpenGL ES 3, or the system has no EGL, as macOS and most Windows do not.
pub fn headless_renderer() -> Result<Box<dyn Renderer>> {
    cfg_select! {
        target_vendor = "apple" => {
            Err(nucifera_scene::Error::Platform("OpenGL with no window needs EGL, which macOS does not have".into()))
        }
        _ => egl::renderer(),
    }
}

#[cfg(not(target_vendor = "apple"))]
#[expect(unsafe_code, reason = "opening an EGL display is unsafe")]
mod egl {
    use std::rc::Rc;
    use std::sync::{Mutex, PoisonError};

    use glutin::api::egl::config::Config;
    use glutin::api::egl::context::PossiblyCurrentContext;
    use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display;
    use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::display::GetGlDisplay;
    use glutin::error::ErrorKind;
    use glutin::prelude::*;
    use nucifera_render::Target;
    use nucifera_scene::Result;
    use nucifera_scene::platform::Renderer;

    use crate::gl::{self, Context, no_gl};

    pub(super) fn renderer() -> Result<Box<dyn Renderer>> {
        let context = Rc::new(new_context()?);
        gl::renderer(&context.0.display(), context, Target::Offscreen)
    }

    fn new_context() -> Result<Surfaceless> {
        /// The first device that worked. EGL displays belong to the process, so it stays open.
        static CHOSEN: Mutex<Option<Config>> = Mutex::new(None);

        let mut chosen = CHOSEN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(config) = &*chosen {
            return Surfaceless::new(config).map_err(no_gl);
        }
        let mut devices: Vec<_> = Device::query_devices().map_err(|cause| no_gl(format!("EGL: {cause}")))?.collect();
        devices.sort_by_key(|device| device.extensions().contains("EGL_MESA_device_software"));
        let mut failure = no_gl("EGL lists no device");
        for device in &devices {
            match config_of(device).and_then(|config| Ok((Surfaceless::new(&config)?, config))) {
                Ok((context, config)) => {
                    *chosen = Some(config);
                    return Ok(context);
                }
                Err(cause) => failure = no_gl(cause),
            }
        }
        Err(failure)
    }

    fn config_of(device: &Device) -> glutin::error::Result<Config> {
        let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
        let template = template.with_depth_size(0).with_stencil_size(0).build();
        // SAFETY: neither call is given a native handle.
        unsafe { Display::with_device(device, None)?.find_configs(template)?.next().ok_or(ErrorKind::BadConfig.into()) }
    }

    struct Surfaceless(PossiblyCurrentContext);

    impl Surfaceless {
        fn new(config: &Config) -> glutin::error::Result<Self> {
            // SAFETY: no window is given.
            unsafe { gl::create_context(&config.display(), config, None) }?.make_current_surfaceless().map(Self)
        }
    }

    impl Context for Surfaceless {
        fn make_current(&self) -> glutin::error::Result<()> {
            if self.0.is_current() { Ok(()) } else { self.0.make_current_surfaceless() }
        }
    }

    impl Drop for Surfaceless {
        fn drop(&mut self) {
            // EGL does not free a context while it is current.
            if self.0.is_current() {
                _ = self.0.make_not_current_in_place();
            }
        }
    }
}
