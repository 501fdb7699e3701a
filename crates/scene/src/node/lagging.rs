//! A quirk of Cocos's that scripts can see. It keeps the world transform that it last worked out for a node, and a
//! new parent does not make it work out another. So a node that a script has asked about, put under a parent that
//! the script has asked about too, stays where it was for conversions until either moves or the frame is drawn.

use super::{Flags, NodeMut};
use crate::math::Affine;
use crate::{Game, NodeId};

/// How many answers are remembered. Each node has one slot that it can be in.
const REMEMBERED: usize = 32;

#[derive(Default)]
pub(crate) struct Lagging {
    answers: [Option<(NodeId, Affine)>; REMEMBERED],
    /// Each node that lags, with the transform that scripts see and its true one.
    nodes: Vec<(NodeId, Affine, Affine)>,
}

impl Lagging {
    pub fn catch_up(&mut self) {
        self.nodes.clear();
    }
}

impl NodeMut<'_> {
    /// The world transform as scripts see it.
    pub(super) fn seen_world_transform(&mut self) -> Affine {
        let world = self.world_transform();
        self.game.lagging.answers[self.id.index() % REMEMBERED] = Some((self.id, world));
        let lags = |&&(id, _, true_world): &&(NodeId, Affine, Affine)| {
            self.is_within(id) && self.game.node(id).is_some_and(|node| node.world_transform() == true_world)
        };
        match self.game.lagging.nodes.iter().find(lags) {
            Some(&(id, seen, _)) if id == self.id => seen,
            Some(&(_, seen, true_world)) => seen * true_world.inverse() * world,
            None => world,
        }
    }
}

impl Game {
    fn standing_answer(&self, id: NodeId) -> Option<Affine> {
        let (asked, answer) = self.lagging.answers[id.index() % REMEMBERED]?;
        (asked == id && self.node(id)?.world_transform() == answer).then_some(answer)
    }

    /// Called just before a node is given a parent.
    pub(super) fn lag_behind(&mut self, id: NodeId, parent: Option<NodeId>) {
        let Some(seen) = self.standing_answer(id).filter(|_| self.rules.world_lags_reparenting) else { return };
        let above = match parent {
            Some(parent) if !self.nodes.has(parent.index, Flags::SCENE) => self.standing_answer(parent),
            _ => Some(Affine::IDENTITY),
        };
        let true_world = above.zip(self.node(id)).map(|(above, node)| above * node.transform());
        if let Some(true_world) = true_world.filter(|_| self.lagging.nodes.len() < REMEMBERED) {
            self.lagging.nodes.push((id, seen, true_world));
        }
    }
}
