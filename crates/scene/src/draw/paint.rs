//! What each node draws, in its own space. Components say so only when it changes.

use super::behind::DEFERRED;
use super::runs::Runs;
use super::{Batch, Blend, BlendFactor, Painting, Quad};
use crate::asset::{Asset, Image, Texture};
use crate::node::Flags;
use crate::{ComponentId, Game, NodeId};

#[derive(Default)]
pub(super) struct Paint {
    painter: Option<ComponentId>,
    /// There is one only if there are quads.
    pub texture: Option<Asset<Texture>>,
    pub blend: Blend,
    /// The bits that its quads have beside their slot.
    pub flags: u16,
    pub other_quads: Vec<Quad>,
    /// A painting that is not plain is all in here.
    pub runs: Option<Box<Runs>>,
}

impl Paint {
    pub fn count(&self) -> u32 {
        u32::from(self.texture.is_some()) + self.other_quads.len() as u32
    }
}

/// Columns by node row, as long as the last node that has ever painted.
#[derive(Default)]
pub(super) struct Paints {
    /// Most nodes have one quad, so those are kept together and apart from the rest.
    pub first_quads: Vec<Quad>,
    rest: Vec<Paint>,
    pending: Vec<NodeId>,
    repaints_all: bool,
    /// It is boxed, as it is taken out for every painting.
    scratch: Option<Box<Painting>>,
    blank: Option<Asset<Texture>>,
}

impl Paints {
    pub fn of(&self, row: usize) -> &Paint {
        &self.rest[row]
    }

    pub fn runs_mut(&mut self, row: usize) -> Option<&mut Runs> {
        self.rest[row].runs.as_deref_mut()
    }
}

impl Game {
    /// Makes a component its node's painter, or stops it being that. A node has one, the last to be enabled.
    pub(crate) fn set_painting(&mut self, id: ComponentId, paints: bool) {
        let is_painter = self.class_of(id).is_some_and(|class| self.classes[class].behaviour.paint.is_some());
        let Some(node) = self.node_of(id).filter(|_| is_painter) else { return };
        let (columns, row) = (&mut self.drawing.paints, node.index());
        if paints {
            if columns.rest.len() <= row {
                columns.rest.resize_with(row + 1, Paint::default);
                columns.first_quads.resize(row + 1, Quad::default());
            }
            columns.rest[row].painter = Some(id);
            self.nodes.hot[row].flags |= Flags::HAS_PAINTER;
            self.repaint_node(node);
        } else if let Some(paint) = columns.rest.get_mut(row).filter(|paint| paint.painter == Some(id)) {
            (paint.painter, paint.texture, paint.runs) = (None, None, None);
            paint.other_quads.clear();
            self.nodes.hot[row].flags.remove(Flags::HAS_PAINTER | Flags::PAINTS_RUNS);
            self.drawing.reorder_from(self.nodes.hot[row].place);
        }
    }

    /// Has a node's painter asked again before the next frame is drawn.
    #[inline]
    pub(crate) fn repaint_node(&mut self, node: NodeId) {
        let Some(row) = self.nodes.row(node) else { return };
        let flags = &mut self.nodes.hot[row].flags;
        if flags.contains(Flags::HAS_PAINTER) && !flags.contains(Flags::REPAINT_PENDING) {
            flags.insert(Flags::REPAINT_PENDING);
            self.drawing.paints.pending.push(node);
        }
    }

    /// Has a component painted again before the next frame, with none of what else follows from [`edit`](Self::edit).
    pub fn repaint(&mut self, id: ComponentId) {
        if let Some(node) = self.node_of(id) {
            self.repaint_node(node);
        }
    }

    /// A white texture, for quads of flat colour.
    pub fn blank_texture(&mut self) -> Asset<Texture> {
        let white = || Asset::new(Image::new(1, 1, vec![u8::MAX; 4]).unwrap_or_default().into());
        self.drawing.paints.blank.get_or_insert_with(white).clone()
    }

    /// Whether drawn shapes and streaks [ignore](Painting::ignores_tint) their node's colour and opacity.
    pub fn shapes_ignore_tint(&self) -> bool {
        self.rules.shapes_ignore_tint
    }

    /// Has every component painted again before the next frame. Call it after changing an asset that may be on show.
    pub fn repaint_all(&mut self) {
        self.drawing.paints.repaints_all = true;
    }

