//! Components: the behaviour and the looks of nodes. Rust's and scripts' share one lifecycle.

mod class;
mod lifecycle;
mod queue;
mod store;
mod user;

pub(crate) use class::declare;
pub(crate) use queue::Queues;
pub(crate) use store::{AnyRows, Components, Rows, Upcast};
use store::{Slot, State};
pub use user::{Component, Context};

use crate::asset::Asset;
use crate::class::{ClassBuilder, ClassId};
use crate::draw::{Material, Painting};
use crate::math::Vec2;
use crate::{ComponentId, Game, NodeId, Target};

/// A callback in a component's life, in the order in which they first come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    /// Before any `Load` of the same activation. Built-in components get ready here.
    Prepare,
    /// The first time that its node is active.
    Load,
    /// Whenever it becomes enabled on an active node.
    Enable,
    /// Before its first update.
    Start,
    /// Every frame, before actions and timers.
    Update,
    /// Every frame, after actions and timers.
    LateUpdate,
    /// Whenever it stops being enabled on an active node.
    Disable,
    /// When it is destroyed, if it was ever loaded.
    Destroy,
}

impl Hook {
    /// Each hook with its name in scripts, in the order of their discriminants.
    pub const ALL: [(&'static str, Self); 8] = [
        ("__preload", Self::Prepare),
        ("onLoad", Self::Load),
        ("onEnable", Self::Enable),
        ("start", Self::Start),
        ("update", Self::Update),
        ("lateUpdate", Self::LateUpdate),
        ("onDisable", Self::Disable),
        ("onDestroy", Self::Destroy),
    ];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A built-in component's callback.
pub type HookFn = fn(&mut Game, ComponentId, f64);
/// Says what a component draws.
pub type PaintFn = fn(&mut Game, ComponentId, &mut Painting);

/// Says whether a point of its node's space can be touched.
pub type AdmitFn = fn(&Game, ComponentId, Vec2) -> bool;

/// Adds a row to a table: a copy of the given one, or the default.
type NewRow = fn(&mut dyn AnyRows, Option<u32>) -> u32;

/// How the instances of a component class behave.
#[derive(Clone, Default)]
pub(crate) struct Behaviour {
    pub hooks: [Option<HookFn>; 8],
    /// Updates a whole run of neighbours in a queue, in a loop compiled for their type.
    pub run: Option<fn(&mut Game, ClassId, Hook, f64)>,
    pub changed: Option<fn(&mut Game, ComponentId)>,
    pub paint: Option<PaintFn>,
    pub material: Option<&'static str>,
    pub admits: Option<AdmitFn>,
    pub order: i32,
    pub requires: Option<ClassId>,
    pub table: Option<u32>,
    pub new_row: Option<NewRow>,
}

impl Behaviour {
    /// Takes from a base all that this does not say for itself.
    pub fn inherit(&mut self, base: &Self) {
        self.hooks = std::array::from_fn(|hook| self.hooks[hook].or(base.hooks[hook]));
        (self.changed, self.paint) = (self.changed.or(base.changed), self.paint.or(base.paint));
        self.requires = self.requires.or(base.requires);
        self.order = if self.order == 0 { base.order } else { self.order };
    }
}

/// A Rust type whose values can be put on nodes. Every [`Component`] is one; the engine's own components implement
/// this directly, so that they stay reachable during their callbacks.
pub trait ComponentType: Sized + 'static {
    /// The type's entry in the class table.
    fn declare() -> ClassBuilder<Self>;
}

impl Game {
    /// The class of a component type, which is declared if it has not been.
    pub fn class_for<T: ComponentType>(&mut self) -> ClassId {
        self.classes.of_type::<T>().unwrap_or_else(|| self.declare(T::declare()))
    }

    /// Adds a component class that a script defines.
    pub fn declare_script_class(
        &mut self,
        name: &str,
        base: ClassId,
        order: i32,
        requires: Option<ClassId>,
    ) -> ClassId {
        self.derive_class(name, base, |class| {
            class.is_scripted = true;
            (class.behaviour.order, class.behaviour.requires) = (order, requires);
        })
    }

    /// Puts a component on a node, unless the node is gone. On an active node, the component is loaded and enabled
    /// before this returns.
    pub fn add_component<T: ComponentType>(&mut self, node: NodeId, component: T) -> Option<ComponentId> {
        self.node(node).filter(|node| node.is_valid())?;
        let class = self.class_for::<T>();
        let table = self.classes[class].behaviour.table?;
        let row = self.components.table_mut::<T>(table)?.add(component);
        let id = self.attach(node, class, row);
        self.component_changed(id);
        self.activate_components(&mut [id]);
        Some(id)
    }

    /// Like [`add_component`](Self::add_component), for a class of the table. What the class requires is added first.
    pub fn add_component_of(&mut self, node: NodeId, class: ClassId) -> Option<ComponentId> {
        // A class can require only one that was declared before it, so this ends.
        if let Some(required) = self.classes[class].behaviour.requires
            && self.node(node)?.components_of(required).next().is_none()
        {
            self.add_component_of(node, required);
        }
        let id = self.create_component(node, class)?;
        self.activate_components(&mut [id]);
        Some(id)
    }

