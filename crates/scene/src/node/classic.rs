//! What cocos2d-html5 gives a node: children that are placed from its corner, a switch for being seen, and colour that
//! cascades. Its prelude gives these their names.

use std::ops::{Deref, DerefMut};

use super::{Node, NodeMut, NodeRef, Nodes};
use crate::Game;
use crate::class::ClassBuilder;
use crate::math::Vec2;

bitflags::bitflags! {
    /// A node's switches, which are all off at first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Switches: u8 {
        const HIDDEN = 1;
        /// Its position is that of its corner, and it still turns and scales about its anchor.
        const IGNORES_ANCHOR = 1 << 1;
        const PASSES_OPACITY = 1 << 2;
        const PASSES_COLOR = 1 << 3;
    }
}

impl Nodes {
    #[inline]
    pub(crate) fn switches(&self, row: u32) -> Switches {
        self.details[row as usize].rare(|rare| rare.switches)
    }

    /// From a node's bottom left corner to its anchor.
    #[inline]
    fn reach(&self, row: u32) -> Vec2 {
        let extent = &self.extent[row as usize];
        extent.anchor * extent.size.to_vec2()
    }

    /// Where a node's children are placed from, in its own space.
    #[inline]
    pub(crate) fn origin_of_children(&self, row: u32) -> Vec2 {
        if crate::HAS_OLDER_DIALECTS && self.places_from_corner { Vec2::ZERO - self.reach(row) } else { Vec2::ZERO }
    }

    /// From a node's position to its anchor, in its parent's space.
    #[inline]
    pub(crate) fn displacement(&self, row: u32) -> Vec2 {
        if !(crate::HAS_OLDER_DIALECTS && self.places_from_corner) {
            return Vec2::ZERO;
        }
        let own = if self.switches(row).contains(Switches::IGNORES_ANCHOR) { self.reach(row) } else { Vec2::ZERO };
        own + self.origin_of_children(self.links[row as usize].parent)
    }
}

impl<G: Deref<Target = Game>> Node<G> {
    /// The node's own [switch for being seen](Self::set_visible).
    pub fn is_visible(&self) -> bool {
        !self.has_switch(Switches::HIDDEN)
    }

    /// From the space that the positions of the node's children are in, to the world.
    pub fn children_transform(&self) -> crate::math::Affine {
        let origin = self.game.nodes.origin_of_children(self.row() as u32);
        self.world_transform() * crate::math::Affine::from_translation(origin)
    }

    /// Whether the node and all above it are visible.
    pub(crate) fn is_in_sight(&self) -> bool {
        let nodes = &self.game.nodes;
        !crate::HAS_OLDER_DIALECTS
            || nodes.lineage(self.row() as u32).all(|row| !nodes.switches(row).contains(Switches::HIDDEN))
    }

    fn has_switch(&self, switch: Switches) -> bool {
        self.game.nodes.switches(self.row() as u32).contains(switch)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Hides the node and all below it, or shows them. They go on running, and their place in the draw list is kept.
    /// It needs [`HAS_OLDER_DIALECTS`](crate::HAS_OLDER_DIALECTS).
    pub fn set_visible(&mut self, visible: bool) -> &mut Self {
        self.set_switch(Switches::HIDDEN, !visible);
        self
    }

    fn set_switch(&mut self, switch: Switches, on: bool) {
        if self.has_switch(switch) != on && self.game.nodes.row(self.id).is_some() {
            let (row, game) = (self.row(), &mut *self.game);
            game.nodes.details[row].rare_mut().switches.set(switch, on);
            game.drawing.lens.has_switches = true;
            game.drawing.moved(game.nodes.hot[row].place);
        }
    }
}

impl Game {
    /// Has a node's children placed anew after its rectangle has changed, where they follow its corner.
    #[inline]
    pub(super) fn note_new_rect(&mut self, row: usize) {
        if crate::HAS_OLDER_DIALECTS && self.nodes.places_from_corner {
            self.drawing.moved(self.nodes.hot[row].place);
        }
    }
}

macro_rules! switches {
    ($class:expr, $($name:literal $switch:ident),*) => {
        $class$(.node_property(
            $name,
            |n: NodeRef| n.has_switch(Switches::$switch),
            |n: &mut NodeMut, on| n.set_switch(Switches::$switch, on),
        ))*
    };
}

pub(super) fn members(class: ClassBuilder<()>) -> ClassBuilder<()> {
    switches!(class, "_ignoresAnchor" IGNORES_ANCHOR, "_passesOpacity" PASSES_OPACITY, "_passesColor" PASSES_COLOR)
        .node_property("_isVisible", |n| n.is_visible(), |n, visible| _ = n.set_visible(visible))
}
