//! What the Rust versions of the workloads share: their chance, their timing and their line of output.
//! `workloads.js` says what each workload does.

use std::time::Instant;

/// Seconds in a frame.
pub const DT: f64 = 1.0 / 60.0;
pub const WARM_UP: usize = 30;
pub const TIMED: usize = 60;

/// The same numbers as the scripts draw.
pub struct Random(u64);

impl Default for Random {
    fn default() -> Self {
        Self(7)
    }
}

impl Random {
    /// From `least` up to `least + range`.
    pub fn within(&mut self, least: f64, range: f64) -> f64 {
        self.0 = self.0 * 16807 % 2_147_483_647;
        self.0 as f64 / 2_147_483_647.0 * range + least
    }

    pub fn spot(&mut self) -> [f64; 2] {
        [self.within(30.0, 900.0), self.within(30.0, 580.0)]
    }

    pub fn velocity(&mut self) -> [f64; 2] {
        [self.within(-100.0, 200.0), self.within(-100.0, 200.0)]
    }
}

/// The 4 by 4 pixels of a workload's texture.
pub fn pixels(index: usize) -> Vec<u8> {
    let grey = 255 - index as u8 * 20;
    [grey, grey, grey, 255].repeat(16)
}

/// One run of the workload that `WORKLOAD` names, at the size that `SCALE` gives.
pub struct Run {
    pub workload: String,
    scale: f64,
    costs: Vec<f64>,
}

impl Run {
    pub fn from_environment() -> Self {
        let scale = std::env::var("SCALE").map_or(1.0, |scale| scale.parse().expect("SCALE is a number"));
        let workload = std::env::var("WORKLOAD").unwrap_or("scripted".into());
        Self { workload, scale, costs: Vec::with_capacity(WARM_UP + TIMED) }
    }

    pub fn scaled(&self, count: usize) -> usize {
        (count as f64 * self.scale).round() as usize
    }

    /// Times a frame's work, which is given the frame's number. It says whether there are more frames.
    pub fn frame(&mut self, work: impl FnOnce(usize)) -> bool {
        let began = Instant::now();
        work(self.costs.len());
        self.costs.push(began.elapsed().as_secs_f64() * 1000.0);
        self.costs.len() < WARM_UP + TIMED
    }

    pub fn report(mut self, figures: &[(&str, f64)]) {
        let timed = &mut self.costs[WARM_UP..];
        timed.sort_by(f64::total_cmp);
        let times = [("median_ms", timed[TIMED / 2]), ("p95_ms", timed[TIMED * 95 / 100])];
        let fields: String = times.iter().chain(figures).map(|(name, value)| format!(r#","{name}":{value}"#)).collect();
        println!(r#"{{"workload":"{}","scale":{}{fields}}}"#, self.workload, self.scale);
    }
}
