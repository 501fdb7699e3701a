//! The device's copies of textures, which follow their assets.

use std::borrow::Cow;
use std::rc::{Rc, Weak};

use glam::UVec2;
use glow::HasContext;
use nucifera_scene::asset::{Asset, Filter, Image, Sampler, Texture, WeakAsset, Wrap};
use nucifera_scene::{Error, Result};
use rustc_hash::FxHashMap;

use super::offscreen::Framebuffer;
use super::state::State;

pub(super) struct Textures {
    by_key: FxHashMap<usize, Uploaded>,
    max_side: u32,
    refusals: Vec<String>,
}

struct Uploaded {
    asset: WeakAsset<Texture>,
    /// Keeps the address from being given to another image, without keeping the pixels.
    image: Weak<Image>,
    sampler: Sampler,
    /// `None` if it draws nothing.
    handle: Option<glow::Texture>,
    /// It has one once it has been drawn into or read.
    framebuffer: Option<Framebuffer>,
}

impl Uploaded {
    fn delete(&mut self, gl: &glow::Context, state: &mut State) {
        if let Some(framebuffer) = self.framebuffer.take() {
            framebuffer.delete(gl, state);
        }
        if let Some(handle) = self.handle.take() {
            state.delete_texture(gl, handle);
        }
    }
}

/// A texture that can be drawn into.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub framebuffer: glow::Framebuffer,
    pub texture: glow::Texture,
    pub has_mipmaps: bool,
}

impl Textures {
    pub fn new(gl: &glow::Context) -> Self {
        // SAFETY: the context is current, and the parameter is one integer.
        let max_side = unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as u32;
        Self { by_key: FxHashMap::default(), max_side, refusals: Vec::new() }
    }

    /// Deletes the textures whose assets are gone.
    pub fn sweep(&mut self, gl: &glow::Context, state: &mut State) {
        for (_, mut gone) in self.by_key.extract_if(|_, kept| !kept.asset.is_alive()) {
            gone.delete(gl, state);
        }
    }

    /// The device's copy of a texture, brought up to date. `None` if it draws nothing.
    pub fn resolve(&mut self, gl: &glow::Context, state: &mut State, asset: &Asset<Texture>) -> Option<glow::Texture> {
        let texture @ Texture { image, sampler, .. } = &*asset.get();
        let kept = self.by_key.entry(asset.key()).or_insert_with(|| Uploaded {
            asset: asset.downgrade(),
            image: Weak::new(),
            sampler: *sampler,
            handle: None,
            framebuffer: None,
        });
        let is_new_image = kept.image.as_ptr() != Rc::as_ptr(image);
        if !is_new_image && kept.sampler == *sampler {
            return kept.handle;
        }
        let changes_alpha = kept.sampler.premultiply_alpha != sampler.premultiply_alpha;
        let patch = kept.handle.zip(texture.changed_since(&kept.image)).filter(|_| !changes_alpha);
        (kept.image, kept.sampler) = (Rc::downgrade(image), *sampler);

        if let Some((handle, corners)) = patch {
            state.edit_texture(gl, handle);
            upload_part(gl, image, corners, sampler.premultiply_alpha);
        } else if is_new_image || changes_alpha {
            // A new object carries over no smaller copies of the old image, and waits for no frame that reads it.
            kept.delete(gl, state);
            match upload(gl, state, image, sampler.premultiply_alpha, self.max_side) {
                Ok(handle) => kept.handle = handle,
                Err(cause) if is_new_image => self.refusals.push(format!("{asset:?} is not drawn: {cause}")),
                Err(_) => {}
            }
        }
        state.edit_texture(gl, kept.handle?);
        set_sampler(gl, *sampler);
        kept.handle
    }

    /// A texture as a thing to draw into or to read. `None` if it has no pixels on the device.
    pub fn surface(
        &mut self,
        gl: &glow::Context,
        state: &mut State,
        asset: &Asset<Texture>,
    ) -> Result<Option<Surface>> {
        let Some((texture, kept)) = self.resolve(gl, state, asset).zip(self.by_key.get_mut(&asset.key())) else {
            return Ok(None);
        };
        if kept.framebuffer.is_none() {
            let (framebuffer, image) = (Framebuffer::new(gl)?, &asset.get().image);
            state.bind_framebuffer(gl, Some(framebuffer.handle));
            // SAFETY: the context is current, and the objects are its own.
            unsafe {
                gl.framebuffer_texture_2d(
                    glow::FRAMEBUFFER,
                    glow::COLOR_ATTACHMENT0,
                    glow::TEXTURE_2D,
                    Some(texture),
                    0,
                )
            };
            framebuffer.complete(gl, [image.width(), image.height()]).inspect_err(|_| framebuffer.delete(gl, state))?;
            kept.framebuffer = Some(framebuffer);
        }
        let has_mipmaps = kept.sampler.mipmaps;
        Ok(kept.framebuffer.map(|framebuffer| Surface { framebuffer: framebuffer.handle, texture, has_mipmaps }))
    }

