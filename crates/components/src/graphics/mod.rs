//! Shapes that a game draws with paths.

mod class;
mod path;
mod stroke;

use std::f64::consts::{FRAC_PI_2, TAU};

use earcut::Earcut;
use nucifera_scene::draw::Vertex;
use nucifera_scene::math::{Color, Rect, Vec2};
use nucifera_scene::script_enum;
use path::Path;

use crate::fresh::Fresh;

/// How a line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineCap {
    /// Flat, at its last point.
    #[default]
    Butt,
    /// With half a disc.
    Round,
    /// Flat, half its width past its last point.
    Square,
}

/// How a line turns a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineJoin {
    /// With the corner cut off.
    Bevel,
    /// With an arc.
    Round,
    /// With a point, unless that passes the [miter limit](Graphics::miter_limit).
    #[default]
    Miter,
}

script_enum!(LineCap { Butt: BUTT = 0, Round: ROUND = 1, Square: SQUARE = 2 });
script_enum!(LineJoin { Bevel: BEVEL = 0, Round: ROUND = 1, Miter: MITER = 2 });

#[derive(Clone, Debug, Default)]
struct Triangles {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

/// Shapes in its node's space, which stay until they are cleared.
///
/// Add lines and shapes to the path, and then [`fill`](Self::fill) it, [`stroke`](Self::stroke) it or both. The next
/// line or shape after that starts a new path.
///
/// ```
/// use nucifera_components::Graphics;
/// use nucifera_scene::math::Color;
///
/// let sun = Graphics::new(|pen| pen.circle([0.0, 0.0], 40.0).fill_with(Color::rgb(255, 200, 0)));
/// ```
#[derive(Clone, Debug)]
pub struct Graphics {
    /// The width of strokes.
    pub line_width: f64,
    /// How strokes turn corners.
    pub line_join: LineJoin,
    /// How strokes end.
    pub line_cap: LineCap,
    /// How many times the line's width a mitred corner may be long.
    pub miter_limit: f64,
    /// The colour of strokes.
    pub stroke_color: Color,
    /// The colour of fills.
    pub fill_color: Color,
    path: Path,
    drawn: Triangles,
    /// The triangles of one polygon, kept for their memory.
    cut: Vec<u32>,
    cutter: Fresh<Option<Box<Earcut<f64>>>>,
}

impl Default for Graphics {
    fn default() -> Self {
        Self {
            line_width: 2.0,
            line_join: LineJoin::Miter,
            line_cap: LineCap::Butt,
            miter_limit: 10.0,
            stroke_color: Color::BLACK,
            fill_color: Color::WHITE,
            path: Path::default(),
            drawn: Triangles::default(),
            cut: Vec::new(),
            cutter: Fresh::default(),
        }
    }
}

/// Whether a polygon turns only one way, and goes round once.
fn is_convex(points: &[path::Point]) -> bool {
    let edge = |index: usize| points[(index + 1) % points.len()].at - points[index % points.len()].at;
    let (mut lefts, mut rights, mut reversals) = (false, false, 0);
    for (before, after) in (0..points.len()).map(|index| (edge(index), edge(index + 1))) {
        let turn = before.perp_dot(after);
        (lefts, rights) = (lefts || turn > 0.0, rights || turn < 0.0);
        reversals += u32::from((before.x > 0.0) != (after.x > 0.0));
    }
    !(lefts && rights) && reversals <= 2
}

impl Graphics {
    /// Graphics with something drawn already.
    pub fn new(draw: impl FnOnce(&mut Self) -> &mut Self) -> Self {
        let mut graphics = Self::default();
        draw(&mut graphics);
        graphics
    }

    /// Starts a line at a point.
    pub fn move_to(&mut self, point: impl Into<Vec2>) -> &mut Self {
        self.path.move_to(point.into());
        self
    }

    /// Goes straight on to a point.
    pub fn line_to(&mut self, point: impl Into<Vec2>) -> &mut Self {
        self.path.add(point.into(), true);
        self
    }

    /// Goes on to a point by a Bézier curve with two control points.
    pub fn cubic_to(&mut self, first: impl Into<Vec2>, second: impl Into<Vec2>, end: impl Into<Vec2>) -> &mut Self {
        self.path.add_cubic(first.into(), second.into(), end.into());
        self
    }

