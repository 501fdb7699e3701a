//! From the scene to what a renderer draws.
//!
//! Active nodes are laid out in drawing order, each with its world transform and its run of quads. A node that moves
//! sets one bit, and the next frame works through just those subtrees. A change to the tree lays out anew from the
//! first place that it affects.
//!
//! Components fill in a [`Painting`], and renderers read the [`DrawList`]. A mesh has one quad in the list, which
//! carries its transform and tint, so that it is ordered, moved and culled as a sprite is.

mod behind;
mod capture;
mod effect;
mod fill;
mod flatten;
mod frame;
mod layout;
mod lens;
mod list;
mod material;
mod mesh;
mod meter;
mod paint;
mod painting;
mod replica;
mod runs;
mod settings;
mod transform;

pub use effect::{Effect, EffectPass, HAS_EFFECTS, Mixing, Shader, Uniform};
pub use fill::Fill;
pub use list::{Batch, Blend, BlendFactor, Clip, Clipping, DrawList, Pass, Quad, TEXTURES_PER_BATCH};
pub use material::Material;
pub(crate) use material::declare;
pub use mesh::{Mesh, MeshPart, Vertex};
use meter::Meter;
use paint::Paints;
pub use painting::Painting;
pub use replica::Replica;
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
    /// The groups of the last camera that drew on demand. They are kept, so that it can again with no new layout.
    on_demand_groups: u32,
    list: DrawList,
    /// The place of each of the list's clips.
    clip_places: Vec<u32>,
    /// The clip that the layout is inside.
    clip: Option<u32>,
    is_repainting: bool,
    /// How many of the list's quads are the scene's. The meter's come after them.
    scene_quads: u32,
    renderer: Option<Box<dyn Renderer>>,
    /// Whether the renderer has been given the list as it now is.
    is_drawn: bool,
    /// Whether the last thing that the renderer drew was a frame, and not only a texture.
    has_frame: bool,
    stats: DrawStats,
    pub meter: Meter,
    pub lens: lens::Lens,
    /// What the frame is cleared to when no camera draws it.
    pub backdrop: Option<crate::math::Color>,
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
            on_demand_groups: 0,
            clip_places: Vec::new(),
            clip: None,
            is_repainting: false,
            has_frame: false,
            scene_quads: 0,
            renderer: None,
            is_drawn: false,
            stats: DrawStats::default(),
            meter: Meter::default(),
            lens: lens::Lens::default(),
            backdrop: None,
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
        if nodes.has(links.parent, Flags::HAS_DRAW_ORDER) {
            self.reorder_from(parent + 1);
        } else if previous.place != 0 {
            self.reorder_from(self.placed[previous.place as usize].end);
        } else if links.previous == NONE || !previous.flags.contains(Flags::ACTIVE) {
            self.reorder_from(parent + 1);
        }
        // Otherwise the sibling before it is new too, and room has been made for that.
    }
}
