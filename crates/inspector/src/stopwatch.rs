//! A game's clock, which can be held, and what the phases of its frames cost.

use std::collections::VecDeque;
use std::rc::Rc;

use nucifera_scene::platform::Phase;

/// How many frames the graph shows.
pub const KEPT_FRAMES: usize = 120;

/// The seconds that each [`Phase`] of a frame took.
pub type Costs = [f64; Phase::Between as usize + 1];

pub struct Stopwatch {
    /// Real time in seconds.
    pub now: Rc<dyn Fn() -> f64>,
    /// How far the game's time is behind real time.
    lag: f64,
    /// The game's time, while it is held.
    held_at: Option<f64>,
    phase: (Phase, f64),
    costs: Costs,
    /// The oldest first.
    pub frames: VecDeque<Costs>,
}

impl Stopwatch {
    pub fn new(now: Rc<dyn Fn() -> f64>) -> Self {
        Self {
            now,
            lag: 0.0,
            held_at: None,
            phase: (Phase::Between, 0.0),
            costs: Costs::default(),
            frames: VecDeque::new(),
        }
    }

    pub fn game_time(&self) -> f64 {
        self.held_at.unwrap_or_else(|| (self.now)() - self.lag)
    }

    pub fn is_held(&self) -> bool {
        self.held_at.is_some()
    }

    pub fn set_held(&mut self, is_held: bool) {
        let time = self.game_time();
        (self.lag, self.held_at) = ((self.now)() - time, is_held.then_some(time));
    }

    /// Moves a held clock on.
    pub fn step(&mut self, seconds: f64) {
        self.held_at = Some(self.game_time() + seconds);
    }

    pub fn begin_frame(&mut self) {
        (self.phase, self.costs) = ((Phase::Between, (self.now)()), Costs::default());
    }

    pub fn begin(&mut self, phase: Phase) {
        let now = (self.now)();
        let (last, since) = std::mem::replace(&mut self.phase, (phase, now));
        self.costs[last as usize] += now - since;
    }

    pub fn end_frame(&mut self) {
        self.begin(Phase::Between);
        if self.frames.len() == KEPT_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(self.costs);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn held_time_never_reaches_the_game_and_each_phase_gets_its_own() {
        let real = Rc::new(Cell::new(10.0));
        let reader = real.clone();
        let mut watch = Stopwatch::new(Rc::new(move || reader.get()));
        watch.set_held(true);
        real.set(50.0);
        watch.step(0.5);
        watch.set_held(false);
        real.set(51.0);
        assert_eq!(watch.game_time(), 11.5);

        watch.begin_frame();
        for (phase, time) in [(Phase::Update, 52.0), (Phase::Render, 54.0), (Phase::Between, 58.0)] {
            real.set(time);
            watch.begin(phase);
        }
        watch.end_frame();
        assert_eq!(watch.frames, [[2.0, 0.0, 0.0, 0.0, 0.0, 4.0, 1.0]]);
    }
}
