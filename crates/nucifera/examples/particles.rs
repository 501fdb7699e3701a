//! A fire and a fountain in gravity mode, and a whirl in radius mode.

use nucifera::draw::Blend;
use nucifera::prelude::*;

const NONE: Color = Color::rgba(0, 0, 0, 0);

fn fire(system: &mut ParticleSystem) {
    (system.rate, system.life, system.speed) = (220.0, Spread(1.2, 0.4), Spread(110.0, 40.0));
    (system.source.1, system.gravity) = (Vec2::new(40.0, 8.0), Vec2::new(0.0, 190.0));
    (system.start_size, system.end_size) = (Spread(110.0, 30.0), Spread(14.0, 0.0));
    system.start_color = Spread(Color::rgba(255, 110, 30, 130), Color::rgba(0, 30, 10, 0));
    system.end_color = Spread(Color::rgba(200, 20, 20, 20), NONE);
}

fn whirl(system: &mut ParticleSystem) {
    (system.mode, system.rate, system.life) = (EmitterMode::Radius, 700.0, Spread(2.0, 0.3));
    (system.start_radius, system.end_radius) = (Spread(140.0, 25.0), Spread(0.0, 0.0));
    (system.orbit_speed, system.start_size) = (Spread(330.0, 25.0), Spread(20.0, 12.0));
    system.start_color = Spread(Color::rgb(150, 70, 255), Color::rgba(70, 30, 0, 0));
    system.end_color = Spread(Color::rgb(255, 190, 220), NONE);
}

fn fountain(system: &mut ParticleSystem) {
    (system.rate, system.life, system.angle) = (500.0, Spread(1.7, 0.2), Spread(90.0, 7.0));
    (system.speed, system.gravity) = (Spread(640.0, 90.0), Vec2::new(0.0, -720.0));
    (system.start_size, system.end_size) = (Spread(20.0, 8.0), Spread(9.0, 4.0));
    system.start_color = Spread(Color::rgb(60, 170, 255), Color::rgba(30, 50, 0, 0));
    system.end_color = Spread(Color::rgba(160, 240, 255, 120), NONE);
}

/// Builds the scene.
pub fn build(scene: &mut NodeMut) {
    let game = scene.game_mut();
    let Ok(glow) = game.load::<SpriteFrame>("glow.png").inspect_err(|error| game.report(error)) else { return };
    let mut emit = |name, position: [f64; 2], style: fn(&mut ParticleSystem)| {
        scene.spawn(name).set_position(position).with(ParticleSystem::new(glow.clone(), |system| {
            (system.total, system.blend, system.tangential_acceleration) = (2000, Blend::ADD, Spread(0.0, 0.0));
            style(system);
        }));
    };
    emit("fire", [-310.0, -160.0], fire);
    emit("whirl", [0.0, 0.0], whirl);
    emit("fountain", [310.0, -180.0], fountain);
}

fn main() -> Result<()> {
    Game::new("Particles").run(build)
}
