//! Laying the active nodes out in drawing order, and cutting their quads into batches.

use std::ops::Range;

use super::behind::DEFERRED;
use super::{Batch, Blend, Drawing, FIRST_PLACE, Placed, Quad, TEXTURES_PER_BATCH};
use crate::NodeId;
use crate::asset::{Asset, Texture};
use crate::node::{Flags, NONE, Nodes};

impl Batch {
    pub(super) fn of(
        quads: Range<u32>,
        texture: &Asset<Texture>,
        blend: Blend,
        seen_by: u32,
        clip: Option<u32>,
    ) -> Self {
        let mut batch = Self { quads, blend, seen_by, clip, ..Self::default() };
        batch.slot_for(texture);
        batch
    }

    /// The batch that a quad is in.
    pub(super) fn holding(batches: &mut [Self], quad: u32) -> &mut Self {
        &mut batches[batches.partition_point(|batch| batch.quads.end <= quad)]
    }

    /// The slot of a texture, which is added if there is room for it.
    pub(super) fn slot_for(&mut self, texture: &Asset<Texture>) -> Option<u16> {
        let known = self.textures.iter().position(|known| known == texture);
        let slot = known.or_else(|| {
            (self.textures.len() < TEXTURES_PER_BATCH).then(|| {
                self.textures.push(texture.clone());
                self.textures.len() - 1
            })
        });
        slot.map(|slot| slot as u16)
    }
}

/// Adds quads to the last batch if they fit it, or else to a new one. It gives their texture's slot.
pub(super) fn extend(
    batches: &mut Vec<Batch>,
    count: u32,
    texture: &Asset<Texture>,
    blend: Blend,
    seen_by: u32,
    clip: Option<u32>,
) -> u16 {
    let mut start = 0;
    if let Some(last) = batches.last_mut() {
        if last.blend == blend
            && last.seen_by == seen_by
            && last.clip == clip
            && last.mesh.is_none()
            && last.material.is_none()
            && let Some(slot) = last.slot_for(texture)
        {
            last.quads.end += count;
            return slot;
        }
        start = last.quads.end;
    }
    batches.push(Batch::of(start..start + count, texture, blend, seen_by, clip));
    0
}

/// The active child that is drawn after `previous`, or first if that is `NONE`.
#[inline]
fn next_child(nodes: &Nodes, parent: u32, previous: u32) -> u32 {
    if nodes.has(parent, Flags::HAS_DRAW_ORDER) {
        return next_in_draw_order(nodes, parent, previous);
    }
    siblings_after(nodes, parent, previous).next().unwrap_or(NONE)
}

fn siblings_after(nodes: &Nodes, parent: u32, previous: u32) -> impl Iterator<Item = u32> {
    let from = if previous == NONE { nodes.links[parent as usize].first } else { nodes.links[previous as usize].next };
    nodes.chain(from, |links| links.next).filter(|&index| nodes.has(index, Flags::ACTIVE_IN_HIERARCHY))
}

#[cold]
fn next_in_draw_order(nodes: &Nodes, parent: u32, previous: u32) -> u32 {
    let order = nodes.details[parent as usize].rare.as_ref().map_or(&[][..], |rare| &rare.draw_order);
    let is_drawn = |&&id: &&NodeId| {
        nodes.row(id).is_some_and(|row| nodes.links[row].parent == parent)
            && nodes.has(id.index, Flags::ACTIVE_IN_HIERARCHY)
    };
    let (rest, previous) = match order.iter().position(|&id| previous != NONE && id == nodes.id(previous)) {
        Some(at) => (&order[at + 1..], NONE),
        None if previous == NONE => (order, NONE),
        None => (&[][..], previous),
    };
    let unlisted = || siblings_after(nodes, parent, previous).find(|&index| !order.contains(&nodes.id(index)));
    rest.iter().find(is_drawn).map(|id| id.index).or_else(unlisted).unwrap_or(NONE)
}

impl Drawing {
    /// Drops the batches' quads from one on.
    pub(super) fn truncate_batches(&mut self, quads: u32) {
        let batches = &mut self.list.batches;
        batches.truncate(batches.partition_point(|batch| batch.quads.start < quads));
        if let Some(last) = batches.last_mut() {
            last.quads.end = quads;
        }
    }

