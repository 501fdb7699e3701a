//! A coconut rolls through a row of shapes, and each lights up while it is touched.

use nucifera::prelude::*;

/// Fills the scene.
pub fn build(scene: &mut NodeMut) {
    let collisions = scene.game_mut().service::<Collisions>();
    (collisions.is_enabled, collisions.draws_shapes) = (true, true);

    for x in [-300.0, -150.0, 0.0, 150.0, 300.0] {
        let mut tile = scene.spawn("tile");
        tile.set_position([x, 0.0]).set_color(Color::rgb(50, 80, 120)).run(rotate_by(8.0, 360.0).forever());
        tile.with(Graphics::new(|pen| pen.rect(Rect::new(-45.0, -45.0, 90.0, 90.0)).fill_with(Color::WHITE)));
        tile.with(BoxCollider::new([90.0, 90.0]));
        for (event, color) in [(COLLISION_ENTER, Color::rgb(255, 190, 60)), (COLLISION_EXIT, Color::rgb(50, 80, 120))] {
            let id = tile.id();
            tile.on(event, move |game, _| _ = game.node_mut(id).map(|mut tile| _ = tile.set_color(color)));
        }
    }

    let mut coconut = scene.spawn("coconut");
    coconut.set_position([-300.0, 70.0]).with(Sprite::new("coconut.png")).with(CircleCollider::new(44.0));
    coconut.run(move_by(3.0, [600.0, 0.0]).yoyo().forever());
}

fn main() -> Result<()> {
    Game::new("Collision").run(build)
}