    pub(super) fn repaint_pending(&mut self) {
        /// Painting may resize a node, and listeners to that may change others. Further rounds wait a frame.
        const ROUNDS: usize = 4;
        if std::mem::take(&mut self.drawing.paints.repaints_all) {
            (1..self.drawing.paints.rest.len() as u32).for_each(|index| self.repaint_node(self.nodes.id(index)));
        }
        self.drawing.is_repainting = true;
        for _ in 0..ROUNDS {
            let count = self.drawing.paints.pending.len();
            (0..count).for_each(|index| self.paint_node(self.drawing.paints.pending[index]));
            self.drawing.paints.pending.drain(..count);
        }
        self.drawing.is_repainting = false;
    }

    fn paint_node(&mut self, node: NodeId) {
        let Some(row) = self.nodes.row(node) else { return };
        self.nodes.hot[row].flags.remove(Flags::REPAINT_PENDING);
        let Some(painter) = self.drawing.paints.rest[row].painter else { return };
        let Some(paint) = self.class_of(painter).and_then(|class| self.classes[class].behaviour.paint) else { return };
        let mut painting = self.drawing.paints.scratch.take().unwrap_or_default();
        paint(self, painter, &mut painting);
        if self.drawing.paints.rest[row].painter == Some(painter) {
            self.apply_material(painter, &mut painting);
            if painting.is_plain() {
                self.keep_painting(row, &mut painting)
            } else {
                self.keep_runs(row, &mut painting)
            }
        }
        painting.reset();
        self.drawing.paints.scratch = Some(painting);
    }

    fn keep_runs(&mut self, row: usize, painting: &mut Painting) {
        if painting.indices.iter().max().is_some_and(|&index| index as usize >= painting.vertices.len()) {
            let path = self.node(self.nodes.id(row as u32)).map(|node| node.path()).unwrap_or_default();
            self.warn_once(&format!("the mesh of {path} is not drawn, as it names a vertex that it does not have"));
            painting.indices.clear();
        }
        let blank = self.blank_texture();
        let (drawing, hot) = (&mut self.drawing, &mut self.nodes.hot[row]);
        let paint = &mut drawing.paints.rest[row];
        let had_runs = paint.runs.is_some();
        let runs = paint.runs.get_or_insert_default();
        let mut fits = runs.take(painting, &blank) && had_runs;
        paint.texture = None;
        paint.other_quads.clear();
        hot.flags.insert(Flags::PAINTS_RUNS);
        if hot.place == 0 || hot.place >= drawing.stale_from {
            return;
        }
        let entry = &drawing.placed[hot.place as usize];
        fits &= entry.slot != DEFERRED;
        fits = fits && (entry.quads == 0 || runs.find_slots(&mut drawing.list.batches, entry.first_quad));
        if fits { drawing.moved(hot.place) } else { drawing.reorder_from(hot.place) }
    }

    /// Stores a plain painting, and disturbs as little of the layout as it can.
    fn keep_painting(&mut self, row: usize, painting: &mut Painting) {
        let (drawing, hot) = (&mut self.drawing, &mut self.nodes.hot[row]);
        let paint = &mut drawing.paints.rest[row];
        let (old_count, old_blend) = (paint.count(), paint.blend);
        paint.texture = painting.texture.take().filter(|_| !painting.quads.is_empty());
        (paint.blend, paint.flags) = (painting.blend, u16::from(painting.is_grey) * Quad::GREY as u16);
        let had_runs = paint.runs.take().is_some();
        hot.flags.remove(Flags::PAINTS_RUNS);
        paint.other_quads.clear();
        if let Some((first, others)) = painting.quads.split_first().filter(|_| paint.texture.is_some()) {
            drawing.paints.first_quads[row] = *first;
            paint.other_quads.extend_from_slice(others);
        }
        hot.flags.set(Flags::PREMULTIPLIED, paint.blend.src == BlendFactor::One);
        if hot.place == 0 || hot.place >= drawing.stale_from {
            return;
        }
        let mut fits = !had_runs && (paint.count(), paint.blend) == (old_count, old_blend);
        let entry = &mut drawing.placed[hot.place as usize];
        fits &= entry.slot != DEFERRED;
        if let Some(texture) = paint.texture.as_ref().filter(|_| fits && entry.quads > 0) {
            let slot = Batch::holding(&mut drawing.list.batches, entry.first_quad).slot_for(texture);
            (fits, entry.slot) = (slot.is_some(), slot.unwrap_or(0) | paint.flags);
        }
        if fits { drawing.moved(hot.place) } else { drawing.reorder_from(hot.place) }
    }
}
