//! Gives back the memory of nodes and assets that scripts have dropped without destroying them.
//!
//! The prelude's tables hold every object strongly, which costs nothing. Now and then, each detached tree with no
//! work running is parked: its objects and callbacks move from the tables to an island, which only those objects hold.
//! Any use of a parked object brings its island back. Once the garbage collector has taken an island, no script can
//! reach its tree, and the tree is freed. An asset that only scripts hold is parked in the same way.

use nucifera_scene::class::{IntoValue, Kind, Value};
use nucifera_scene::{ComponentId, Game, NodeId};
use rustc_hash::FxHashMap;

use crate::{Bridge, Entry, Handle, Table};

/// A sweep comes when this many nodes, or half as many as are in use, have been added since the last.
const NODES_BETWEEN_SWEEPS: usize = 2048;
/// Likewise for assets, which may be much larger.
const ASSETS_BETWEEN_SWEEPS: usize = 64;
/// And in any case after this many frames.
const FRAMES_BETWEEN_SWEEPS: u32 = 600;

#[derive(Default)]
pub(crate) struct Collector {
    /// For each parked node and asset, its island. An island is named by the handle of its root or its asset.
    islands: FxHashMap<u64, Handle>,
    /// The members of each island.
    members: FxHashMap<u64, Vec<Handle>>,
    /// For each held object, the node for whose sake it is held.
    owners: Vec<Option<NodeId>>,
    node_limit: usize,
    asset_limit: usize,
    frames: u32,
}

impl Collector {
    pub fn owner_of(&self, held: u32) -> Option<NodeId> {
        self.owners.get(held as usize).copied().flatten()
    }

    pub fn set_owner(&mut self, held: u32, owner: Option<NodeId>) {
        self.owners.resize(self.owners.len().max(held as usize + 1), None);
        self.owners[held as usize] = owner;
    }

    fn dissolve(&mut self, island: Handle) {
        for member in self.members.remove(&island.0).unwrap_or_default() {
            self.islands.remove(&member.0);
        }
    }
}

impl Bridge {
    /// Brings an object's island back into the tables, if it is parked.
    #[inline]
    pub(crate) fn unpark(&self, game: &mut Game, handle: Handle) {
        if self.collector.borrow().islands.is_empty() {
            return;
        }
        let component = ComponentId::from_bits(handle.0 >> 2).filter(|_| handle.table() == Table::Components);
        let member = component.and_then(|component| game.node_of(component)).map_or(handle, Handle::from);
        let Some(island) = self.collector.borrow().islands.get(&member.0).copied() else { return };
        self.collector.borrow_mut().dissolve(island);
        self.tell(game, "unpark", &[island.to_number().into_value()]);
    }

    /// Between frames: lets go of the objects that the engine has dropped, and sweeps if it is time to.
    pub(crate) fn tidy(&self, game: &mut Game) {
        let dropped = self.dropped.take();
        if !dropped.is_empty() {
            dropped.iter().for_each(|&held| self.collector.borrow_mut().set_owner(held, None));
            self.tell(game, "letGo", &[dropped.into_value()]);
        }
        let is_due = {
            let mut collector = self.collector.borrow_mut();
            collector.frames += 1;
            collector.frames >= FRAMES_BETWEEN_SWEEPS
                || game.node_count() > collector.node_limit.max(NODES_BETWEEN_SWEEPS)
                || self.assets.borrow().count() > collector.asset_limit.max(ASSETS_BETWEEN_SWEEPS)
        };
        if is_due {
            self.sweep(game);
        }
    }

    /// Frees what the garbage collector has taken since the last sweep, and parks what it may take next.
    pub fn sweep(&self, game: &mut Game) {
        let taken = self.engine.call(game, Entry::Named("takenIslands"), &[], Kind::List(&Kind::Number));
        for island in taken.items().iter().map(|island| Handle(island.to_number() as u64)) {
            self.collector.borrow_mut().dissolve(island);
            match island.node() {
                Some(root) => game.collect_tree(root),
                None => self.assets.borrow_mut().forget(island.index()),
            }
        }
        let (parked_nodes, parked_assets) = (self.park_trees(game), self.park_assets(game));
        let allowance = |count: usize, parked: usize, least: usize| count + least.max(count.saturating_sub(parked) / 2);
        let mut collector = self.collector.borrow_mut();
        collector.frames = 0;
        collector.node_limit = allowance(game.node_count(), parked_nodes, NODES_BETWEEN_SWEEPS);
        collector.asset_limit = allowance(self.assets.borrow().count(), parked_assets, ASSETS_BETWEEN_SWEEPS);
    }

    fn is_parked(&self, handle: Handle) -> bool {
        self.collector.borrow().islands.contains_key(&handle.0)
    }

    /// `members` are the nodes or the asset, and `others` the rest of what goes with them.
    fn park(&self, game: &mut Game, members: Vec<Handle>, others: Vec<Handle>) {
        let island = members[0];
        let handles: Vec<_> = members.iter().chain(&others).map(|handle| handle.to_number()).collect();
        let mut collector = self.collector.borrow_mut();
        collector.islands.extend(members.iter().map(|member| (member.0, island)));
        collector.members.insert(island.0, members);
        drop(collector);
        self.tell(game, "park", &[handles.into_value()]);
    }

    fn park_trees(&self, game: &mut Game) -> usize {
        let is_wanted =
            |&root: &NodeId| !self.is_parked(root.into()) && game.node(root).is_some_and(|n| n.is_collectable());
        let roots: Vec<_> = game.detached_roots().filter(is_wanted).collect();
        let mut held_for: FxHashMap<NodeId, Vec<Handle>> = FxHashMap::default();
        for (index, owner) in self.collector.borrow().owners.iter().enumerate().filter(|_| !roots.is_empty()) {
            if let Some(owner) = owner {
                held_for.entry(*owner).or_default().push(Handle((index as u64) << 2 | Table::Held as u64));
            }
        }
        let mut count = 0;
        for root in roots {
            let nodes: Vec<_> = game.node(root).iter().flat_map(|root| root.subtree()).collect();
            let mut others = Vec::new();
            for node in nodes.iter().filter_map(|&node| game.node(node)) {
                others
                    .extend(node.components().map(Handle::from).chain(held_for.remove(&node.id()).unwrap_or_default()));
            }
            count += nodes.len();
            self.park(game, nodes.into_iter().map(Handle::from).collect(), others);
        }
        count
    }

    fn park_assets(&self, game: &mut Game) -> usize {
        let only_ours: Vec<_> =
            self.assets.borrow().slots.iter().flatten().filter(|asset| asset.holders() == 1).cloned().collect();
        let handles = only_ours.into_iter().filter_map(|asset| self.handle_of(game, &Value::Asset(asset)));
        let handles: Vec<_> = handles.filter(|&handle| !self.is_parked(handle)).collect();
        handles.iter().for_each(|&handle| self.park(game, vec![handle], Vec::new()));
        handles.len()
    }
}
