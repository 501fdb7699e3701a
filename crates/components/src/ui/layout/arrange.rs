//! One pass of a layout. Rows, columns and grids are all lines of cells along an axis.

use nucifera_scene::math::{Rect, Size, Vec2};
use nucifera_scene::node::NodeRef;
use nucifera_scene::{Game, NodeId};

use super::{HorizontalDirection, Layout, LayoutType, ResizeMode, VerticalDirection};

/// Sums of sizes that should just fit a line may be over by this much.
const SLACK: f64 = 1e-6;

/// An active child.
pub(super) struct Cell {
    node: NodeId,
    /// From the corner that the layout starts at, inside the padding, to the child's anchor.
    offset: Vec2,
}

impl Layout {
    /// Along each axis, 1 if it runs towards higher numbers and otherwise -1.
    fn heading(&self) -> Vec2 {
        let x = if self.horizontal_direction == HorizontalDirection::LeftToRight { 1.0 } else { -1.0 };
        Vec2::new(x, if self.vertical_direction == VerticalDirection::BottomToTop { 1.0 } else { -1.0 })
    }

    /// The padding at the left and the bottom, and that at the right and the top.
    fn margins(&self) -> (Vec2, Vec2) {
        (Vec2::new(self.padding.left, self.padding.bottom), Vec2::new(self.padding.right, self.padding.top))
    }

    fn scale_of(&self, child: NodeRef) -> Vec2 {
        if self.counts_scale { child.scale().abs() } else { Vec2::ONE }
    }
}

pub(super) fn arrange(game: &mut Game, id: NodeId, layout: &Layout, cells: &mut Vec<Cell>) -> Option<()> {
    let node = game.node(id)?;
    let is_active = |&child: &NodeId| game.node(child).is_some_and(|child| child.is_active());
    cells.clear();
    cells.extend(node.children().filter(is_active).map(|node| Cell { node, offset: Vec2::ZERO }));
    cells.first()?;
    let (along, is_grid) = match layout.kind {
        LayoutType::None => return fit_around(game, id, layout, cells),
        LayoutType::Horizontal => (0, false),
        LayoutType::Vertical => (1, false),
        LayoutType::Grid => (layout.start_axis as usize, true),
    };
    let (low, high) = layout.margins();
    let room = (node.size().to_vec2() - low - high)[along];
    if layout.resize == ResizeMode::Children {
        resize_cells(game, layout, cells, along, room);
    }
    let used = measure(game, layout, cells, along, is_grid.then_some(room));
    let mut node = game.node_mut(id)?;
    if layout.resize == ResizeMode::Container {
        let (axis, mut size) = (if is_grid { 1 - along } else { along }, node.size().to_vec2());
        size[axis] = (used + low + high)[axis];
        node.set_size(Size::from(size));
    }
    let (rect, heading) = (node.rect(), layout.heading());
    let corner = Vec2::select(heading.cmpgt(Vec2::ZERO), rect.min() + low, rect.max() - high);
    for cell in cells.iter().filter(|cell| !cell.offset.is_nan()) {
        let Some(mut child) = game.node_mut(cell.node) else { continue };
        let mut position = corner + heading * cell.offset;
        if !is_grid {
            position[1 - along] = child.position()[1 - along];
        }
        child.set_position(position);
    }
    Some(())
}

fn resize_cells(game: &mut Game, layout: &Layout, cells: &[Cell], along: usize, room: f64) {
    let share = (room + layout.spacing[along]) / cells.len() as f64 - layout.spacing[along];
    for cell in cells {
        let Some(child) = game.node(cell.node) else { continue };
        let (scale, mut size) = (layout.scale_of(child), child.size().to_vec2());
        if layout.kind == LayoutType::Grid {
            size = layout.cell_size.to_vec2() / scale;
        } else {
            size[along] = share / scale[along];
        }
        if let Some(mut child) = game.node_mut(cell.node).filter(|_| size.is_finite()) {
            child.set_size(Size::from(size));
        }
    }
}

/// Gives each cell its offset, or NaN if it is to stay where it is, and says how much room they take. Lines wrap if
/// they have a `length`.
fn measure(game: &Game, layout: &Layout, cells: &mut [Cell], along: usize, length: Option<f64>) -> Vec2 {
    let (across, is_forward) = (1 - along, layout.heading().cmpgt(Vec2::ZERO));
    let overflows = |end: f64| length.is_some_and(|length| end > length + SLACK);
    let (mut cursor, mut thickness, mut used) = (Vec2::ZERO, 0.0, Vec2::ZERO);
    for (index, cell) in cells.iter_mut().enumerate() {
        let Some(child) = game.node(cell.node) else { continue };
        let extent = child.size().to_vec2() * layout.scale_of(child);
        if index > 0 && overflows(cursor[along] + extent[along]) {
            cursor[along] = 0.0;
            cursor[across] += std::mem::take(&mut thickness) + layout.spacing[across];
        }
        cell.offset = cursor + extent * Vec2::select(is_forward, child.anchor(), 1.0 - child.anchor());
        let mut end = cursor + extent;
        if layout.has_grid_quirks {
            let reach = extent[across] * child.anchor()[across];
            (cell.offset[across], end[across]) = (cursor[across] + reach, cursor[across] + 2.0 * reach);
            if overflows(extent[along]) {
                cell.offset = Vec2::NAN;
            }
        }
        (used[along], used[across]) = (end[along], used[across].max(end[across]));
        thickness = extent[across].max(thickness);
        cursor[along] = end[along] + layout.spacing[along];
    }
    used
}

/// Gives the node the size and the anchor that just cover its children and all below them, to two decimal places.
fn fit_around(game: &mut Game, id: NodeId, layout: &Layout, cells: &[Cell]) -> Option<()> {
    let boxes = cells.iter().filter_map(|cell| game.node(cell.node)).map(|child| child.world_bounding_box());
    let bounds = boxes.reduce(Rect::union)?.transformed(game.node(id)?.world_transform().inverse());
    let (low, high) = layout.margins();
    let rounded = |point: Vec2| (point * 100.0).round() / 100.0;
    let size = rounded(bounds.size().to_vec2() + low + high);
    let mut node = game.node_mut(id).filter(|_| size.is_finite())?;
    let anchor = Vec2::select(size.cmpgt(Vec2::ZERO), rounded((low - bounds.min()) / size), node.anchor());
    node.set_size(Size::from(size)).set_anchor(anchor);
    Some(())
}
