//! A wrecking ball on a rod, and a pyramid of crates.

use nucifera::prelude::*;

fn block(scene: &mut NodeMut, kind: BodyType, at: [f64; 2], size: Vec2, color: Color) -> Option<ComponentId> {
    let picture = Graphics::new(|pen| pen.round_rect(Rect::between(size / -2.0, size / 2.0), 5.0).fill_with(color));
    let mut node = scene.spawn("block");
    node.set_position(at).with(picture).with(RigidBody::new(kind)).with(PhysicsBoxCollider::new(size));
    node.component_id::<RigidBody>()
}

/// Builds the scene.
pub fn build(scene: &mut NodeMut) {
    scene.game_mut().service::<Physics>().is_enabled = true;
    let slate = Color::rgb(70, 84, 110);
    block(scene, BodyType::Static, [0.0, -260.0], Vec2::new(900.0, 40.0), slate);
    for row in 0..7u8 {
        for column in 0..7 - row {
            let at = [20.0 + f64::from(2 * column + row) * 23.0, -219.0 + f64::from(row) * 42.0];
            block(scene, BodyType::Dynamic, at, Vec2::splat(42.0), Color::rgb(240, 110 + 18 * row, 60 + 14 * column));
        }
    }
    let Some(pivot) = block(scene, BodyType::Static, [-60.0, 200.0], Vec2::splat(24.0), slate) else { return };
    let rod = Vec2::new(340.0, 0.0);
    let mut ball = PhysicsCircleCollider::new(40.0);
    ball.collider.density = 12.0;
    scene
        .spawn("ball")
        .set_position([-400.0, 200.0])
        .with(Graphics::new(|pen| {
            pen.move_to(Vec2::ZERO).line_to(rod).stroke_with(Color::rgb(170, 180, 200), 5.0);
            pen.circle(Vec2::ZERO, 40.0).fill_with(Color::rgb(80, 190, 220))
        }))
        .with(RigidBody::default())
        .with(ball)
        .with(RevoluteJoint { joint: Joint::to(pivot, rod, Vec2::ZERO), ..RevoluteJoint::default() });
}

fn main() -> Result<()> {
    Game::new("Physics").run(build)
}
