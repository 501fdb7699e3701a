//! Nodes: the tree that a scene is made of.

mod activation;
mod class;
mod classic;
mod components;
mod destroy;
mod hierarchy;
mod instantiate;
mod lagging;
mod older;
mod pool;
mod properties;
mod space;
mod store;
mod view;

use std::ops::{Deref, DerefMut};

pub(crate) use class::declare;
pub(crate) use classic::Switches;
pub(crate) use instantiate::Copies;
pub(crate) use lagging::Lagging;
pub use pool::NodePool;
pub use properties::NodeNumber;
use store::Hot;
pub(crate) use store::{Flags, NONE, Nodes, Rare};
pub use view::NodeView;

use crate::action::Action;
use crate::event::{Emitter, Event, EventName, ListenerId};
use crate::{ActionId, Game, NodeId};

/// A node together with its game, through which the node is read and changed.
///
/// Setters return the node, so that calls can be chained. If a callback frees the node in mid-chain, the rest of the
/// chain does nothing.
#[derive(Clone, Copy)]
pub struct Node<G> {
    pub(crate) game: G,
    pub(crate) id: NodeId,
}

/// A node that can be read.
pub type NodeRef<'a> = Node<&'a Game>;
/// A node that can be changed.
pub type NodeMut<'a> = Node<&'a mut Game>;

impl<G: Deref<Target = Game>> Node<G> {
    /// The node's handle, which can be kept.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The game that the node is in.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The node's row in the columns, or the spare row if it has been freed.
    #[inline]
    pub(crate) fn row(&self) -> usize {
        self.game.nodes.row(self.id).unwrap_or(NONE as usize)
    }

    #[inline]
    pub(crate) fn has(&self, flags: Flags) -> bool {
        self.game.nodes.hot[self.row()].flags.intersects(flags)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// The game that the node is in.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Starts an action on the node. [`Game::run_action`] does the same, and gives a handle to it.
    pub fn run(&mut self, action: impl Into<Action>) -> &mut Self {
        self.game.run_action(self.id, action);
        self
    }

    /// The node's running actions, oldest first.
    pub fn actions(&self) -> Vec<ActionId> {
        self.game.actions_of(self.id.into())
    }

    /// Stops all of the node's actions, leaving it as it is.
    pub fn stop_all_actions(&mut self) -> &mut Self {
        self.game.stop_actions_of(self.id.into());
        self
    }

    /// Listens to an event that is sent to this node, or that bubbles up to it.
    pub fn on(&mut self, name: impl Into<EventName>, listener: impl Fn(&mut Game, &mut Event) + 'static) -> ListenerId {
        self.game.on(Emitter::Node(self.id), name, listener)
    }
}

impl Game {
    /// Makes a node that has no parent yet.
    pub fn create_node(&mut self, name: &str) -> NodeMut<'_> {
        let id = self.nodes.create(name.into());
        Node { game: self, id }
    }

    /// Makes an empty scene, to be filled and given to the [director](Self::director).
    pub fn create_scene(&mut self, name: &str) -> NodeMut<'_> {
        let id = self.nodes.create(name.into());
        self.nodes.hot[id.index()].flags |= Flags::SCENE;
        self.nodes.extent[id.index()].anchor = crate::math::Vec2::ZERO;
        Node { game: self, id }
    }

    /// A node, unless it has been freed.
    #[inline]
    pub fn node(&self, id: NodeId) -> Option<NodeRef<'_>> {
        self.nodes.row(id).map(|_| Node { game: self, id })
    }

    /// A node to change, unless it has been freed.
    #[inline]
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_>> {
        self.nodes.row(id).map(|_| Node { game: self, id })
    }

    /// The node at a path of names from the running scene, such as `Canvas/Player`.
    pub fn find(&self, path: &str) -> Option<NodeId> {
        self.node(self.scene()?)?.find(path)
    }

    /// Every node that exists, in a scene or not.
    pub fn all_nodes(&self) -> impl Iterator<Item = NodeId> {
        let ids = (1..self.nodes.hot.len() as u32).map(|index| self.nodes.id(index));
        ids.filter(|&id| self.node(id).is_some_and(|node| node.is_valid()))
    }

    /// How many nodes exist, in a scene or not.
    pub fn node_count(&self) -> usize {
        self.nodes.count()
    }
}
