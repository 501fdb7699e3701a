//! Children that the older dialects draw behind their parent. Such a parent has two places: its own, which paints
//! nothing, and one after those children, which is its child in the layout and paints for it.

use super::{Drawing, FIRST_PLACE};
use crate::node::{Flags, NONE, Nodes};

/// The slot of a place whose painting comes later.
pub(super) const DEFERRED: u16 = u16::MAX;

impl Drawing {
    fn is_behind(&self, nodes: &Nodes, child: u32) -> bool {
        child != NONE && self.lens.behind_below.is_some_and(|limit| nodes.links[child as usize].z_index < limit)
    }

    /// Whether a node has a child to be drawn before it. A mask's shape must come first all the same.
    #[cold]
    pub(super) fn defers(&self, nodes: &Nodes, node: u32) -> bool {
        let first = nodes.children(node).find(|&child| nodes.has(child, Flags::ACTIVE_IN_HIERARCHY));
        self.is_behind(nodes, first.unwrap_or(NONE))
            && nodes.has(node, Flags::HAS_PAINTER)
            && !nodes.has(node, Flags::HAS_DRAW_ORDER)
            && !self.paints.of(node as usize).runs.as_ref().is_some_and(|runs| runs.clips())
    }

    /// Gives a parent its second place, if the last child that is behind it has just been laid out.
    #[cold]
    pub(super) fn paint_between(&mut self, nodes: &mut Nodes, parent: u32, [child, next]: [u32; 2]) {
        if self.is_behind(nodes, child) && !self.is_behind(nodes, next) {
            let node = self.placed[parent as usize].node;
            let second = self.place(nodes, node, parent, false);
            self.placed[second as usize].end = second + 1;
            nodes.hot[node as usize].place = parent;
        }
    }

    /// Where a layout can go on from. The node before a change may have gained or lost a first child, and a second
    /// place comes only from closing the child before it.
    pub(super) fn step_back(&self, from: u32) -> u32 {
        let from = (from - 1).max(FIRST_PLACE);
        let last = &self.placed[from as usize - 1];
        from - u32::from(from > FIRST_PLACE && self.placed[last.parent as usize].node == last.node)
    }
}
