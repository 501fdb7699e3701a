//! Parents, children and their order.

use std::ops::{Deref, DerefMut};

use super::{Flags, NONE, Node, NodeMut};
use crate::class::Value;
use crate::sort::sort_by_rank;
use crate::{ChildChange, Error, Game, NodeId, Result, event};

impl<G: Deref<Target = Game>> Node<G> {
    /// The parent, if there is one.
    pub fn parent(&self) -> Option<NodeId> {
        self.game.nodes.id_if_any(self.game.nodes.links[self.row()].parent)
    }

    /// The children, in drawing order.
    pub fn children(&self) -> impl Iterator<Item = NodeId> {
        self.ids(self.game.nodes.children(self.row() as u32))
    }

    /// The node, then its parent, and so on to the root.
    pub fn lineage(&self) -> impl Iterator<Item = NodeId> {
        self.ids(self.game.nodes.lineage(self.row() as u32))
    }

    /// Whether a component made it for its own use. Scripts see it as a `cc.PrivateNode`.
    pub fn is_private(&self) -> bool {
        self.has(Flags::PRIVATE)
    }

    /// The node and all below it, parents first.
    pub fn subtree(&self) -> impl Iterator<Item = NodeId> {
        self.ids(self.game.nodes.subtree(self.row() as u32))
    }

    fn ids(&self, rows: impl Iterator<Item = u32>) -> impl Iterator<Item = NodeId> {
        rows.map(|index| self.game.nodes.id(index))
    }

    /// How many children there are.
    pub fn child_count(&self) -> usize {
        self.game.nodes.links[self.row()].count as usize
    }

    /// The first child with a name.
    pub fn child(&self, name: &str) -> Option<NodeId> {
        self.children().find(|child| *self.game.nodes.details[child.index()].name == *name)
    }

    /// The node at a path of names below this one. Each step takes the first child that matches.
    pub fn find(&self, path: &str) -> Option<NodeId> {
        let mut names = path.strip_prefix('/').unwrap_or(path).split('/');
        names.try_fold(self.id, |node, name| self.game.node(node)?.child(name))
    }

    /// The names from the top of the tree down to this node, as [`Game::find`] takes them.
    pub fn path(&self) -> String {
        let named = self.lineage().filter(|node| !self.game.nodes.has(node.index, Flags::SCENE));
        let mut names: Vec<&str> = named.map(|node| &*self.game.nodes.details[node.index()].name).collect();
        names.reverse();
        names.join("/")
    }

    /// Whether the node is `ancestor`, or is below it.
    pub fn is_within(&self, ancestor: NodeId) -> bool {
        self.lineage().any(|node| node == ancestor)
    }

    /// The node's place among its siblings.
    pub fn sibling_index(&self) -> usize {
        let nodes = &self.game.nodes;
        let earlier = || nodes.chain(nodes.links[self.row()].previous, |links| links.previous).count();
        nodes.known_sibling_index(self.row() as u32).map_or_else(earlier, |index| index as usize)
    }

    /// What its siblings are sorted by. Higher is drawn later.
    pub fn z_index(&self) -> i32 {
        self.game.nodes.links[self.row()].z_index.into()
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Makes a child.
    pub fn spawn(&mut self, name: &str) -> NodeMut<'_> {
        let (parent, game) = (self.id, &mut *self.game);
        let id = game.nodes.create(name.into());
        game.reparent(id, Some(parent));
        Node { game, id }
    }

    /// Moves the node to the end of a parent's children, or detaches it. Components are loaded, enabled or disabled
    /// before this returns.
    ///
    /// # Errors
    ///
    /// If the parent is gone, or is the node itself or below it, or the node is a scene.
    pub fn set_parent(&mut self, parent: impl Into<Option<NodeId>>) -> Result<&mut Self> {
        let parent = parent.into();
        if let Some(parent) = parent {
            let refuse = |why: &str| Err(Error::Refused(format!("{} cannot be given that parent: {why}", self.name())));
            match self.game.node(parent) {
                None => return refuse("it has been destroyed"),
                Some(_) if self.is_scene() => return refuse("a scene has none"),
                Some(above) if parent == self.id || self.child_count() > 0 && above.is_within(self.id) => {
                    return refuse("it would be its own ancestor");
                }
                Some(_) => {}
            }
        }
        self.game.reparent(self.id, parent);
        Ok(self)
    }

