//! Conversions between spaces. They are worked out on demand, in `f64`, so moving a node costs nothing here.

use std::ops::Deref;

use glam::DMat2;

use super::{Flags, NONE, Node, Nodes};
use crate::Game;
use crate::math::{Affine, Rect, Vec2};

/// Taking the translation off first keeps round numbers round.
pub(super) fn untransform(transform: Affine, point: Vec2) -> Vec2 {
    transform.matrix2.inverse() * (point - transform.translation)
}

impl Nodes {
    /// The shear and the mount of a node that has either, which apply inside its rotation and scale.
    pub(crate) fn inner(&self, row: usize) -> Affine {
        let (skew, mount, turn) = self.details[row].rare(|rare| (rare.skew, rare.mount, rare.axis_turn));
        let shear = [1.0, skew.y.to_radians().tan(), skew.x.to_radians().tan(), 1.0, 0.0, 0.0];
        // The turn of an axis belongs outside the scale.
        let scale = self.hot[row].scale;
        let aspect = if scale.y == 0.0 { 0.0 } else { scale.x / scale.y };
        let x_axis = if turn == 0.0 { Vec2::X } else { Vec2::from_angle(-turn.to_radians()) * Vec2::new(1.0, aspect) };
        Affine::from_cols(x_axis, Vec2::Y, Vec2::ZERO)
            * mount.unwrap_or(Affine::IDENTITY)
            * Affine::from_cols_array(&shear)
    }

    fn to_parent(&self, row: usize) -> Affine {
        let hot = &self.hot[row];
        let matrix = match hot.angle {
            0.0 => DMat2::from_diagonal(hot.scale),
            angle => DMat2::from_scale_angle(hot.scale, angle.to_radians()),
        };
        let own = Affine::from_mat2_translation(matrix, hot.position + self.displacement(row as u32));
        if hot.flags.contains(Flags::SKEWED) { own * self.inner(row) } else { own }
    }

    fn to_world(&self, index: u32) -> Affine {
        self.lineage(index).fold(Affine::IDENTITY, |below, index| self.to_parent(index as usize) * below)
    }

    fn rect(&self, row: usize) -> Rect {
        let extent = self.extent[row];
        let corner = Vec2::ZERO - extent.anchor * extent.size.to_vec2();
        Rect::new(corner.x, corner.y, extent.size.width, extent.size.height)
    }
}

impl<G: Deref<Target = Game>> Node<G> {
    /// From the node's space, whose origin is its anchor, to its parent's.
    pub fn transform(&self) -> Affine {
        self.game.nodes.to_parent(self.row())
    }

    /// From the node's space to the one that its position is in.
    pub(crate) fn transform_among_siblings(&self) -> Affine {
        let nodes = &self.game.nodes;
        Affine::from_translation(Vec2::ZERO - nodes.origin_of_children(nodes.links[self.row()].parent))
            * self.transform()
    }

    /// From the node's space to the world.
    pub fn world_transform(&self) -> Affine {
        self.game.nodes.to_world(self.row() as u32)
    }

    /// Where the anchor is in the world.
    pub fn world_position(&self) -> Vec2 {
        self.world_transform().translation
    }

    /// A point of the node's space, in the world.
    pub fn to_world(&self, point: impl Into<Vec2>) -> Vec2 {
        self.world_transform().transform_point2(point.into())
    }

    /// A point of the world, in the node's space. It is not finite if the node is scaled to nothing.
    pub fn to_local(&self, point: impl Into<Vec2>) -> Vec2 {
        untransform(self.world_transform(), point.into())
    }

    /// The node's own rectangle, in its own space.
    pub fn rect(&self) -> Rect {
        self.game.nodes.rect(self.row())
    }

    /// The upright box around the node's own rectangle, in its parent's space.
    pub fn bounding_box(&self) -> Rect {
        self.rect().transformed(self.transform_among_siblings())
    }

    /// The upright box around the node and the active nodes below it, in the world.
    pub fn world_bounding_box(&self) -> Rect {
        let (nodes, root) = (&self.game.nodes, self.row() as u32);
        let (mut next, mut pending) = (Some((root, self.world_transform())), Vec::new());
        let mut bounds = next.map_or(Rect::default(), |(_, to_world)| self.rect().transformed(to_world));
        while let Some((parent, above)) = next.take().or_else(|| pending.pop()) {
            for child in nodes.children(parent).filter(|&child| nodes.has(child, Flags::ACTIVE)) {
                let to_world = above * nodes.to_parent(child as usize);
                bounds = bounds.union(nodes.rect(child as usize).transformed(to_world));
                if nodes.links[child as usize].first != NONE {
                    pending.push((child, to_world));
                }
            }
        }
        bounds
    }
}
