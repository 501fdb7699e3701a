//! Root nodes that outlive a scene change.

use super::Game;
use crate::NodeId;
use crate::node::{Flags, Node};

impl Game {
    /// Keeps a root node through scene changes. One with no parent joins the running scene. A node that is gone, is
    /// not a root, or is a root of another scene is refused with a warning, and the result is false.
    ///
    /// A node stops being persistent when it is detached, put below another, or destroyed.
    pub fn add_persistent_node(&mut self, id: NodeId) -> bool {
        let Some(node) = self.node(id).filter(|node| !node.is_doomed() && !node.is_scene()) else {
            return self.refuse_non_node();
        };
        let parent = node.parent();
        let refusal = match parent {
            Some(parent) if !self.nodes.has(parent.index, Flags::SCENE) => Some("is not a root node (3801)"),
            Some(_) if parent != self.scene() => Some("is not in the running scene (3802)"),
            _ => None,
        };
        if let Some(refusal) = refusal {
            self.warn(&format!("{} cannot be made persistent, as it {refusal}", node.path()));
            return false;
        }
        if !self.persistent.contains(&id) {
            self.persistent.push(id);
            self.nodes.hot[id.index()].flags |= Flags::PERSISTENT;
        }
        if parent.is_none() {
            self.reparent(id, self.scene());
        }
        true
    }

    pub(super) fn refuse_non_node(&mut self) -> bool {
        self.warn("only a living node can be made persistent (3800)");
        false
    }

    /// Lets a node go with its scene again.
    pub fn remove_persistent_node(&mut self, id: NodeId) {
        if self.is_persistent_node(id) {
            self.nodes.hot[id.index()].flags.remove(Flags::PERSISTENT);
            self.persistent.retain(|&node| node != id);
        }
    }

    /// Whether a node outlives scene changes.
    pub fn is_persistent_node(&self, id: NodeId) -> bool {
        self.node(id).is_some_and(|node| node.has(Flags::PERSISTENT))
    }

    /// Takes the persistent nodes out of the running scene. They stay persistent.
    pub(crate) fn detach_persistent_nodes(&mut self) {
        let kept = self.persistent.clone();
        kept.iter().for_each(|&id| self.reparent(id, None));
        for id in kept {
            if let Some(row) = self.nodes.row(id).filter(|_| !self.persistent.contains(&id)) {
                self.persistent.push(id);
                self.nodes.hot[row].flags |= Flags::PERSISTENT;
            }
        }
    }

    /// Moves the persistent nodes into a scene that is about to run. Each takes the place of the scene's own node
    /// with its id, if there is one.
    pub(crate) fn carry_persistent_nodes(&mut self, scene: NodeId) {
        for id in self.persistent.clone() {
            let Some((node, root)) = self.node(id).filter(|node| !node.is_doomed()).zip(self.node(scene)) else {
                continue;
            };
            let uuid = node.uuid();
            let is_twin =
                |&(_, other): &(usize, NodeId)| other != id && self.node(other).is_some_and(|n| n.uuid() == uuid);
            let twin = root.children().enumerate().find(is_twin);
            self.reparent(id, Some(scene));
            if let Some((index, twin)) = twin {
                self.destroy_tree(twin);
                Node { game: &mut *self, id }.set_sibling_index(index);
            }
        }
    }
}
