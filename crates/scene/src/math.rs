//! Points, sizes, rectangles and colours. All that a game can observe is `f64`.

pub use glam::{DAffine2 as Affine, DVec2 as Vec2, DVec3 as Vec3};

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// The extent along x.
    pub width: f64,
    /// The extent along y.
    pub height: f64,
}

impl Size {
    /// A size from its two sides.
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    /// The width as x and the height as y.
    pub const fn to_vec2(self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }
}

impl From<[f64; 2]> for Size {
    fn from([width, height]: [f64; 2]) -> Self {
        Self { width, height }
    }
}

impl From<Vec2> for Size {
    fn from(sides: Vec2) -> Self {
        Self::new(sides.x, sides.y)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The lowest x.
    pub x: f64,
    /// The lowest y.
    pub y: f64,
    /// The extent along x.
    pub width: f64,
    /// The extent along y.
    pub height: f64,
}

impl Rect {
    /// A rectangle from its lowest corner and its sides.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle between a lowest and a highest corner.
    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// The corner at `x` and `y`.
    pub const fn min(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The corner opposite to [`min`](Self::min).
    pub const fn max(self) -> Vec2 {
        Vec2::new(self.x + self.width, self.y + self.height)
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Whether a point is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmple(self.max()).all()
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::between(self.min().min(other.min()), self.max().max(other.max()))
    }

    /// The upright box around this rectangle once it is transformed.
    pub fn transformed(self, transform: Affine) -> Self {
        let (min, max) = (self.min(), self.max());
        let corners = [min, Vec2::new(max.x, min.y), Vec2::new(min.x, max.y), max];
        let [a, b, c, d] = corners.map(|corner| transform.transform_point2(corner));
        Self::between(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }
}

/// A colour in gamma space, with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Opaque white, which leaves a picture as it is.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with alpha.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// Red, green, blue and alpha, each from 0 to 255.
    pub fn to_channels(self) -> [f64; 4] {
        [self.r, self.g, self.b, self.a].map(f64::from)
    }

    /// The reverse of [`to_channels`](Self::to_channels). Channels are clamped and their fractions dropped.
    pub fn from_channels(channels: [f64; 4]) -> Self {
        let [r, g, b, a] = channels.map(|channel| channel as u8);
        Self { r, g, b, a }
    }

    /// Each channel times that of another colour, as shares of 255.
    #[inline(always)]
    #[must_use]
    pub fn tinted(self, tint: Self) -> Self {
        let times = |a: u8, b: u8| {
            // This divides by 255, rounded.
            let product = u16::from(a) * u16::from(b) + 128;
            ((product + (product >> 8)) >> 8) as u8
        };
        Self::rgba(times(self.r, tint.r), times(self.g, tint.g), times(self.b, tint.b), times(self.a, tint.a))
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}
