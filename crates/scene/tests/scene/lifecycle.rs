use nucifera_scene::component::{Component, Context};
use nucifera_scene::event::{self, Emitter};
use nucifera_scene::node::NodePool;
use nucifera_scene::platform::{Input, Key};
use nucifera_scene::{Game, Timing};

use crate::support::*;

#[test]
fn a_stale_handle_never_names_the_node_that_takes_its_place() {
    let (mut game, scene) = running();
    let old = spawn(&mut game, scene, "old");
    game.node_mut(old).unwrap().destroy();
    frames(&mut game, 1);
    let new = spawn(&mut game, scene, "new");
    assert_eq!(old.index(), new.index());
    assert!(game.node(old).is_none() && game.run_action(old, nucifera_scene::action::delay(1.0)).is_none());
    assert!(game.node_mut(new).unwrap().set_parent(old).is_err());
}

#[test]
fn a_node_cannot_be_its_own_ancestor() {
    let (mut game, scene) = running();
    let outer = spawn(&mut game, scene, "outer");
    let inner = spawn(&mut game, outer, "inner");
    let refusal = game.node_mut(outer).unwrap().set_parent(inner).err().unwrap();
    assert_eq!(refusal.to_string(), "outer cannot be given that parent: it would be its own ancestor");
    assert_eq!(game.find("outer/inner"), Some(inner));
}

struct SelfDestroyer(Trail, fn(&mut Context));

impl Component for SelfDestroyer {
    fn update(&mut self, cx: &mut Context, _: f64) {
        self.1(cx);
        self.0.add("update ends");
    }

    fn on_disable(&mut self, _: &mut Context) {
        self.0.add("disable");
    }

    fn on_destroy(&mut self, _: &mut Context) {
        self.0.add("destroy");
    }
}

#[test]
fn callbacks_that_a_running_component_brings_on_itself_come_straight_after() {
    let switch_scene: fn(&mut Context) = |cx| {
        let next = cx.create_scene("next").id();
        cx.director().run_scene_immediate(next);
        cx.node().set_position([1.0, 1.0]).set_name("ghost").destroy();
    };
    for end in [|cx: &mut Context| _ = cx.node().destroy(), switch_scene] {
        let ((mut game, scene), trail) = (running(), Trail::default());
        game.node_mut(scene).unwrap().spawn("n").with(SelfDestroyer(trail.clone(), end));
        frames(&mut game, 2);
        assert_eq!((trail.take().as_str(), game.node_count()), ("update ends, disable, destroy", 1));
    }
}

#[test]
fn disabling_in_mid_pass_makes_no_other_miss_or_repeat_its_update() {
    let ((mut game, scene), trail) = (running(), Trail::default());
    let first = traced(&mut game, scene, "a", &trail);
    let hide_first = move |cx: &mut Context, _| _ = cx.node_mut(first).unwrap().set_active(false);
    game.node_mut(scene).unwrap().spawn("hider").with(EachFrame(hide_first));
    ["b", "c"].iter().for_each(|name| _ = traced(&mut game, scene, name, &trail));
    trail.take();
    frames(&mut game, 1);
    assert!(trail.take().ends_with("a update, a disable, b update, c update, b late, c late"));
}

#[derive(Default)]
struct Counter {
    ticks: u32,
    keys: u32,
}

impl Component for Counter {
    fn on_load(&mut self, cx: &mut Context) {
        cx.schedule(Timing::every(0.0), |counter: &mut Self, _| counter.ticks += 1);
        cx.listen(Emitter::Keyboard, event::KEY_DOWN, |counter: &mut Self, _, _| counter.keys += 1);
    }
}

#[test]
fn a_pooled_node_keeps_its_timers_waiting_and_its_listeners_end_with_it() {
    let ((mut game, scene), mut pool) = (running(), NodePool::default());
    let node = game.node_mut(scene).unwrap().spawn("n").with(Counter::default()).id();
    let counts = |game: &Game| game.node(node).unwrap().get::<Counter>().map(|counter| (counter.ticks, counter.keys));
    frames(&mut game, 3);
    pool.put(&mut game, node);
    pool.put(&mut game, node);
    frames(&mut game, 3);
    game.input(Input::KeyDown(Key::UP));
    assert_eq!((pool.len(), counts(&game)), (1, Some((2, 1))));
    pool.get(&mut game).unwrap().set_parent(scene).unwrap();
    frames(&mut game, 3);
    assert_eq!(counts(&game), Some((5, 1)));
    pool.put(&mut game, node);
    pool.clear(&mut game);
    frames(&mut game, 1);
    assert!(!game.has_engine_listener(Emitter::Keyboard, event::KEY_DOWN) && game.scheduler().targets().is_empty());
}

#[test]
fn no_walk_overflows_on_a_very_deep_tree() {
    let (mut game, scene) = running();
    let top = spawn(&mut game, scene, "top");
    let leaf =
        (0..100_000).fold(top, |parent, _| game.node_mut(parent).unwrap().spawn("").set_position([1.0, 0.0]).id());
    let copy = game.instantiate(top).unwrap().set_parent(scene).unwrap().id();
    frames(&mut game, 1);
    assert_eq!(game.node(leaf).unwrap().world_position().x, 100_000.0);
    assert_eq!(game.node(copy).unwrap().world_bounding_box().width, 100_000.0);
    game.node_mut(scene).unwrap().destroy_children();
    frames(&mut game, 1);
    assert_eq!(game.node_count(), 1);
}
