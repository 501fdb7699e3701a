//! The layout of nodes in memory, for a host whose scripts read and write them in place.

use std::mem::offset_of;

use super::{Flags, Hot, NodeNumber};
use crate::Game;

/// Where one of a node's plain numbers is. All is in bytes.
///
/// To write it in place: if the node's flags have any of `guard`, use the setter instead. Otherwise store the `f64`,
/// and set the bit of the node's place in [`HotView::moved`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HotField {
    /// From the start of the node's row.
    pub offset: usize,
    /// The flags that mean that more must happen, such as an event.
    pub guard: u32,
    /// Whether only values from 0 to 255 may be stored.
    pub is_clamped: bool,
}

/// Where a game's nodes are now. Any call into the game may move them.
#[derive(Clone, Copy, Debug)]
pub struct HotView {
    /// A row for each [`NodeId::index`](crate::NodeId::index). Row 0 is no node's, and is always guarded.
    pub rows: *mut u8,
    /// A bit for each place in drawing order, the lowest first.
    pub moved: *mut u64,
}

impl HotView {
    /// The size of a row.
    pub const STRIDE: usize = size_of::<Hot>();
    /// Where a row has its flags, as a `u32`.
    pub const FLAGS: usize = offset_of!(Hot, flags);
    /// Where a row has its place in drawing order, as a `u32`.
    pub const PLACE: usize = offset_of!(Hot, place);

    /// Where a number is, if it is in the row.
    pub fn field(number: NodeNumber) -> Option<HotField> {
        let (offset, heard) = match number {
            NodeNumber::X => (offset_of!(Hot, position), Flags::HEARS_POSITION),
            NodeNumber::Y => (offset_of!(Hot, position) + 8, Flags::HEARS_POSITION),
            NodeNumber::ScaleX => (offset_of!(Hot, scale), Flags::HEARS_SCALE),
            NodeNumber::ScaleY => (offset_of!(Hot, scale) + 8, Flags::HEARS_SCALE),
            NodeNumber::Angle => (offset_of!(Hot, angle), Flags::HEARS_ROTATION),
            NodeNumber::Opacity => (offset_of!(Hot, opacity), Flags::empty()),
            _ => return None,
        };
        Some(HotField { offset, guard: (heard | Flags::DESTROYED).bits(), is_clamped: number == NodeNumber::Opacity })
    }
}

impl Game {
    /// Where the nodes' most used numbers are.
    #[inline]
    pub fn hot_view(&mut self) -> HotView {
        HotView { rows: self.nodes.hot.as_mut_ptr().cast(), moved: self.drawing.moved.as_mut_ptr() }
    }
}
