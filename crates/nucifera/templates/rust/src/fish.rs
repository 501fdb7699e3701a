//! The player's fish.

use std::collections::HashSet;

use nucifera::prelude::*;

/// In units a second.
const SPEED: f64 = 360.0;
const REACH: Vec2 = Vec2::new(430.0, 280.0);
const ARROWS: [(Key, Vec2); 4] =
    [(Key::LEFT, Vec2::NEG_X), (Key::RIGHT, Vec2::X), (Key::UP, Vec2::Y), (Key::DOWN, Vec2::NEG_Y)];

/// Swims where the arrow keys point, or to the last touch or click.
#[derive(Default)]
pub struct Fish {
    held: HashSet<Key>,
    goal: Option<Vec2>,
}

impl Component for Fish {
    fn on_load(&mut self, cx: &mut Context) {
        let Some(canvas) = cx.node().parent() else { return };
        for name in [event::TOUCH_START, event::TOUCH_MOVE] {
            cx.listen(canvas, name, move |fish: &mut Self, cx, event| {
                fish.goal = event.touch().and_then(|touch| Some(cx.node_mut(canvas)?.to_local(touch.location)));
            });
        }
        cx.listen(Emitter::Keyboard, event::KEY_DOWN, |fish: &mut Self, _, event| fish.held.extend(event.key()));
        cx.listen(Emitter::Keyboard, event::KEY_UP, |fish: &mut Self, _, event| {
            fish.held.retain(|&key| Some(key) != event.key());
        });
    }

    fn update(&mut self, cx: &mut Context, dt: f64) {
        let arrows: Vec2 = ARROWS.iter().filter(|(key, _)| self.held.contains(key)).map(|(_, way)| way).sum();
        if arrows != Vec2::ZERO {
            self.goal = None;
        }
        let mut node = cx.node();
        let here = node.position();
        let step = self.goal.map_or(arrows * SPEED, |goal| goal - here).clamp_length_max(SPEED * dt);
        node.set_position((here + step).clamp(-REACH, REACH));
        if step.x.abs() > 0.1 {
            node.set_scale([step.x.signum(), 1.0]);
        }
    }
}
