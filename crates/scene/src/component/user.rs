//! Components that a game writes in Rust.

use std::ops::{Deref, DerefMut};

use super::queue::Entry;
use super::{ComponentType, Hook, HookFn, Rows};
use crate::class::{ClassBuilder, ClassId};
use crate::event::{Emitter, Event, EventName, ListenerId};
use crate::node::{Node, NodeMut};
use crate::{ComponentId, Game, NodeId, TimerId, Timing};

/// A behaviour to put on nodes. Every callback is optional.
///
/// While a callback runs, its component is lifted out of the game, so that both can be changed. Another callback
/// that falls due for it meanwhile, such as `on_disable` when it destroys its own node, runs straight afterwards.
#[expect(unused_variables, reason = "the names document the parameters")]
pub trait Component: 'static {
    /// Called the first time that the node is active, even if the component is disabled.
    fn on_load(&mut self, cx: &mut Context) {}

    /// Called whenever the component becomes enabled on an active node.
    fn on_enable(&mut self, cx: &mut Context) {}

    /// Called once, before the first update.
    fn start(&mut self, cx: &mut Context) {}

    /// Called every frame, before actions and timers. `dt` is in seconds.
    fn update(&mut self, cx: &mut Context, dt: f64) {
        cx.has_no_callback = true;
    }

    /// Called every frame, after actions and timers.
    fn late_update(&mut self, cx: &mut Context, dt: f64) {
        cx.has_no_callback = true;
    }

    /// Called whenever the component stops being enabled on an active node.
    fn on_disable(&mut self, cx: &mut Context) {}

    /// Called when the component is destroyed, if it was ever loaded.
    fn on_destroy(&mut self, cx: &mut Context) {}
}

/// What a component's callback works with: its own node, and through [`Deref`] the whole [`Game`].
pub struct Context<'a> {
    game: &'a mut Game,
    id: ComponentId,
    node: NodeId,
    /// Set by the default updates, so that a type that has none leaves the queue and costs nothing.
    has_no_callback: bool,
}

impl Context<'_> {
    /// The component's handle.
    pub fn id(&self) -> ComponentId {
        self.id
    }

    /// The component's node.
    #[inline]
    pub fn node(&mut self) -> NodeMut<'_> {
        Node { game: self.game, id: self.node }
    }

    /// Calls the component back later. The timer waits while the component is disabled, and ends with it.
    pub fn schedule<T: Component>(
        &mut self,
        timing: Timing,
        callback: impl Fn(&mut T, &mut Context) + 'static,
    ) -> TimerId {
        let id = self.id;
        self.game.scheduler().schedule(id.into(), timing, move |game, _| _ = game.with_component(id, &callback))
    }

    /// Calls the component back on an event, for as long as the component lasts. It does not hear an event that one
    /// of its own callbacks sets off.
    pub fn listen<T: Component>(
        &mut self,
        emitter: impl Into<Emitter>,
        name: impl Into<EventName>,
        listener: impl Fn(&mut T, &mut Context, &mut Event) + 'static,
    ) -> ListenerId {
        let id = self.id;
        self.game.on_behalf_of(id, emitter, name, move |game, event| {
            game.with_component(id, |component, cx| listener(component, cx, event));
        })
    }
}

impl Deref for Context<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

impl DerefMut for Context<'_> {
    fn deref_mut(&mut self) -> &mut Game {
        self.game
    }
}

#[inline]
fn dispatch<T: Component>(component: &mut T, cx: &mut Context, hook: Hook, dt: f64) {
    match hook {
        Hook::Prepare => {}
        Hook::Load => component.on_load(cx),
        Hook::Enable => component.on_enable(cx),
        Hook::Start => component.start(cx),
        Hook::Update => component.update(cx, dt),
        Hook::LateUpdate => component.late_update(cx, dt),
        Hook::Disable => component.on_disable(cx),
        Hook::Destroy => component.on_destroy(cx),
    }
}

fn call<T: Component, const HOOK: usize>(game: &mut Game, id: ComponentId, dt: f64) {
    let hook = Hook::ALL[HOOK].1;
    if game.with_component(id, |component: &mut T, cx| dispatch(component, cx, hook, dt)).is_none() {
        game.queues.postponed.push((id, hook));
    }
}

