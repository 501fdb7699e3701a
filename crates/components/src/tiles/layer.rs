//! Tile layers. A large one paints only the cells near its cameras, and again only when they have moved far.

use std::cell::Cell;
use std::rc::Rc;

use glam::UVec2;
use nucifera_scene::class::Value;
use nucifera_scene::math::{Affine, Rect, Vec2};
use nucifera_scene::{ComponentId, Game, NodeId};

use super::asset::{TileAnimation, read};
use super::grid::Grid;
use super::sheet::Sheet;
use super::tile::{self, Pose};
use super::users::{self, Users};
use super::{TiledMapAsset, component_on};
use crate::fresh::Fresh;

/// A layer of up to this many cells is painted whole.
const FEW_CELLS: usize = 4096;
/// How far past the view a large layer is painted on each side, as a share of the view's size.
const SPARE_VIEW: f64 = 0.25;

/// A grid of tiles. A cell is a column and a row from the top left, and a tile is its id in the map, or 0 for none.
#[derive(Clone, Debug, Default)]
pub struct TiledLayer {
    /// Whether every cell is painted, as a camera that is not enabled but draws on demand needs.
    pub paints_all: bool,
    pub(super) name: Rc<str>,
    pub(super) properties: Value,
    pub(super) grid: Grid,
    pub(super) sheets: Rc<[Sheet]>,
    pub(super) animations: Rc<[TileAnimation]>,
    /// How far it is drawn from its node's rectangle.
    pub(super) offset: Vec2,
    pub(super) tiles: Vec<u32>,
    pub(super) state: Fresh<State>,
}

#[derive(Debug, Default)]
pub(super) struct State {
    /// The lowest and the highest cell that is painted.
    pub window: [UVec2; 2],
    /// Where the map's bottom left corner is in the node.
    pub origin: Vec2,
    pub time: f64,
    /// When a painted tile next shows another frame.
    pub next_frame: Cell<Option<f64>>,
    /// The tiles that have nodes, in the order of their indices.
    pub poses: Vec<Pose>,
    pub users: Users,
}

impl TiledLayer {
    /// The bit of a tile that mirrors it left to right.
    pub const FLIP_X: u32 = 1 << 31;
    /// The bit of a tile that turns it upside down.
    pub const FLIP_Y: u32 = 1 << 30;
    /// The bit of a tile that swaps its x and y, before the other two flips.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    /// All the bits of a tile that are not its id.
    pub const FLAGS: u32 = 0xf << 28;

    /// The numbers of columns and rows.
    pub fn size(&self) -> [u32; 2] {
        self.grid.size.into()
    }

    /// The layer's custom properties, by name.
    pub fn properties(&self) -> &Value {
        &self.properties
    }

    /// The tile in a cell, with its flips. `None` outside the layer.
    pub fn tile(&self, cell: [u32; 2]) -> Option<u32> {
        self.tiles.get(self.grid.index(cell.into())?).copied()
    }

    /// Puts a tile in a cell, and gives the one that was there. Outside the layer it does nothing.
    pub fn set_tile(&mut self, cell: [u32; 2], tile: u32) -> Option<u32> {
        Some(std::mem::replace(self.tiles.get_mut(self.grid.index(cell.into())?)?, tile))
    }

    /// The bottom left corner of a cell's tile, from the bottom left of the map.
    pub fn position_at(&self, cell: [u32; 2]) -> Vec2 {
        let sheet = self.tile(cell).and_then(|tile| Sheet::of(&self.sheets, tile & !Self::FLAGS));
        self.grid.corner(cell.into()) + sheet.map_or(Vec2::ZERO, |sheet| sheet.offset)
    }

    /// The cell at a point that is measured from the bottom left of the map, or the nearest.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> [u32; 2] {
        self.grid.cell_at(point.into()).into()
    }
}

pub(super) fn build(
    game: &mut Game,
    node: NodeId,
    map: &TiledMapAsset,
    record: &Value,
    offset: Vec2,
    tiles: Vec<u32>,
) -> Option<()> {
    let id = component_on::<TiledLayer>(game, node)?;
    let layer = game.component_mut::<TiledLayer>(id)?;
    (layer.name, layer.properties) = (read(record, "name"), read(record, "properties"));
    (layer.grid, layer.sheets, layer.animations) = (map.grid, map.sheets.clone(), map.animations.clone());
    (layer.offset, layer.tiles, layer.state.window) = (offset, tiles, Default::default());
    users::adopt(game, id);
    tile::adopt(game, node);
    repaint(game, id);
    Some(())
}

pub(super) fn repaint(game: &mut Game, id: ComponentId) {
    game.repaint(id);
    let mut place = 0;
    while let Some(strip) = game.component::<TiledLayer>(id).and_then(|layer| layer.state.users.strip(place)) {
        game.repaint(strip);
        place += 1;
    }
}

/// The cells to paint: the same as before for as long as they cover all that the cameras see.
fn window(game: &Game, node: NodeId, layer: &TiledLayer, to_world: Affine) -> [UVec2; 2] {
    if layer.paints_all || layer.tiles.len() <= FEW_CELLS {
        return [UVec2::ZERO, layer.grid.size.saturating_sub(UVec2::ONE)];
    }
    let screen = Rect::between(Vec2::ZERO, game.view().visible_size().to_vec2());
    let seen_through = |to_screen: Affine| screen.transformed((to_screen * to_world).inverse());
    let is_shown_by =
        |&&camera: &&ComponentId| !game.rules().camera_moves_targets || game.camera_of(node) == Some(camera);
    let views = game.cameras().iter().filter(is_shown_by).map(|&camera| seen_through(game.world_to_screen(camera)));
    let view = views.reduce(Rect::union).unwrap_or_else(|| seen_through(Affine::IDENTITY));
    let reach = layer.sheets.iter().fold(layer.grid.tile, |reach, sheet| reach.max(sheet.tile + sheet.offset.abs()));
    let cells = |margin: Vec2| layer.grid.cells_over(Rect::between(view.min() - margin, view.max() + margin));
    let (size, [min, max]) = (view.size().to_vec2(), layer.state.window);
    let covers = |[low, high]: [UVec2; 2], [min, max]: [UVec2; 2]| low.cmple(min).all() && high.cmpge(max).all();
    let is_fit = covers([min, max], cells(reach)) && covers(cells(reach + size), [min, max]);
    if is_fit { [min, max] } else { cells(reach + size * SPARE_VIEW) }
}

/// Catches up with the cameras, the clock and the layer's nodes, and says whether the layer looks any different.
pub(super) fn refresh(game: &mut Game, id: ComponentId, dt: f64) -> Option<bool> {
    let (node, layer) = (game.node(game.node_of(id)?)?, game.component::<TiledLayer>(id)?);
    layer.sheets.iter().for_each(Sheet::follow_sampler);
    let origin = node.rect().min() + layer.offset;
    let window = window(game, node.id(), layer, node.world_transform() * Affine::from_translation(origin));
    let state = &mut *game.component_mut::<TiledLayer>(id)?.state;
    state.time += dt;
    let is_due = state.next_frame.get_mut().take_if(|due| *due <= state.time).is_some();
    let has_moved = (state.window, state.origin) != (window, origin);
    (state.window, state.origin) = (window, origin);
    Some(is_due | has_moved | tile::follow(game, id)? | users::follow(game, id)?)
}
