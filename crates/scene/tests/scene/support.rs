use std::cell::RefCell;
use std::rc::Rc;

use nucifera_scene::component::{Component, Context};
use nucifera_scene::platform::Level;
use nucifera_scene::{Game, NodeId};

/// What has happened, in order.
#[derive(Clone, Default)]
pub struct Trail(Rc<RefCell<Vec<String>>>);

impl Trail {
    pub fn add(&self, entry: impl ToString) {
        self.0.borrow_mut().push(entry.to_string());
    }

    /// All since the last call, joined by commas.
    pub fn take(&self) -> String {
        self.0.take().join(", ")
    }

    /// Takes the game's messages.
    pub fn listen_to(&self, game: &mut Game) {
        let trail = self.clone();
        game.platform.log = Box::new(move |_: Level, message: &str| trail.add(message));
    }
}

/// Notes each of its callbacks, with its node's name.
pub struct Tracer(pub Trail);

impl Tracer {
    fn note(&self, cx: &mut Context, hook: &str) {
        self.0.add(format!("{} {hook}", cx.node().name()));
    }
}

impl Component for Tracer {
    fn on_load(&mut self, cx: &mut Context) {
        self.note(cx, "load");
    }

    fn on_enable(&mut self, cx: &mut Context) {
        self.note(cx, "enable");
    }

    fn start(&mut self, cx: &mut Context) {
        self.note(cx, "start");
    }

    fn update(&mut self, cx: &mut Context, _: f64) {
        self.note(cx, "update");
    }

    fn late_update(&mut self, cx: &mut Context, _: f64) {
        self.note(cx, "late");
    }

    fn on_disable(&mut self, cx: &mut Context) {
        self.note(cx, "disable");
    }

    fn on_destroy(&mut self, cx: &mut Context) {
        self.note(cx, "destroy");
    }
}

/// Calls a closure in every update.
pub struct EachFrame<F>(pub F);

impl<F: FnMut(&mut Context, f64) + 'static> Component for EachFrame<F> {
    fn update(&mut self, cx: &mut Context, dt: f64) {
        self.0(cx, dt);
    }
}

/// A game that is running an empty scene, and that scene.
pub fn running() -> (Game, NodeId) {
    let mut game = Game::new("test");
    let scene = game.create_scene("first").id();
    game.director().run_scene_immediate(scene);
    (game, scene)
}

pub fn spawn(game: &mut Game, parent: NodeId, name: &str) -> NodeId {
    game.node_mut(parent).unwrap().spawn(name).id()
}

pub fn traced(game: &mut Game, parent: NodeId, name: &str, trail: &Trail) -> NodeId {
    game.node_mut(parent).unwrap().spawn(name).with(Tracer(trail.clone())).id()
}

pub fn frames(game: &mut Game, count: usize) {
    (0..count).for_each(|_| _ = game.tick());
}
