//! Destruction, which waits for the end of the frame's logic, and the collection of trees that scripts have dropped.

use std::ops::{Deref, DerefMut};

use super::{Flags, NONE, Node};
use crate::class::Value;
use crate::event::Priority;
use crate::{ChildChange, Game, NodeId, Target, event};

impl<G: Deref<Target = Game>> Node<G> {
    /// Whether the node has not been destroyed yet. It stays valid until the end of the frame that dooms it.
    pub fn is_valid(&self) -> bool {
        !self.has(Flags::DESTROYED)
    }

    /// Whether [`destroy`](Self::destroy) has been called on this very node.
    pub fn is_doomed(&self) -> bool {
        self.has(Flags::DOOMED | Flags::DESTROYED)
    }

    /// Whether the tree that this node is the root of may be freed once scripts cannot reach it: it is not running
    /// or pinned, and has no action or timer under way.
    pub fn is_collectable(&self) -> bool {
        let game = self.game();
        let kept = Flags::ACTIVE_IN_HIERARCHY | Flags::PINNED | Flags::PERSISTENT | Flags::DOOMED | Flags::DYING;
        let is_busy = |node: NodeId| {
            game.nodes.has(node.index, kept)
                || game.nodes.has(node.index, Flags::HAS_WORK) && game.has_running_work(node.into())
                || game.nodes.details[node.index()].components.iter().any(|&id| game.has_running_work(id.into()))
        };
        self.parent().is_none() && !self.subtree().any(is_busy)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Deactivates the node now, and frees it with all below it at the end of the frame's logic.
    pub fn destroy(&mut self) -> &mut Self {
        if !self.is_doomed() && !self.has(Flags::DYING) {
            let (id, game) = (self.id, &mut *self.game);
            let flags = &mut game.nodes.hot[id.index()].flags;
            flags.insert(Flags::DOOMED);
            flags.remove(Flags::ACTIVE);
            game.doomed.push(id.into());
            game.refresh_activity(id);
        }
        self
    }

    /// Destroys each child.
    pub fn destroy_children(&mut self) -> &mut Self {
        for child in self.children().collect::<Vec<_>>() {
            if let Some(mut child) = self.game.node_mut(child) {
                child.destroy();
            }
        }
        self
    }

    /// In a game with scripts, a detached tree that no script can reach is freed, unless one of its nodes is pinned.
    /// Without scripts, nodes are freed only by [`destroy`](Self::destroy).
    pub fn set_pinned(&mut self, pinned: bool) -> &mut Self {
        let row = self.row();
        self.game.nodes.hot[row].flags.set(Flags::PINNED, pinned);
        self
    }
}

impl Game {
    pub(crate) fn pin(&mut self, id: NodeId) {
        Node { game: self, id }.set_pinned(true);
    }

    /// Frees what has been destroyed so far. What an `onDestroy` destroys waits for the next time.
    pub(crate) fn destroy_doomed(&mut self) {
        let mut doomed = std::mem::take(&mut self.doomed);
        for target in doomed.drain(..) {
            match target {
                Target::Node(id) => self.destroy_tree(id),
                Target::Component(id) => self.destroy_component_now(id),
                Target::Other(_) => {}
            }
        }
        doomed.append(&mut self.doomed);
        self.doomed = doomed;
    }

    /// All callbacks run, children first, before anything is freed: an `onDestroy` still finds its neighbours.
    pub(crate) fn destroy_tree(&mut self, root: NodeId) {
        let mut pending = self.spare_stacks.pop().unwrap_or_default();
        let mut dead = self.spare_stacks.pop().unwrap_or_default();
        if self.node(root).is_some_and(|node| !node.has(Flags::DYING)) {
            self.nodes.hot[root.index()].flags |= Flags::DYING;
            self.refresh_activity(root);
            pending.push(root);
            pending.extend(self.nodes.children_backwards(root.index).map(|child| self.nodes.id(child)));
        }
        while let Some(id) = pending.pop() {
            let Some(row) = self.nodes.row(id) else { continue };
            if self.nodes.has(id.index, Flags::DESTROYED) {
                continue;
            }
            if self.nodes.has(id.index, Flags::DYING) {
                self.each_component(id, Self::finish_component);
                if let Some(row) = self.nodes.row(id) {
                    self.nodes.hot[row].flags |= Flags::DESTROYED;
                    dead.push(id);
                }
            } else if self.nodes.has(self.nodes.links[row].parent, Flags::DYING) {
                self.nodes.hot[row].flags |= Flags::DYING;
                pending.push(id);
                pending.extend(self.nodes.children_backwards(id.index).map(|child| self.nodes.id(child)));
            }
        }
        for &id in &dead {
            self.cut_loose(id);
        }
        self.free_nodes(&dead);
        dead.clear();
        self.spare_stacks.extend([dead, pending]);
    }

