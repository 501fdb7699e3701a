use nucifera_scene::draw::Fill;
use nucifera_scene::event::{self, Emitter};
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::{Camera, Game, Launch, NodeId, Transition};

use crate::support::*;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

fn paint(game: &mut Game, scene: NodeId, color: Color) -> NodeId {
    let node = game.node_mut(scene).unwrap().spawn("fill").set_size([10.0, 10.0]).set_color(color).id();
    game.add_component(node, Fill::default());
    scene
}

/// A game with a red scene running, and a blue one to come.
fn red_and_blue() -> (Game, NodeId, NodeId) {
    let (mut game, old) = running();
    let new = game.create_scene("new").id();
    let (old, new) = (paint(&mut game, old, RED), paint(&mut game, new, BLUE));
    (game, old, new)
}

/// The colours of the quads that have an area.
fn seen(game: &Game) -> Vec<Color> {
    game.draw_list().quads.iter().filter(|quad| quad.across != [0.0; 2]).map(|quad| quad.color).collect()
}

#[test]
fn a_fade_shows_each_scene_in_turn_under_its_colour() {
    let (mut game, old, new) = red_and_blue();
    let cameras = [old, new].map(|scene| {
        let node = spawn(&mut game, scene, "camera");
        game.add_component(node, Camera::main()).unwrap()
    });
    game.director().run_scene(Launch::from(new).transition(1.0, Transition::Fade(Color::BLACK)));
    frames(&mut game, 14);
    assert_eq!((game.scene(), game.is_in_transition()), (Some(new), true));
    assert_eq!((seen(&game), game.cameras()), (vec![RED, Color::rgba(0, 0, 0, 102)], &cameras[..1]));
    frames(&mut game, 36);
    assert_eq!((seen(&game), game.cameras()), (vec![BLUE, Color::rgba(0, 0, 0, 102)], &cameras[1..]));
    frames(&mut game, 20);
    assert_eq!((seen(&game), game.is_in_transition(), game.node(old).is_none()), (vec![BLUE], false, true));
}

#[test]
fn both_scenes_run_until_a_slide_is_over() {
    let ((mut game, old, new), trail) = (red_and_blue(), Trail::default());
    traced(&mut game, old, "old", &trail);
    traced(&mut game, new, "new", &trail);
    let ended = trail.clone();
    game.on(Emitter::Director, event::AFTER_TRANSITION, move |_, _| ended.add("over"));
    game.director().run_scene(Launch::from(new).transition(1.0, Transition::SlideIn(Vec2::X)));
    frames(&mut game, 31);
    trail.take();
    frames(&mut game, 1);
    assert_eq!(trail.take(), "old update, new update, old late, new late");
    assert_eq!([old, new].map(|scene| game.node(scene).unwrap().position().x.round()), [-480.0, 480.0]);
    frames(&mut game, 40);
    let rest = trail.take();
    assert!(
        rest.contains("old disable, over") && rest.contains("old destroy") && !rest.contains("new disable"),
        "{rest}"
    );
    assert_eq!((game.node(new).unwrap().position(), game.node(new).unwrap().parent()), (Vec2::ZERO, None));
}

#[test]
fn a_pushed_transition_can_be_cut_short_and_its_old_scene_come_back() {
    let (mut game, old, new) = red_and_blue();
    game.director().push_scene(Launch::from(new).transition(1.0, Transition::CrossFade));
    frames(&mut game, 14);
    assert_eq!(seen(&game), [BLUE, Color { a: 204, ..RED }]);
    game.director().pop_scene();
    frames(&mut game, 2);
    assert_eq!((game.scene(), seen(&game), game.node(new).is_none()), (Some(old), vec![RED], true));
}
