//! The queues of `start`, `update` and `lateUpdate`, and the passes over them.

use super::store::UNQUEUED;
use super::{Hook, State};
use crate::class::ClassId;
use crate::{ComponentId, Game, NodeId};

/// Who calls a queued component. Neighbours with the same driver are updated in one loop.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Driver(u32);

impl Driver {
    const SCRIPT: Self = Self(u32::MAX);
    /// The entry is a gap, to be closed after the pass.
    const NOBODY: Self = Self(u32::MAX - 1);
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub id: ComponentId,
    driver: Driver,
    /// Copied from its slot, which a pass then need not read.
    pub node: NodeId,
    pub row: u32,
}

/// The components of one execution order.
struct Lane {
    order: i32,
    entries: Vec<Entry>,
}

#[derive(Default)]
struct Queue {
    /// By ascending order. None is added during a pass, as components that are enabled then are deferred.
    lanes: Vec<Lane>,
    has_gaps: bool,
}

/// The lane that a pass is walking. Its entries are here meanwhile, one step from the loop.
#[derive(Default)]
struct Walk {
    /// Which queue, and which of its lanes.
    of: Option<(usize, usize)>,
    entries: Vec<Entry>,
    next: usize,
}

#[derive(Default)]
pub(crate) struct Queues {
    walk: Walk,
    updates: [Queue; 2],
    starts: Vec<ComponentId>,
    deferred: Vec<ComponentId>,
    in_frame: bool,
    /// Callbacks that fell due while their component was lifted out to run another.
    pub(super) postponed: Vec<(ComponentId, Hook)>,
}

const UPDATES: [Hook; 2] = [Hook::Update, Hook::LateUpdate];

fn queue_of(hook: Hook) -> usize {
    usize::from(hook == Hook::LateUpdate)
}

impl Game {
    fn driver(&self, id: ComponentId, hook: Hook) -> Option<Driver> {
        let slot = self.components.slot(id)?;
        if slot.script_hooks & hook.bit() != 0 {
            return Some(Driver::SCRIPT);
        }
        self.has_engine_hook(slot.class, hook).then_some(Driver(slot.class.0))
    }

    pub(super) fn enqueue(&mut self, id: ComponentId) {
        let has = |hook| self.driver(id, hook).is_some();
        let needs_start = has(Hook::Start) && !self.components.is(id, State::STARTED);
        if !needs_start && !UPDATES.into_iter().any(has) {
            return;
        }
        if self.queues.in_frame {
            self.components.set(id, State::DEFERRED, true);
            self.queues.deferred.push(id);
            return;
        }
        if needs_start {
            self.components.set(id, State::AWAITS_START, true);
            self.queues.starts.push(id);
        }
        let order = self.execution_order(id);
        for (which, hook) in UPDATES.into_iter().enumerate() {
            let Some(driver) = self.driver(id, hook) else { continue };
            let lanes = &mut self.queues.updates[which].lanes;
            let lane = lanes.binary_search_by_key(&order, |lane| lane.order).unwrap_or_else(|place| {
                lanes.insert(place, Lane { order, entries: Vec::new() });
                place
            });
            if let Some(slot) = self.components.slot_mut(id) {
                slot.places[which] = lanes[lane].entries.len() as u32;
                lanes[lane].entries.push(Entry { id, driver, node: slot.node, row: slot.row });
            }
        }
    }

    pub(super) fn dequeue(&mut self, id: ComponentId) {
        let order = self.execution_order(id);
        let Some(slot) = self.components.slot_mut(id) else { return };
        slot.state.remove(State::DEFERRED | State::AWAITS_START);
        let places = std::mem::replace(&mut slot.places, [UNQUEUED; 2]);
        for (which, place) in places.into_iter().enumerate().filter(|&(_, place)| place != UNQUEUED) {
            let (place, (entries, next)) = (place as usize, self.queues.lane_mut(which, order));
            if order != 0 || !self.rules.queues_fill_gaps_at_once {
                entries[place].driver = Driver::NOBODY;
                self.queues.updates[which].has_gaps = true;
                continue;
            }
            // Games can see this: the last component moves into the gap, and may miss this frame or run twice in it.
            entries.swap_remove(place);
            let moved = entries.get(place).filter(|moved| moved.driver != Driver::NOBODY);
            if let Some(moved) = moved.and_then(|moved| self.components.slot_mut(moved.id)) {
                moved.places[which] = place as u32;
            }
            if let Some(next) = next.filter(|next| place < **next) {
                *next -= 1;
            }
        }
    }

