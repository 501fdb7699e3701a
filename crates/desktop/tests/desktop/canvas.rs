//! A headless renderer with a draw list, in which a world unit is a pixel. The CPU renderer draws each frame too, and
//! must agree.

use std::ops::Range;

use glam::{Affine2, Vec2};
use nucifera_desktop::{CpuRenderer, headless_renderer};
use nucifera_scene::asset::{Asset, Filter, Image, Texture};
use nucifera_scene::draw::{Batch, DrawList, Pass, Quad};
use nucifera_scene::math::{Color, Rect};
use nucifera_scene::platform::{DrawStats, Renderer};

pub const BLACK: Color = Color::BLACK;
pub const WHITE: Color = Color::WHITE;
pub const RED: Color = Color::rgb(255, 0, 0);
pub const GREEN: Color = Color::rgb(0, 255, 0);
pub const BLUE: Color = Color::rgb(0, 0, 255);

pub struct Canvas {
    pub renderer: Box<dyn Renderer>,
    pub list: DrawList,
    cpu: CpuRenderer,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        let passes = vec![pass(Rect::new(0.0, 0.0, width.into(), height.into()))];
        let list = DrawList { size: [width, height], passes, ..DrawList::default() };
        Self {
            renderer: headless_renderer().unwrap_or_else(|error| panic!("{error}")),
            list,
            cpu: CpuRenderer::default(),
        }
    }

    /// Adds a batch.
    pub fn add(&mut self, textures: &[Asset<Texture>], quads: impl IntoIterator<Item = Quad>) -> &mut Batch {
        let start = self.list.quads.len() as u32;
        self.list.quads.extend(quads);
        let quads = start..self.list.quads.len() as u32;
        self.list.changed.push(quads.clone());
        self.list.batches.push_mut(Batch { quads, textures: textures.into(), seen_by: 1, ..Batch::default() })
    }

    pub fn change(&mut self, range: Range<u32>, quad: Quad) {
        self.list.quads[range.start as usize..range.end as usize].fill(quad);
        self.list.changed.push(range);
    }

    pub fn draw(&mut self) -> DrawStats {
        let stats = self.renderer.draw(&self.list).unwrap();
        self.list.changed.clear();
        self.cpu.draw(&self.list).unwrap();
        let has_mipmaps = self.list.batches.iter().flat_map(|batch| &batch.textures).any(|it| it.get().sampler.mipmaps);
        let should_agree = !has_mipmaps && std::env::var_os("GALLIUM_NOOP").is_none();
        let [gl, cpu] = [&mut *self.renderer, &mut self.cpu].map(|it| it.read_pixels([0, 0], self.list.size).unwrap());
        let first_difference = gl.bytes().iter().zip(cpu.bytes()).position(|(a, b)| a.abs_diff(*b) > 3);
        assert_eq!(
            first_difference.filter(|_| should_agree).map(|at| (at / 4, colors(&gl)[at / 4], colors(&cpu)[at / 4])),
            None
        );
        stats
    }

    /// The last frame, the top row first.
    pub fn pixels(&mut self) -> Vec<Color> {
        colors(&self.renderer.read_pixels([0, 0], self.list.size).unwrap())
    }

    /// Draws a frame and reads it.
    pub fn picture(&mut self) -> Vec<Color> {
        self.draw();
        self.pixels()
    }
}

/// A pass with the world's origin at the viewport's bottom left.
pub fn pass(viewport: Rect) -> Pass {
    let scale = 2.0 / viewport.size().to_vec2().as_vec2();
    Pass {
        bit: 1,
        viewport,
        transform: Affine2::from_scale_angle_translation(scale, 0.0, Vec2::NEG_ONE),
        ..Pass::default()
    }
}

/// An upright quad, from its bottom left corner.
pub fn quad(x: f32, y: f32, width: f32, height: f32) -> Quad {
    let uv = [0.0, 0.0, 1.0, 1.0];
    Quad { across: [width, 0.0], down: [0.0, -height], origin: [x, y + height], uv, ..Quad::default() }
}

/// One pixel of the bottom row.
pub fn dot(x: u32, color: Color) -> Quad {
    Quad { color, ..quad(x as f32, 0.0, 1.0, 1.0) }
}

pub fn image(width: u32, pixels: &[Color]) -> Image {
    let bytes = pixels.iter().flat_map(|color| [color.r, color.g, color.b, color.a]).collect();
    Image::new(width, pixels.len() as u32 / width, bytes).unwrap()
}

pub fn colors(image: &Image) -> Vec<Color> {
    image.bytes().as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a)).collect()
}

/// A texture that shows its nearest pixel.
pub fn texture(width: u32, pixels: &[Color]) -> Asset<Texture> {
    let mut texture = Texture::from(image(width, pixels));
    (texture.sampler.min_filter, texture.sampler.mag_filter) = (Filter::Nearest, Filter::Nearest);
    Asset::new(texture)
}

pub fn solid(color: Color) -> Asset<Texture> {
    texture(1, &[color])
}

pub fn gray(level: u8) -> Color {
    Color::rgb(level, level, level)
}

/// Devices round differently.
#[track_caller]
pub fn assert_near(actual: &[Color], expected: &[Color]) {
    let channels = |colors: &[Color]| colors.iter().flat_map(|color| color.to_channels()).collect::<Vec<_>>();
    let is_near = channels(actual).iter().zip(channels(expected)).all(|(a, b)| (a - b).abs() <= 2.0);
    assert!(is_near && actual.len() == expected.len(), "{actual:?} is not near {expected:?}");
}
