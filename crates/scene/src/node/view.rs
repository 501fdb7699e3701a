//! The layout of nodes in memory, for a host whose scripts read and write them in place.

use std::mem::offset_of;

use super::store::{Extent, Links};
use super::{Flags, Hot};
use crate::Game;

/// Where the nodes' columns are now. Any call into the game may move them.
///
/// A node's row in each is its [index](crate::NodeId::index), and row 0 stands for a node that is gone. A host may
/// write a node's position, scale, angle, opacity or colour if the node has none of that value's guard flags, and must
/// then set the bit of the node's place in `moved`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct NodeView {
    /// Transforms, opacities, colours, flags and places.
    pub hot: *mut u8,
    /// Sizes and anchors.
    pub extents: *mut u8,
    /// Parents, counts of children and z indices.
    pub links: *mut u8,
    /// A bit for each place.
    pub moved: *mut u64,
}

const fn guard(heard: Flags) -> usize {
    heard.union(Flags::DESTROYED).bits() as usize
}

impl NodeView {
    /// By name: the bytes in each column's row, the offsets of values in those, and the masks of flags.
    pub const LAYOUT: [(&str, usize); 25] = [
        ("hotRow", size_of::<Hot>()),
        ("position", offset_of!(Hot, position)),
        ("scale", offset_of!(Hot, scale)),
        ("angle", offset_of!(Hot, angle)),
        ("opacity", offset_of!(Hot, opacity)),
        ("color", offset_of!(Hot, color)),
        ("flags", offset_of!(Hot, flags)),
        ("place", offset_of!(Hot, place)),
        ("extentRow", size_of::<Extent>()),
        ("width", offset_of!(Extent, size.width)),
        ("height", offset_of!(Extent, size.height)),
        ("anchor", offset_of!(Extent, anchor)),
        ("linksRow", size_of::<Links>()),
        ("parent", offset_of!(Links, parent)),
        ("childCount", offset_of!(Links, count)),
        ("zIndex", offset_of!(Links, z_index)),
        ("positionGuard", guard(Flags::HEARS_POSITION.union(Flags::HAS_DEPTH))),
        ("scaleGuard", guard(Flags::HEARS_SCALE)),
        ("angleGuard", guard(Flags::HEARS_ROTATION)),
        ("colorGuard", guard(Flags::HAS_LISTENERS)),
        ("destroyed", guard(Flags::empty())),
        ("hasDepth", Flags::HAS_DEPTH.bits() as usize),
        ("active", Flags::ACTIVE.bits() as usize),
        ("activeInHierarchy", Flags::ACTIVE_IN_HIERARCHY.bits() as usize),
        ("hasEngineListeners", Flags::HAS_ENGINE_LISTENERS.bits() as usize),
    ];
}

impl Game {
    /// Where the nodes are now.
    #[inline(always)]
    pub fn node_view(&mut self) -> NodeView {
        NodeView {
            hot: self.nodes.hot.as_mut_ptr().cast(),
            extents: self.nodes.extent.as_mut_ptr().cast(),
            links: self.nodes.links.as_mut_ptr().cast(),
            moved: self.drawing.moved.as_mut_ptr(),
        }
    }
}