    /// Parts a destroyed node from its living neighbours: its parent, and any child that a callback gave it.
    fn cut_loose(&mut self, id: NodeId) {
        while let Some(child) = self.nodes.row(id).and_then(|row| self.nodes.id_if_any(self.nodes.links[row].first)) {
            self.nodes.unlink(child.index);
            Node { game: &mut *self, id: child }.destroy();
        }
        let Some(parent) = self.node(id).and_then(|node| node.parent()) else { return };
        self.nodes.unlink(id.index);
        if !self.nodes.has(parent.index, Flags::DESTROYED) {
            self.tell_watcher(parent, ChildChange::Removed(id));
            self.emit_on_node(parent, event::CHILD_REMOVED, &[Value::Node(id)]);
        }
    }

    /// Frees a [collectable](Node::is_collectable) tree that no script can reach. No callback runs.
    pub fn collect_tree(&mut self, root: NodeId) {
        if let Some(node) = self.node(root).filter(Node::is_collectable) {
            let nodes: Vec<_> = node.subtree().collect();
            self.free_nodes(&nodes);
        }
    }

    fn free_nodes(&mut self, nodes: &[NodeId]) {
        if let Some(scripts) = self.scripts.clone() {
            let mut shown = Vec::new();
            for node in nodes.iter().filter_map(|&id| self.node(id)) {
                shown.extend(node.components().filter(|&id| self.is_shown_to_scripts(id)).map(Value::Component));
                shown.extend(node.has(Flags::SHOWN_TO_SCRIPTS).then_some(Value::Node(node.id)));
            }
            if !shown.is_empty() {
                scripts.release(self, &shown);
            }
        }
        for &id in nodes {
            let Some(row) = self.nodes.row(id) else { continue };
            // A listener of `child-removed` may have attached it again, or attached something to it.
            self.nodes.unlink(id.index);
            while self.nodes.links[row].first != NONE {
                self.nodes.unlink(self.nodes.links[row].first);
            }
            while let Some(component) = self.nodes.details[row].components.pop() {
                self.free_component(component);
            }
            if self.nodes.has(id.index, Flags::HAS_WORK) {
                self.end_work_of(id.into());
            }
            if self.nodes.has(id.index, Flags::HAS_LISTENERS) {
                self.forget_listeners_on(id);
            }
            self.unwatch(|_, watcher| watcher.priority == Priority::Node(id));
            self.remove_persistent_node(id);
            self.nodes.free(row);
        }
    }

    /// Notes that a script has an object for a node or a component, which [`Scripts::release`] must hear the end of.
    ///
    /// [`Scripts::release`]: crate::Scripts::release
    pub fn show_to_scripts(&mut self, object: &Value) {
        match *object {
            Value::Node(id) if self.nodes.row(id).is_some() => {
                self.nodes.hot[id.index()].flags |= Flags::SHOWN_TO_SCRIPTS;
            }
            Value::Component(id) => self.show_component_to_scripts(id),
            _ => {}
        }
    }

    /// The roots of all the trees that are not the running scene.
    pub fn detached_roots(&self) -> impl Iterator<Item = NodeId> {
        let is_detached_root = |&index: &u32| {
            self.nodes.links[index as usize].parent == NONE
                && !self.nodes.has(index, Flags::DESTROYED | Flags::ACTIVE_IN_HIERARCHY)
        };
        (1..self.nodes.hot.len() as u32).filter(is_detached_root).map(|index| self.nodes.id(index))
    }

    fn has_running_work(&self, target: Target) -> bool {
        self.actions.is_running(target) || self.timers.is_running(target)
    }

    pub(crate) fn end_work_of(&mut self, target: Target) {
        self.stop_actions_of(target);
        self.scheduler().unschedule_all(target);
    }
}
