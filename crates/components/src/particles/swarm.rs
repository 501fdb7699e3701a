//! The living particles of a system, packed as 32-bit floats.

use glam::{Affine2, Mat2, Vec2, Vec4};
use nucifera_scene::draw::Quad;
use nucifera_scene::math::{self, Color};

use super::{EmitterMode, MOST_PARTICLES, ParticleSystem, Spread};

/// The random sequence that a game's particles share. It is the same in every run, and scripts' is not disturbed.
#[derive(Clone, Copy, Default)]
pub(super) struct Chance(u64);

impl Chance {
    /// From -1 to 1: the top bits of a linear congruential generator, with Knuth's constants.
    fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as i32 as f32 / -(i32::MIN as f32)
    }

    fn number(&mut self, Spread(middle, reach): Spread) -> f32 {
        middle as f32 + reach as f32 * self.next()
    }

    fn color(&mut self, Spread(middle, reach): Spread<Color>) -> Vec4 {
        let (middle, reach) = (middle.to_channels(), reach.to_channels());
        Vec4::from_array(std::array::from_fn(|at| self.number(Spread(middle[at], reach[at])).clamp(0.0, 255.0)))
    }

    /// A start, and the change from it to an end.
    fn span(&mut self, start: Spread, end: Spread, least: f32) -> Vec2 {
        let start = self.number(start).max(least);
        Vec2::new(start, if end.0 == ParticleSystem::UNCHANGED { 0.0 } else { self.number(end).max(least) - start })
    }
}

/// What changes steadily is kept as a start and a change over the whole life, and worked out only to be drawn.
#[derive(Clone, Copy, Debug)]
struct Particle {
    color: [Vec4; 2],
    /// Where the emitter was at its birth.
    origin: Vec2,
    /// Where it is from there.
    at: Vec2,
    /// In gravity mode, the velocity and then the radial and tangential accelerations. In radius mode, the angle with
    /// its change each second, and then the radius.
    motion: [Vec2; 2],
    size: Vec2,
    /// In radians, anticlockwise.
    spin: Vec2,
    age: f32,
    life: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Swarm {
    /// The oldest first.
    particles: Vec<Particle>,
    pub is_emitting: bool,
    /// Whether it has started and is yet to finish.
    pub is_running: bool,
    elapsed: f64,
    /// The seconds that no particle has been emitted for yet.
    unspent: f64,
}

impl Particle {
    fn new(system: &ParticleSystem, origin: math::Vec2, turn: f64, chance: &mut Chance) -> Self {
        let Spread(source, reach) = system.source;
        let at = Vec2::new(chance.number(Spread(source.x, reach.x)), chance.number(Spread(source.y, reach.y)));
        let (start_color, end_color) = (chance.color(system.start_color), chance.color(system.end_color));
        let [start_spin, end_spin] = [system.start_spin, system.end_spin].map(|spin| -chance.number(spin).to_radians());
        let mut spin = Vec2::new(start_spin, end_spin - start_spin);
        let angle = (chance.number(system.angle) + turn as f32).to_radians();
        let motion = match system.mode {
            EmitterMode::Gravity => {
                let velocity = Vec2::from_angle(angle) * chance.number(system.speed);
                if system.faces_direction {
                    spin.x = velocity.to_angle();
                }
                let pulls = [system.radial_acceleration, system.tangential_acceleration];
                [velocity, pulls.map(|pull| chance.number(pull)).into()]
            }
            EmitterMode::Radius => [
                Vec2::new(angle, chance.number(system.orbit_speed).to_radians()),
                chance.span(system.start_radius, system.end_radius, f32::MIN),
            ],
        };
        let (size, life) = (chance.span(system.start_size, system.end_size, 0.0), chance.number(system.life));
        let color = [start_color, end_color - start_color];
        Self { color, origin: origin.as_vec2(), at, motion, size, spin, age: 0.0, life }
    }
}

impl Swarm {
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn restart(&mut self) {
        self.particles.clear();
        (self.is_emitting, self.is_running, self.elapsed, self.unspent) = (true, true, 0.0, 0.0);
    }

    /// Adds the particles that fall due, from an emitter that is at `origin` and is turned by `turn` degrees.
    pub fn emit(&mut self, system: &ParticleSystem, dt: f64, origin: math::Vec2, turn: f64, chance: &mut Chance) {
        if !self.is_emitting || system.rate <= 0.0 {
            return;
        }
        let (total, interval) = (system.total.min(MOST_PARTICLES), system.rate.recip());
        if self.count() < total {
            self.unspent += dt;
        }
        while self.count() < total && self.unspent > interval {
            self.particles.push(Particle::new(system, origin, turn, chance));
            self.unspent -= interval;
        }
        self.elapsed += dt;
        self.is_emitting = system.duration == ParticleSystem::FOREVER || self.elapsed <= system.duration;
    }

    pub fn advance(&mut self, system: &ParticleSystem, dt: f32) {
        let (mode, gravity) = (system.mode, system.gravity.as_vec2());
        self.particles.retain_mut(|Particle { at, motion, age, life, .. }| {
            *age += dt;
            match (mode, motion) {
                (EmitterMode::Gravity, [velocity, pull]) => {
                    let pull = if *pull == Vec2::ZERO { *pull } else { at.normalize_or_zero().rotate(*pull) };
                    *velocity += (gravity + pull) * dt;
                    *at += *velocity * dt;
                }
                (EmitterMode::Radius, [angle, radius]) => {
                    *at = Vec2::from_angle(angle.x + angle.y * *age) * -(radius.x + radius.y * *age / *life);
                }
            }
            age < life
        });
        self.is_running = self.is_emitting || !self.particles.is_empty();
    }

    /// Adds a quad for each particle. `unit` is that of an upright one of size 1.
    pub fn paint(&self, unit: Quad, space: Affine2, quads: &mut Vec<Quad>) {
        let [across, down] = [unit.across, unit.down].map(Vec2::from);
        quads.extend(self.particles.iter().map(|particle| {
            let part = particle.age / particle.life;
            let [size, spin] = [particle.size, particle.spin].map(|span| span.x + span.y * part);
            let facing = if spin == 0.0 { Vec2::X } else { Vec2::from_angle(spin) } * size;
            let shape = space.matrix2 * Mat2::from_cols(facing, facing.perp());
            let (across, down) = (shape * across, shape * down);
            let origin = space.transform_point2(particle.origin + particle.at) - (across + down) / 2.0;
            let [r, g, b, a] = (particle.color[0] + particle.color[1] * part).to_array().map(|channel| channel as u8);
            let color = Color::rgba(r, g, b, a);
            Quad { across: across.into(), down: down.into(), origin: origin.into(), color, ..unit }
        }));
    }
}
