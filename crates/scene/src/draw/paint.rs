//! What each node draws, in its own space. Components say so only when it changes.

use super::{Blend, BlendFactor, Quad};
use crate::asset::{Asset, Texture};
use crate::math::Rect;
use crate::node::Flags;
use crate::{ComponentId, Game, NodeId};

/// What a component draws: quads of one texture, in its node's space. The node's colour and opacity tint them.
#[derive(Debug, Default)]
pub struct Painting {
    /// The texture. Without one, nothing is drawn.
    pub texture: Option<Asset<Texture>>,
    /// How it mixes with what is under it.
    pub blend: Blend,
    /// The quads. Their colours and slots are not read.
    pub quads: Vec<Quad>,
}

impl Painting {
    /// Adds a quad that fills `area` with a part of the texture, given as fractions from its top left. A part that
    /// `is_rotated` is stored turned a quarter clockwise.
    #[inline]
    pub fn add(&mut self, area: Rect, part: Rect, is_rotated: bool) {
        let [left, bottom, width, height] = [area.x, area.y, area.width, area.height].map(|number| number as f32);
        let (origin, across, down) = match is_rotated {
            false => ([left, bottom + height], [width, 0.0], [0.0, -height]),
            true => ([left, bottom], [0.0, height], [width, 0.0]),
        };
        let uv = [part.x, part.y, part.max().x, part.max().y].map(|number| number as f32);
        self.quads.push(Quad { origin, across, down, uv, ..Quad::default() });
    }
}

#[derive(Default)]
pub(super) struct Paint {
    painter: Option<ComponentId>,
    /// There is one only if there are quads.
    pub texture: Option<Asset<Texture>>,
    pub blend: Blend,
    pub other_quads: Vec<Quad>,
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
    scratch: Painting,
}

impl Paints {
    pub fn of(&self, row: usize) -> &Paint {
        &self.rest[row]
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
            (paint.painter, paint.texture) = (None, None);
            paint.other_quads.clear();
            self.nodes.hot[row].flags.remove(Flags::HAS_PAINTER);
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
        for _ in 0..ROUNDS {
            let count = self.drawing.paints.pending.len();
            (0..count).for_each(|index| self.repaint(self.drawing.paints.pending[index]));
            self.drawing.paints.pending.drain(..count);
        }
    }

    fn repaint(&mut self, node: NodeId) {
        let Some(row) = self.nodes.row(node) else { return };
        self.nodes.hot[row].flags.remove(Flags::REPAINT_PENDING);
        let Some(painter) = self.drawing.paints.rest[row].painter else { return };
        let Some(paint) = self.class_of(painter).and_then(|class| self.classes[class].behaviour.paint) else { return };
        let mut painting = std::mem::take(&mut self.drawing.paints.scratch);
        paint(self, painter, &mut painting);
        if self.drawing.paints.rest[row].painter == Some(painter) {
            self.keep_painting(row, &mut painting);
        }
        painting.quads.clear();
        self.drawing.paints.scratch = Painting { quads: painting.quads, ..Painting::default() };
    }

    /// Stores a painting, and disturbs as little of the layout as it can.
    fn keep_painting(&mut self, row: usize, painting: &mut Painting) {
        let (drawing, hot) = (&mut self.drawing, &mut self.nodes.hot[row]);
        let paint = &mut drawing.paints.rest[row];
        let (old_count, old_blend) = (paint.count(), paint.blend);
        paint.texture = painting.texture.take().filter(|_| !painting.quads.is_empty());
        paint.blend = painting.blend;
        paint.other_quads.clear();
        if let Some((first, others)) = painting.quads.split_first().filter(|_| paint.texture.is_some()) {
            drawing.paints.first_quads[row] = *first;
            paint.other_quads.extend_from_slice(others);
        }
        hot.flags.set(Flags::PREMULTIPLIED, paint.blend.src == BlendFactor::One);
        if hot.place == 0 || hot.place >= drawing.stale_from {
            return;
        }
        let mut fits = (paint.count(), paint.blend) == (old_count, old_blend);
        let entry = &mut drawing.placed[hot.place as usize];
        if let Some(texture) = paint.texture.as_ref().filter(|_| fits && entry.quads > 0) {
            let batches = &mut drawing.list.batches;
            let batch = batches.partition_point(|batch| batch.quads.end <= entry.first_quad);
            let slot = batches[batch].slot_for(texture);
            (fits, entry.slot) = (slot.is_some(), slot.unwrap_or(0));
        }
        if fits { drawing.moved(hot.place) } else { drawing.reorder_from(hot.place) }
    }
}
