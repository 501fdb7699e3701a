//! Sprite frames: a part of a texture, and how it was trimmed and packed.

use std::cell::Cell;

use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetType, Texture};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::draw::{Painting, Vertex};
use nucifera_scene::math::{Color, Rect, Size, Vec2};

use super::Polygon;

/// The borders of a frame that a sliced or tiled sprite keeps at their size, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    /// The left border.
    pub left: f64,
    /// The top border.
    pub top: f64,
    /// The right border.
    pub right: f64,
    /// The bottom border.
    pub bottom: f64,
}

/// A picture in a texture. After changing one that is on show, call [`Game::repaint_all`].
#[derive(Clone, Debug, Default)]
pub struct SpriteFrame {
    /// The texture.
    pub texture: Option<Asset<Texture>>,
    /// Its top left corner in the texture and its upright size, in pixels; `None` for the whole texture.
    pub rect: Option<Rect>,
    /// From the centre of the untrimmed picture to the centre of the trimmed one, with y upwards.
    pub offset: Vec2,
    /// Its size before its clear edges were trimmed; `None` for the texture's.
    pub original_size: Option<Size>,
    /// Whether it is stored turned a quarter clockwise.
    pub is_rotated: bool,
    /// Whether it is shown mirrored left to right.
    pub flips_x: bool,
    /// Whether it is shown upside down.
    pub flips_y: bool,
    /// Its borders.
    pub insets: Insets,
    /// The outline that a mesh sprite cuts it to.
    pub polygon: Option<Polygon>,
    /// Scripts set up new frames all the time, and that need not repaint anything.
    was_painted: Cell<bool>,
}

impl AssetType for SpriteFrame {
    const CLASS: &'static str = "cc.SpriteFrame";
}

impl From<Asset<Texture>> for SpriteFrame {
    fn from(texture: Asset<Texture>) -> Self {
        Self { texture: Some(texture), ..Self::default() }
    }
}

impl SpriteFrame {
    /// A frame that shows a part of a texture, in pixels from its top left.
    pub fn new(texture: Asset<Texture>, rect: Rect) -> Self {
        Self { rect: Some(rect), original_size: Some(rect.size()), ..texture.into() }
    }

    fn texture_size(&self) -> Vec2 {
        self.texture.as_ref().map_or(Vec2::ZERO, |texture| {
            let image = &texture.get().image;
            Vec2::new(image.width().into(), image.height().into())
        })
    }

    /// The part of the texture that it shows.
    pub fn rect(&self) -> Rect {
        self.rect.unwrap_or_else(|| Rect::between(Vec2::ZERO, self.texture_size()))
    }

    /// Its size before it was trimmed.
    pub fn original_size(&self) -> Size {
        self.original_size.unwrap_or_else(|| self.texture_size().into())
    }

    /// Where the trimmed picture's bottom left corner is in the untrimmed one.
    pub(crate) fn trimmed_corner(&self) -> Vec2 {
        (self.original_size().to_vec2() - self.rect().size().to_vec2()) / 2.0 + self.offset
    }

    /// Starts a painting with the frame's texture, unless that has no pixels.
    pub(crate) fn brush<'a>(&'a self, painting: &'a mut Painting) -> Option<Brush<'a>> {
        self.was_painted.set(true);
        let texture_size = Some(self.texture_size()).filter(|size| size.min_element() > 0.0)?;
        painting.texture.clone_from(&self.texture);
        Some(Brush { frame: self, rect: self.rect(), texture_size, painting })
    }
}

/// Paints parts of a frame, however it is packed.
pub(crate) struct Brush<'a> {
    frame: &'a SpriteFrame,
    rect: Rect,
    texture_size: Vec2,
    painting: &'a mut Painting,
}

impl Brush<'_> {
    /// Where a point of the upright, trimmed picture, in pixels from its bottom left, is in the texture.
    #[inline]
    fn uv(&self, point: Vec2) -> Vec2 {
        let Self { frame, rect, texture_size, .. } = *self;
        let x = if frame.flips_x { rect.width - point.x } else { point.x };
        let y = if frame.flips_y { rect.height - point.y } else { point.y };
        (rect.min() + if frame.is_rotated { Vec2::new(y, x) } else { Vec2::new(x, rect.height - y) }) / texture_size
    }

    /// Fills `area` with a part of the upright, trimmed picture, in pixels from its bottom left.
    pub fn paint(&mut self, area: Rect, part: Rect) {
        let (min, max) = (part.min(), part.max());
        let ends = if self.frame.is_rotated { [min, max] } else { [Vec2::new(min.x, max.y), Vec2::new(max.x, min.y)] };
        self.painting.add(area, Rect::between(self.uv(ends[0]), self.uv(ends[1])), self.frame.is_rotated);
    }

    /// Paints triangles that spread from the first corner. Each corner comes with its point of the picture.
    pub fn paint_fan(&mut self, corners: impl Iterator<Item = (Vec2, Vec2)>) {
        let first = self.painting.vertices.len();
        corners.for_each(|(at, point)| self.painting.vertices.push(Vertex::new(at, self.uv(point), Color::WHITE)));
        self.painting.fan_out_from(first);
    }

    /// Paints triangles whose corners each come with their pixel of the texture.
    pub fn paint_triangles(&mut self, corners: impl Iterator<Item = (Vec2, Vec2)>, triangles: &[u32]) {
        let vertices = corners.map(|(at, pixel)| Vertex::new(at, pixel / self.texture_size, Color::WHITE));
        self.painting.add_triangles(vertices, triangles.iter().copied());
    }
}