fn run<T: Component>(game: &mut Game, class: ClassId, hook: Hook, dt: f64) {
    match hook {
        Hook::Update => run_each(game, class, hook, |component: &mut T, cx| component.update(cx, dt)),
        _ => run_each(game, class, hook, |component: &mut T, cx| component.late_update(cx, dt)),
    }
}

/// [`Game::with_component`] for each of a run of neighbours in a queue. One look at their table puts the last back and
/// lifts the next out.
#[inline(always)]
fn run_each<T: Component>(game: &mut Game, class: ClassId, hook: Hook, callback: impl Fn(&mut T, &mut Context)) {
    let table = game.classes[class].behaviour.table.unwrap_or(u32::MAX);
    let mut lifted: Option<(u32, T)> = None;
    loop {
        let (next, removals) = (game.next_of_class(class), game.components.removals);
        let Some(Rows { rows, .. }) = game.components.table_mut::<T>(table) else { return };
        if let Some((row, component)) = lifted.take() {
            rows[row as usize] = Some(component);
        }
        let Some(Entry { id, node, row, .. }) = next else { return };
        let Some(mut component) = rows[row as usize].take() else { continue };
        let mut cx = Context { game, id, node, has_no_callback: false };
        callback(&mut component, &mut cx);
        let has_no_callback = cx.has_no_callback;
        if !game.queues.postponed.is_empty() {
            component = catch_up(component, &mut Context { game, id, node, has_no_callback });
        }
        if has_no_callback {
            game.classes.get_mut(class).behaviour.hooks[hook as usize] = None;
            game.leave_queue(id, hook);
        }
        if game.components.removals == removals || game.node_of(id).is_some() {
            lifted = Some((row, component));
        }
    }
}

/// Runs the callbacks that fell due for a component while it was lifted out.
#[cold]
fn catch_up<T: Component>(mut component: T, cx: &mut Context) -> T {
    while let Some(place) = cx.game.queues.postponed.iter().position(|(waiting, _)| *waiting == cx.id) {
        let (_, hook) = cx.game.queues.postponed.remove(place);
        dispatch(&mut component, cx, hook, 0.0);
    }
    component
}

fn with_callbacks<T: Component>(mut class: ClassBuilder<T>) -> ClassBuilder<T> {
    let hooks: [HookFn; 7] =
        [call::<T, 1>, call::<T, 2>, call::<T, 3>, call::<T, 4>, call::<T, 5>, call::<T, 6>, call::<T, 7>];
    class.behaviour().hooks[1..].copy_from_slice(&hooks.map(Some));
    class.behaviour().run = Some(run::<T>);
    class
}

impl<T: Component> ComponentType for T {
    fn declare() -> ClassBuilder<Self> {
        with_callbacks(ClassBuilder::bare_component(std::any::type_name::<T>()))
    }
}

impl Game {
    /// Gives a component type a name, by which scene files and scripts use it, and lets it be copied with its node.
    /// `declare` adds the properties that files, tweens and scripts may set. Call this before adding any `T`.
    ///
    /// ```
    /// # use nucifera_scene::{Game, component::Component};
    /// #[derive(Clone, Default)]
    /// struct Spin { speed: f64 }
    /// impl Component for Spin {}
    ///
    /// let mut game = Game::new("Example");
    /// game.register::<Spin>("Spin", |class| class.field("speed", |spin| &mut spin.speed));
    /// ```
    pub fn register<T: Component + Default + Clone>(
        &mut self,
        name: &str,
        declare: impl FnOnce(ClassBuilder<T>) -> ClassBuilder<T>,
    ) -> ClassId {
        self.declare(declare(with_callbacks(ClassBuilder::component(name))))
    }

    /// Runs `work` as one of a component's callbacks runs, with both it and the game to change. It gives `None` if
    /// the component is gone, of another type, or already running.
    #[inline]
    pub fn with_component<T: Component, R>(
        &mut self,
        id: ComponentId,
        work: impl FnOnce(&mut T, &mut Context) -> R,
    ) -> Option<R> {
        let node = self.node_of(id)?;
        let mut component = self.components.cell::<T>(id)?.take()?;
        let mut cx = Context { game: self, id, node, has_no_callback: false };
        let result = work(&mut component, &mut cx);
        if !cx.game.queues.postponed.is_empty() {
            component = catch_up(component, &mut cx);
        }
        if let Some(cell) = self.components.cell(id) {
            *cell = Some(component);
        }
        Some(result)
    }
}
