use nucifera_scene::action::call;
use nucifera_scene::event::{self, Emitter};
use nucifera_scene::math::Vec2;
use nucifera_scene::platform::{Input, TouchPhase};
use nucifera_scene::{Game, Launch, NodeId};

use crate::support::*;

fn trace_frames(game: &mut Game, trail: &Trail) {
    let stages =
        [event::BEFORE_UPDATE, event::AFTER_UPDATE, event::BEFORE_VISIT, event::AFTER_VISIT, event::AFTER_DRAW];
    for (name, word) in
        stages.into_iter().zip(["before update", "after update", "before visit", "after visit", "after draw"])
    {
        let trail = trail.clone();
        game.on(Emitter::Director, name, move |game, _| trail.add(format!("{word} {}", game.total_frames())));
    }
}

fn scene_with(game: &mut Game, name: &str, trail: &Trail) -> NodeId {
    let scene = game.create_scene(name).id();
    traced(game, scene, name, trail);
    scene
}

#[test]
fn a_frame_has_its_stages_in_order() {
    let ((mut game, scene), trail) = (running(), Trail::default());
    let (node, doomed) = (traced(&mut game, scene, "n", &trail), traced(&mut game, scene, "doomed", &trail));
    let acted = trail.clone();
    game.run_action(node, call(move |_, _| acted.add("action")));
    game.node_mut(doomed).unwrap().destroy();
    let (next, before, after) = (scene_with(&mut game, "next", &trail), trail.clone(), trail.clone());
    game.director()
        .run_scene(Launch::from(next).before(move |_| before.add("before")).after(move |_| after.add("after")));
    trace_frames(&mut game, &trail);
    trail.take();
    frames(&mut game, 1);
    let logic = "before update 0, n start, n update, action, n late, after update 0, doomed destroy";
    let switch = "n disable, n destroy, before, next load, next enable, after";
    assert_eq!(trail.take(), format!("{logic}, {switch}, before visit 0, after visit 0, after draw 1"));
}

#[test]
fn a_paused_director_still_draws_and_takes_input() {
    let ((mut game, scene), trail) = (running(), Trail::default());
    let (node, touched) = (traced(&mut game, scene, "n", &trail), trail.clone());
    game.node_mut(node).unwrap().set_size([50.0, 50.0]).on(event::TOUCH_START, move |_, _| touched.add("touch"));
    trace_frames(&mut game, &trail);
    game.director().pause();
    trail.take();
    frames(&mut game, 1);
    game.input(Input::Touch(TouchPhase::Start, 0, Vec2::splat(10.0)));
    assert_eq!(trail.take(), "before visit 0, after visit 0, after draw 1, touch");
}

#[test]
fn nothing_happens_while_animation_is_stopped_but_a_purge() {
    let ((mut game, scene), trail) = (running(), Trail::default());
    traced(&mut game, scene, "n", &trail);
    trace_frames(&mut game, &trail);
    game.director().stop_animation();
    trail.take();
    assert!(!game.tick());
    game.director().end();
    assert_eq!(trail.take(), "");
    assert!(!game.tick());
    assert_eq!((trail.take().as_str(), game.scene(), game.node_count()), ("n disable, n destroy", None, 0));
}

#[test]
fn a_tool_gives_the_time_and_may_hold_the_scheduler() {
    let ((mut game, scene), trail) = (running(), Trail::default());
    let (times, acted) = (trail.clone(), trail.clone());
    let mut root = game.node_mut(scene).unwrap();
    root.spawn("n")
        .with(EachFrame(move |_: &mut nucifera_scene::component::Context, dt| times.add(dt)))
        .run(call(move |_, _| acted.add("action")));
    game.director().frame(0.5, false);
    game.director().frame(2.0, true);
    assert_eq!(trail.take(), "0.5, 2, action");
}

#[test]
fn stacked_scenes_wait_and_go_on() {
    let ((mut game, first), trail) = (running(), Trail::default());
    traced(&mut game, first, "first", &trail);
    let keeper = spawn(&mut game, first, "keeper");
    game.add_persistent_node(keeper);
    let switches = |game: &mut Game| {
        frames(game, 1);
        let all = trail.take();
        all.split(", ")
            .filter(|step| !["update", "late", "start"].iter().any(|hook| step.ends_with(hook)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    switches(&mut game);
    let [second, third, fourth] = ["second", "third", "fourth"].map(|name| scene_with(&mut game, name, &trail));
    game.director().push_scene(second);
    assert_eq!(switches(&mut game), "first disable, second load, second enable");
    game.director().push_scene(third);
    game.director().push_scene(fourth);
    switches(&mut game);
    game.director().pop_scene();
    assert_eq!(switches(&mut game), "fourth disable, fourth destroy, third enable");
    game.director().pop_to_root_scene();
    assert_eq!(switches(&mut game), "third disable, second destroy, third destroy, first enable");
    assert_eq!((game.scene(), game.node(keeper).unwrap().parent()), (Some(first), Some(first)));
    game.director().pop_scene();
    frames(&mut game, 2);
    assert_eq!((game.scene(), game.node_count()), (None, 0));
}