    /// Takes the node out of its parent. Its actions and timers wait until it is attached again.
    pub fn detach(&mut self) -> &mut Self {
        self.game.reparent(self.id, None);
        self
    }

    /// Stops the actions of the node and all below it, and takes them out of the hit test until they listen anew.
    pub fn cleanup(&mut self) -> &mut Self {
        let (root, game) = (self.row() as u32, &mut *self.game);
        let mut index = root;
        while index != NONE {
            if game.nodes.has(index, Flags::HAS_WORK) {
                game.stop_actions_of(game.nodes.id(index).into());
            }
            game.nodes.hot[index as usize].flags |= Flags::POINTER_DROPPED;
            index = game.nodes.following(index, root, true);
        }
        self
    }

    /// Moves the node among its siblings, at once. An index past the end means last.
    pub fn set_sibling_index(&mut self, index: usize) -> &mut Self {
        let Some(parent) = self.parent() else { return self };
        let (child, game) = (self.id.index, &mut *self.game);
        let from = game.nodes.sibling_index(child);
        let to = index.min(game.nodes.links[parent.index()].count as usize - 1) as u32;
        if from != to {
            game.drawing.reorder_from(game.nodes.hot[child as usize].place);
            game.nodes.shift(child, from, to);
            game.drawing.make_room_for(&game.nodes, child);
        }
        game.sort_later_if_needed(child);
        game.tell_watcher(parent, ChildChange::Moved(self.id, to));
        game.emit_on_node(parent, event::SIBLING_ORDER_CHANGED, &[]);
        self
    }

    /// Like [`spawn`](Self::spawn), for a child that [is private](Self::is_private).
    pub fn spawn_private(&mut self, name: &str) -> NodeMut<'_> {
        let (parent, id) = (self.id, self.game.create_node(name).id());
        self.game.nodes.hot[id.index()].flags |= Flags::PRIVATE;
        self.game.reparent(id, Some(parent));
        Node { game: &mut *self.game, id }
    }

    /// Draws these children, each named once, in this order and before the others. Their sibling indices stay.
    pub fn set_draw_order(&mut self, order: Vec<NodeId>) -> &mut Self {
        let Some(row) = self.game.nodes.row(self.id) else { return self };
        self.game.nodes.hot[row].flags.set(Flags::HAS_DRAW_ORDER, !order.is_empty());
        self.game.nodes.details[row].rare_mut().draw_order = order;
        let place = self.game.nodes.hot[row].place;
        self.game.drawing.reorder_from(place);
        self
    }

    /// Sets the z index, which is clamped to 16 bits. The siblings are sorted later in the frame.
    pub fn set_z_index(&mut self, z_index: i32) -> &mut Self {
        let z_index = z_index.clamp(i16::MIN.into(), i16::MAX.into());
        if z_index != self.z_index() && self.game.nodes.row(self.id).is_some() {
            self.game.nodes.links[self.id.index()].z_index = z_index as i16;
            self.game.sort_later_if_needed(self.id.index);
            if let Some(parent) = self.parent() {
                self.game.emit_on_node(parent, event::SIBLING_ORDER_CHANGED, &[]);
            }
        }
        self
    }

    /// Sorts the children by z index now, if they are waiting for that. Ties keep their order.
    pub fn sort_children(&mut self) -> &mut Self {
        if !self.has(Flags::SORT_PENDING) {
            return self;
        }
        let (parent, game) = (self.id, &mut *self.game);
        let nodes = &mut game.nodes;
        nodes.hot[parent.index()].flags.remove(Flags::SORT_PENDING);
        let mut order = std::mem::take(&mut game.spare_rows);
        order.extend(nodes.children(parent.index));
        let rank = |&child: &u32| game.sibling_rank(child);
        if !order.is_sorted_by_key(rank) {
            sort_by_rank(&mut order, rank);
            let nodes = &mut game.nodes;
            let kept = nodes.children(parent.index).zip(&order).take_while(|(was, now)| was == *now).count();
            for &child in &order[kept..] {
                nodes.unlink(child);
                nodes.append(parent.index, child);
            }
            if let Some(&first) = order[kept..].iter().find(|&&child| nodes.has(child, Flags::ACTIVE)) {
                game.drawing.make_room_for(nodes, first);
            }
            game.tell_watcher(parent, ChildChange::Reordered);
        }
        order.clear();
        game.spare_rows = order;
        game.emit_on_node(parent, event::CHILD_REORDER, &[Value::Node(parent)]);
        self
    }

    /// Has [`Scripts::children_changed`](crate::Scripts::children_changed) called for this node from now on.
    pub fn watch_children(&mut self) -> &mut Self {
        let row = self.row();
        self.game.nodes.hot[row].flags |= Flags::CHILDREN_WATCHED;
        self
    }
}

