//! The frame rate, frame time and draw calls, shown at the bottom left in a tiny font of their own.

use std::fmt::Write;

use super::{Painting, Quad};
use crate::asset::{Asset, Image, Sampler, Texture};
use crate::math::{Color, Rect};
use crate::platform::DrawStats;

/// Each glyph is five rows of three pixels, an octal digit a row. The first is solid, for the backing.
const GLYPHS: [(char, u16); 22] = [
    ('#', 0o77777),
    ('0', 0o75557),
    ('1', 0o26227),
    ('2', 0o71747),
    ('3', 0o71317),
    ('4', 0o55711),
    ('5', 0o74717),
    ('6', 0o74757),
    ('7', 0o71122),
    ('8', 0o75757),
    ('9', 0o75717),
    ('.', 0o00002),
    ('A', 0o25755),
    ('D', 0o65556),
    ('E', 0o74647),
    ('F', 0o74644),
    ('M', 0o57755),
    ('P', 0o65644),
    ('R', 0o65655),
    ('S', 0o34216),
    ('W', 0o55775),
    (' ', 0),
];
const COLUMNS: usize = 15;
/// The figures are averages over this many seconds, so that they can be read.
const PERIOD: f64 = 0.5;

#[derive(Default)]
pub(crate) struct Meter {
    frames: f64,
    elapsed: f64,
    cost: f64,
    frame_rate: f64,
    frame_cost: f64,
    font: Option<Asset<Texture>>,
    text: String,
}

fn font() -> Asset<Texture> {
    let width = GLYPHS.len() * 3;
    let is_lit = |x: usize, y: usize| GLYPHS[x / 3].1 >> (14 - y * 3 - x % 3) & 1 == 1;
    let bytes = (0..width * 5).flat_map(|at| [255, 255, 255, if is_lit(at % width, at / width) { 255 } else { 0 }]);
    let image = Image::new(width as u32, 5, bytes.collect()).unwrap_or_default();
    let nearest = crate::asset::Filter::Nearest;
    Asset::new(Texture {
        sampler: Sampler { min_filter: nearest, mag_filter: nearest, ..Sampler::default() },
        ..image.into()
    })
}

impl Meter {
    pub fn count_frame(&mut self, dt: f64, cost: f64) {
        (self.frames, self.elapsed, self.cost) = (self.frames + 1.0, self.elapsed + dt, self.cost + cost);
        if self.elapsed >= PERIOD || self.frame_rate == 0.0 && self.elapsed > 0.0 {
            (self.frame_rate, self.frame_cost) = (self.frames / self.elapsed, self.cost / self.frames);
            (self.frames, self.elapsed, self.cost) = (0.0, 0.0, 0.0);
        }
    }

    /// Adds the meter's quads, in device pixels, and gives their texture.
    pub(super) fn paint(&mut self, stats: DrawStats, pixel_ratio: f64, quads: &mut Vec<Quad>) -> Asset<Texture> {
        self.text.clear();
        // The meter's own draw call is left out.
        let (draws, milliseconds) = (stats.draw_calls.saturating_sub(1), self.frame_cost * 1000.0);
        _ = write!(self.text, "DRAWS {draws:9}\nFRAME MS {milliseconds:6.2}\nFPS {:11.1}", self.frame_rate);
        let (dot, share) = ((pixel_ratio * 2.0).round().max(1.0), 1.0 / GLYPHS.len() as f64);
        let mut painting = Painting { quads: std::mem::take(quads), ..Painting::default() };
        let backing = painting.quads.len();
        let area = Rect::new(0.0, 0.0, (COLUMNS * 4 + 3) as f64 * dot, 23.0 * dot);
        painting.add(area, Rect::new(0.0, 0.0, share / 2.0, 0.5), false);
        painting.quads[backing].color = Color::rgba(0, 0, 0, 160);
        for (row, line) in self.text.lines().enumerate() {
            for (column, letter) in line.chars().enumerate().filter(|&(_, letter)| letter != ' ') {
                let glyph = GLYPHS.iter().position(|&(known, _)| known == letter).unwrap_or(GLYPHS.len() - 1);
                let area = Rect::new((2 + column * 4) as f64 * dot, (2 + row * 7) as f64 * dot, 3.0 * dot, 5.0 * dot);
                painting.add(area, Rect::new(glyph as f64 * share, 0.0, share, 1.0), false);
            }
        }
        *quads = painting.quads;
        self.font.get_or_insert_with(font).clone()
    }
}
