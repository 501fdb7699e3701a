//! Timers, and updates for things that are not components.

use std::rc::Rc;

use crate::roster::Roster;
use crate::{Game, Target};

/// Names a timer among those of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimerId(pub u64);

/// When a timer fires, in seconds of game time. A timer spends its first frame arming, fires at most once a frame,
/// and drops what is left over of an interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The time between two calls.
    pub interval: f64,
    /// If above 0, the time before the first call, in place of the interval.
    pub delay: f64,
    /// How many calls there are; `None` for no end.
    pub calls: Option<u32>,
}

impl Timing {
    /// For ever, at an interval.
    pub fn every(interval: f64) -> Self {
        Self { interval, delay: 0.0, calls: None }
    }

    /// Once, after a delay.
    pub fn once(delay: f64) -> Self {
        Self { interval: 0.0, delay, calls: Some(1) }
    }

    /// The same, ending after a number of calls.
    pub fn times(self, calls: u32) -> Self {
        Self { calls: Some(calls), ..self }
    }

    /// The same, with the first call after a delay.
    pub fn after(self, delay: f64) -> Self {
        Self { delay, ..self }
    }
}

type Callback = Rc<dyn Fn(&mut Game, f64)>;

pub(crate) struct Timer {
    id: TimerId,
    timing: Timing,
    /// `None` until it is armed.
    elapsed: Option<f64>,
    callback: Callback,
}

impl Timer {
    /// Moves the timer on. If it fires, gives the time to pass to the callback.
    fn advance(&mut self, dt: f64) -> Option<f64> {
        let elapsed = self.elapsed.map_or(0.0, |elapsed| elapsed + dt);
        let was_armed = self.elapsed.replace(elapsed).is_some();
        let timing = &mut self.timing;
        if !was_armed || elapsed < if timing.delay > 0.0 { timing.delay } else { timing.interval } {
            return None;
        }
        self.elapsed = Some(if timing.delay > 0.0 { elapsed - timing.delay } else { 0.0 });
        timing.delay = 0.0;
        timing.calls = timing.calls.map(|calls| calls.saturating_sub(1));
        Some(elapsed)
    }
}

struct Update {
    target: Target,
    priority: i32,
    paused: bool,
    callback: Callback,
}

pub(crate) struct Timers {
    timers: Roster<Timer>,
    /// By ascending priority.
    updates: Vec<Update>,
    /// The next of the updates, while they run.
    next_update: usize,
    time_scale: f64,
    step: f64,
    last_id: u64,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            timers: Roster::default(),
            updates: Vec::new(),
            next_update: 0,
            time_scale: 1.0,
            step: 0.0,
            last_id: u64::MAX,
        }
    }
}

impl Timers {
    pub fn is_running(&self, target: Target) -> bool {
        self.timers.is_running(target) || self.updates.iter().any(|update| update.target == target && !update.paused)
    }
}

/// A game's timers. Between `update` and `lateUpdate` it steps the actions, then the updates, then the timers.
pub struct Scheduler<'a>(&'a mut Game);

