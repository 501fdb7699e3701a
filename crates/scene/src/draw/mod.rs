//! From the scene to what a renderer draws.
//!
//! Active nodes are laid out in drawing order, each with its world transform and its run of quads. A node that moves
//! sets one bit, and the next frame works through just those subtrees. A change to the tree lays out anew from the
//! first place that it affects.

mod frame;
mod layout;
mod list;
mod meter;
mod paint;
mod transform;

pub use list::{Batch, Blend, BlendFactor, DrawList, Pass, Quad, TEXTURES_PER_BATCH};
use meter::Meter;
pub use paint::Painting;
use paint::Paints;
use transform::Placed;

use crate::node::{Flags, NONE, Nodes};
use crate::platform::{DrawStats, Renderer};

/// The place of the scene's root. Place 0 is the world itself, and also the place of every node that has none.
const FIRST_PLACE: u32 = 1;

pub(crate) struct Drawing {
    placed: Vec<Placed>,
    /// A bit for each place whose node has moved or changed colour.
    pub moved: Vec<u64>,
    /// The first place that is out of date, or `u32::MAX`.
    stale_from: u32,
    paints: Paints,
    /// For each group, the passes that draw it.
    seen_by: [u32; 32],
    list: DrawList,
    /// How many of the list's quads are the scene's. The meter's come after them.
    scene_quads: u32,
    renderer: Option<Box<dyn Renderer>>,
    /// Whether the renderer has been given the list as it now is.
    is_drawn: bool,
    stats: DrawStats,
    pub meter: Meter,
}

impl Default for Drawing {
    fn default() -> Self {
        Self {
            placed: vec![Placed::WORLD],
            moved: vec![0],
            stale_from: FIRST_PLACE,
            paints: Paints::default(),
            seen_by: [0; 32],
            list: DrawList::default(),
            scene_quads: 0,
            renderer: None,
            is_drawn: false,
            stats: DrawStats::default(),
            meter: Meter::default(),
        }
    }
}

impl Drawing {
    #[inline]
    pub fn moved(&mut self, place: u32) {
        if let Some(word) = self.moved.get_mut(place as usize / 64) {
            *word |= 1 << (place % 64);
        }
    }

    #[inline]
    pub fn reorder_from(&mut self, place: u32) {
        if place >= FIRST_PLACE {
            self.stale_from = self.stale_from.min(place);
        }
    }

    pub fn reorder_all(&mut self) {
        self.stale_from = FIRST_PLACE;
    }

    /// Notes that a node is to be drawn at the spot in the tree where it now is.
    pub fn make_room_for(&mut self, nodes: &Nodes, index: u32) {
        let links = &nodes.links[index as usize];
        let (parent, previous) = (nodes.hot[links.parent as usize].place, &nodes.hot[links.previous as usize]);
        if parent == 0 || !nodes.has(index, Flags::ACTIVE) {
            return;
        }
        if previous.place != 0 {
            self.reorder_from(self.placed[previous.place as usize].end);
        } else if links.previous == NONE || !previous.flags.contains(Flags::ACTIVE) {
            self.reorder_from(parent + 1);
        }
        // Otherwise the sibling before it is new too, and room has been made for that.
    }
}