    /// Makes a component with its default values, and runs none of its callbacks.
    pub(crate) fn create_component(&mut self, node: NodeId, class: ClassId) -> Option<ComponentId> {
        self.node(node).filter(|node| node.is_valid())?;
        let id = self.attach_new_row(node, class, None)?;
        if let Some(scripts) = self.scripts.clone().filter(|_| self.classes[class].is_scripted) {
            scripts.create_component(self, id);
        }
        Some(id)
    }

    /// Copies what Rust holds of a component. A script's part is left to [`Scripts`](crate::Scripts).
    pub(crate) fn copy_component(&mut self, source: ComponentId, node: NodeId) -> Option<ComponentId> {
        let &Slot { class, row, state, .. } = self.components.slot(source)?;
        let id = self.attach_new_row(node, class, Some(row))?;
        self.components.slot_mut(id)?.state = state & State::ENABLED;
        if state.contains(State::HAS_MATERIALS) {
            let shared = |material: &Option<Asset<Material>>| material.as_ref().map(Material::shared);
            self.components.set_materials(id, self.components.materials(source).iter().map(shared).collect());
        }
        Some(id)
    }

    fn attach_new_row(&mut self, node: NodeId, class: ClassId, source: Option<u32>) -> Option<ComponentId> {
        self.note_use_of(class);
        let Behaviour { table, new_row, .. } = self.classes[class].behaviour;
        let row = match (table, new_row) {
            (None, _) => 0,
            (Some(table), Some(new_row)) => new_row(self.components.any_table_mut(table), source),
            (Some(_), None) => {
                let name = &self.classes[class].name;
                self.warn_once(&format!("{name} cannot be copied, as it was not given to `Game::register`"));
                return None;
            }
        };
        Some(self.attach(node, class, row))
    }

    fn attach(&mut self, node: NodeId, class: ClassId, row: u32) -> ComponentId {
        let id = self.components.insert(Slot::new(node, class, self.classes[class].behaviour.table, row));
        self.nodes.details[node.index()].components.push(id);
        id
    }

    /// A component's data, or that of a base that it [inherits](ClassBuilder::inherits), unless it is gone.
    #[inline]
    pub fn component<T: 'static>(&self, id: ComponentId) -> Option<&T> {
        self.components.data(id)
    }

    /// A component's data, to change with no consequences. Most callers want [`edit`](Self::edit).
    #[inline]
    pub fn component_mut<T: 'static>(&mut self, id: ComponentId) -> Option<&mut T> {
        self.components.data_mut(id)
    }

    /// Changes a component, and applies what follows from the change: a sprite is drawn anew, for one.
    pub fn edit<T: 'static, R>(&mut self, id: ComponentId, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let result = change(self.component_mut(id)?);
        self.component_changed(id);
        Some(result)
    }

    pub(crate) fn component_changed(&mut self, id: ComponentId) {
        let Some(&Slot { class, node, .. }) = self.components.slot(id) else { return };
        let Behaviour { changed, paint, .. } = self.classes[class].behaviour;
        if let Some(changed) = changed {
            changed(self, id);
        }
        if paint.is_some() {
            self.repaint_node(node);
        }
    }

    /// The node that a component is on.
    pub fn node_of(&self, id: ComponentId) -> Option<NodeId> {
        self.components.slot(id).map(|slot| slot.node)
    }

    /// The class of a component.
    pub fn class_of(&self, id: ComponentId) -> Option<ClassId> {
        self.components.slot(id).map(|slot| slot.class)
    }

    /// Says which callbacks a script component has of its own: bit `n` stands for `Hook::ALL[n]`.
    pub fn set_script_hooks(&mut self, id: ComponentId, hooks: u8) {
        if let Some(slot) = self.components.slot_mut(id) {
            slot.script_hooks = hooks;
        }
    }

    /// Whether the engine's own part of a class has a callback.
    pub fn has_engine_hook(&self, class: ClassId, hook: Hook) -> bool {
        self.classes[class].behaviour.hooks[hook as usize].is_some()
    }

    pub(crate) fn is_shown_to_scripts(&self, id: ComponentId) -> bool {
        self.components.is(id, State::SHOWN_TO_SCRIPTS)
    }

    pub(crate) fn show_component_to_scripts(&mut self, id: ComponentId) {
        self.components.set(id, State::SHOWN_TO_SCRIPTS, true);
    }

    /// Notes that a component has timers, actions or listeners, to be looked up as its state changes.
    pub(crate) fn note_work_of(&mut self, target: Target) {
        match target {
            Target::Node(id) => {
                if let Some(row) = self.nodes.row(id) {
                    self.nodes.hot[row].flags |= crate::node::Flags::HAS_WORK;
                }
            }
            Target::Component(id) => _ = self.components.set(id, State::HAS_WORK, true),
            Target::Other(_) => {}
        }
    }

    /// Whether a target is not a node or a component that has been freed.
    pub(crate) fn exists(&self, target: Target) -> bool {
        match target {
            Target::Node(id) => self.nodes.row(id).is_some(),
            Target::Component(id) => self.components.slot(id).is_some(),
            Target::Other(_) => true,
        }
    }
}
