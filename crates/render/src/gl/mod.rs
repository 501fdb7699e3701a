//! The renderer for OpenGL 3.3 core, OpenGL ES 3 and WebGL 2.
//!
//! Every GL call here rests on the promise made to [`GlRenderer::new`]: the context is current, and ours alone.
#![expect(unsafe_code, reason = "every GL call is unsafe")]

mod instances;
mod offscreen;
mod plan;
mod programs;
mod state;
mod textures;

use glow::HasContext;
use nucifera_scene::asset::Image;
use nucifera_scene::draw::DrawList;
use nucifera_scene::math::Color;
use nucifera_scene::platform::{DrawStats, RenderType, Renderer};
use nucifera_scene::{Error, Result};

use self::instances::Instances;
use self::offscreen::Offscreen;
use self::plan::{Plan, Step};
use self::programs::Programs;
use self::state::State;
use self::textures::Textures;
use crate::Culler;

/// Where a [`GlRenderer`] draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The default framebuffer: a window or a canvas, which the host keeps at [`DrawList::size`].
    Screen,
    /// A framebuffer of the renderer's own, which follows [`DrawList::size`].
    Offscreen,
}

/// Draws with a GL context that it has to itself. Its GL objects go when the context does, so dropping it makes no
/// GL call.
///
/// A texture larger than the device allows draws nothing. The first [`draw`](Renderer::draw) that meets it draws
/// the rest of the frame, and then returns [`Error::Refused`]. Failures of the device are [`Error::Platform`].
pub struct GlRenderer {
    gl: glow::Context,
    target: Target,
    culler: Culler,
    plan: Plan,
    instances: Instances,
    textures: Textures,
    programs: Programs,
    state: State,
    offscreen: Offscreen,
    offscreen_has_frame: bool,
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
        Ok(Self {
            programs: Programs::new(&gl)?,
            instances: Instances::new(&gl)?,
            textures: Textures::new(&gl),
            state: State::new(&gl)?,
            offscreen: Offscreen::new(&gl)?,
            offscreen_has_frame: false,
            culler: Culler::default(),
            plan: Plan::default(),
            target,
            gl,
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
        *self = unsafe { Self::new(gl, self.target) }?;
        Ok(())
    }

    /// Carries out the plan, and leaves the target's framebuffer bound.
    fn execute(&mut self, target: Target) -> Result<()> {
        let Self { gl, plan, state, .. } = self;
        let framebuffer = match target {
            Target::Screen => None,
            Target::Offscreen => Some(self.offscreen.sized(gl, state, plan.size)?),
        };
        state.bind_framebuffer(gl, framebuffer);
        for step in &plan.steps {
            match step {
                Step::Clear(area, color) => clear(gl, (*area != plan.whole_frame()).then_some(*area), *color),
                Step::Draw(draw) => {
                    let textures = &plan.textures[draw.textures.clone()];
                    state.set_viewport(gl, draw.viewport);
                    state.set_blend(gl, draw.blend);
                    state.bind_textures(gl, textures);
                    self.programs.select(gl, textures, draw.transform)?;
                    self.instances.draw(gl, &draw.quads);
                }
            }
        }
        self.offscreen_has_frame = target == Target::Offscreen;
        Ok(())
    }
}

impl Renderer for GlRenderer {
    fn render_type(&self) -> RenderType {
        if cfg!(target_family = "wasm") { RenderType::WebGl } else { RenderType::OpenGl }
    }

    fn draw(&mut self, list: &DrawList) -> Result<DrawStats> {
        let Self { gl, plan, state, textures, .. } = self;
        self.offscreen_has_frame = false;
        self.culler.update(list);
        self.instances.update(list);
        textures.sweep(gl, state);
        plan.make(list, &mut self.culler, |texture| textures.resolve(gl, state, texture));
        let stats = DrawStats {
            draw_calls: plan.drawn().count() as u32,
            quads: plan.drawn().map(|quads| quads.end - quads.start).sum(),
            uploaded_bytes: self.instances.upload(gl, &list.quads, plan.drawn())?,
        };
        if !plan.steps.is_empty() {
            self.execute(self.target)?;
        }
        self.textures.take_refusals().map_or(Ok(stats), Err)
    }

    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        offscreen::read(origin, size, self.plan.size, || {
            // A screen's contents are undefined once they have been shown, so the frame is drawn again to be read.
            if !self.offscreen_has_frame {
                self.execute(Target::Offscreen)?;
            }
            Ok(&self.gl)
        })
    }
}

/// Fills an area, or else the whole frame.
fn clear(gl: &glow::Context, area: Option<[i32; 4]>, color: Color) {
    let [red, green, blue, _] = color.to_channels().map(|channel| (channel / 255.0) as f32);
    // SAFETY: the context is current, and no call takes a pointer.
    unsafe {
        if let Some([x, y, width, height]) = area {
            gl.enable(glow::SCISSOR_TEST);
            gl.scissor(x, y, width, height);
        }
        gl.clear_color(red, green, blue, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        if area.is_some() {
            gl.disable(glow::SCISSOR_TEST);
        }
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
