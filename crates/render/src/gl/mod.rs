//! The renderer for OpenGL 3.3 core, OpenGL ES 3 and WebGL 2.
//!
//! Every GL call here rests on the promise made to [`GlRenderer::new`]: the context is current, and ours alone.
#![expect(unsafe_code, reason = "every GL call is unsafe")]

mod effects;
mod glsl;
mod instances;
mod meshes;
mod offscreen;
mod plan;
mod programs;
mod shaders;
mod state;
mod table;
mod textures;

use glow::HasContext;
use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::draw::{DrawList, HAS_EFFECTS, Mesh};
use nucifera_scene::platform::{DrawStats, RenderType, Renderer};
use nucifera_scene::{Error, Result};

use self::effects::Effects;
use self::instances::Instances;
use self::meshes::Meshes;
use self::offscreen::Offscreen;
use self::plan::{Geometry, Plan, STENCIL_BITS, Stencil, Step};
use self::programs::Programs;
use self::state::State;
use self::textures::{Surface, Textures};
use crate::Culler;
use crate::clips::Area;
use crate::readback::read_frame;

/// Where a [`GlRenderer`] draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The default framebuffer: a window or a canvas, which the host keeps at [`DrawList::size`]. It must have a
    /// stencil buffer of 8 bits.
    Screen,
    /// A framebuffer of the renderer's own, which follows [`DrawList::size`].
    Offscreen,
}

/// Draws with a GL context that it has to itself. Its GL objects go when the context does, so dropping it makes no
/// GL call.
///
/// A texture larger than the device allows draws nothing. The first [`draw`](Renderer::draw) that meets it draws
/// the rest of the frame, and then returns [`Error::Refused`]. The same goes for clips that are nested
/// more than 8 deep, not counting upright rectangles: the deeper ones keep only their bounding boxes.
/// What has an effect that does not compile is drawn without it, and the error names the effect.
/// Failures of the device are [`Error::Platform`].
pub struct GlRenderer {
    device: Device,
    target: Target,
    culler: Culler,
    plan: Plan,
    offscreen: Offscreen,
    offscreen_has_frame: bool,
}

/// The context, with all that it holds.
struct Device {
    gl: glow::Context,
    /// Whether the driver draws with the processor.
    is_software: bool,
    instances: Instances,
    meshes: Meshes,
    textures: Textures,
    programs: Programs,
    effects: Effects,
    state: State,
}

impl Device {
    fn texture(&mut self, texture: &Asset<Texture>) -> Option<glow::Texture> {
        self.textures.resolve(&self.gl, &mut self.state, texture)
    }

    fn surface(&mut self, texture: &Asset<Texture>) -> Result<Option<Surface>> {
        self.textures.surface(&self.gl, &mut self.state, texture)
    }

    fn mesh(&mut self, mesh: &Asset<Mesh>) -> Result<glow::VertexArray> {
        self.meshes.resolve(&self.gl, &mut self.instances, mesh)
    }

    /// Carries out a step of a plan on the bound framebuffer.
    fn execute(&mut self, plan: &Plan, step: &Step, blends_alpha: bool) -> Result<()> {
        let Self { gl, state, .. } = self;
        match step {
            Step::Clear(area, color) => {
                let [red, green, blue, alpha] = color.to_channels().map(|channel| (channel / 255.0) as f32);
                state.set_scissor(gl, *area);
                // SAFETY: the context is current, and no call takes a pointer.
                unsafe {
                    gl.clear_color(red, green, blue, alpha);
                    gl.clear(glow::COLOR_BUFFER_BIT);
                }
            }
            Step::ClearStencil(area, bit) => {
                state.set_scissor(gl, Some(*area));
                state.set_stencil(gl, Stencil::Write(*bit));
                // SAFETY: the context is current.
                unsafe { gl.clear(glow::STENCIL_BUFFER_BIT) };
            }
            Step::Mipmaps(texture) => {
                state.edit_texture(gl, *texture);
                // SAFETY: the context is current.
                unsafe { gl.generate_mipmap(glow::TEXTURE_2D) };
            }
            Step::Draw(draw) => {
                let textures = &plan.textures[draw.textures.clone()];
                state.set_viewport(gl, draw.viewport);
                state.set_scissor(gl, draw.scissor);
                state.set_stencil(gl, draw.stencil);
                if HAS_EFFECTS && let Geometry::Shaded(shaded) = &draw.geometry {
                    self.draw_shaded(shaded, textures, blends_alpha);
                    return Ok(());
                }
                let flags = if let Geometry::Mesh { flags, .. } = draw.geometry { flags } else { 0 };
                state.set_blend(gl, draw.blend, blends_alpha.then(|| draw.blend.of_alpha(flags)));
                state.bind_textures(gl, textures);
                self.programs.select(gl, textures, draw)?;
                match &draw.geometry {
                    Geometry::Quads(quads) => self.instances.draw(gl, quads),
                    Geometry::Mesh { array, indices, .. } => meshes::draw(gl, &mut self.instances, *array, indices),
                    Geometry::Shaded(_) => {}
                }
            }
        }
        Ok(())
    }
}

