//! The textures that hold the pictures of letters, which all text shares.

use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::math::Rect;
use nucifera_scene::platform::Raster;
use rustc_hash::FxHashMap;

const SIDE: u32 = 1024;
/// After this many pages the atlas starts over. Text that is on show keeps the old ones alive.
const MOST_PAGES: usize = 16;

#[derive(Clone)]
pub(super) struct Picture {
    pub page: Asset<Texture>,
    /// In fractions of the page.
    pub part: Rect,
    /// In pixels from the pen, with y downwards.
    pub area: Rect,
    pub has_colors: bool,
}

/// A row of pictures of about one height.
struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

#[derive(Default)]
pub(super) struct Atlas {
    pub pictures: FxHashMap<u64, Option<Picture>>,
    page: Option<Asset<Texture>>,
    shelves: Vec<Shelf>,
    pages: usize,
}

/// Spreads the alpha of some pixels to those a `step` apart, as a Gaussian does.
fn blur_along(pixels: &mut [[u8; 4]], step: usize, weights: &[f32]) {
    let (mut sums, reach) = (vec![0.0; pixels.len()], weights.len() / 2);
    for (at, pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
        for (index, weight) in weights.iter().enumerate() {
            sums[at + index * step - reach * step] += f32::from(pixel[3]) * weight;
        }
    }
    let total: f32 = weights.iter().sum();
    pixels.iter_mut().zip(sums).for_each(|(pixel, sum)| pixel[3] = (sum / total + 0.5) as u8);
}

impl Atlas {
    fn find_room(&mut self, width: u32, height: u32) -> Option<[u32; 2]> {
        let height = height.next_multiple_of(8);
        if let Some(shelf) = self.shelves.iter_mut().find(|shelf| shelf.height == height && shelf.used + width <= SIDE)
        {
            shelf.used += width;
            return Some([shelf.used - width, shelf.top]);
        }
        let mut top = self.shelves.last().map_or(SIDE, |shelf| shelf.top + shelf.height);
        if top + height > SIDE {
            (self.page, self.pages, top) = (Some(Asset::new(Texture::blank(SIDE, SIDE).ok()?)), self.pages + 1, 0);
            self.shelves.clear();
            if self.pages.is_multiple_of(MOST_PAGES) {
                self.pictures.clear();
            }
        }
        self.shelves.push(Shelf { top, height, used: width });
        Some([0, top])
    }

    /// Adds a picture, blurred as by a canvas's `shadowBlur`. A silhouette loses any colours that it has.
    pub fn add(&mut self, raster: &Raster, blur: u32, is_silhouette: bool) -> Option<Picture> {
        let reach = blur * 3 / 2;
        let margin = reach + 1;
        let [width, height] = [raster.image.width(), raster.image.height()].map(|side| side + 2 * margin);
        let mut padded = Image::blank(width, height).ok().filter(|_| width.max(height) <= SIDE)?;
        padded.paste([margin as i32; 2], &raster.image);
        let mut bytes = padded.bytes().to_vec();
        let pixels = bytes.as_chunks_mut::<4>().0;
        let has_colors = !is_silhouette && pixels.iter().any(|&[r, g, b, a]| a > 127 && r.min(g).min(b) < 200);
        if !has_colors {
            // Clear pixels are white too, or filtering would darken the edges.
            pixels.iter_mut().for_each(|pixel| pixel[..3].fill(u8::MAX));
        }
        if blur > 0 {
            let weight =
                |at: u32| f64::exp(-2.0 * ((f64::from(at) - f64::from(reach)) / f64::from(blur)).powi(2)) as f32;
            let weights: Vec<_> = (0..=2 * reach).map(weight).collect();
            blur_along(pixels, 1, &weights);
            blur_along(pixels, width as usize, &weights);
        }
        let ([x, y], page) = (self.find_room(width, height)?, self.page.clone()?);
        page.get_mut().write([x as i32, y as i32], &Image::new(width, height, bytes).ok()?);
        // Half of the clear border is left out, so that no neighbour is sampled.
        let inset = |x: f64, y: f64, unit: f64| {
            Rect::new((x + 0.5) / unit, (y + 0.5) / unit, f64::from(width - 1) / unit, f64::from(height - 1) / unit)
        };
        let [left, top] = raster.corner.map(|at| f64::from(at) - f64::from(margin));
        Some(Picture { page, part: inset(x.into(), y.into(), SIDE.into()), area: inset(left, top, 1.0), has_colors })
    }
}