    /// Goes on to a point by a Bézier curve with one control point.
    pub fn quadratic_to(&mut self, control: impl Into<Vec2>, end: impl Into<Vec2>) -> &mut Self {
        let (control, end) = (control.into(), end.into());
        let start = self.path.end().unwrap_or(control);
        self.cubic_to(start.lerp(control, 2.0 / 3.0), end.lerp(control, 2.0 / 3.0), end)
    }

    /// Starts a line with an arc. Its angles are in radians, and a positive sweep is anticlockwise.
    pub fn arc(&mut self, centre: impl Into<Vec2>, radius: f64, start: f64, sweep: f64) -> &mut Self {
        self.path.add_arc(centre.into(), Vec2::splat(radius), start, sweep, true);
        self
    }

    /// Adds an upright ellipse.
    pub fn ellipse(&mut self, centre: impl Into<Vec2>, radii: impl Into<Vec2>) -> &mut Self {
        self.path.add_arc(centre.into(), radii.into(), 0.0, TAU, true);
        self.close()
    }

    /// Adds a circle.
    pub fn circle(&mut self, centre: impl Into<Vec2>, radius: f64) -> &mut Self {
        self.ellipse(centre, [radius; 2])
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, rect: Rect) -> &mut Self {
        let (min, max) = (rect.min(), rect.max());
        self.move_to(min).line_to([min.x, max.y]).line_to(max).line_to([max.x, min.y]).close()
    }

    /// Adds a rectangle with round corners, which reach at most halfway along each side.
    pub fn round_rect(&mut self, rect: Rect, radius: f64) -> &mut Self {
        let (centre, half) = ((rect.min() + rect.max()) / 2.0, rect.size().to_vec2().abs() / 2.0);
        let radii = half.min(Vec2::splat(radius.max(0.0)));
        for (quarter, corner) in (0..).zip([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]) {
            let centre = centre + (half - radii) * Vec2::from(corner);
            self.path.add_arc(centre, radii, f64::from(quarter) * FRAC_PI_2, FRAC_PI_2, quarter == 0);
        }
        self.close()
    }

    /// Joins the line's end to its start.
    pub fn close(&mut self) -> &mut Self {
        self.path.close();
        self
    }

    /// Fills each line of the path by itself, so one inside another makes no hole. A line should not cross itself.
    pub fn fill(&mut self) -> &mut Self {
        let Triangles { vertices, indices } = &mut self.drawn;
        for (points, _) in self.path.lines().filter(|(points, _)| points.len() >= 3) {
            let first = vertices.len() as u32;
            vertices.extend(points.iter().map(|point| Vertex::new(point.at, Vec2::ZERO, self.fill_color)));
            if is_convex(points) {
                indices.extend((first + 2..vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
            } else {
                self.cutter.get_or_insert_default().earcut(
                    points.iter().map(|point| point.at.to_array()),
                    &[],
                    &mut self.cut,
                );
                indices.extend(self.cut.iter().map(|index| first + index));
            }
        }
        self.path.is_used = true;
        self
    }

    /// Draws along the path.
    pub fn stroke(&mut self) -> &mut Self {
        let mut drawn = std::mem::take(&mut self.drawn);
        self.path.lines().for_each(|(points, is_closed)| stroke::stroke(self, points, is_closed, &mut drawn));
        (self.drawn, self.path.is_used) = (drawn, true);
        self
    }

    /// Sets the colour of fills, and [fills](Self::fill).
    pub fn fill_with(&mut self, color: Color) -> &mut Self {
        self.fill_color = color;
        self.fill()
    }

    /// Sets the colour and the width of strokes, and [strokes](Self::stroke).
    pub fn stroke_with(&mut self, color: Color, width: f64) -> &mut Self {
        (self.stroke_color, self.line_width) = (color, width);
        self.stroke()
    }

    /// Wipes all that has been drawn, and the path.
    pub fn clear(&mut self) -> &mut Self {
        self.path.clear();
        self.drawn.vertices.clear();
        self.drawn.indices.clear();
        self
    }
}
