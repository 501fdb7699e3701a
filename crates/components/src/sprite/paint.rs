//! Cutting a sprite into quads.

use nucifera_scene::draw::Painting;
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::{ComponentId, Game};

use super::polygon::{paint_mesh, paint_sector};
use super::{Brush, FillType, SizeMode, Sprite, SpriteFrame, SpriteType};

/// The most tiles that one sprite draws.
const MOST_TILES: f64 = 65_536.0;

/// How a sliced or tiled sprite is cut along one axis.
#[derive(Clone, Copy)]
struct Cuts {
    /// The node's length, and the frame's.
    length: f64,
    pixels: f64,
    borders: [f64; 2],
    repeats: bool,
}

/// A stretch of one axis, from and to: in the node, and in the frame.
type Span = ([f64; 2], [f64; 2]);

impl Cuts {
    fn new(length: f64, pixels: f64, [low, high]: [f64; 2], is_flipped: bool, repeats: bool) -> Self {
        let borders = if is_flipped { [high, low] } else { [low, high] };
        Self { length, pixels, borders, repeats: repeats && pixels > low + high }
    }

    /// How many pieces lie between the borders.
    fn pieces(self) -> f64 {
        let borders = self.borders[0] + self.borders[1];
        if self.repeats { ((self.length - borders) / (self.pixels - borders)).ceil().max(0.0) } else { 1.0 }
    }

    fn spans(self) -> impl Iterator<Item = Span> {
        let Self { length, pixels, borders: [low, high], repeats } = self;
        let squeeze = if low + high > 0.0 { (length / (low + high)).min(1.0) } else { 1.0 };
        let (start, end, tile) = (low * squeeze, length - high * squeeze, pixels - low - high);
        let middle = (0..self.pieces() as u32).map(move |piece| {
            let from = start + f64::from(piece) * tile;
            let shown = tile.min(end - from);
            if repeats { ([from, from + shown], [low, low + shown]) } else { ([start, end], [low, pixels - high]) }
        });
        let (first, last) = (([0.0, start], [0.0, low]), ([end, length], [pixels - high, pixels]));
        [first].into_iter().chain(middle).chain([last]).filter(|([from, to], _)| from != to)
    }
}

/// It paints nothing, and says so, if there would be too many tiles.
fn paint_grid(brush: &mut Brush, frame: &SpriteFrame, area: Rect, repeats: bool) -> bool {
    let (pixels, insets) = (frame.rect(), frame.insets);
    let across = Cuts::new(area.width, pixels.width, [insets.left, insets.right], frame.flips_x, repeats);
    let up = Cuts::new(area.height, pixels.height, [insets.bottom, insets.top], frame.flips_y, repeats);
    if across.pieces().max(1.0) * up.pieces().max(1.0) > MOST_TILES {
        return false;
    }
    let rect = |[left, right]: [f64; 2], [bottom, top]: [f64; 2], corner: Vec2| {
        Rect::new(corner.x + left, corner.y + bottom, right - left, top - bottom)
    };
    for (y, part_y) in up.spans() {
        for (x, part_x) in across.spans() {
            brush.paint(rect(x, y, area.min()), rect(part_x, part_y, Vec2::ZERO));
        }
    }
    true
}

/// The part of a rectangle that is given as fractions of it.
fn share_of(whole: Rect, min: Vec2, max: Vec2) -> Rect {
    let size = whole.size().to_vec2();
    Rect::between(whole.min() + min * size, whole.min() + max * size)
}

impl SpriteFrame {
    /// Where the frame's pixels lie when the picture, with the margins that were trimmed off it, fills an area.
    pub(crate) fn inside_margins(&self, area: Rect) -> Rect {
        let (corner, original) = (self.trimmed_corner(), self.original_size().to_vec2());
        share_of(area, corner / original, (corner + self.rect().size().to_vec2()) / original)
    }
}

fn paint_bar(brush: &mut Brush, sprite: &Sprite, area: Rect, whole: Rect) {
    let [start, end] = [sprite.fill_start, sprite.fill_start + sprite.fill_range].map(|share| share.clamp(0.0, 1.0));
    let (from, to) = (start.min(end), start.max(end));
    let (min, max) = match sprite.fill_type {
        FillType::Vertical => (Vec2::new(0.0, from), Vec2::new(1.0, to)),
        _ => (Vec2::new(from, 0.0), Vec2::new(to, 1.0)),
    };
    brush.paint(share_of(area, min, max), share_of(whole, min, max));
}

pub(super) fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) {
    let Some((sprite, node)) = game.component::<Sprite>(id).zip(game.node_of(id).and_then(|node| game.node(node)))
    else {
        return;
    };
    let Some(frame) = sprite.frame.as_ref().map(|frame| frame.get()) else { return };
    (painting.blend, painting.is_grey) = (sprite.blend, sprite.is_grey);
    let Some(mut brush) = frame.brush(painting) else { return };
    let (area, pixels) = (node.rect(), frame.rect().size().to_vec2());
    let whole = Rect::between(Vec2::ZERO, pixels);
    match sprite.kind {
        SpriteType::Sliced => _ = paint_grid(&mut brush, &frame, area, false),
        SpriteType::Tiled => {
            let size = area.size().to_vec2().abs();
            let area = Rect::between(-node.anchor() * size, (1.0 - node.anchor()) * size);
            if !paint_grid(&mut brush, &frame, area, true) {
                paint_grid(&mut brush, &frame, area, false);
                drop(frame);
                let path = node.path();
                game.warn_once(&format!("the sprite of {path} needs over {MOST_TILES} tiles, so it is stretched"));
            }
        }
        SpriteType::Filled if sprite.fill_type == FillType::Radial => paint_sector(&mut brush, sprite, area, pixels),
        SpriteType::Filled => paint_bar(&mut brush, sprite, area, whole),
        SpriteType::Mesh if let Some(polygon) = &frame.polygon => {
            paint_mesh(&mut brush, &frame, polygon, area, sprite.trims)
        }
        _ => {
            let is_natural = game.rules().sprites_keep_their_size && sprite.size_mode != SizeMode::Custom;
            let far = if is_natural { area.min() + frame.original_size().to_vec2() } else { area.max() };
            let flips = sprite.flips.into();
            let area = match (is_natural, sprite.flips) {
                (false, [false, false]) => area,
                _ => Rect::between(Vec2::select(flips, far, area.min()), Vec2::select(flips, area.min(), far)),
            };
            brush.paint(if sprite.trims { area } else { frame.inside_margins(area) }, whole);
        }
    }
}
