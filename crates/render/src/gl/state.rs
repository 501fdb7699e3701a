//! A copy of the context's state, so that no call sets what is already set.

use glow::HasContext;
use nucifera_scene::Result;
use nucifera_scene::draw::{Blend, TEXTURES_PER_BATCH};

use super::programs::slots_for;
use super::textures::set_pixels;
use super::{device_error, differs};

pub(super) struct State {
    framebuffer: Option<glow::Framebuffer>,
    viewport: Option<[i32; 4]>,
    blend: Option<Blend>,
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
            gl.create_texture().map_err(device_error)?
        };
        let units = Default::default();
        let mut state = Self { framebuffer: None, viewport: None, blend: None, active_unit: 0, units, filler };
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

    pub fn set_viewport(&mut self, gl: &glow::Context, viewport @ [x, y, width, height]: [i32; 4]) {
        if differs(&mut self.viewport, Some(viewport)) {
            // SAFETY: the context is current.
            unsafe { gl.viewport(x, y, width, height) };
        }
    }

    /// The frame's alpha stays at 1, as it was cleared, so that no compositor shows what is behind the window.
    pub fn set_blend(&mut self, gl: &glow::Context, blend: Blend) {
        if differs(&mut self.blend, Some(blend)) {
            // SAFETY: the context is current, and the factors have GL's numbers.
            unsafe { gl.blend_func_separate(blend.src as u32, blend.dst as u32, glow::ZERO, glow::ONE) };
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
        self.bind_texture(gl, self.active_unit, texture);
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
            // SAFETY: the context is current, the texture is its own, and every device has this many units.
            unsafe {
                if differs(&mut self.active_unit, unit) {
                    gl.active_texture(glow::TEXTURE0 + unit as u32);
                }
                gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            }
        }
    }
}
