//! Paths, a mask, a streak, and sprites that are grey or filled round their middle.

use nucifera::prelude::*;

const BRASS: Color = Color::rgb(232, 178, 84);
const NIGHT: Color = Color::rgb(18, 32, 58);

/// Draws the sea anew every frame.
struct Wave {
    color: Color,
    phase: f64,
}

impl Component for Wave {
    fn update(&mut self, cx: &mut Context, dt: f64) {
        self.phase += dt * 1.5;
        cx.node().edit(|pen: &mut Graphics| {
            pen.clear().move_to([240.0, -260.0]).line_to([-240.0, -260.0]);
            for x in (-240..=240).step_by(6).map(f64::from) {
                pen.line_to([x, (x / 36.0 + self.phase).sin() * 10.0]);
            }
            pen.fill_with(self.color);
        });
    }
}

fn porthole(scene: &mut NodeMut) {
    let mut view = scene.spawn("view");
    view.set_size([420.0, 420.0]).with(Mask::ellipse());
    view.spawn("sky").with(Graphics::new(|pen| {
        pen.rect(Rect::new(-210.0, -210.0, 420.0, 420.0)).fill_with(Color::rgb(255, 168, 128));
        pen.circle([50.0, 20.0], 110.0).fill_with(Color::rgba(255, 236, 170, 90));
        pen.circle([50.0, 20.0], 76.0).fill_with(Color::rgb(255, 236, 170));
        pen.line_cap = LineCap::Round;
        pen.move_to([-130.0, 100.0]).quadratic_to([-110.0, 120.0], [-95.0, 98.0]);
        pen.quadratic_to([-76.0, 124.0], [-56.0, 108.0]).stroke_with(NIGHT, 5.0)
    }));
    for (depth, blue) in
        [(0.0, Color::rgb(58, 150, 180)), (1.0, Color::rgb(36, 112, 156)), (2.0, Color::rgb(24, 78, 128))]
    {
        let wave = Wave { color: blue, phase: depth * 2.0 };
        view.spawn("wave").set_position([0.0, -20.0 - depth * 55.0]).with(Graphics::default()).with(wave);
    }
    scene.spawn("rim").with(Graphics::new(|pen| {
        pen.circle([0.0, 0.0], 218.0).stroke_with(BRASS, 28.0);
        (0..12).for_each(|bolt| _ = pen.circle(Vec2::from_angle(f64::from(bolt * 30).to_radians()) * 218.0, 6.0));
        pen.fill_with(Color::rgb(150, 104, 40))
    }));
}

/// Fills the scene.
pub fn build(scene: &mut NodeMut) {
    scene
        .spawn("wall")
        .with(Graphics::new(|pen| pen.rect(Rect::new(-2000.0, -2000.0, 4000.0, 4000.0)).fill_with(NIGHT)));
    porthole(scene);
    for (x, share) in [(-370.0, 0.3), (370.0, 0.8)] {
        let mut dial = scene.spawn("dial");
        dial.set_position([x, 0.0]).set_scale([1.5, 1.5]).with(Sprite::new("coconut.png").grey());
        dial.spawn("share").with(Sprite::new("coconut.png").filled(FillType::Radial, share));
    }
    let streak = MotionStreak::new(scene.game_mut().blank_texture(), 10.0, 1.2).color(Color::rgb(140, 230, 255));
    let mut orbit = scene.spawn("orbit");
    orbit.run(rotate_by(3.0, 360.0).forever());
    orbit.spawn("comet").set_position([262.0, 0.0]).with(streak);
}

fn main() -> Result<()> {
    Game::new("Drawing").run(build)
}
