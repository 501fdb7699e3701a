//! The queues of `start`, `update` and `lateUpdate`, and the passes over them.

use super::store::UNQUEUED;
use super::{Hook, State};
use crate::class::ClassId;
use crate::{ComponentId, Game};

/// Who calls a queued component. Neighbours with the same driver are updated in one loop.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Driver(u32);

impl Driver {
    const SCRIPT: Self = Self(u32::MAX);
    /// The entry is a gap, to be closed after the pass.
    const NOBODY: Self = Self(u32::MAX - 1);
}

#[derive(Clone, Copy)]
struct Entry {
    id: ComponentId,
    driver: Driver,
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
    /// During a pass, the lane being walked and its next entry.
    cursor: Option<(usize, usize)>,
    has_gaps: bool,
}

#[derive(Default)]
pub(crate) struct Queues {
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
                lanes[lane].entries.push(Entry { id, driver });
            }
        }
    }

    pub(super) fn dequeue(&mut self, id: ComponentId) {
        let order = self.execution_order(id);
        let Some(slot) = self.components.slot_mut(id) else { return };
        slot.state.remove(State::DEFERRED | State::AWAITS_START);
        let places = std::mem::replace(&mut slot.places, [UNQUEUED; 2]);
        for (which, place) in places.into_iter().enumerate().filter(|&(_, place)| place != UNQUEUED) {
            let (queue, place) = (&mut self.queues.updates[which], place as usize);
            let lane = queue.lanes.partition_point(|lane| lane.order < order);
            let entries = &mut queue.lanes[lane].entries;
            if order != 0 || !self.rules.queues_fill_gaps_at_once {
                entries[place].driver = Driver::NOBODY;
                queue.has_gaps = true;
                continue;
            }
            // Games can see this: the last component moves into the gap, and may miss this frame or run twice in it.
            entries.swap_remove(place);
            let moved = entries.get(place).filter(|moved| moved.driver != Driver::NOBODY);
            if let Some(moved) = moved.and_then(|moved| self.components.slot_mut(moved.id)) {
                moved.places[which] = place as u32;
            }
            if let Some((_, next)) = queue.cursor.as_mut().filter(|(walked, next)| *walked == lane && place < *next) {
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
        self.start_components();
        self.run_queue(Hook::Update, dt);
    }

    /// Runs `lateUpdate`, then the `start` of all that the frame has enabled.
    pub(crate) fn late_update_components(&mut self, dt: f64) {
        /// A `start` that always enables another component would never let the frame end.
        const MOST_ROUNDS: usize = 1000;
        self.run_queue(Hook::LateUpdate, dt);
        for _ in 0..MOST_ROUNDS {
            if self.queues.deferred.is_empty() {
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
            self.queues.updates[which].cursor = Some((lane, 0));
            while let Some(Entry { id, driver }) = self.queues.updates[which].peek() {
                match driver {
                    Driver::NOBODY => _ = self.next_of(hook, driver),
                    Driver::SCRIPT => match self.scripts.clone() {
                        Some(scripts) => scripts.run_hooks(self, hook, dt),
                        None => _ = self.next_of(hook, driver),
                    },
                    Driver(class) => match self.classes[ClassId(class)].behaviour.run {
                        Some(run) => run(self, ClassId(class), hook, dt),
                        None => {
                            self.next_of(hook, driver);
                            self.call_engine_hook(id, hook, dt);
                        }
                    },
                }
            }
        }
        self.queues.updates[which].cursor = None;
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

    #[inline]
    fn next_of(&mut self, hook: Hook, driver: Driver) -> Option<ComponentId> {
        let queue = &mut self.queues.updates[queue_of(hook)];
        let entry = queue.peek().filter(|entry| entry.driver == driver)?;
        queue.cursor.as_mut()?.1 += 1;
        Some(entry.id)
    }

    /// During [`Scripts::run_hooks`](crate::Scripts::run_hooks), takes the next component if it is a script's.
    #[inline]
    pub fn next_script_to_run(&mut self, hook: Hook) -> Option<ComponentId> {
        self.next_of(hook, Driver::SCRIPT)
    }

    #[inline]
    pub(super) fn next_of_class(&mut self, hook: Hook, class: ClassId) -> Option<ComponentId> {
        self.next_of(hook, Driver(class.0))
    }

    /// Takes the component that the pass has just given out of that one queue, as it has no such callback.
    pub(super) fn leave_queue(&mut self, id: ComponentId, hook: Hook) {
        let (which, order) = (queue_of(hook), self.execution_order(id));
        let Some(slot) = self.components.slot_mut(id).filter(|slot| slot.places[which] != UNQUEUED) else { return };
        let queue = &mut self.queues.updates[which];
        let lane = queue.lanes.partition_point(|lane| lane.order < order);
        let entries = &mut queue.lanes[lane].entries;
        entries[std::mem::replace(&mut slot.places[which], UNQUEUED) as usize].driver = Driver::NOBODY;
        queue.has_gaps = true;
    }
}

impl Queue {
    #[inline]
    fn peek(&self) -> Option<Entry> {
        let (lane, next) = self.cursor?;
        self.lanes.get(lane)?.entries.get(next).copied()
    }
}
