use nucifera_components::*;
use nucifera_scene::math::{Size, Vec2};

use super::*;

fn block(game: &mut Game, body: RigidBody, at: [f64; 2]) -> NodeId {
    game.service::<Physics>().is_enabled = true;
    spawn(game, None).set_position(at).with(body).with(PhysicsBoxCollider::new(Size::new(40.0, 40.0))).id()
}

fn run(game: &mut Game, frames: usize) {
    (0..frames).for_each(|_| _ = game.step());
}

#[test]
fn a_body_lands_and_falls_on_when_its_floor_is_destroyed() {
    let (mut game, told) = game();
    let floor = block(&mut game, RigidBody::new(BodyType::Static), [0.0, 0.0]);
    let node = block(&mut game, RigidBody { hears_contacts: true, ..RigidBody::default() }, [0.0, 100.0]);
    for name in [BEGIN_CONTACT, END_CONTACT] {
        let told = told.clone();
        game.node_mut(node).unwrap().on(name, move |_, _| told.borrow_mut().push(name.into()));
    }
    run(&mut game, 180);
    assert_eq!(game.node(node).unwrap().position().round(), Vec2::new(0.0, 40.0));
    assert_eq!(*told.borrow(), [BEGIN_CONTACT]);
    game.node_mut(floor).unwrap().destroy();
    run(&mut game, 60);
    assert_eq!(*told.borrow(), [BEGIN_CONTACT, END_CONTACT]);
    assert!(game.node(node).unwrap().position().y < -100.0);
}

#[test]
fn an_animated_body_pushes_what_is_in_its_way() {
    let (mut game, _) = game();
    game.service::<Physics>().gravity = Vec2::ZERO;
    let pusher = block(&mut game, RigidBody::new(BodyType::Animated), [0.0, 0.0]);
    let node = block(&mut game, RigidBody::default(), [60.0, 0.0]);
    for _ in 0..30 {
        game.node_mut(pusher).unwrap().translate([2.0, 0.0]);
        game.step();
    }
    let speed = game.node(node).unwrap().get::<RigidBody>().unwrap().linear_velocity.x;
    assert!((115.0..150.0).contains(&speed), "{speed}");
}

#[test]
fn numbers_that_are_not_finite_and_shapes_with_no_area_do_no_harm() {
    let (mut game, _) = game();
    let body = RigidBody { linear_velocity: Vec2::NAN, linear_damping: -1.0, ..RigidBody::default() };
    let node = block(&mut game, body, [0.0, 0.0]);
    let mut it = game.node_mut(node).unwrap();
    it.with(PhysicsPolygonCollider::new([Vec2::ZERO; 12])).with(PhysicsPolygonCollider::new([]));
    it.with(PhysicsCircleCollider::new(f64::NAN)).set_scale([0.0, 0.0]);
    run(&mut game, 60);
    assert_eq!(game.node(node).unwrap().get::<RigidBody>().unwrap().linear_velocity.round(), Vec2::new(0.0, -320.0));
}