impl Game {
    /// Changes a node's parent to one that is known to be fit.
    pub(crate) fn reparent(&mut self, id: NodeId, parent: Option<NodeId>) {
        let Some(row) = self.nodes.row(id) else { return };
        let old = self.nodes.id_if_any(self.nodes.links[row].parent);
        if old == parent || parent.is_some_and(|parent| self.nodes.row(parent).is_none()) {
            return;
        }
        self.lag_behind(id, parent);
        self.drawing.reorder_from(self.nodes.hot[row].place);
        self.nodes.unlink(id.index);
        if let Some(parent) = parent {
            self.nodes.append(parent.index, id.index);
            self.drawing.make_room_for(&self.nodes, id.index);
            self.sort_later_if_needed(id.index);
            self.tell_watcher(parent, ChildChange::Added(id));
        }
        if let Some(old) = old {
            self.tell_watcher(old, ChildChange::Removed(id));
            if !parent.is_some_and(|parent| self.nodes.has(parent.index, Flags::SCENE)) {
                self.remove_persistent_node(id);
            }
        }
        for (node, name) in [(parent, event::CHILD_ADDED), (old, event::CHILD_REMOVED)] {
            if let Some(node) = node {
                self.emit_on_node(node, name, &[Value::Node(id)]);
            }
        }
        self.refresh_activity(id);
    }

    pub(super) fn tell_watcher(&mut self, parent: NodeId, change: ChildChange) {
        if self.nodes.has(parent.index, Flags::CHILDREN_WATCHED)
            && let Some(scripts) = self.scripts.clone()
        {
            scripts.children_changed(self, parent, change);
        }
    }

    /// Queues a sort of a child's siblings if the child is out of place, or if the parent may want to hear of it.
    pub(super) fn sort_later_if_needed(&mut self, child: u32) {
        let (links, own) = (self.nodes.links[child as usize], self.z_order(child));
        let misplaced = links.previous != NONE && self.z_order(links.previous) > own
            || links.next != NONE && self.z_order(links.next) < own;
        let nodes = &mut self.nodes;
        if links.parent != NONE
            && (misplaced || nodes.has(links.parent, Flags::HAS_LISTENERS))
            && !nodes.has(links.parent, Flags::SORT_PENDING)
        {
            nodes.hot[links.parent as usize].flags |= Flags::SORT_PENDING;
            self.unsorted.push(nodes.id(links.parent));
        }
    }

    /// Sorts the children of every node that is waiting for it. Sorts that listeners ask for wait their turn.
    pub(crate) fn sort_pending(&mut self) {
        let count = self.unsorted.len();
        for index in 0..count {
            if let Some(mut node) = self.unsorted.get(index).copied().and_then(|id| self.node_mut(id)) {
                node.sort_children();
            }
        }
        self.unsorted.drain(..count.min(self.unsorted.len()));
    }
}
