//! Nodes that stand among a layer's tiles, so that the tiles in front hide them.
//!
//! The layer paints up to the first such node. Each is followed by a private node, which paints up to the next.

use std::ops::Range;

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::ComponentType;
use nucifera_scene::draw::Painting;
use nucifera_scene::{ComponentId, Game, NodeId};

use super::{TiledLayer, component_on, discard};

#[derive(Debug, Default)]
pub(super) struct Users {
    /// Each node with the first turn in the order of drawing that comes after it, in that order.
    nodes: Vec<(NodeId, u32)>,
    strips: Vec<ComponentId>,
}

impl Users {
    pub fn strip(&self, place: usize) -> Option<ComponentId> {
        self.strips.get(place).copied()
    }

    /// The turns of the cells that have this many nodes behind them.
    pub fn turns(&self, behind: usize) -> Range<u32> {
        let turn = |place: usize| self.nodes.get(place).map_or(u32::MAX, |&(_, turn)| turn);
        behind.checked_sub(1).map_or(0, turn)..turn(behind)
    }
}

/// Marks a node that stands among tiles.
#[derive(Clone, Default)]
pub(super) struct UserNode;

impl ComponentType for UserNode {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::component("cc.TiledUserNodeData")
    }
}

/// Paints the cells of its parent's layer that have this many nodes behind them.
#[derive(Clone, Default)]
pub(super) struct Strip(usize);

fn paint_strip(game: &Game, id: ComponentId, painting: &mut Painting) -> Option<()> {
    let parent = game.node(game.node_of(id)?)?.parent()?;
    let id_of_layer = game.node(parent)?.component_id::<TiledLayer>().filter(|&layer| game.is_enabled(layer))?;
    let layer = game.component::<TiledLayer>(id_of_layer)?;
    layer.paint(layer.state.users.turns(game.component::<Strip>(id)?.0), painting);
    Some(())
}

impl ComponentType for Strip {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::component("TiledStrip").paints(|game, id, painting| _ = paint_strip(game, id, painting))
    }
}

fn users(game: &mut Game, layer: ComponentId) -> Option<&mut Users> {
    Some(&mut game.component_mut::<TiledLayer>(layer)?.state.users)
}

impl TiledLayer {
    /// Makes a node a child of a layer's, drawn right after the tile in whichever cell it stands. It is false if the
    /// node already was, or cannot be.
    pub fn add_user_node(game: &mut Game, layer: ComponentId, node: NodeId) -> bool {
        let mut add = || {
            let parent = game.node_of(layer)?;
            users(game, layer).filter(|users| users.nodes.iter().all(|&(known, _)| known != node))?;
            game.node_mut(node)?.set_parent(parent).ok()?;
            component_on::<UserNode>(game, node);
            users(game, layer).map(|users| users.nodes.push((node, u32::MAX)))
        };
        add().is_some()
    }

    /// Takes such a node out of a layer, and leaves it with no parent. It is false if the node was not there.
    pub fn remove_user_node(game: &mut Game, layer: ComponentId, node: NodeId) -> bool {
        let mut remove = || {
            let nodes = &mut users(game, layer)?.nodes;
            nodes.remove(nodes.iter().position(|&(known, _)| known == node)?);
            let mark = game.node_mut(node)?.detach().component_id::<UserNode>();
            Some(mark.map(|mark| game.destroy_component(mark)))
        };
        remove().is_some()
    }
}

/// Finds the nodes among the children of a layer that is a copy, and drops the strips that were copied with them.
pub(super) fn adopt(game: &mut Game, layer: ComponentId) -> Option<()> {
    for child in game.node(game.node_of(layer)?)?.children().collect::<Vec<_>>() {
        let (strip, is_user) = game.node(child).map(|n| (n.component_id::<Strip>(), n.get::<UserNode>().is_some()))?;
        if is_user {
            TiledLayer::add_user_node(game, layer, child);
        } else if strip.is_some_and(|strip| users(game, layer).is_some_and(|users| !users.strips.contains(&strip))) {
            discard(game, child);
        }
    }
    Some(())
}

/// Puts a layer's nodes in their turns, and says whether the cells are shared out differently.
pub(super) fn follow(game: &mut Game, id: ComponentId) -> Option<bool> {
    let (parent, Users { mut nodes, mut strips }) = (game.node_of(id)?, std::mem::take(users(game, id)?));
    let (layer, color) = (game.component::<TiledLayer>(id)?, game.node(parent)?.color());
    let child = |id| game.node(id).filter(|node| node.parent() == Some(parent));
    let mut has_changed = false;
    nodes.retain_mut(|(node, turn)| {
        let Some(node) = child(*node) else { return false };
        let at = layer.grid.in_order(layer.grid.cell_at(node.position() - layer.state.origin));
        let now = at.y * layer.grid.size.x + at.x + 1;
        has_changed |= std::mem::replace(turn, now) != now;
        true
    });
    // A game may remove all of the layer's children.
    strips.retain(|&strip| game.node_of(strip).and_then(child).is_some());
    has_changed |= strips.len() != nodes.len();
    if has_changed {
        // Few move in a frame, so this is as quick as any sort.
        for next in 1..nodes.len() {
            let place = nodes[..next].partition_point(|&(_, turn)| turn <= nodes[next].1);
            nodes[place..=next].rotate_right(1);
        }
        for strip in strips.split_off(nodes.len().min(strips.len())) {
            discard(game, game.node_of(strip)?);
        }
        while strips.len() < nodes.len() {
            strips.push(game.node_mut(parent)?.spawn_private("tiles").with(Strip(0)).component_id::<Strip>()?);
        }
        let mut order = Vec::new();
        for (place, (&(node, _), &strip)) in nodes.iter().zip(&strips).enumerate() {
            game.component_mut::<Strip>(strip)?.0 = place + 1;
            order.extend([node, game.node_of(strip)?]);
        }
        game.node_mut(parent)?.set_draw_order(order);
    }
    for &strip in &strips {
        if let Some(mut strip) = game.node_mut(game.node_of(strip)?).filter(|strip| strip.color() != color) {
            strip.set_color(color);
        }
    }
    // Listeners that ran meanwhile may have added nodes.
    let users = users(game, id)?;
    nodes.append(&mut users.nodes);
    *users = Users { nodes, strips };
    Some(has_changed)
}
