//! Node pools.

use rustc_hash::FxHashSet;

use super::NodeMut;
use crate::{Game, NodeId};

/// Detached nodes that wait to be used again. Their actions and timers wait with them.
#[derive(Clone, Debug, Default)]
pub struct NodePool {
    stack: Vec<NodeId>,
    members: FxHashSet<NodeId>,
}

impl NodePool {
    /// Detaches a node and keeps it. It does nothing if the node is gone or already here.
    pub fn put(&mut self, game: &mut Game, node: NodeId) {
        if let Some(mut node) = game.node_mut(node).filter(|_| self.members.insert(node)) {
            self.stack.push(node.id());
            node.set_pinned(true).detach();
        }
    }

    /// Takes out the node that was put in last, passing over any that have been destroyed.
    pub fn get<'a>(&mut self, game: &'a mut Game) -> Option<NodeMut<'a>> {
        let mut taken = std::iter::from_fn(|| self.stack.pop()).inspect(|node| _ = self.members.remove(node));
        let id = taken.find(|&node| game.node(node).is_some_and(|node| !node.is_doomed()))?;
        let mut node = game.node_mut(id)?;
        node.set_pinned(false);
        Some(node)
    }

    /// How many nodes are waiting.
    pub fn len(&self) -> usize {
        self.stack.len()
    }

    /// Whether no node is waiting.
    pub fn is_empty(&self) -> bool {
        self.stack.is_empty()
    }

    /// Destroys every node that is waiting.
    pub fn clear(&mut self, game: &mut Game) {
        while let Some(mut node) = self.get(game) {
            node.destroy();
        }
    }
}
