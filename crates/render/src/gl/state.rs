//! A copy of the context's state, so that no call sets what is already set.

use glow::HasContext;
use nucifera_scene::Result;
use nucifera_scene::draw::{Blend, TEXTURES_PER_BATCH};

use super::plan::Stencil;
use super::programs::slots_for;
use super::textures::set_pixels;
use super::{device_error, differs};
use crate::clips::Area;

pub(super) struct State {
    framebuffer: Option<glow::Framebuffer>,
    viewport: Option<Area>,
    scissor: Option<Area>,
    stencil: Stencil,
    /// The blend's factors for colours, and then for alpha.
    factors: Option<[u32; 4]>,
    active_unit: usize,
    units: [Option<glow::Texture>; TEXTURES_PER_BATCH],
    /// Fills units that a program declares and no quad shows: browsers warn of empty ones.
    filler: glow::Texture,
}

impl State {
    pub fn new(gl: &glow::Context) -> Result<Self> {
        // SAFETY: the context is current, and no call takes a pointer.
        let filler = unsafe {
            gl.enable(glow::BLEND);
            gl.disable(glow::DITHER);
            gl.stencil_op(glow::REPLACE, glow::KEEP, glow::KEEP);
            gl.create_texture().map_err(device_error)?
        };
        let units = Default::default();
        let mut state = Self {
            framebuffer: None,
            viewport: None,
            scissor: None,
            stencil: Stencil::Off,
            factors: None,
            active_unit: 0,
            units,
            filler,
        };
        state.edit_texture(gl, filler);
        set_pixels(gl, [1, 1], &[0; 4]);
        Ok(state)
    }

    pub fn bind_framebuffer(&mut self, gl: &glow::Context, framebuffer: Option<glow::Framebuffer>) {
        if differs(&mut self.framebuffer, framebuffer) {
            // SAFETY: the context is current, and the framebuffer is its own.
            unsafe { gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer) };
        }
    }

    pub fn set_viewport(&mut self, gl: &glow::Context, area: Area) {
        if differs(&mut self.viewport, Some(area)) {
            // SAFETY: the context is current.
            unsafe { gl.viewport(area.min.x, area.min.y, area.size().x, area.size().y) };
        }
    }

    pub fn set_scissor(&mut self, gl: &glow::Context, area: Option<Area>) {
        if differs(&mut self.scissor, area) {
            // SAFETY: the context is current.
            unsafe {
                let Some(area) = area else { return gl.disable(glow::SCISSOR_TEST) };
                gl.enable(glow::SCISSOR_TEST);
                gl.scissor(area.min.x, area.min.y, area.size().x, area.size().y);
            }
        }
    }

    pub fn set_stencil(&mut self, gl: &glow::Context, stencil: Stencil) {
        if !differs(&mut self.stencil, stencil) {
            return;
        }
        // A shape is drawn with a test that always fails, so that it leaves the colours alone.
        let (test, value, mask, written) = match stencil {
            // SAFETY: the context is current.
            Stencil::Off => return unsafe { gl.disable(glow::STENCIL_TEST) },
            Stencil::Test { mask, value } => (glow::EQUAL, value, mask, 0),
            Stencil::Write(bit) => (glow::NEVER, bit, bit, bit),
        };
        // SAFETY: the context is current, and no call takes a pointer.
        unsafe {
            gl.enable(glow::STENCIL_TEST);
            gl.stencil_func(test, value as i32, mask);
            gl.stencil_mask(written);
        }
    }

    /// With no blend for it, alpha stays at 1, as it was cleared, so that no compositor shows what is behind the window.
    pub fn set_blend(&mut self, gl: &glow::Context, blend: Blend, of_alpha: Option<Blend>) {
        let (src_alpha, dst_alpha) = of_alpha.map_or((glow::ZERO, glow::ONE), |it| (it.src as u32, it.dst as u32));
        self.set_factors(gl, [blend.src as u32, blend.dst as u32, src_alpha, dst_alpha]);
    }

    pub fn set_factors(&mut self, gl: &glow::Context, factors @ [src, dst, src_alpha, dst_alpha]: [u32; 4]) {
        if differs(&mut self.factors, Some(factors)) {
            // SAFETY: the context is current, and the factors have GL's numbers.
            unsafe { gl.blend_func_separate(src, dst, src_alpha, dst_alpha) };
        }
    }

    /// Binds textures to the first units, with a clear one for each that is missing.
    pub fn bind_or_blank(&mut self, gl: &glow::Context, textures: &[Option<glow::Texture>]) {
        for (unit, texture) in textures.iter().enumerate() {
            self.bind_texture(gl, unit, texture.unwrap_or(self.filler));
        }
    }

    /// Takes a texture out of every unit, as browsers refuse to draw into one that a program could read.
    pub fn unbind_texture(&mut self, gl: &glow::Context, texture: glow::Texture) {
        while let Some(unit) = self.units.iter().position(|&bound| bound == Some(texture)) {
            self.bind_texture(gl, unit, self.filler);
        }
    }

    /// Binds a draw call's textures to the units of their slots.
    pub fn bind_textures(&mut self, gl: &glow::Context, textures: &[Option<glow::Texture>]) {
        for unit in 0..slots_for(textures.len()) {
            let texture = textures.get(unit).copied().flatten().or(self.units[unit]).unwrap_or(self.filler);
            self.bind_texture(gl, unit, texture);
        }
    }

    /// Makes a texture the one that `TEXTURE_2D` calls change.
    pub fn edit_texture(&mut self, gl: &glow::Context, texture: glow::Texture) {
        let unit = self.active_unit % TEXTURES_PER_BATCH;
        self.bind_texture(gl, unit, texture);
        self.activate(gl, unit);
    }

    pub fn activate(&mut self, gl: &glow::Context, unit: usize) {
        if differs(&mut self.active_unit, unit) {
            // SAFETY: the context is current, and every device has at least 32 units.
            unsafe { gl.active_texture(glow::TEXTURE0 + unit as u32) };
        }
    }

    pub fn delete_texture(&mut self, gl: &glow::Context, texture: glow::Texture) {
        // GL unbinds it, and may give its name to the next texture.
        for unit in &mut self.units {
            unit.take_if(|bound| *bound == texture);
        }
        // SAFETY: the context is current, and the texture is its own.
        unsafe { gl.delete_texture(texture) };
    }

    fn bind_texture(&mut self, gl: &glow::Context, unit: usize, texture: glow::Texture) {
        if differs(&mut self.units[unit], Some(texture)) {
            self.activate(gl, unit);
            // SAFETY: the context is current, and the texture is its own.
            unsafe { gl.bind_texture(glow::TEXTURE_2D, Some(texture)) };
        }
    }
}
