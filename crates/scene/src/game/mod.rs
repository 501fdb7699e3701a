//! The game: all of the engine's state, in one value.

mod class;
mod config;
mod control;
mod dialect;
mod messages;
mod persistent;

use std::any::{Any, TypeId};
use std::rc::Rc;

pub use config::{Config, DebugMode};
pub use dialect::{Dialect, Rules};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::action::Actions;
use crate::asset::Assets;
use crate::class::Classes;
use crate::component::{Components, Queues};
use crate::director::DirectorState;
use crate::draw::Drawing;
use crate::event::{Listeners, Pointers, Watchers};
use crate::math::Size;
use crate::node::{Copies, Lagging, Nodes};
use crate::platform::Platform;
use crate::scheduler::Timers;
use crate::{Camera, ComponentId, NodeId, Scripts, Target, View};

/// A moment at which the engine's own systems run. They come before the listeners of the matching event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A frame is about to begin, whether or not the director is paused.
    FrameStart,
    /// Actions have moved on by the scheduler's [step](crate::Scheduler::step), and timers are yet to.
    AfterActions,
    /// Every `lateUpdate` has run.
    AfterUpdate,
    /// The frame is about to be drawn, whether or not the director is paused.
    BeforeVisit,
    /// The game was paused, or went out of sight.
    Paused,
    /// The game goes on after a pause.
    Resumed,
    /// The game is being emptied, to end or to start over.
    Purge,
}

type System = fn(&mut Game);

/// A game. It has no global state, so a process may run many.
///
/// Nodes are reached through [`node`](Self::node) and [`node_mut`](Self::node_mut), scenes through
/// [`director`](Self::director), and timers through [`scheduler`](Self::scheduler).
pub struct Game {
    /// What the game draws, sounds, saves and reports through.
    pub platform: Platform,
    pub(crate) config: Config,
    pub(crate) rules: Rules,
    pub(crate) classes: Classes,
    pub(crate) nodes: Nodes,
    pub(crate) components: Components,
    pub(crate) queues: Queues,
    pub(crate) actions: Actions,
    pub(crate) timers: Timers,
    pub(crate) listeners: Listeners,
    pub(crate) pointers: Pointers,
    pub(crate) watchers: Watchers,
    pub(crate) assets: Assets,
    pub(crate) drawing: Drawing,
    pub(crate) director: DirectorState,
    pub(crate) view: View,
    pub(crate) cameras: Vec<ComponentId>,
    pub(crate) scripts: Option<Rc<dyn Scripts>>,
    /// Nodes and components that wait to be freed, in the order in which they were destroyed.
    pub(crate) doomed: Vec<Target>,
    /// Nodes whose children wait to be sorted.
    pub(crate) unsorted: Vec<NodeId>,
    pub(crate) persistent: Vec<NodeId>,
    pub(crate) copies: Copies,
    pub(crate) lagging: Lagging,
    // Buffers for walks, which nest. They are kept so that a steady frame allocates nothing.
    pub(crate) spare_rows: Vec<u32>,
    pub(crate) spare_stacks: Vec<Vec<NodeId>>,
    pub(crate) spare_batches: Vec<Vec<ComponentId>>,
    run: control::RunState,
    services: FxHashMap<TypeId, Box<dyn Any>>,
    systems: Vec<(Stage, System)>,
    said: FxHashSet<String>,
    error_count: usize,
}

impl Game {
    /// A game with a title and the default settings.
    pub fn new(title: &str) -> Self {
        Self::with_config(Config { title: title.into(), ..Config::default() })
    }

    /// A game with settings of the caller's.
    pub fn with_config(config: Config) -> Self {
        let mut game = Self {
            platform: Platform::default(),
            rules: config.dialect.rules(),
            view: View::new(Size::new(config.width.max(1).into(), config.height.max(1).into()), config.dialect.rules()),
            config,
            classes: Classes::default(),
            nodes: Nodes::default(),
            components: Components::default(),
            queues: Queues::default(),
            actions: Actions::default(),
            timers: Timers::default(),
            listeners: Listeners::default(),
            pointers: Pointers::default(),
            watchers: Watchers::default(),
            assets: Assets::default(),
            drawing: Drawing::default(),
            director: DirectorState::default(),
            cameras: Vec::new(),
            scripts: None,
            doomed: Vec::new(),
            unsorted: Vec::new(),
            persistent: Vec::new(),
            copies: Copies::default(),
            lagging: Lagging::default(),
            spare_rows: Vec::new(),
            spare_stacks: Vec::new(),
            spare_batches: Vec::new(),
            run: control::RunState::default(),
            services: FxHashMap::default(),
            systems: Vec::new(),
            said: FxHashSet::default(),
            error_count: 0,
        };
        let classes = [crate::node::declare, crate::component::declare, crate::asset::declare, crate::draw::declare];
        let services = [class::declare, crate::director::declare, crate::view::declare];
        classes.into_iter().chain(services).for_each(|declare| declare(&mut game));
        game.class_for::<Camera>();
        game.nodes.places_from_corner = game.rules.children_start_at_corner;
        game.drawing.lens.has_switches = game.rules.children_start_at_corner;
        game.pause_when_hidden();
        game
    }

    /// How the game behaves where dialects disagree.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stage at which widgets and layouts run.
    pub fn arranging_stage(&self) -> Stage {
        if self.rules.arranges_before_visit { Stage::BeforeVisit } else { Stage::AfterUpdate }
    }

    /// Gives the game a host for script components.
    pub fn set_scripts(&mut self, scripts: Rc<dyn Scripts>) {
        self.scripts = Some(scripts);
    }

    /// The game's one value of a type, made on first use. Systems keep their state in these.
    pub fn service<T: Default + 'static>(&mut self) -> &mut T {
        let service = self.services.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        service.downcast_mut().expect("a service is kept under its own type")
    }

    /// Has a function called at a stage, after those that were added before it.
    pub fn add_system(&mut self, stage: Stage, system: fn(&mut Game)) {
        self.systems.push((stage, system));
    }

    pub(crate) fn run_systems(&mut self, stage: Stage) {
        for index in 0..self.systems.len() {
            if self.systems[index].0 == stage {
                (self.systems[index].1)(self);
            }
        }
    }
}