impl Scheduler<'_> {
    /// Starts a timer. The callback is given the time since the call before.
    pub fn schedule(&mut self, target: Target, timing: Timing, callback: impl Fn(&mut Game, f64) + 'static) -> TimerId {
        // Counting down keeps these clear of the ids that callers choose.
        self.0.timers.last_id -= 1;
        let id = TimerId(self.0.timers.last_id);
        self.schedule_as(id, target, timing, false, callback);
        id
    }

    /// Starts a timer with an id of the caller's. If the target has that one already, only its interval changes.
    /// `paused` counts only if the target has no other timer.
    pub fn schedule_as(
        &mut self,
        id: TimerId,
        target: Target,
        timing: Timing,
        paused: bool,
        callback: impl Fn(&mut Game, f64) + 'static,
    ) {
        if !self.0.exists(target) || timing.calls == Some(0) {
            return;
        }
        self.0.note_work_of(target);
        let timers = &mut self.0.timers.timers;
        match timers.items_mut(target).iter_mut().find(|timer| timer.id == id) {
            Some(timer) => timer.timing.interval = timing.interval,
            None => timers.add(target, Timer { id, timing, elapsed: None, callback: Rc::new(callback) }, paused),
        }
    }

    /// Ends a timer.
    pub fn unschedule(&mut self, target: Target, id: TimerId) {
        self.0.timers.timers.remove(target, |timer| timer.id == id);
    }

    /// Whether a timer has calls to come.
    pub fn is_scheduled(&self, target: Target, id: TimerId) -> bool {
        self.0.timers.timers.items(target).iter().any(|timer| timer.id == id)
    }

    /// Calls back every frame, lower priorities first. A target has at most one such update.
    pub fn schedule_update(&mut self, target: Target, priority: i32, callback: impl Fn(&mut Game, f64) + 'static) {
        if !self.0.exists(target) {
            return;
        }
        self.unschedule_update(target);
        self.0.note_work_of(target);
        let timers = &mut self.0.timers;
        let place = timers.updates.partition_point(|update| update.priority <= priority);
        timers.updates.insert(place, Update { target, priority, paused: false, callback: Rc::new(callback) });
        timers.next_update += usize::from(place < timers.next_update);
    }

    /// Ends a target's update.
    pub fn unschedule_update(&mut self, target: Target) {
        let timers = &mut self.0.timers;
        if let Some(place) = timers.updates.iter().position(|update| update.target == target) {
            timers.updates.remove(place);
            timers.next_update -= usize::from(place < timers.next_update);
        }
    }

    /// Ends all of a target's timers, and its update.
    pub fn unschedule_all(&mut self, target: Target) {
        self.0.timers.timers.clear(target);
        self.unschedule_update(target);
    }

    /// Every target that has a timer or an update.
    pub fn targets(&self) -> Vec<Target> {
        let timers = &self.0.timers;
        let only_updated = timers.updates.iter().map(|update| update.target);
        let only_updated = only_updated.filter(|&target| timers.timers.items(target).is_empty());
        timers.timers.targets().into_iter().chain(only_updated).collect()
    }

    /// Holds a target's timers and update where they are, or lets them go on.
    pub fn set_paused(&mut self, target: Target, paused: bool) {
        let timers = &mut self.0.timers;
        timers.timers.set_paused(target, paused);
        timers.updates.iter_mut().filter(|update| update.target == target).for_each(|update| update.paused = paused);
    }

    /// Whether a target has timers or an update, and they are held.
    pub fn is_paused(&self, target: Target) -> bool {
        let timers = &self.0.timers;
        timers.timers.is_paused(target) || timers.updates.iter().any(|update| update.target == target && update.paused)
    }

    /// How fast time runs for actions and timers. The `dt` of `update` is not scaled.
    pub fn time_scale(&self) -> f64 {
        self.0.timers.time_scale
    }

    /// How far actions and timers were last moved on, in seconds: the frame's time, scaled.
    pub fn step(&self) -> f64 {
        self.0.timers.step
    }

    /// Sets the [time scale](Self::time_scale).
    pub fn set_time_scale(&mut self, scale: f64) {
        self.0.timers.time_scale = scale;
    }

    /// Moves actions, updates and timers on by `dt`, scaled. The director does this every frame.
    pub fn advance(&mut self, dt: f64) {
        let game = &mut *self.0;
        let dt = dt * game.timers.time_scale;
        game.timers.step = dt;
        game.advance_actions(dt);
        game.run_systems(crate::Stage::AfterActions);
        game.timers.next_update = 0;
        while let Some(update) = game.timers.updates.get(game.timers.next_update) {
            let callback = (!update.paused).then(|| update.callback.clone());
            game.timers.next_update += 1;
            if let Some(callback) = callback {
                callback(game, dt);
            }
        }
        if !game.timers.timers.begin_walk() {
            return;
        }
        while let Some((target, timer)) = game.timers.timers.next() {
            let Some(elapsed) = timer.advance(dt) else { continue };
            let (id, is_last, callback) = (timer.id, timer.timing.calls == Some(0), timer.callback.clone());
            callback(game, elapsed);
            // By id and afterwards, as in Cocos: a last call cannot schedule its own function again.
            if is_last {
                game.scheduler().unschedule(target, id);
            }
        }
    }
}

impl Game {
    /// The game's timers.
    pub fn scheduler(&mut self) -> Scheduler<'_> {
        Scheduler(self)
    }
}
