use std::cell::Cell;
use std::rc::Rc;

use nucifera_components::{Animation, AnimationClip, Keyframes, WrapMode};
use nucifera_scene::action::Ease;
use nucifera_scene::component::Component;
use nucifera_scene::{ComponentId, Game};

use super::{game, rounded, spawn};

#[derive(Clone, Default)]
struct Dial {
    level: f64,
    ticks: u32,
}

impl Component for Dial {}

fn register(game: &mut Game) {
    game.register::<Dial>("Dial", |class| {
        let tick = |game: &mut Game, id: ComponentId| _ = game.edit(id, |dial: &mut Dial| dial.ticks += 1);
        class.field("level", |dial| &mut dial.level).method("tick", tick)
    });
}

#[test]
fn a_clip_moves_a_child_and_a_rust_component_and_then_finishes() {
    let (mut game, messages) = game();
    register(&mut game);
    let clip = AnimationClip::new(1.0)
        .track(Keyframes::new("x").at("node").eased_key(0.0, 0.0, Ease::QuadIn).key(1.0, 100.0))
        .track(Keyframes::new("level").of("Dial").key(1.0, 8.0).key(0.0, 4.0))
        .call(0.25, "tick");
    let root = spawn(&mut game, None).with(Dial::default()).id();
    let child = spawn(&mut game, root).id();
    let animation = game.add_component(root, Animation::playing("go", clip)).unwrap();
    let finished = Rc::new(Cell::new(false));
    let flag = finished.clone();
    game.on(animation, Animation::FINISHED, move |_, _| flag.set(true));
    let mut after = |frames| {
        (0..frames).for_each(|_| _ = game.step());
        let dial = game.node(root).unwrap().get::<Dial>().unwrap().clone();
        (rounded(game.node(child).unwrap().position().x), rounded(dial.level), dial.ticks, finished.get())
    };
    assert_eq!(after(31), (25.0, 6.0, 1, false));
    assert_eq!(after(40), (100.0, 8.0, 1, true));
    assert!(messages.borrow().is_empty());
}

#[test]
fn a_loop_of_no_length_or_absurd_speed_does_bounded_work() {
    let (mut game, _) = game();
    register(&mut game);
    for (duration, speed, ticks) in [(0.0, 1.0, 1), (1.0, 6e13, 65)] {
        let mut clip = AnimationClip::new(duration).wrap(WrapMode::Loop).call(0.0, "tick");
        clip.speed = speed;
        let node = spawn(&mut game, None).with(Dial::default()).with(Animation::playing("spin", clip)).id();
        game.step();
        game.step();
        assert_eq!(game.node(node).unwrap().get::<Dial>().unwrap().ticks, ticks);
    }
}
