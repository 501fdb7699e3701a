//! The quads as a texture, from which the vertex shader looks them up. SwiftShader, which is what a browser draws with
//! when it has no GPU, starts a whole draw for each instance, and is about ten times as fast this way.

use std::ops::Range;

use glow::HasContext;
use nucifera_scene::Result;
use nucifera_scene::draw::{Quad, TEXTURES_PER_BATCH};

use super::device_error;
use super::state::State;

/// Only a browser's renderer holds this code.
pub(super) const MAY_BE_USED: bool = cfg!(target_family = "wasm");
/// The first unit that no batch uses. The texture stays bound to it.
pub(super) const UNIT: usize = TEXTURES_PER_BATCH;
pub(super) const QUADS_PER_ROW: u32 = 1024;
const TEXELS_PER_QUAD: u32 = (size_of::<Quad>() / size_of::<[u32; 4]>()) as u32;

pub(super) fn create(gl: &glow::Context, state: &mut State) -> Result<()> {
    state.activate(gl, UNIT);
    // SAFETY: the context is current, and the texture is its own.
    unsafe {
        gl.bind_texture(glow::TEXTURE_2D, Some(gl.create_texture().map_err(device_error)?));
        for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
            gl.tex_parameter_i32(glow::TEXTURE_2D, filter, glow::NEAREST as i32);
        }
    }
    Ok(())
}

/// Empties it, with room for some quads.
pub(super) fn resize(gl: &glow::Context, state: &mut State, quads: u32) {
    let [width, height] = [QUADS_PER_ROW * TEXELS_PER_QUAD, quads.div_ceil(QUADS_PER_ROW)].map(|side| side as i32);
    let (stored, nothing) = (glow::RGBA32UI as i32, glow::PixelUnpackData::Slice(None));
    state.activate(gl, UNIT);
    // SAFETY: the context is current, and no data is passed.
    unsafe {
        gl.tex_image_2d(glow::TEXTURE_2D, 0, stored, width, height, 0, glow::RGBA_INTEGER, glow::UNSIGNED_INT, nothing)
    };
}

/// Cuts a range of quads into boxes: the rest of a row, whole rows, and the start of another. Each comes with its rows.
fn boxes(Range { mut start, end }: Range<u32>) -> impl Iterator<Item = (Range<u32>, u32)> {
    std::iter::from_fn(move || {
        let width = (end - start).min(QUADS_PER_ROW - start % QUADS_PER_ROW);
        let rows = if width == QUADS_PER_ROW { (end - start) / QUADS_PER_ROW } else { 1 };
        start += width * rows;
        (width > 0).then_some((start - width * rows..start, rows))
    })
}

pub(super) fn write(gl: &glow::Context, state: &mut State, quads: &[Quad], range: Range<u32>) {
    state.activate(gl, UNIT);
    for (Range { start, end }, rows) in boxes(range) {
        let texels = glow::PixelUnpackData::Slice(Some(bytemuck::cast_slice(&quads[start as usize..end as usize])));
        let [x, width] = [start % QUADS_PER_ROW, (end - start) / rows].map(|quads| (quads * TEXELS_PER_QUAD) as i32);
        let (y, height) = ((start / QUADS_PER_ROW) as i32, rows as i32);
        // SAFETY: the context is current, and the quads fill the box exactly.
        unsafe {
            gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                glow::RGBA_INTEGER,
                glow::UNSIGNED_INT,
                texels,
            )
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_cut_into_at_most_three_boxes() {
        let cut = |range| boxes(range).collect::<Vec<_>>();
        assert_eq!(cut(1000..4100), [(1000..1024, 1), (1024..4096, 3), (4096..4100, 1)]);
        assert_eq!(cut(5..9), [(5..9, 1)]);
        assert_eq!(cut(0..2048), [(0..2048, 2)]);
        assert_eq!(cut(7..7), []);
    }
}
