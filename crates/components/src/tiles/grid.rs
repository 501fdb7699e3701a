//! Where the cells of a map are.

use glam::UVec2;
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::script_enum;

/// The shape of a map's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    /// Rectangles.
    #[default]
    Orthogonal,
    /// Hexagons, or staggered diamonds.
    Hexagonal,
    /// Diamonds, with the first cell at the top.
    Isometric,
}

script_enum!(Orientation { Orthogonal: ORTHO = 0, Hexagonal: HEX = 1, Isometric: ISO = 2 });

/// A cell is a column and a row from the top left. A point is in pixels from the map's bottom left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grid {
    pub orientation: Orientation,
    /// The numbers of columns and rows.
    pub size: UVec2,
    pub tile: Vec2,
    /// The length of a hexagon's straight side.
    pub side: f64,
    /// Whether every second column is shifted, and not every second row.
    pub staggers_columns: bool,
    pub staggers_even: bool,
    pub draws_leftwards: bool,
    pub draws_upwards: bool,
}

impl Grid {
    pub fn index(&self, cell: UVec2) -> Option<usize> {
        cell.cmplt(self.size).all().then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// From a cell to its column and row in the order of drawing, and back.
    pub fn in_order(&self, cell: UVec2) -> UVec2 {
        let pick = |is_reversed, at, count: u32| if is_reversed { count.saturating_sub(at + 1) } else { at };
        UVec2::new(pick(self.draws_leftwards, cell.x, self.size.x), pick(self.draws_upwards, cell.y, self.size.y))
    }

    /// How far apart columns and rows are, unless the map is isometric.
    fn pitch(&self) -> Vec2 {
        match self.orientation {
            Orientation::Hexagonal if self.staggers_columns => self.tile.with_x((self.tile.x + self.side) / 2.0),
            Orientation::Hexagonal => self.tile.with_y((self.tile.y + self.side) / 2.0),
            _ => self.tile,
        }
    }

    /// The size that Cocos gives the map's node.
    pub fn extent(&self) -> Vec2 {
        let (size, tile) = (self.size.as_dvec2(), self.tile);
        let staggered =
            |count: u32, length: f64| f64::from(count / 2) * (length + self.side) + f64::from(count % 2) * length;
        match self.orientation {
            Orientation::Orthogonal => size * tile,
            Orientation::Isometric => tile / 2.0 * size.element_sum(),
            _ if self.staggers_columns => Vec2::new(staggered(self.size.x, tile.x), tile.y * (size.y + 0.5)),
            _ => Vec2::new(tile.x * (size.x + 0.5), staggered(self.size.y, tile.y)),
        }
    }

    /// How far the odd columns or rows of a hexagonal map are shifted.
    fn stagger(&self, cell: UVec2) -> Vec2 {
        let half = if self.staggers_even { -self.tile / 2.0 } else { self.tile / 2.0 };
        match self.orientation {
            Orientation::Hexagonal if self.staggers_columns => Vec2::new(0.0, -half.y * f64::from(cell.x % 2)),
            Orientation::Hexagonal => Vec2::new(half.x * f64::from(cell.y % 2), 0.0),
            _ => Vec2::ZERO,
        }
    }

    /// The point of an isometric map that is so many columns and rows from its top.
    fn diamond_point(&self, cells: Vec2) -> Vec2 {
        let size = self.size.as_dvec2();
        self.tile / 2.0 * Vec2::new(size.y + cells.x - cells.y, size.element_sum() - cells.element_sum())
    }

    /// The bottom left corner of the box round a cell.
    pub fn corner(&self, cell: UVec2) -> Vec2 {
        let at = cell.as_dvec2();
        match self.orientation {
            Orientation::Isometric => self.diamond_point(at + 1.0) - Vec2::new(self.tile.x / 2.0, 0.0),
            _ => Vec2::new(at.x, f64::from(self.size.y) - 1.0 - at.y) * self.pitch() + self.stagger(cell),
        }
    }

    /// The cell that a point is in, or the nearest. Hexagons are taken as rectangles.
    pub fn cell_at(&self, point: Vec2) -> UVec2 {
        let clamped = |cells: Vec2| cells.as_uvec2().min(self.size.saturating_sub(UVec2::ONE));
        if self.orientation == Orientation::Isometric {
            let from_top = (point - self.diamond_point(Vec2::ZERO)) / self.tile;
            return clamped(Vec2::new(from_top.x - from_top.y, -from_top.x - from_top.y));
        }
        let cell = |point: Vec2| {
            let cells = (point / self.pitch()).floor();
            clamped(Vec2::new(cells.x, f64::from(self.size.y) - 1.0 - cells.y))
        };
        cell(point - self.stagger(cell(point)))
    }

    /// The lowest and the highest cell of a block that covers an area.
    pub fn cells_over(&self, area: Rect) -> [UVec2; 2] {
        let (min, max) = (area.min(), area.max());
        let corners = [min, max, min.with_x(max.x), min.with_y(max.y)].map(|corner| self.cell_at(corner));
        corners.iter().fold([corners[0]; 2], |[min, max], &cell| [min.min(cell), max.max(cell)])
    }

    /// Where an object is, from the position that Tiled saves.
    pub fn object_point(&self, saved: Vec2) -> Vec2 {
        match self.orientation {
            Orientation::Isometric => self.diamond_point(saved / self.tile.y),
            _ => Vec2::new(saved.x, self.extent().y - saved.y),
        }
    }
}
