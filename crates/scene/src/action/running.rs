//! The actions that are running, by target.

use super::Action;
use super::read_ahead::{READ_AHEAD, read_ahead};
use crate::class::Value;
use crate::id::Arena;
use crate::roster::Roster;
use crate::{ActionId, Game, Target};

/// From this many actions on, they are unlikely to be in the processor's cache.
const CROWD: usize = 256;

struct Running {
    /// Lifted out while it plays, so that its callbacks can change everything else.
    action: Option<Box<Action>>,
    /// What it acts on. It is listed under another target only after [`Game::rerun_action`].
    target: Target,
    tag: i32,
    speed: f64,
    elapsed: f64,
    attachment: Option<Box<Value>>,
}

#[derive(Default)]
pub(crate) struct Actions {
    running: Arena<Running>,
    roster: Roster<ActionId>,
}

impl Actions {
    pub fn is_running(&self, target: Target) -> bool {
        self.roster.is_running(target)
    }

    #[inline(never)]
    fn read_ahead(&self) {
        read_ahead(self.roster.ahead().filter_map(|&id| self.get(id)?.action.as_deref()));
    }

    fn get(&self, id: ActionId) -> Option<&Running> {
        self.running.get(id.index, id.generation)
    }

    fn get_mut(&mut self, id: ActionId) -> Option<&mut Running> {
        self.running.get_mut(id.index, id.generation)
    }
}

impl Game {
    /// Starts an action. It reads its starting values now, and takes its first step in the next pass of the
    /// scheduler. It gives `None` if the target is gone.
    pub fn run_action(&mut self, target: impl Into<Target>, action: impl Into<Action>) -> Option<ActionId> {
        let (target, mut action) = (target.into(), Box::new(action.into()));
        action.start(self, target);
        if !self.exists(target) {
            return None;
        }
        let running = Running { action: Some(action), target, tag: -1, speed: 1.0, elapsed: 0.0, attachment: None };
        let (index, generation) = self.actions.running.insert(running);
        let id = ActionId { index, generation };
        self.list_action(id, target);
        Some(id)
    }

    /// Replaces a running action and moves it to a target, as Cocos does when one action object is run twice: it
    /// stays listed under its first target as well, and so takes two steps a frame.
    pub fn rerun_action(&mut self, id: ActionId, target: Target, mut action: Action) {
        action.start(self, target);
        let exists = self.exists(target);
        let Some(running) = self.actions.get_mut(id).filter(|_| exists) else { return };
        (running.action, running.target) = (Some(Box::new(action)), target);
        if !self.actions.roster.items(target).contains(&id) {
            self.list_action(id, target);
        }
    }

    fn list_action(&mut self, id: ActionId, target: Target) {
        self.note_work_of(target);
        self.actions.roster.add(target, id, false);
    }

    /// Stops an action, leaving its target as it is.
    pub fn stop_action(&mut self, id: ActionId) {
        if let Some(running) = self.actions.running.remove(id.index, id.generation) {
            self.actions.roster.remove(running.target, |listed| *listed == id);
        }
    }

    /// Stops all of a target's actions.
    pub fn stop_actions_of(&mut self, target: Target) {
        for id in self.actions.roster.clear(target) {
            if self.actions.get(id).is_some_and(|running| running.target == target) {
                self.actions.running.remove(id.index, id.generation);
            }
        }
    }

    /// Holds a target's actions where they are, or lets them go on. Those started meanwhile join them.
    pub fn set_actions_paused(&mut self, target: Target, paused: bool) {
        self.actions.roster.set_paused(target, paused);
    }

    /// Whether a target has actions, and they are held.
    pub fn are_actions_paused(&self, target: Target) -> bool {
        self.actions.roster.is_paused(target)
    }

    /// A target's actions, oldest first.
    pub fn actions_of(&self, target: Target) -> Vec<ActionId> {
        self.actions.roster.items(target).iter().copied().filter(|&id| self.is_action_running(id)).collect()
    }

    /// Every target that has actions.
    pub fn action_targets(&self) -> Vec<Target> {
        self.actions.roster.targets()
    }

    /// Whether an action has neither ended nor been stopped.
    pub fn is_action_running(&self, id: ActionId) -> bool {
        self.actions.get(id).is_some()
    }

    /// How long an action has run, in seconds.
    pub fn action_elapsed(&self, id: ActionId) -> Option<f64> {
        self.actions.get(id).map(|running| running.elapsed)
    }

    /// A running action's tag, which at first is -1.
    pub fn action_tag(&self, id: ActionId) -> Option<i32> {
        self.actions.get(id).map(|running| running.tag)
    }

    /// Gives a running action a number to be found by.
    pub fn set_action_tag(&mut self, id: ActionId, tag: i32) {
        if let Some(running) = self.actions.get_mut(id) {
            running.tag = tag;
        }
    }

    /// A value that is kept with a running action, such as the script's object for it. At first it is null.
    pub fn action_attachment(&mut self, id: ActionId) -> Option<&mut Value> {
        self.actions.get_mut(id).map(|running| &mut **running.attachment.get_or_insert_with(|| Box::new(Value::Null)))
    }

    /// Scales the clock of a running action.
    pub fn set_action_speed(&mut self, id: ActionId, speed: f64) {
        if let Some(running) = self.actions.get_mut(id) {
            running.speed = speed;
        }
    }

    pub(crate) fn advance_actions(&mut self, dt: f64) {
        if !self.actions.roster.begin_walk() {
            return;
        }
        let mut count = 0usize;
        while let Some((listed_under, &mut id)) = self.actions.roster.next() {
            count += 1;
            if count >= CROWD && count.is_multiple_of(READ_AHEAD) {
                self.actions.read_ahead();
            }
            let Some(running) = self.actions.get_mut(id) else {
                self.actions.roster.remove(listed_under, |listed| *listed == id);
                continue;
            };
            let Some(mut action) = running.action.take() else { continue };
            let (target, dt) = (running.target, dt * running.speed);
            let is_over = action.advance(self, target, dt);
            // Its own callbacks may have stopped it, or replaced it.
            let Some(running) = self.actions.get_mut(id).filter(|running| running.action.is_none()) else { continue };
            running.elapsed = action.elapsed;
            if is_over {
                self.stop_action(id);
                action.finish(self, target);
            } else {
                running.action = Some(action);
            }
        }
    }
}