type Frame = Asset<SpriteFrame>;

fn change(game: &mut Game, frame: &Frame, change: impl FnOnce(&mut SpriteFrame)) {
    change(&mut frame.get_mut());
    if frame.get().was_painted.get() {
        game.repaint_all();
    }
}

/// What is left out stays as it was.
fn set_texture(
    game: &mut Game,
    frame: Frame,
    texture: Option<Asset<Texture>>,
    rect: Option<Rect>,
    is_rotated: Option<bool>,
    offset: Option<Vec2>,
    original_size: Option<Size>,
) -> bool {
    change(game, &frame, |frame| {
        frame.texture = texture.or(frame.texture.take());
        frame.rect = rect.or(frame.rect);
        frame.is_rotated = is_rotated.unwrap_or(frame.is_rotated);
        frame.offset = offset.unwrap_or(frame.offset);
        frame.original_size = original_size.or(frame.original_size);
    });
    true
}

/// A script's copy has only what the constructor takes.
fn copy(_: &mut Game, frame: Frame) -> Frame {
    let SpriteFrame { texture, rect, offset, original_size, is_rotated, .. } = frame.get().clone();
    Asset::new(SpriteFrame { texture, rect, offset, original_size, is_rotated, ..SpriteFrame::default() })
}

pub(super) fn class() -> ClassBuilder<SpriteFrame> {
    ClassBuilder::<SpriteFrame>::asset()
        .saved(&["texture"], |frame| &mut frame.texture)
        .saved(&["rect"], |frame| &mut frame.rect)
        .saved(&["offset"], |frame| &mut frame.offset)
        .saved(&["originalSize"], |frame| &mut frame.original_size)
        .saved(&["rotated"], |frame| &mut frame.is_rotated)
        .field("vertices", |frame| &mut frame.polygon)
        .field("insetLeft", |frame| &mut frame.insets.left)
        .field("insetTop", |frame| &mut frame.insets.top)
        .field("insetRight", |frame| &mut frame.insets.right)
        .field("insetBottom", |frame| &mut frame.insets.bottom)
        .method("_init", set_texture)
        .method("setTexture", set_texture)
        .method("initWithTexture", set_texture)
        .method("clone", copy)
        .method("copy", copy)
        .method("getTexture", |_: &mut Game, frame: Frame| frame.get().texture.clone())
        .method("textureLoaded", |_: &mut Game, frame: Frame| frame.get().texture.is_some())
        // A texture is loaded with its frame, so there is never anything left to load.
        .method("ensureLoadTexture", |_: &mut Game, _: Frame| {})
        .method("getRect", |_: &mut Game, frame: Frame| frame.get().rect())
        .method("getOffset", |_: &mut Game, frame: Frame| frame.get().offset)
        .method("getOriginalSize", |_: &mut Game, frame: Frame| frame.get().original_size())
        .method("isRotated", |_: &mut Game, frame: Frame| frame.get().is_rotated)
        .method("isFlipX", |_: &mut Game, frame: Frame| frame.get().flips_x)
        .method("isFlipY", |_: &mut Game, frame: Frame| frame.get().flips_y)
        .method("setRect", |g: &mut Game, frame: Frame, rect: Option<Rect>| change(g, &frame, |f| f.rect = rect))
        .method("setOffset", |g: &mut Game, frame: Frame, offset: Vec2| change(g, &frame, |f| f.offset = offset))
        .method("setOriginalSize", |g: &mut Game, frame: Frame, size: Size| {
            change(g, &frame, |f| f.original_size = Some(size));
        })
        .method("setRotated", |g: &mut Game, frame: Frame, on: bool| change(g, &frame, |f| f.is_rotated = on))
        .method("setFlipX", |g: &mut Game, frame: Frame, on: bool| change(g, &frame, |f| f.flips_x = on))
        .method("setFlipY", |g: &mut Game, frame: Frame, on: bool| change(g, &frame, |f| f.flips_y = on))
}
