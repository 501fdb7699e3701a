//! Making one picture of many quads, for effects that count on coordinates that run over the whole of it.

use glam::{Affine2, UVec2, Vec2, Vec4, Vec4Swizzles};

use super::{Painting, Quad};
use crate::asset::{Asset, Image, Texture};
use crate::math::{Color, Rect};

/// A larger area is given fewer pixels than one a unit.
const LONGEST_SIDE: f32 = 2048.0;

fn premultiplied(color: Color) -> Vec4 {
    let color = Vec4::from(color.to_channels().map(|channel| channel as f32)) / 255.0;
    (color.xyz() * color.w).extend(color.w)
}

fn sample(image: &Image, uv: Vec2) -> Vec4 {
    let point = (uv * UVec2::new(image.width(), image.height()).as_vec2() - 0.5).max(Vec2::ZERO);
    let (corner, share) = (point.as_uvec2(), point.fract());
    let texel =
        |x, y| image.pixel(corner.x.saturating_add(x), corner.y.saturating_add(y)).map_or(Vec4::ZERO, premultiplied);
    let [upper, lower] = [0, 1].map(|y| texel(0, y).lerp(texel(1, y), share.x));
    upper.lerp(lower, share.y)
}

fn draw(pixels: &mut [Vec4], size: UVec2, to_pixels: Affine2, quad: &Quad, image: &Image) {
    let placement = to_pixels * Affine2::from_cols_array_2d(&[quad.across, quad.down, quad.origin]);
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| placement.transform_point2(corner));
    let (min, max) = corners.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &it| (min.min(it), max.max(it)));
    let (min, max, to_quad) = (min.as_uvec2(), max.ceil().as_uvec2().min(size), placement.inverse());
    let (uv, tint) = (Vec4::from(quad.uv), premultiplied(quad.color));
    for y in min.y..max.y {
        for x in min.x..max.x {
            let within = to_quad.transform_point2(UVec2::new(x, y).as_vec2() + 0.5);
            if within.cmpge(Vec2::ZERO).all() && within.cmplt(Vec2::ONE).all() {
                let color = tint * sample(image, uv.xy() + (uv.zw() - uv.xy()) * within);
                let pixel = &mut pixels[(y * size.x + x) as usize];
                *pixel = color + *pixel * (1.0 - color.w);
            }
        }
    }
}

impl Painting {
    /// Replaces the quads with one that fills an area, with a texture of its own at a pixel a unit.
    pub fn flatten(&mut self, area: Rect) {
        let extent = area.size().to_vec2().as_vec2();
        let Some(sampler) = self.texture.as_ref().filter(|_| !self.quads.is_empty()).map(|it| it.get().sampler) else {
            return;
        };
        let size = extent.round().min(Vec2::splat(LONGEST_SIDE)).as_uvec2();
        let to_pixels = Affine2::from_scale(size.as_vec2() / extent * Vec2::new(1.0, -1.0))
            * Affine2::from_translation(-Vec2::new(area.x as f32, area.max().y as f32));
        let (mut pixels, mut quads) = (vec![Vec4::ZERO; size.element_product() as usize], 0..0);
        self.end_run();
        for run in self.ended.drain(..) {
            quads = quads.end..run.quads_end;
            let Some(texture) = run.texture else { continue };
            self.quads[quads.clone()]
                .iter()
                .for_each(|quad| draw(&mut pixels, size, to_pixels, quad, &texture.get().image));
        }
        let straight = |pixel: Vec4| (pixel.xyz() / pixel.w.max(f32::MIN_POSITIVE)).extend(pixel.w) * 255.0 + 0.5;
        let bytes = pixels.into_iter().flat_map(|pixel| straight(pixel).to_array().map(|channel| channel as u8));
        let image = Image::new(size.x, size.y, bytes.collect()).unwrap_or_default();
        self.texture = Some(Asset::new(Texture { sampler, ..image.into() }));
        self.quads.clear();
        self.add(area, Rect::new(0.0, 0.0, 1.0, 1.0), false);
    }
}