    /// Admits the components that were enabled in mid-frame, and starts all that await it.
    fn start_components(&mut self) {
        self.queues.in_frame = false;
        let mut batch = self.spare_batches.pop().unwrap_or_default();
        batch.append(&mut self.queues.deferred);
        for id in batch.drain(..) {
            if self.components.set(id, State::DEFERRED, false) {
                self.enqueue(id);
            }
        }
        self.queues.in_frame = true;
        batch.append(&mut self.queues.starts);
        self.sort_by_execution_order(&mut batch);
        for id in batch.drain(..) {
            if self.components.set(id, State::AWAITS_START, false) {
                self.components.set(id, State::STARTED, true);
                self.call_hook(id, Hook::Start, 0.0);
            }
        }
        self.spare_batches.push(batch);
    }

    /// Runs `start` and `update`. What the first `start`s enable still joins this frame.
    pub(crate) fn update_components(&mut self, dt: f64) {
        self.start_components();
        if !self.rules.starts_wait_a_frame {
            self.start_components();
        }
        self.run_queue(Hook::Update, dt);
    }

    /// Runs `lateUpdate`, then the `start` of all that the frame has enabled.
    pub(crate) fn late_update_components(&mut self, dt: f64) {
        /// A `start` that always enables another component would never let the frame end.
        const MOST_ROUNDS: usize = 1000;
        self.run_queue(Hook::LateUpdate, dt);
        for _ in 0..MOST_ROUNDS {
            if self.queues.deferred.is_empty() || self.rules.starts_wait_a_frame {
                break;
            }
            self.start_components();
        }
        self.queues.in_frame = false;
    }

    fn run_queue(&mut self, hook: Hook, dt: f64) {
        let which = queue_of(hook);
        self.close_gaps(which);
        for lane in 0..self.queues.updates[which].lanes.len() {
            let entries = std::mem::take(&mut self.queues.updates[which].lanes[lane].entries);
            self.queues.walk = Walk { of: Some((which, lane)), entries, next: 0 };
            while let Some(Entry { id, driver, .. }) = self.queues.walk.entries.get(self.queues.walk.next).copied() {
                match driver {
                    Driver::NOBODY => _ = self.next_of(driver),
                    Driver::SCRIPT => match self.scripts.clone() {
                        Some(scripts) => scripts.run_hooks(self, hook, dt),
                        None => _ = self.next_of(driver),
                    },
                    Driver(class) => match self.classes[ClassId(class)].behaviour.run {
                        Some(run) => run(self, ClassId(class), hook, dt),
                        None => {
                            self.next_of(driver);
                            self.call_engine_hook(id, hook, dt);
                        }
                    },
                }
            }
            self.queues.updates[which].lanes[lane].entries = std::mem::take(&mut self.queues.walk).entries;
        }
    }

    fn close_gaps(&mut self, which: usize) {
        let queue = &mut self.queues.updates[which];
        if !std::mem::take(&mut queue.has_gaps) {
            return;
        }
        for lane in &mut queue.lanes {
            let Some(first_gap) = lane.entries.iter().position(|entry| entry.driver == Driver::NOBODY) else {
                continue;
            };
            lane.entries.retain(|entry| entry.driver != Driver::NOBODY);
            for (place, entry) in lane.entries.iter().enumerate().skip(first_gap) {
                if let Some(slot) = self.components.slot_mut(entry.id) {
                    slot.places[which] = place as u32;
                }
            }
        }
    }

    #[inline(always)]
    fn next_of(&mut self, driver: Driver) -> Option<Entry> {
        let walk = &mut self.queues.walk;
        let entry = *walk.entries.get(walk.next)?;
        walk.next += usize::from(entry.driver == driver);
        (entry.driver == driver).then_some(entry)
    }

    /// During [`Scripts::run_hooks`](crate::Scripts::run_hooks), takes the next component if it is a script's.
    #[inline(always)]
    pub fn next_script_to_run(&mut self) -> Option<ComponentId> {
        Some(self.next_of(Driver::SCRIPT)?.id)
    }

    #[inline(always)]
    pub(super) fn next_of_class(&mut self, class: ClassId) -> Option<Entry> {
        self.next_of(Driver(class.0))
    }

    /// Takes the component that the pass has just given out of that one queue, as it has no such callback.
    pub(super) fn leave_queue(&mut self, id: ComponentId, hook: Hook) {
        let (which, order) = (queue_of(hook), self.execution_order(id));
        let Some(slot) = self.components.slot_mut(id).filter(|slot| slot.places[which] != UNQUEUED) else { return };
        let place = std::mem::replace(&mut slot.places[which], UNQUEUED) as usize;
        self.queues.lane_mut(which, order).0[place].driver = Driver::NOBODY;
        self.queues.updates[which].has_gaps = true;
    }
}

impl Queues {
    /// The entries of an execution order, and which is next if they are being walked.
    fn lane_mut(&mut self, which: usize, order: i32) -> (&mut Vec<Entry>, Option<&mut usize>) {
        let lanes = &mut self.updates[which].lanes;
        let lane = lanes.partition_point(|lane| lane.order < order);
        if self.walk.of == Some((which, lane)) {
            (&mut self.walk.entries, Some(&mut self.walk.next))
        } else {
            (&mut lanes[lane].entries, None)
        }
    }
}
