//! Switching subtrees on and off, and the component callbacks that follow.

use std::ops::{Deref, DerefMut};

use super::{Flags, NONE, Node};
use crate::class::Value;
use crate::{Game, NodeId, event};

impl<G: Deref<Target = Game>> Node<G> {
    /// The node's own switch.
    pub fn is_active(&self) -> bool {
        self.has(Flags::ACTIVE)
    }

    /// Whether the node and all above it are active, in the running scene.
    pub fn is_active_in_hierarchy(&self) -> bool {
        self.has(Flags::ACTIVE_IN_HIERARCHY)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Switches the node on or off. Components are loaded, enabled or disabled before this returns.
    pub fn set_active(&mut self, active: bool) -> &mut Self {
        if active != self.is_active() && !self.has(Flags::DYING | Flags::DESTROYED | Flags::SCENE) {
            self.game.nodes.hot[self.id.index()].flags.set(Flags::ACTIVE, active);
            self.game.refresh_activity(self.id);
        }
        self
    }
}

impl Game {
    /// Brings a subtree in line with its root's switch and parent.
    pub(crate) fn refresh_activity(&mut self, id: NodeId) {
        let Some(row) = self.nodes.row(id) else { return };
        let wanted = self.should_be_active(id);
        if wanted == self.nodes.hot[row].flags.contains(Flags::ACTIVE_IN_HIERARCHY) {
            return;
        }
        if wanted {
            self.activate(id);
        } else {
            self.deactivate(id);
        }
        self.emit_on_node(id, event::ACTIVE_IN_HIERARCHY_CHANGED, &[Value::Node(id)]);
    }

    fn should_be_active(&self, id: NodeId) -> bool {
        let flags = self.nodes.hot[id.index()].flags;
        let above = match self.nodes.links[id.index()].parent {
            NONE => self.scene() == Some(id) || self.top_node() == Some(id),
            parent => self.nodes.has(parent, Flags::ACTIVE_IN_HIERARCHY),
        };
        above && flags.contains(Flags::ACTIVE) && !flags.contains(Flags::DYING)
    }

    /// The whole subtree is marked first, so that the first `onLoad` already sees all of it as active.
    fn activate(&mut self, root: NodeId) {
        self.drawing.make_room_for(&self.nodes, root.index);
        let mut batch = self.spare_batches.pop().unwrap_or_default();
        let mut index = root.index;
        while index != NONE {
            let flags = &mut self.nodes.hot[index as usize].flags;
            let active = flags.contains(Flags::ACTIVE);
            if active {
                flags.insert(Flags::ACTIVE_IN_HIERARCHY);
                flags.remove(Flags::POINTER_PAUSED);
                if flags.contains(Flags::HAS_WORK) {
                    self.set_actions_paused(self.nodes.id(index).into(), false);
                }
                batch.extend_from_slice(&self.nodes.details[index as usize].components);
            }
            index = self.nodes.following(index, root.index, active);
        }
        self.activate_components(&mut batch);
        batch.clear();
        self.spare_batches.push(batch);
    }

    /// Callbacks run along the way and may rearrange the tree, so each node is checked again when its turn comes.
    fn deactivate(&mut self, root: NodeId) {
        let mut pending = self.spare_stacks.pop().unwrap_or_default();
        pending.push(root);
        while let Some(id) = pending.pop() {
            let is_still_on = self.node(id).is_some_and(|node| node.is_active_in_hierarchy());
            if !is_still_on || self.should_be_active(id) {
                continue;
            }
            let hot = &mut self.nodes.hot[id.index()];
            hot.flags.remove(Flags::ACTIVE_IN_HIERARCHY);
            self.drawing.reorder_from(std::mem::take(&mut hot.place));
            if hot.flags.contains(Flags::HAS_WORK) {
                self.set_actions_paused(id.into(), true);
            }
            self.each_component(id, Self::refresh_enabled);
            if self.nodes.row(id).is_some() {
                pending.extend(self.nodes.children_backwards(id.index).map(|child| self.nodes.id(child)));
            }
        }
        self.spare_stacks.push(pending);
    }
}
