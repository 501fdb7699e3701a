use nucifera_scene::action::Ease::*;
use nucifera_scene::action::*;
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::node::NodeRef;
use nucifera_scene::{Camera, Game};

use crate::support::*;

/// What `read` gives at each quarter of a second, from the start.
fn sample(action: impl Into<Action>, count: usize, read: fn(NodeRef) -> f64) -> Vec<f64> {
    let (mut game, scene) = running();
    let node = game.node_mut(scene).unwrap().spawn("n").run(action).id();
    let step = |_| {
        game.director().frame(0.25, true);
        (read(game.node(node).unwrap()) * 1000.0).round() / 1000.0
    };
    (0..count).map(step).collect()
}

fn x(node: NodeRef) -> f64 {
    node.position().x
}

#[test]
fn a_yoyo_retraces_its_eased_path() {
    let there = [0.0, 4.0, 16.0, 36.0, 64.0, 36.0, 16.0, 4.0, 0.0];
    assert_eq!(sample(move_by(1.0, [64.0, 0.0]).ease(QuadIn).yoyo(), 9, x), there);
    assert_eq!(sample(move_to(1.0, [64.0, 0.0]).ease(QuadIn).yoyo(), 9, x), there);
    assert_eq!(sample(Action::from(tween(1.0).by("x", 64.0).ease(Power(2.0))).yoyo(), 9, x), there);
}

#[test]
fn loops_and_repeats_carry_the_time_that_is_left_over() {
    let steady = [0.0, 25.0, 50.0, 75.0, 100.0, 125.0];
    assert_eq!(sample(move_by(0.4, [40.0, 0.0]).forever(), 6, x), steady);
    assert_eq!(sample(move_by(0.4, [40.0, 0.0]).repeat(5), 6, x), steady);
}

#[test]
fn an_action_can_lead_into_one_that_has_no_end() {
    let action = place([5.0, 0.0]).then(delay(0.5)).then(move_by(0.5, [10.0, 0.0]).forever());
    assert_eq!(sample(action, 6, x), [5.0, 5.0, 5.0, 10.0, 15.0, 20.0]);
}

#[test]
fn turns_are_anticlockwise_and_instants_repeat_as_often_as_asked() {
    assert_eq!(sample(rotate_by(0.5, 90.0), 3, |node| node.angle()), [0.0, 45.0, 90.0]);
    let nudge = call(|game, target| {
        let nucifera_scene::Target::Node(node) = target else { unreachable!() };
        game.node_mut(node).unwrap().translate(Vec2::X);
    });
    assert_eq!(sample(nudge.repeat(3), 3, x)[2], 3.0);
}

#[test]
fn a_tween_reaches_any_property_of_the_class_table() {
    let (mut game, scene) = running();
    let node = game.node_mut(scene).unwrap().spawn("n").with(Camera::default()).id();
    let camera = game.cameras()[0];
    game.run_action(camera, tween(1.0).to("zoomRatio", 3.0).to("backgroundColor", Color::rgb(200, 100, 0)));
    game.run_action(node, tween(1.0).by("position", Vec2::new(8.0, 4.0)));
    (0..2).for_each(|_| _ = game.director().frame(0.5, true));
    let tweened: &Camera = game.component(camera).unwrap();
    assert_eq!((tweened.zoom, tweened.background), (2.0, Color::rgb(100, 50, 0)));
    assert_eq!(game.node(node).unwrap().position(), Vec2::new(4.0, 2.0));
}

#[test]
fn every_named_curve_runs_from_0_to_1_and_its_mirror_retraces_it() {
    let game = &mut Game::new("test");
    for name in Ease::names().filter(|&name| name != "constant") {
        let ease = Ease::named(name).unwrap();
        assert_eq!([0.0, 1.0].map(|t| ease.apply(game, t)), [0.0, 1.0], "{name}");
        assert!((ease.mirrored().apply(game, 0.3) + ease.apply(game, 0.7) - 1.0).abs() < 1e-12, "{name}");
    }
}