    /// Drops the clips from a place on, and finds the one that is still open there.
    fn truncate_clips(&mut self, from: u32) {
        let kept = self.clip_places.partition_point(|&place| place < from);
        self.clip_places.truncate(kept);
        self.list.clips.truncate(kept);
        let mut outwards =
            std::iter::successors((kept as u32).checked_sub(1), |&clip| self.list.clips[clip as usize].parent);
        self.clip = outwards.find(|&clip| self.placed[self.clip_places[clip as usize] as usize].end >= from);
    }

    /// Lays out anew all that comes from the first stale place on, and refreshes it.
    pub(super) fn lay_out(&mut self, nodes: &mut Nodes, scene: Option<NodeId>) {
        let from = std::mem::replace(&mut self.stale_from, u32::MAX);
        if from == u32::MAX {
            return;
        }
        let from = from.min(self.placed.len() as u32);
        let has_behind = crate::HAS_OLDER_DIALECTS && self.lens.behind_below.is_some();
        let from = if has_behind { self.step_back(from) } else { from };
        self.placed.truncate(from as usize);
        let last = &self.placed[from as usize - 1];
        self.scene_quads = last.first_quad + last.quads;
        self.truncate_batches(self.scene_quads);
        self.truncate_clips(from);
        let root =
            scene.filter(|&scene| nodes.row(scene).is_some() && nodes.has(scene.index, Flags::ACTIVE_IN_HIERARCHY));
        if let Some(root) = root.filter(|_| from == FIRST_PLACE) {
            self.place(nodes, root.index, 0, false);
        }
        // The walk goes on from the last place that is kept, closing each subtree as it climbs out of it.
        let mut place = self.placed.len() as u32 - 1;
        let mut next = next_child(nodes, self.placed[place as usize].node, NONE);
        while place != 0 {
            if next != NONE {
                place = self.place(nodes, next, place, has_behind && self.defers(nodes, next));
                next = next_child(nodes, next, NONE);
            } else {
                let end = self.placed.len() as u32;
                let closed = &mut self.placed[place as usize];
                closed.end = end;
                if let Some(clip) = self.clip.filter(|&clip| self.clip_places[clip as usize] == place) {
                    self.clip = self.list.clips[clip as usize].parent;
                }
                next = next_child(nodes, nodes.links[closed.node as usize].parent, closed.node);
                let child = closed.node;
                place = closed.parent;
                if has_behind && self.placed[place as usize].slot == DEFERRED {
                    self.paint_between(nodes, place, [child, next]);
                }
            }
        }
        let count = self.placed.len() as u32;
        self.moved.resize(self.moved.len().max(count.div_ceil(64) as usize), 0);
        self.list.quads.resize(self.scene_quads as usize, Quad::default());
        if from < count {
            self.refresh(nodes, from..count);
        }
    }

    #[inline]
    pub(super) fn place(&mut self, nodes: &mut Nodes, node: u32, parent: u32, defers: bool) -> u32 {
        let (place, row) = (self.placed.len() as u32, node as usize);
        nodes.hot[row].place = place;
        let mut entry = Placed::WORLD;
        (entry.node, entry.parent, entry.first_quad) = (node, parent, self.scene_quads);
        entry.group = match nodes.links[row].group {
            0 => self.placed[parent as usize].group,
            own => own as u16 % 32,
        };
        let seen_by = self.seen_by[usize::from(entry.group)];
        if defers {
            entry.slot = DEFERRED;
        } else if nodes.has(node, Flags::PAINTS_RUNS) {
            entry.quads = self.place_runs(row, place, seen_by);
        } else if nodes.has(node, Flags::HAS_PAINTER)
            && seen_by != 0
            && let paint = self.paints.of(row)
            && let Some(texture) = &paint.texture
        {
            entry.quads = paint.count();
            entry.slot =
                extend(&mut self.list.batches, entry.quads, texture, paint.blend, seen_by, self.clip) | paint.flags;
        }
        self.scene_quads += entry.quads;
        self.placed.push(entry);
        place
    }
}
