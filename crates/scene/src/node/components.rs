//! The components on a node.

use std::ops::{Deref, DerefMut};

use super::Node;
use crate::class::ClassId;
use crate::component::ComponentType;
use crate::{ComponentId, Game, NodeId};

impl<G: Deref<Target = Game>> Node<G> {
    /// The node's components, in the order in which they were added.
    pub fn components(&self) -> impl Iterator<Item = ComponentId> {
        self.game.nodes.details[self.row()].components.iter().copied()
    }

    /// The node's components of a class, or of any that extends it.
    pub fn components_of(&self, class: ClassId) -> impl Iterator<Item = ComponentId> {
        self.components()
            .filter(move |&id| self.game.class_of(id).is_some_and(|own| self.game.classes.is_a(own, class)))
    }

    /// The components of a class on the node and on all below it, parents first.
    pub fn components_below(&self, class: ClassId) -> Vec<ComponentId> {
        let mut found = Vec::new();
        for id in self.subtree() {
            found.extend(Node { game: self.game(), id }.components_of(class));
        }
        found
    }

    /// The handle of the node's first component of a type.
    pub fn component_id<T: 'static>(&self) -> Option<ComponentId> {
        self.components().find(|&id| self.game.components.holds::<T>(id))
    }

    /// The node's first component of a type. A user's component cannot be reached while its own callback runs.
    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.game.component(self.component_id::<T>()?)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Adds a component. If the node is active, the component is loaded and enabled before this returns.
    pub fn with<T: ComponentType>(&mut self, component: T) -> &mut Self {
        self.game.add_component(self.id, component);
        self
    }

    /// Changes the node's first component of a type, if it has one, and applies what follows from the change.
    pub fn edit<T: 'static, R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let id = self.component_id::<T>()?;
        self.game.edit(id, change)
    }
}

impl Game {
    /// Visits the components that a node has now, whatever the visits do to it.
    pub(crate) fn each_component(&mut self, node: NodeId, visit: impl Fn(&mut Self, ComponentId)) {
        let Some(row) = self.nodes.row(node) else { return };
        let components: smallvec::SmallVec<[ComponentId; 8]> = self.nodes.details[row].components[..].into();
        for component in components {
            visit(self, component);
        }
    }
}
