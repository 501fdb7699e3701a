use std::cell::Cell;
use std::rc::Rc;

use nucifera_scene::event::{self, Emitter};
use nucifera_scene::platform::{Input, Key};
use nucifera_scene::{Config, DebugMode, Game, Timing};

use crate::support::*;

#[test]
fn preparing_emits_once_and_starting_calls_back_after_it() {
    let (mut game, trail) = (Game::new("test"), Trail::default());
    for name in [event::GAME_INITED, event::RENDERER_INITED] {
        let trail = trail.clone();
        game.on(Emitter::Game, name, move |_, event| trail.add(event.name));
    }
    let started = trail.clone();
    game.start(move |_| started.add("start"));
    game.prepare();
    assert_eq!(trail.take(), "renderer_inited, game_inited, start");
}

#[test]
fn a_pause_stops_logic_drawing_and_input_but_step_still_runs_a_frame() {
    let ((mut game, scene), trail) = (running(), Trail::default());
    traced(&mut game, scene, "n", &trail);
    let keys = trail.clone();
    game.on(Emitter::Keyboard, event::KEY_DOWN, move |_, event| keys.add(event.key().unwrap().0));
    frames(&mut game, 1);
    trail.take();
    game.pause();
    game.input(Input::KeyDown(Key::SPACE));
    assert!(!game.tick());
    assert_eq!((trail.take(), game.total_frames()), (String::new(), 1));
    assert!(game.step());
    game.resume();
    game.input(Input::KeyDown(Key::of('a')));
    assert_eq!(trail.take(), "n update, n late, 65");
}

#[test]
fn coming_into_sight_does_not_undo_a_pause() {
    let (mut game, _) = running();
    game.input(Input::Hide);
    assert!(game.is_paused());
    game.pause();
    game.input(Input::Show);
    game.set_frame_rate(30.0);
    assert!(game.is_paused());
    game.resume();
    assert!(!game.is_paused());
}

#[test]
fn time_spent_paused_stopped_or_suspended_never_reaches_update() {
    let ((mut game, _), now) = (running(), Rc::new(Cell::new(0.0)));
    let clock = now.clone();
    game.platform.clock = Some(Box::new(move || clock.get()));
    let frame_after = |game: &mut Game, seconds: f64| {
        now.set(now.get() + seconds);
        game.tick();
        game.delta_time()
    };
    assert_eq!(frame_after(&mut game, 0.0), 1.0 / 60.0);
    assert_eq!(frame_after(&mut game, 0.25), 0.25);
    assert_eq!(frame_after(&mut game, 3600.0), 1.0 / 60.0);
    assert_eq!(frame_after(&mut game, -0.5), 0.0);
    game.pause();
    game.resume();
    assert_eq!(frame_after(&mut game, 0.5), 1.0 / 60.0);
    game.director().stop_animation();
    game.director().start_animation();
    assert_eq!(frame_after(&mut game, 0.5), 1.0 / 60.0);
}

#[test]
fn a_restart_empties_the_game_after_the_frame_and_starts_it_again() {
    let (mut game, trail) = (Game::new("test"), Trail::default());
    let tracing = trail.clone();
    game.start(move |game| {
        let scene = game.create_scene("only").id();
        game.director().run_scene_immediate(scene);
        let keeper = traced(game, scene, "keeper", &tracing);
        game.add_persistent_node(keeper);
    });
    let ticks = trail.clone();
    game.scheduler().schedule(nucifera_scene::Target::Other(1), Timing::once(0.1), move |_, _| ticks.add("timer"));
    game.restart();
    trail.take();
    frames(&mut game, 1);
    let restart = "keeper disable, keeper destroy, keeper load, keeper enable";
    assert_eq!(trail.take(), format!("keeper start, keeper update, keeper late, {restart}"));
    frames(&mut game, 20);
    assert!(!trail.take().contains("timer"));
    assert_eq!((game.node_count(), game.total_frames()), (2, 21));
}

#[test]
fn an_ended_game_runs_no_frame() {
    let (mut game, _) = running();
    game.end();
    assert!(game.has_ended() && !game.tick() && !game.step());
}

#[test]
fn persistence_is_refused_with_a_warning_for_each_reason() {
    let ((mut game, scene), said) = (running(), Trail::default());
    said.listen_to(&mut game);
    let (root, gone, other) =
        (spawn(&mut game, scene, "root"), spawn(&mut game, scene, "gone"), game.create_scene("other").id());
    let (child, stranger) = (spawn(&mut game, root, "child"), spawn(&mut game, other, "stranger"));
    game.node_mut(gone).unwrap().destroy();
    frames(&mut game, 1);
    for (node, number) in [(gone, "(3800)"), (child, "(3801)"), (stranger, "(3802)")] {
        assert!(!game.add_persistent_node(node) && !game.is_persistent_node(node));
        assert!(said.take().ends_with(number));
    }
    let loose = game.create_node("loose").id();
    assert!(game.add_persistent_node(loose));
    assert_eq!(game.node(loose).unwrap().parent(), Some(scene));
    game.director().run_scene_immediate(other);
    assert_eq!((game.node(loose).unwrap().parent(), said.take()), (Some(other), String::new()));
}

#[test]
fn the_debug_mode_chooses_messages_and_each_lack_is_named_once() {
    let (mut game, said) = (Game::new("test"), Trail::default());
    said.listen_to(&mut game);
    game.unsupported("a time machine");
    game.unsupported("a time machine");
    game.set_frame_rate(-1.0);
    assert_eq!(said.take(), "a time machine is not supported, a frame rate of -1 is not possible");
    let mut quiet = Game::with_config(Config { debug_mode: DebugMode::Error, ..Config::default() });
    said.listen_to(&mut quiet);
    quiet.warn("unheard");
    assert_eq!(said.take(), "");
}

#[test]
fn input_can_be_switched_off() {
    let mut game = Game::with_config(Config { register_system_event: false, ..Config::default() });
    game.on(Emitter::Keyboard, event::KEY_DOWN, |game, _| game.end());
    game.input(Input::KeyDown(Key::ESCAPE));
    assert!(!game.has_ended());
}

#[test]
fn the_meter_is_drawn_last_at_the_bottom_left() {
    let (mut game, _) = running();
    game.set_show_fps(true);
    frames(&mut game, 2);
    let list = game.draw_list();
    assert_eq!((list.passes.len(), list.batches.len()), (2, 1));
    assert!(list.quads.len() > 20 && list.quads.iter().all(|quad| quad.origin[0] < 130.0 && quad.origin[1] < 50.0));
    game.set_show_fps(false);
    frames(&mut game, 1);
    assert!(game.draw_list().quads.is_empty());
}
