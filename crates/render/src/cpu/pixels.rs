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
fn lay_over(drawn: Color, there: Color) -> Color {
    mix(there, drawn, u32::from(drawn.a) + u32::from(drawn.a >> 7))
}

/// Blends a run of pixels. `of_alpha` is the blend of alpha itself, on a target that has any.
pub(super) fn blend_span(how: Blend, of_alpha: Option<Blend>, drawn: &[Color], there: &mut [Color]) {
    if how != Blend::NORMAL || of_alpha.is_some_and(|of_alpha| of_alpha != how) {
        for (&drawn, there) in drawn.iter().zip(there) {
            let mixed = blend(how, drawn, if of_alpha.is_some() { *there } else { Color { a: u8::MAX, ..*there } });
            let of_alpha = of_alpha.filter(|&of_alpha| of_alpha != how);
            *there = of_alpha.map_or(mixed, |of_alpha| Color { a: blend(of_alpha, drawn, *there).a, ..mixed });
        }
    } else if drawn.iter().fold(u8::MAX, |all, color| all & color.a) == u8::MAX {
        there.copy_from_slice(drawn);
    } else {
        drawn.iter().zip(there).for_each(|(&drawn, there)| *there = lay_over(drawn, *there));
    }
}

fn blend(blend: Blend, drawn: Color, there: Color) -> Color {
    if blend == Blend::NORMAL {
        return lay_over(drawn, there);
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
            true => Color { a: color.a, ..lay_over(color, Color::BLACK) },
            false => color,
        }
    }

    /// Samples along a line. Its start and its step are in texels, with [`FRACTION`] bits after the point.
    fn sample(&self, start: I64Vec2, step: I64Vec2, filter: Filter, colors: &mut [Color]) {
        const WHOLE: i64 = 1 << FRACTION;
        // Linear filtering counts from texels' centres, in 256ths, rounded.
        let start = start + (WHOLE >> 9) - if filter == Filter::Nearest { 0 } else { WHOLE / 2 };
        let end = start + step * (colors.len() as i64 - 1);
        let is_on_texels = step % WHOLE == I64Vec2::ZERO && (start >> (FRACTION - 8)) & 255 == I64Vec2::ZERO;
        let is_mixed = filter != Filter::Nearest && !is_on_texels;
        let (least, most) = (start.min(end) >> FRACTION, (start.max(end) >> FRACTION) + i64::from(is_mixed));
        let (pixels, width) = (self.pixels, self.size.x);
        if least.min_element() < 0 || most.cmpge(self.size).any() || self.sampler.premultiply_alpha {
            walk(start, step, is_mixed, colors, |x, y| self.at(x, y));
        } else if !is_mixed && step == I64Vec2::X * WHOLE {
            colors.copy_from_slice(&pixels[(least.y * width + least.x) as usize..][..colors.len()]);
        } else {
            walk(start, step, is_mixed, colors, |x, y| pixels[(y * width + x) as usize]);
        }
    }
}

const FRACTION: u32 = 24;

#[inline(always)]
fn walk(mut point: I64Vec2, step: I64Vec2, is_mixed: bool, colors: &mut [Color], at: impl Fn(i64, i64) -> Color) {
    for color in colors {
        let (I64Vec2 { x, y }, shares) = (point >> FRACTION, (point >> (FRACTION - 8)) & 255);
        let (across, down) = (shares.x as u32, shares.y as u32);
        *color = match is_mixed {
            true => mix(mix(at(x, y), at(x + 1, y), across), mix(at(x, y + 1), at(x + 1, y + 1), across), down),
            false => at(x, y),
        };
        point += step;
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

    /// The colours of a run of pixels, from one rightwards.
    pub fn shade(&self, x: i32, y: i32, colors: &mut [Color]) {
        let pixel = Vec2::new(x as f32, y as f32);
        let (uv, uv_step) = (self.to_uv.transform_point2(pixel), self.to_uv.x_axis);
        // Rounding through `i32` keeps even a broken quad's numbers far from overflow.
        let in_texels = |uv: Vec2, bits: u32| {
            (uv * self.texels.size.as_vec2() * (1 << bits) as f32).round().as_ivec2().as_i64vec2() << (FRACTION - bits)
        };
        self.texels.sample(in_texels(uv, 8), in_texels(uv_step, 18), self.filter, colors);
        let Some([tint, across, down]) = self.tints else { return };
        if self.flags & (Quad::GREY | Quad::FEATHERED) == 0 && across == Vec4::ZERO && down == Vec4::ZERO {
            let tint = color_of(tint);
            return colors.iter_mut().for_each(|color| *color = color.tinted(tint));
        }
        let (shares, share_step) = (self.to_shares.transform_point2(pixel), self.to_shares.x_axis);
        let (tint, tint_step) =
            (tint + across * shares.x + down * shares.y, across * share_step.x + down * share_step.y);
        let per_pixel = (uv_step.x.abs() + self.to_uv.y_axis.x.abs()).max(1e-6);
        for (along, texel) in colors.iter_mut().enumerate() {
            let mut color = channels(*texel) * (tint + tint_step * along as f32);
            if self.flags & Quad::GREY != 0 {
                color = Vec3::splat(color.truncate().dot(Vec3::new(0.2126, 0.7152, 0.0722))).extend(color.w);
            }
            if self.flags & Quad::FEATHERED != 0 {
                color.w *= ((1.0 - (uv.x + uv_step.x * along as f32).abs()) / per_pixel).clamp(0.0, 1.0);
            }
            *texel = color_of(color);
        }
    }
}
