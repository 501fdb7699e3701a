//! What only Creator 1 gives a node: a tag, a turn for each axis, any number as its z index, and opacity that does not
//! cascade. Its prelude gives these their names.

use std::ops::DerefMut;

use super::{Flags, Node, NodeMut, NodeRef};
use crate::Game;
use crate::class::ClassBuilder;
use crate::math::Vec2;
use crate::sort::rank_of;

impl Game {
    /// What a node and its siblings are sorted by.
    #[inline]
    pub(crate) fn z_order(&self, row: u32) -> f64 {
        let rest = if crate::HAS_OLDER_DIALECTS && self.rules.z_index_is_exact {
            self.nodes.details[row as usize].rare(|r| r.z_rest)
        } else {
            0.0
        };
        f64::from(self.nodes.links[row as usize].z_index) + rest
    }

    /// A node's place among its siblings once they are sorted, in 96 bits.
    #[inline]
    pub(crate) fn sibling_rank(&self, row: u32) -> u128 {
        u128::from(rank_of(self.z_order(row))) << 32 | u128::from(self.nodes.links[row as usize].arrival)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    pub(crate) fn set_tag(&mut self, tag: f64) {
        let row = self.row();
        self.game.nodes.details[row].rare_mut().tag = tag;
    }

    pub(crate) fn set_exact_z_index(&mut self, z_index: f64) {
        let (row, z_index) = (self.row(), if z_index.is_nan() { 0.0 } else { z_index });
        let whole = z_index.floor() as i16;
        let (details, rest) = (&mut self.game.nodes.details[row], z_index - f64::from(whole));
        if details.rare(|rare| rare.z_rest) != rest {
            details.rare_mut().z_rest = rest;
            self.game.sort_later_if_needed(row as u32);
        }
        let (old, game) = (self.game.nodes.links[row].z_index, &mut *self.game);
        if let Some(limit) = game.rules.draws_behind_below.filter(|&limit| (whole < limit) != (old < limit)) {
            game.drawing.lens.behind_below = Some(limit);
            game.drawing.reorder_from(game.nodes.hot[game.nodes.links[row].parent as usize].place);
        }
        self.set_z_index(whole.into());
    }

    /// Turns the x axis clockwise by degrees, and leaves the y axis where it is.
    pub(crate) fn set_axis_turn(&mut self, degrees: f64) {
        let (row, is_skewed) = (self.row(), degrees != 0.0 || self.skew() != Vec2::ZERO);
        let game = &mut *self.game;
        let is_skewed = is_skewed || game.nodes.details[row].rare(|rare| rare.mount.is_some());
        game.nodes.details[row].rare_mut().axis_turn = degrees;
        game.nodes.hot[row].flags.set(Flags::SKEWED, is_skewed);
        game.drawing.moved(game.nodes.hot[row].place);
    }

    pub(crate) fn set_cascades_opacity(&mut self, cascades: bool) {
        let (row, game) = (self.row(), &mut *self.game);
        game.nodes.details[row].rare_mut().cascades_opacity = cascades;
        game.drawing.lens.stops_opacity |= !cascades;
        game.drawing.moved(game.nodes.hot[row].place);
    }
}

fn rare<T>(node: NodeRef, read: fn(&super::store::Rare) -> T) -> T {
    node.game.nodes.details[node.row()].rare(read)
}

pub(super) fn members(class: ClassBuilder<()>) -> ClassBuilder<()> {
    class
        .node_property("_tag", |n| rare(n, |rare| rare.tag), |n: &mut NodeMut, tag| n.set_tag(tag))
        .node_property("_zOrder", |n| n.game.z_order(n.row() as u32), |n, z| n.set_exact_z_index(z))
        .node_property("_axisTurn", |n| rare(n, |rare| rare.axis_turn), |n, turn| n.set_axis_turn(turn))
        .node_property("_cascades", |n| rare(n, |rare| rare.cascades_opacity), |n, on| n.set_cascades_opacity(on))
}