    /// Names the textures that the device has refused since the last call.
    pub fn take_refusals(&mut self) -> Option<Error> {
        (!self.refusals.is_empty()).then(|| Error::Refused(std::mem::take(&mut self.refusals).join("\n")))
    }
}

fn upload(
    gl: &glow::Context,
    state: &mut State,
    image: &Image,
    premultiply: bool,
    max_side: u32,
) -> Result<Option<glow::Texture>, String> {
    let (width, height) = (image.width(), image.height());
    if image.bytes().is_empty() {
        return Ok(None);
    }
    if width.max(height) > max_side {
        return Err(format!("it is {width}x{height}, and the graphics device takes at most {max_side} a side"));
    }
    let mut bytes = Cow::Borrowed(image.bytes());
    if premultiply {
        multiply_by_alpha(bytes.to_mut());
    }
    // SAFETY: the context is current.
    let handle = unsafe { gl.create_texture() }?;
    state.edit_texture(gl, handle);
    set_pixels(gl, [width, height], &bytes);
    Ok(Some(handle))
}

fn multiply_by_alpha(bytes: &mut [u8]) {
    for [colors @ .., alpha] in bytes.as_chunks_mut::<4>().0 {
        *colors = colors.map(|color| ((u16::from(color) * u16::from(*alpha) + 127) / 255) as u8);
    }
}

/// Replaces a box of the texture being edited with the same box of an image of its size.
fn upload_part(gl: &glow::Context, image: &Image, [min, max]: [UVec2; 2], premultiply: bool) {
    let (size, columns) = ((max - min).as_ivec2(), min.x as usize * 4..max.x as usize * 4);
    let rows = image.bytes().chunks_exact(image.width() as usize * 4).take(max.y as usize).skip(min.y as usize);
    let mut bytes = Vec::with_capacity(size.element_product() as usize * 4);
    rows.for_each(|row| bytes.extend_from_slice(&row[columns.clone()]));
    if premultiply {
        multiply_by_alpha(&mut bytes);
    }
    let (min, pixels) = (min.as_ivec2(), glow::PixelUnpackData::Slice(Some(&bytes)));
    // SAFETY: the context is current, and the bytes fill the box exactly.
    unsafe {
        gl.tex_sub_image_2d(glow::TEXTURE_2D, 0, min.x, min.y, size.x, size.y, glow::RGBA, glow::UNSIGNED_BYTE, pixels)
    };
}

/// Fills the texture being edited.
pub(super) fn set_pixels(gl: &glow::Context, [width, height]: [u32; 2], bytes: &[u8]) {
    assert_eq!(bytes.len(), width as usize * height as usize * 4);
    let (width, height, pixels) = (width as i32, height as i32, glow::PixelUnpackData::Slice(Some(bytes)));
    let stored = glow::RGBA8 as i32;
    // SAFETY: the context is current, and the bytes fill the image exactly.
    unsafe { gl.tex_image_2d(glow::TEXTURE_2D, 0, stored, width, height, 0, glow::RGBA, glow::UNSIGNED_BYTE, pixels) };
}

fn set_sampler(gl: &glow::Context, sampler: Sampler) {
    let filter = |filter, mipmaps| match (filter, mipmaps) {
        (Filter::Nearest, false) => glow::NEAREST,
        (Filter::Linear, false) => glow::LINEAR,
        (Filter::Nearest, true) => glow::NEAREST_MIPMAP_NEAREST,
        (Filter::Linear, true) => glow::LINEAR_MIPMAP_LINEAR,
    };
    let wrap = |wrap| match wrap {
        Wrap::Clamp => glow::CLAMP_TO_EDGE,
        Wrap::Repeat => glow::REPEAT,
        Wrap::Mirror => glow::MIRRORED_REPEAT,
    };
    let parameters = [
        (glow::TEXTURE_MIN_FILTER, filter(sampler.min_filter, sampler.mipmaps)),
        (glow::TEXTURE_MAG_FILTER, filter(sampler.mag_filter, false)),
        (glow::TEXTURE_WRAP_S, wrap(sampler.wrap_s)),
        (glow::TEXTURE_WRAP_T, wrap(sampler.wrap_t)),
    ];
    // SAFETY: the context is current, and no call takes a pointer.
    unsafe {
        for (name, value) in parameters {
            gl.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32);
        }
        if sampler.mipmaps {
            gl.generate_mipmap(glow::TEXTURE_2D);
        }
    }
}
