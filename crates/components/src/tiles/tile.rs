//! Tiles that follow a node.

use glam::UVec2;
use nucifera_scene::math::{Affine, Color};
use nucifera_scene::{ComponentId, Game, NodeId};

use super::{TiledLayer, layer};
use crate::fresh::Fresh;

/// On a child of a layer's node, it gives the tile in a cell that child's transform, colour and opacity. The child is
/// put at the cell's [position](TiledLayer::position_at), and turns the tile as if the layer's anchor were at zero.
#[derive(Clone, Debug, Default)]
pub struct TiledTile {
    /// The column and the row.
    pub cell: [u32; 2],
    /// The layer and the cell that it was last bound to.
    bound: Fresh<Option<(ComponentId, [u32; 2])>>,
}

/// How a tile's node stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub cell: UVec2,
    pub index: usize,
    pub tile: ComponentId,
    pub transform: Affine,
    pub color: Color,
}

impl TiledTile {
    /// The tile in a column and a row.
    pub fn new(cell: [u32; 2]) -> Self {
        Self { cell, ..Self::default() }
    }

    pub(super) fn layer(&self) -> Option<ComponentId> {
        self.bound.map(|(layer, _)| layer)
    }
}

/// Gives a cell to a tile, or takes it from the one that has it.
pub(super) fn assign(game: &mut Game, layer: ComponentId, cell: UVec2, tile: Option<ComponentId>) -> Option<()> {
    let TiledLayer { grid, state, .. } = game.component_mut(layer)?;
    let index = grid.index(cell)?;
    state.poses.retain(|pose| pose.index != index && Some(pose.tile) != tile);
    if let Some(tile) = tile {
        let place = state.poses.partition_point(|pose| pose.index < index);
        state.poses.insert(place, Pose { cell, index, tile, transform: Affine::ZERO, color: Color::WHITE });
    }
    layer::repaint(game, layer);
    Some(())
}

/// Hands a tile to its parent's layer, and moves its node there if the cell is a new one.
pub(super) fn bind(game: &mut Game, id: ComponentId) -> Option<()> {
    let (node, cell) = (game.node_of(id)?, game.component::<TiledTile>(id)?.cell);
    let layer = game.node(game.node(node)?.parent()?)?.component_id::<TiledLayer>()?;
    assign(game, layer, cell.into(), Some(id))?;
    if game.component_mut::<TiledTile>(id)?.bound.replace((layer, cell)) != Some((layer, cell)) {
        let position = game.component::<TiledLayer>(layer)?.position_at(cell);
        game.node_mut(node)?.set_position(position);
    }
    Some(())
}

pub(super) fn release(game: &mut Game, id: ComponentId) -> Option<()> {
    let layer = game.component::<TiledTile>(id)?.layer()?;
    game.edit(layer, |layer: &mut TiledLayer| layer.state.poses.retain(|pose| pose.tile != id))
}

/// Binds the tiles under a layer that has just been built.
pub(super) fn adopt(game: &mut Game, node: NodeId) -> Option<()> {
    let layer = game.node(node)?;
    let tiles = layer.children().filter_map(|child| game.node(child)?.component_id::<TiledTile>());
    let tiles: Vec<_> = tiles.filter(|&tile| game.is_enabled_in_hierarchy(tile)).collect();
    game.node_mut(node)?.edit(|layer: &mut TiledLayer| layer.state.poses.clear());
    tiles.into_iter().for_each(|tile| _ = bind(game, tile));
    Some(())
}

/// Reads how a layer's tile nodes stand, and says whether any has changed.
pub(super) fn follow(game: &mut Game, layer: ComponentId) -> Option<bool> {
    let mut poses = std::mem::take(&mut game.component_mut::<TiledLayer>(layer)?.state.poses);
    let mut has_changed = false;
    poses.retain_mut(|pose| {
        let node = game.node_of(pose.tile).and_then(|node| game.node(node));
        let now = node.map(|node| (node.transform(), Color { a: node.opacity() as u8, ..node.color() }));
        has_changed |= now != Some((pose.transform, pose.color));
        now.map(|now| (pose.transform, pose.color) = now).is_some()
    });
    game.component_mut::<TiledLayer>(layer)?.state.poses = poses;
    Some(has_changed)
}