impl GlRenderer {
    /// Makes a renderer on a new context.
    ///
    /// # Safety
    ///
    /// The context must be current on this thread now, and during every later call of the renderer's methods.
    /// Nothing else may change the context's state or objects.
    ///
    /// # Errors
    ///
    /// If the context is too old, or lost.
    pub unsafe fn new(gl: glow::Context, target: Target) -> Result<Self> {
        let (programs, instances, state) = (Programs::new(&gl)?, Instances::new(&gl)?, State::new(&gl)?);
        // SAFETY: the context is current, and the parameter is a string.
        let is_software =
            !cfg!(target_family = "wasm") && unsafe { gl.get_parameter_string(glow::RENDERER) }.contains("llvmpipe");
        Ok(Self {
            offscreen: Offscreen::new(&gl)?,
            offscreen_has_frame: false,
            culler: Culler::default(),
            plan: Plan::default(),
            target,
            device: Device {
                is_software,
                programs,
                instances,
                state,
                textures: Textures::new(&gl),
                meshes: Meshes::default(),
                effects: Effects::default(),
                gl,
            },
        })
    }

    /// Starts again on a context that was lost and has been restored. The next frame sends all that it needs,
    /// whatever [`DrawList::changed`] says.
    ///
    /// # Safety
    ///
    /// As for [`new`](Self::new).
    ///
    /// # Errors
    ///
    /// If the context has been lost again.
    pub unsafe fn rebuild(&mut self, gl: glow::Context) -> Result<()> {
        // SAFETY: the caller makes the same promise.
        let old = std::mem::replace(self, unsafe { Self::new(gl, self.target) }?);
        if old.device.instances.uses_table() { self.suit_swift_shader() } else { Ok(()) }
    }

    /// Draws in the ways that are quickest on SwiftShader, which a browser hides from the renderer. Call it before the
    /// first frame.
    ///
    /// # Errors
    ///
    /// If the context is lost.
    pub fn suit_swift_shader(&mut self) -> Result<()> {
        let Device { gl, instances, programs, state, is_software, .. } = &mut self.device;
        (*is_software, programs.reads_table) = (true, table::MAY_BE_USED);
        if programs.reads_table { instances.use_table(gl, state) } else { Ok(()) }
    }

    /// Carries out the plan, or only its part that draws the frame.
    fn execute(&mut self, target: Target, draws_textures: bool) -> Result<()> {
        let Self { device, plan, .. } = self;
        let is_offscreen = target == Target::Offscreen && !plan.size.contains(&0);
        let frame = is_offscreen.then(|| self.offscreen.sized(&device.gl, &mut device.state, plan.size)).transpose()?;
        for (surface, step) in plan.steps.iter().filter(|(surface, _)| draws_textures || surface.is_none()) {
            if let Some(surface) = surface {
                device.state.unbind_texture(&device.gl, surface.texture);
            }
            device.state.bind_framebuffer(&device.gl, surface.map(|surface| surface.framebuffer).or(frame));
            device.execute(plan, step, surface.is_some() || plan.has_alpha)?;
        }
        // The host swaps buffers next, for which the frame must be bound.
        device.state.bind_framebuffer(&device.gl, frame);
        self.offscreen_has_frame = is_offscreen;
        Ok(())
    }
}

impl Renderer for GlRenderer {
    fn render_type(&self) -> RenderType {
        if cfg!(target_family = "wasm") { RenderType::WebGl } else { RenderType::OpenGl }
    }

    fn draw(&mut self, list: &DrawList) -> Result<DrawStats> {
        let Self { device, plan, .. } = self;
        self.offscreen_has_frame = false;
        self.culler.update(list);
        device.instances.update(list);
        device.textures.sweep(&device.gl, &mut device.state);
        device.meshes.sweep(&device.gl);
        if HAS_EFFECTS {
            device.effects.shaders.sweep(&device.gl, &mut device.programs);
            device.effects.clear();
        }
        plan.make(list, &mut self.culler, device)?;
        let sent_vertices = if HAS_EFFECTS { device.upload_shaded()? } else { 0 };
        let sent_quads = device.instances.upload(&device.gl, &mut device.state, &list.quads, plan.drawn())?;
        let stats = DrawStats {
            draw_calls: plan.geometries().count() as u32,
            quads: plan.drawn().map(|quads| quads.end - quads.start).sum(),
            uploaded_bytes: sent_quads + sent_vertices + std::mem::take(&mut device.meshes.sent),
        };
        self.execute(self.target, true)?;
        let too_deep = || Error::Refused(format!("nesting more than {STENCIL_BITS} masks is not supported"));
        self.device
            .textures
            .take_refusals()
            .or_else(|| HAS_EFFECTS.then(|| self.device.effects.shaders.faults.pop()).flatten())
            .or_else(|| self.plan.is_too_deep.then(too_deep))
            .map_or(Ok(stats), Err)
    }

    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        read_frame(origin, size, self.plan.size, self.plan.has_alpha, &mut |min, size| {
            // A screen's contents are undefined once they have been shown, so the frame is drawn again to be read.
            if !self.offscreen_has_frame {
                self.execute(Target::Offscreen, false)?;
            }
            let Device { gl, state, .. } = &mut self.device;
            let frame = self.offscreen.sized(gl, state, self.plan.size)?;
            state.bind_framebuffer(gl, Some(frame));
            Ok(offscreen::read_rows(gl, min, size))
        })
    }

    fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image> {
        let image = texture.get().image.clone();
        let Some(surface) = self.device.surface(texture)? else { return Ok(Image::clone(&image)) };
        let (Device { gl, state, .. }, area) = (&mut self.device, Area::whole([image.width(), image.height()]));
        state.bind_framebuffer(gl, Some(surface.framebuffer));
        Image::new(image.width(), image.height(), offscreen::read_rows(gl, area.min, area.max).into_flattened())
    }
}

fn device_error(cause: String) -> Error {
    Error::Platform(format!("the graphics device failed: {cause}"))
}

/// Stores `value`, and tells whether it differs from what was there.
fn differs<T: PartialEq>(kept: &mut T, value: T) -> bool {
    let differs = *kept != value;
    *kept = value;
    differs
}
