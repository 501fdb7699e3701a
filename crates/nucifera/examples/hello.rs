//! A sprite, an action and a component.

use nucifera::prelude::*;

struct Spin(f64); // degrees per second

impl Component for Spin {
    fn update(&mut self, cx: &mut Context, dt: f64) {
        cx.node().rotate(self.0 * dt);
    }
}

fn main() -> Result<()> {
    Game::new("Hello").run(|scene| {
        scene
            .spawn("coconut")
            .with(Sprite::new("coconut.png"))
            .with(Spin(90.0))
            .run(move_by(1.0, [200.0, 0.0]).ease(SineInOut).yoyo().forever());
    })
}
