//! Reading a frame back.

use glam::{I64Vec2, IVec2, UVec2};
use nucifera_scene::asset::Image;
use nucifera_scene::{Error, Result};

/// Reads a part of a frame. `read_rows` reads a box of it, the bottom row first, and is called only if the part meets the frame.
pub(crate) fn read_frame(
    origin: [i32; 2],
    [width, height]: [u32; 2],
    frame: [u32; 2],
    has_alpha: bool,
    read_rows: &mut dyn FnMut(IVec2, IVec2) -> Result<Vec<[u8; 4]>>,
) -> Result<Image> {
    if width.max(height) > Image::MAX_SIDE {
        let limit = Image::MAX_SIDE;
        return Err(Error::Refused(format!("reading {width}x{height} pixels is past the limit of {limit} a side")));
    }
    let mut image = vec![[0; 4]; width as usize * height as usize];
    let origin = IVec2::from(origin).as_i64vec2();
    let min = origin.max(I64Vec2::ZERO);
    let size = (origin + UVec2::new(width, height).as_i64vec2()).min(UVec2::from(frame).as_i64vec2()) - min;
    if size.min_element() > 0 {
        let skipped = (min - origin).as_usizevec2();
        let (min, size) = (min.as_ivec2(), size.as_ivec2());
        let part = read_rows(min, size)?;

        let rows_upwards = image.rchunks_exact_mut(width as usize).skip(skipped.y);
        for (row, read) in rows_upwards.zip(part.chunks_exact(size.x as usize)) {
            for (pixel, &[red, green, blue, alpha]) in row[skipped.x..].iter_mut().zip(read) {
                let share = u16::from(alpha);
                let divided =
                    |channel| (u16::from(channel) * 255 + share / 2).checked_div(share).unwrap_or(0).min(255) as u8;
                *pixel = match has_alpha && alpha < u8::MAX {
                    true => [divided(red), divided(green), divided(blue), alpha],
                    false => [red, green, blue, u8::MAX],
                };
            }
        }
    }
    Image::new(width, height, image.into_flattened())
}
