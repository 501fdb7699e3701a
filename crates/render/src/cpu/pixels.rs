//! The colour of a pixel: sampling, tinting and blending.

use glam::{Affine2, I64Vec2, Mat2, Vec2, Vec3, Vec4};
use nucifera_scene::asset::{Filter, Sampler, Texture, Wrap};
use nucifera_scene::draw::{Blend, BlendFactor, Quad};
use nucifera_scene::math::Color;

use super::shapes::Shape;

pub(super) fn channels(Color { r, g, b, a }: Color) -> Vec4 {
    Vec4::from([r, g, b, a].map(f32::from)) * (1.0 / 255.0)
}

fn color_of(channels: Vec4) -> Color {
    bytemuck::cast((channels * 255.0 + 0.5).to_array().map(|channel| channel as u8))
}

/// From one colour toward another, by `share` 256ths. Two channels are worked on at once.
#[inline(always)]
fn mix(from: Color, to: Color, share: u32) -> Color {
    const LANES: u32 = 0x00ff_00ff;
    let [from, to]: [u32; 2] = bytemuck::cast([from, to]);
    let lanes = |shift: u32| {
        ((from >> shift & LANES) * (256 - share) + (to >> shift & LANES) * share + 0x0080_0080) >> 8 & LANES
    };
    bytemuck::cast(lanes(0) | lanes(8) << 8)
}

#[inline(always)]
pub(super) fn blend(blend: Blend, drawn: Color, there: Color) -> Color {
    if blend == Blend::NORMAL {
        return mix(there, drawn, u32::from(drawn.a) + u32::from(drawn.a >> 7));
    }
    let (drawn, there) = (channels(drawn), channels(there));
    let factor = |factor| match factor {
        BlendFactor::Zero => Vec4::ZERO,
        BlendFactor::One => Vec4::ONE,
        BlendFactor::SrcColor => drawn,
        BlendFactor::OneMinusSrcColor => 1.0 - drawn,
        BlendFactor::SrcAlpha => Vec4::splat(drawn.w),
        BlendFactor::OneMinusSrcAlpha => Vec4::splat(1.0 - drawn.w),
        BlendFactor::DstAlpha => Vec4::splat(there.w),
        BlendFactor::OneMinusDstAlpha => Vec4::splat(1.0 - there.w),
        BlendFactor::DstColor => there,
        BlendFactor::OneMinusDstColor => 1.0 - there,
    };
    color_of(drawn * factor(blend.src) + there * factor(blend.dst))
}

#[derive(Clone, Copy)]
pub(super) struct Texels<'a> {
    pixels: &'a [Color],
    size: I64Vec2,
    sampler: Sampler,
}

#[inline(always)]
fn wrap(place: i64, side: i64, wrap: Wrap) -> i64 {
    match wrap {
        Wrap::Clamp => place.max(0).min(side - 1),
        Wrap::Repeat => place.rem_euclid(side),
        Wrap::Mirror => place.rem_euclid(2 * side).min((-1 - place).rem_euclid(2 * side)),
    }
}

impl<'a> Texels<'a> {
    /// A texture's own pixels, or those that have been drawn into it. `None` if it is empty.
    pub fn of(Texture { image, sampler, .. }: &'a Texture, drawn: Option<&'a [Color]>) -> Option<Self> {
        let pixels = drawn.unwrap_or(bytemuck::cast_slice(image.bytes()));
        let sampler = Sampler { premultiply_alpha: sampler.premultiply_alpha && drawn.is_none(), ..*sampler };
        (!pixels.is_empty()).then_some(Self {
            pixels,
            size: I64Vec2::new(image.width().into(), image.height().into()),
            sampler,
        })
    }

    #[inline(always)]
    fn at(&self, x: i64, y: i64) -> Color {
        let (x, y) = (wrap(x, self.size.x, self.sampler.wrap_s), wrap(y, self.size.y, self.sampler.wrap_t));
        let color = self.pixels[(y * self.size.x + x) as usize];
        match self.sampler.premultiply_alpha {
            true => Color { a: color.a, ..blend(Blend::NORMAL, color, Color::BLACK) },
            false => color,
        }
    }

    /// `point` is in 256ths of a texel.
    #[inline(always)]
    fn sample(&self, point: I64Vec2, filter: Filter) -> Color {
        if filter == Filter::Nearest {
            return self.at(point.x >> 8, point.y >> 8);
        }
        let point = point - 128;
        let (x, y, across, down) = (point.x >> 8, point.y >> 8, point.x as u32 & 255, point.y as u32 & 255);
        if across | down == 0 {
            return self.at(x, y);
        }
        mix(mix(self.at(x, y), self.at(x + 1, y), across), mix(self.at(x, y + 1), self.at(x + 1, y + 1), across), down)
    }
}

/// The colours of one shape.
pub(super) struct Shader<'a> {
    texels: Texels<'a>,
    filter: Filter,
    /// From a pixel to its shares of the shape's two edges, and to the texture.
    to_shares: Affine2,
    to_uv: Affine2,
    /// The first corner's tint, and how it changes along each edge. `None` if the texture is shown as it is.
    tints: Option<[Vec4; 3]>,
    flags: u32,
}

impl<'a> Shader<'a> {
    /// `None` if the shape has no area.
    pub fn new(shape: &Shape, texels: Texels<'a>, flags: u32) -> Option<Self> {
        let spanning = |[a, b, c]: [Vec2; 3]| Affine2::from_mat2_translation(Mat2::from_cols(b - a, c - a), a);
        let from_shares = Some(spanning(shape.corners)).filter(|from| from.matrix2.determinant().is_normal())?;
        let to_shares = from_shares.inverse() * Affine2::from_translation(Vec2::splat(0.5));
        let to_uv = spanning(shape.uvs) * to_shares;
        let shrinks = |step: Vec2| (step * texels.size.as_vec2()).length() > 1.001;
        let Sampler { min_filter, mag_filter, .. } = texels.sampler;
        let filter = if shrinks(to_uv.x_axis) || shrinks(to_uv.y_axis) { min_filter } else { mag_filter };
        let [a, b, c] = shape.tints;
        let is_plain = shape.tints == [channels(Color::WHITE); 3] && flags & (Quad::GREY | Quad::FEATHERED) == 0;
        Some(Self { texels, filter, to_shares, to_uv, tints: (!is_plain).then_some([a, b - a, c - a]), flags })
    }

    #[inline(always)]
    pub fn color_at(&self, x: i32, y: i32) -> Color {
        let pixel = Vec2::new(x as f32, y as f32);
        let uv = self.to_uv.transform_point2(pixel);
        let point = (uv * (self.texels.size * 256).as_vec2() + 0.5).as_ivec2().as_i64vec2();
        let texel = self.texels.sample(point, self.filter);
        let Some([tint, across, down]) = self.tints else { return texel };
        let shares = self.to_shares.transform_point2(pixel);
        let mut color = channels(texel) * (tint + across * shares.x + down * shares.y);
        if self.flags & Quad::GREY != 0 {
            color = Vec3::splat(color.truncate().dot(Vec3::new(0.2126, 0.7152, 0.0722))).extend(color.w);
        }
        if self.flags & Quad::FEATHERED != 0 {
            let per_pixel = self.to_uv.x_axis.x.abs() + self.to_uv.y_axis.x.abs();
            color.w *= ((1.0 - uv.x.abs()) / per_pixel.max(1e-6)).clamp(0.0, 1.0);
        }
        color_of(color)
    }
}
