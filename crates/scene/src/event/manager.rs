//! The event manager of the older dialects: listeners that hear all input of a kind, wherever the pointer is, in order
//! of priority.

use std::rc::Rc;

use super::{Event, ListenerId};
use crate::node::Flags;
use crate::{Game, NodeId};

/// What a [`Watcher`] hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Watched {
    /// The start of each touch, and the rest of those that it claims. Nodes' own listeners take their turns among these.
    EachTouch,
    /// Every touch that nothing has swallowed.
    AllTouches,
    /// Keys.
    Keys,
    /// The mouse.
    Mouse,
    /// What [`Game::tell_watchers`] sends under a name.
    Custom(Rc<str>),
}

/// When a [`Watcher`]'s turn comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// From low to high. Those below 0 come before all nodes, and the others after them.
    Fixed(i32),
    /// By a node's place in the tree, the one drawn last first. It is deaf while the node is inactive or
    /// [paused](crate::node::Node::set_pointer_paused), and ends with the node.
    Node(NodeId),
}

/// A listener of the event manager.
#[derive(Clone, Debug)]
pub struct Watcher {
    /// What it hears.
    pub watched: Watched,
    /// When its turn comes.
    pub priority: Priority,
    /// Whether a touch that it claims is kept from those after it.
    pub swallows: bool,
    /// Whether it is called at all.
    pub is_enabled: bool,
}

type Callback = Rc<dyn Fn(&mut Game, ListenerId, &mut Event) -> bool>;

#[derive(Default)]
pub(crate) struct Watchers {
    all: Vec<(ListenerId, Watcher, Callback)>,
    last_id: u64,
    /// Whether no input and no custom event reaches anyone.
    pub is_off: bool,
}

impl Watchers {
    fn get(&self, id: ListenerId) -> Option<&(ListenerId, Watcher, Callback)> {
        self.all.iter().find(|entry| entry.0 == id)
    }

    pub fn swallows(&self, id: ListenerId) -> bool {
        self.get(id).is_some_and(|entry| entry.1.swallows)
    }
}

/// One who may be given an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Taker {
    Node(NodeId),
    Watcher(ListenerId),
}

/// Takers in the order of their turns. Equals keep the order in which they were added.
#[derive(Default)]
pub(super) struct Turns(Vec<(Vec<u128>, Taker)>);

impl Turns {
    /// A sort of siblings that is still to come counts already.
    pub fn add(&mut self, game: &Game, priority: Priority, taker: Taker) {
        const NODES: u128 = 1 << 32;
        const PARENT: u128 = 1 << 120;
        let rank = match priority {
            Priority::Fixed(number) => vec![NODES.saturating_add_signed(-i128::from(number))],
            Priority::Node(node) => {
                let step = |row: u32| {
                    let is_behind = game.rules.negative_z_is_behind && game.nodes.links[row as usize].z_index < 0;
                    game.sibling_rank(row) + if is_behind { 0 } else { PARENT }
                };
                let mut rank: Vec<_> = [PARENT].into_iter().chain(game.nodes.lineage(node.index).map(step)).collect();
                rank.push(NODES);
                rank.reverse();
                rank
            }
        };
        self.0.insert(self.0.partition_point(|(other, _)| *other >= rank), (rank, taker));
    }

    pub fn takers(self) -> impl Iterator<Item = Taker> {
        self.0.into_iter().map(|(_, taker)| taker)
    }
}

impl Game {
    /// Adds a listener to the event manager. For the start of [a touch](Watched::EachTouch), the callback says whether
    /// it claims it. One that stops an event keeps it from all after it. It needs
    /// [`HAS_OLDER_DIALECTS`](crate::HAS_OLDER_DIALECTS).
    pub fn watch(
        &mut self,
        watcher: Watcher,
        callback: impl Fn(&mut Game, ListenerId, &mut Event) -> bool + 'static,
    ) -> ListenerId {
        self.watchers.last_id += 1;
        let id = ListenerId(self.watchers.last_id);
        self.watchers.all.push((id, watcher, Rc::new(callback)));
        id
    }

    /// A listener of the event manager, to change it.
    pub fn watcher_mut(&mut self, id: ListenerId) -> Option<&mut Watcher> {
        self.watchers.all.iter_mut().find(|entry| entry.0 == id).map(|entry| &mut entry.1)
    }

    /// The listeners of the event manager.
    pub fn watchers(&self) -> impl Iterator<Item = (ListenerId, &Watcher)> {
        self.watchers.all.iter().filter(|_| crate::HAS_OLDER_DIALECTS).map(|(id, watcher, _)| (*id, watcher))
    }

    /// Removes the listeners of the event manager that `is_unwanted` picks.
    pub fn unwatch(&mut self, is_unwanted: impl Fn(ListenerId, &Watcher) -> bool) {
        if crate::HAS_OLDER_DIALECTS {
            self.watchers.all.retain(|(id, watcher, _)| !is_unwanted(*id, watcher));
        }
    }

    /// Switches the event manager on or off. While it is off, nodes get no input either.
    pub fn set_events_enabled(&mut self, enabled: bool) {
        self.watchers.is_off = !enabled;
    }

    /// Gives an event to the listeners of a kind, in turn. One that is added meanwhile waits for the next.
    pub fn tell_watchers(&mut self, watched: &Watched, event: &mut Event) {
        if !crate::HAS_OLDER_DIALECTS {
            return;
        }
        self.number_event(event);
        for taker in self.turns_of(watched, Turns::default()).takers() {
            if let Taker::Watcher(id) = taker {
                self.call_watcher(id, event);
            }
        }
    }

    pub(super) fn turns_of(&self, watched: &Watched, mut turns: Turns) -> Turns {
        for (id, watcher) in self.watchers().filter(|(_, watcher)| watcher.watched == *watched) {
            turns.add(self, watcher.priority, Taker::Watcher(id));
        }
        turns
    }

    /// What a listener answers, if it is listening.
    pub(super) fn call_watcher(&mut self, id: ListenerId, event: &mut Event) -> Option<bool> {
        let is_heard = crate::HAS_OLDER_DIALECTS && !self.watchers.is_off && !event.is_stopped;
        let (_, watcher, callback) = self.watchers.get(id).filter(|entry| is_heard && entry.1.is_enabled)?;
        event.current = match watcher.priority {
            Priority::Fixed(_) => None,
            Priority::Node(node) => {
                let node = self.node(node)?;
                Some((node.is_active_in_hierarchy() && !node.has(Flags::POINTER_PAUSED)).then_some(node.id())?)
            }
        };
        Some(callback.clone()(self, id, event))
    }
}
