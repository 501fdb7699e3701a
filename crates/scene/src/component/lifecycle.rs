//! Loading, enabling, disabling and destroying components.

use super::{Hook, State};
use crate::class::Value;
use crate::node::Flags;
use crate::sort::sort_by_rank;
use crate::{ComponentId, Game};

impl Game {
    /// A component's own switch.
    pub fn is_enabled(&self, id: ComponentId) -> bool {
        self.components.is(id, State::ENABLED)
    }

    /// Whether a component is enabled, on a node that is active in the running scene.
    pub fn is_enabled_in_hierarchy(&self, id: ComponentId) -> bool {
        self.is_enabled(id) && self.is_on_active_node(id)
    }

    /// Whether a component has not been destroyed yet. It stays valid until the end of the frame that dooms it.
    pub fn is_component_valid(&self, id: ComponentId) -> bool {
        self.components.slot(id).is_some_and(|slot| !slot.state.contains(State::DESTROYED))
    }

    fn is_on_active_node(&self, id: ComponentId) -> bool {
        self.node_of(id).is_some_and(|node| self.nodes.has(node.index, Flags::ACTIVE_IN_HIERARCHY))
    }

    /// Switches a component on or off. Its callback runs before this returns.
    pub fn set_enabled(&mut self, id: ComponentId, enabled: bool) {
        if self.components.set(id, State::ENABLED, enabled) {
            self.refresh_enabled(id);
        }
    }

    /// Disables a component now, and frees it at the end of the frame's logic. False if that was already under way.
    pub fn destroy_component(&mut self, id: ComponentId) -> bool {
        let is_new = self.components.set(id, State::DOOMED, true);
        if is_new {
            self.doomed.push(id.into());
            self.refresh_enabled(id);
        }
        is_new
    }

    /// Calls a component's callback: the script's if it has one, or else the engine's.
    pub(super) fn call_hook(&mut self, id: ComponentId, hook: Hook, dt: f64) {
        let is_scripted = self.components.slot(id).is_some_and(|slot| slot.script_hooks & hook.bit() != 0);
        match self.scripts.as_ref().filter(|_| is_scripted).cloned() {
            Some(scripts) => scripts.call_hook(self, id, hook, dt),
            None => self.call_engine_hook(id, hook, dt),
        }
    }

    /// Calls the engine's own part of a callback, as a script's subclass does through `_super`.
    pub fn call_engine_hook(&mut self, id: ComponentId, hook: Hook, dt: f64) {
        if let Some(callback) = self.class_of(id).and_then(|class| self.classes[class].behaviour.hooks[hook as usize]) {
            callback(self, id, dt);
        }
    }

    pub(super) fn execution_order(&self, id: ComponentId) -> i32 {
        self.class_of(id).map_or(0, |class| self.classes[class].behaviour.order)
    }

    pub(super) fn sort_by_execution_order(&self, batch: &mut [ComponentId]) {
        if !batch.is_sorted_by_key(|&id| self.execution_order(id)) {
            sort_by_rank(batch, |&id| self.execution_order(id).abs_diff(i32::MIN));
        }
    }

    /// Takes the components of newly active nodes through each stage in turn. Any callback may switch off a node
    /// that is still waiting, or switch it on again and so take it through the stages early.
    pub(crate) fn activate_components(&mut self, batch: &mut [ComponentId]) {
        self.sort_by_execution_order(batch);
        self.show_patched(batch);
        for (hook, done) in [(Hook::Prepare, State::PREPARED), (Hook::Load, State::LOADED)] {
            for &id in &*batch {
                if self.is_on_active_node(id) && self.components.set(id, done, true) {
                    self.call_hook(id, hook, 0.0);
                }
            }
        }
        for &id in &*batch {
            self.refresh_enabled(id);
        }
    }

    fn should_run(&self, id: ComponentId) -> bool {
        let needed = State::ENABLED | State::LOADED;
        self.components.slot(id).is_some_and(|slot| {
            slot.state & (needed | State::DOOMED | State::DESTROYED) == needed
                && self.nodes.has(slot.node.index, Flags::ACTIVE_IN_HIERARCHY)
        })
    }

    /// Enables or disables a component, if its switch or its node's calls for that.
    pub(crate) fn refresh_enabled(&mut self, id: ComponentId) {
        match (self.should_run(id), self.components.is(id, State::RUNNING)) {
            (true, false) => {
                self.call_hook(id, Hook::Enable, 0.0);
                // One that switches itself off from `onEnable` never ran, so it gets no `onDisable`.
                if self.should_run(id) && self.components.set(id, State::RUNNING, true) {
                    self.enqueue(id);
                    self.set_painting(id, true);
                    self.pause_timers_unless_running(id);
                }
            }
            (false, true) => {
                self.components.set(id, State::RUNNING, false);
                self.dequeue(id);
                self.set_painting(id, false);
                self.call_hook(id, Hook::Disable, 0.0);
                self.pause_timers_unless_running(id);
            }
            _ => {}
        }
    }

    fn pause_timers_unless_running(&mut self, id: ComponentId) {
        if self.components.is(id, State::HAS_WORK) {
            let paused = !self.components.is(id, State::RUNNING);
            self.scheduler().set_paused(id.into(), paused);
        }
    }

    /// Runs a component's last callbacks.
    pub(crate) fn finish_component(&mut self, id: ComponentId) {
        self.components.set(id, State::DOOMED, true);
        self.refresh_enabled(id);
        if self.components.set(id, State::LOADED, false) {
            self.call_hook(id, Hook::Destroy, 0.0);
        }
        self.components.set(id, State::DESTROYED, true);
    }

    pub(crate) fn destroy_component_now(&mut self, id: ComponentId) {
        self.finish_component(id);
        if let Some(scripts) = self.scripts.clone().filter(|_| self.is_shown_to_scripts(id)) {
            scripts.release(self, &[Value::Component(id)]);
        }
        if let Some(node) = self.node_of(id) {
            self.nodes.details[node.index()].components.retain(|other| *other != id);
            self.free_component(id);
        }
    }

    pub(crate) fn free_component(&mut self, id: ComponentId) {
        if self.components.is(id, State::HAS_WORK) {
            self.end_work_of(id.into());
            self.forget_listeners_of(id);
            self.forget_listeners_on_component(id);
        }
        self.components.remove(id);
    }
}
