//! Decides when a game's frames run. It has no clock: hosts pass the time, in seconds from any fixed moment.

/// The rate of a game that asks for none that makes sense, and the least that an unknown display is taken to have.
const USUAL_RATE: f64 = 60.0;
const MAX_RATE: f64 = 1000.0;
/// Rates that differ by less than this fraction count as the same, as 59.94 Hz does for 60.
const SAME_RATE: f64 = 0.004;
/// Drivers do not wait for more refreshes than this.
const MAX_SWAP_INTERVAL: f64 = 4.0;

/// Paces a game at the rate it asks for, on any display.
///
/// A rate that divides the display's follows the display, so that every frame is shown for as long as the last. Any
/// other follows a timer, which makes up for a late frame but not for a stall. Neither trusts vsync to block.
///
/// A host that can sleep calls [`take_frame`](Self::take_frame) and [`swapped`](Self::swapped), and sleeps until
/// [`wake_at`](Self::wake_at). One that is called on each refresh, as in a browser, calls [`on_refresh`](Self::on_refresh).
#[derive(Clone, Debug)]
pub struct Pacer {
    /// The time that the game wants between frames.
    period: f64,
    /// The time between refreshes, as the host gave it.
    given_refresh: Option<f64>,
    meter: RefreshMeter,
    last_frame: f64,
    due: f64,
    /// Whether the last frame's swap seemed to wait for the display.
    swap_waited: bool,
}

impl Pacer {
    /// A pacer for a game at `rate` frames a second. Its first frame is due at once.
    pub fn new(rate: f64) -> Self {
        let never = f64::NEG_INFINITY;
        Self {
            period: period_of(rate),
            given_refresh: None,
            meter: RefreshMeter::default(),
            last_frame: never,
            due: never,
            swap_waited: false,
        }
    }

    /// Changes the game's rate, from the next frame on. One above 1000 counts as 1000, and one that is not above 0
    /// counts as 60.
    pub fn set_game_rate(&mut self, rate: f64) {
        let period = period_of(rate);
        if period != self.period {
            (self.period, self.due) = (period, self.last_frame + period);
        }
    }

    /// Gives the display's refreshes a second, if the host knows them.
    pub fn set_display_rate(&mut self, rate: Option<f64>) {
        self.given_refresh = rate.filter(|rate| rate.is_finite() && *rate > 0.0).map(f64::recip);
    }

    /// Whether a frame should run now. If so, it counts as run.
    pub fn take_frame(&mut self, now: f64) -> bool {
        if now < self.wake_at() {
            return false;
        }
        let (lateness, swap_waited) = (now - self.due, std::mem::take(&mut self.swap_waited));
        self.due = if let Some((refreshes, refresh)) = self.cadence() {
            // A display that is a little fast sets the pace only while it is seen to hold the host.
            let (shown_for, was_held) = (refreshes * refresh, swap_waited || lateness > -self.slack() / 2.0);
            self.due.max(now) + if was_held { shown_for } else { shown_for.max(self.period) }
        } else {
            let is_stall = lateness > (2.0 * self.period).clamp(0.025, 0.1);
            (if is_stall { now } else { self.due }) + self.period
        };
        self.last_frame = now;
        true
    }

    /// Tells when a frame's swap of buffers returned.
    pub fn swapped(&mut self, now: f64) {
        self.swap_waited = now - self.last_frame > self.slack();
    }

    /// As [`take_frame`](Self::take_frame), for a host that is called on each refresh. If the display's rate was not
    /// given, it is measured from these calls. The game cannot run faster than they come.
    pub fn on_refresh(&mut self, now: f64) -> bool {
        self.meter.record(now);
        self.take_frame(now)
    }

    /// The earliest time of the next frame. Before the first, it is minus infinity.
    pub fn wake_at(&self) -> f64 {
        self.due - self.slack()
    }

    /// How many refreshes a swap of buffers should wait for: 0 if waiting would hold the game below its rate.
    pub fn swap_interval(&self) -> u32 {
        match self.cadence() {
            Some((refreshes, _)) if refreshes <= MAX_SWAP_INTERVAL => refreshes as u32,
            _ => u32::from(self.period >= self.refresh().unwrap_or(USUAL_RATE.recip())),
        }
    }

    fn refresh(&self) -> Option<f64> {
        self.given_refresh.or(self.meter.period())
    }

    /// How early a frame may run, so that it takes the refresh that is nearest to its time.
    fn slack(&self) -> f64 {
        self.refresh().map_or(0.0, |refresh| refresh.min(self.period) / 2.0)
    }

    /// The refreshes in a frame and the length of one, if the game's rate divides the display's.
    fn cadence(&self) -> Option<(f64, f64)> {
        let refresh = self.refresh()?;
        let refreshes = (self.period / refresh).round();
        ((refreshes * refresh / self.period - 1.0).abs() < SAME_RATE).then_some((refreshes, refresh))
    }
}

impl Default for Pacer {
    /// A pacer for 60 frames a second.
    fn default() -> Self {
        Self::new(USUAL_RATE)
    }
}

fn period_of(rate: f64) -> f64 {
    if rate > 0.0 { rate.min(MAX_RATE) } else { USUAL_RATE }.recip()
}

/// Measures the time between refreshes from times that are coarse and that skip some.
#[derive(Clone, Debug, Default)]
struct RefreshMeter {
    last: Option<f64>,
    mean: f64,
    samples: u32,
    misses: u32,
}

impl RefreshMeter {
    /// About how many intervals the mean remembers.
    const MEMORY: u32 = 256;
    /// This many odd intervals in a row mean another display, not dropped frames.
    const MAX_MISSES: u32 = 8;

    fn record(&mut self, now: f64) {
        let Some(interval) = self.last.replace(now).map(|last| now - last).filter(|interval| *interval > 0.0) else {
            return;
        };
        if self.samples > 0 && (interval / self.mean - 1.0).abs() > 0.25 {
            self.misses += 1;
            if self.misses < Self::MAX_MISSES.min(self.samples) {
                return;
            }
            self.samples = 0;
        }
        (self.samples, self.misses) = ((self.samples + 1).min(Self::MEMORY), 0);
        self.mean += (interval - self.mean) / f64::from(self.samples);
    }

    fn period(&self) -> Option<f64> {
        (self.samples > 0).then_some(self.mean)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pacer(game: f64, display: Option<f64>) -> Pacer {
        let mut pacer = Pacer::new(game);
        pacer.set_display_rate(display);
        pacer
    }

    /// The refreshes that get a frame in a browser whose clock counts whole milliseconds.
    fn browser(pacer: &mut Pacer, display: f64, from: f64, seconds: f64) -> Vec<u32> {
        let time = |refresh| ((from + f64::from(refresh) / display) * 1000.0).floor() / 1000.0;
        (0..(seconds * display) as u32).filter(|&refresh| pacer.on_refresh(time(refresh))).collect()
    }

    /// When frames are shown by a host that oversleeps a little, and whose swap waits for a display if it has one.
    fn desktop(pacer: &mut Pacer, vsync: Option<f64>, from: f64, seconds: f64) -> Vec<f64> {
        let (mut now, mut shown, mut frames) = (from, f64::NEG_INFINITY, Vec::new());
        while now < from + seconds {
            if !pacer.take_frame(now) {
                now = pacer.wake_at() + 0.0002 * (frames.len() % 7 + 1) as f64;
                continue;
            }
            now += 0.001;
            if let (Some(rate), interval @ 1..) = (vsync, pacer.swap_interval()) {
                shown = (now * rate).ceil().max(shown + f64::from(interval));
                now = shown / rate;
            }
            pacer.swapped(now);
            frames.push(now);
        }
        frames
    }

    #[track_caller]
    fn assert_count<T>(frames: &[T], expected: f64) {
        assert!((frames.len() as f64 - expected).abs() <= 2.0, "{} frames, not {expected}", frames.len());
    }

    const DIVIDING: [(f64, f64, u32); 8] = [
        (60.0, 60.0, 1),
        (60.0, 59.94, 1),
        (60.0, 60.05, 1),
        (30.0, 60.0, 2),
        (30.0, 59.94, 2),
        (60.0, 120.0, 2),
        (30.0, 120.0, 4),
        (48.0, 144.0, 3),
    ];
    const NOT_DIVIDING: [(f64, f64); 5] = [(45.0, 60.0), (59.0, 60.0), (60.0, 144.0), (60.0, 75.0), (7.0, 60.0)];

    #[test]
    fn a_dividing_rate_takes_evenly_spaced_refreshes_in_a_browser() {
        for (game, display, step) in DIVIDING {
            for given in [Some(display), None] {
                let frames = browser(&mut pacer(game, given), display, 5.0, 120.0);
                let settled = if given.is_some() { 0 } else { game as usize };
                let uneven = frames[settled..].windows(2).filter(|pair| pair[1] - pair[0] != step).count();
                // One frame may slip while the measure of the display settles.
                assert!(uneven <= usize::from(given.is_none()), "{game} on {display}, given {given:?}");
            }
        }
    }

    #[test]
    fn a_dividing_rate_follows_a_vsync_that_blocks() {
        for (game, display, step) in DIVIDING {
            for start in [0.001, 0.005, 0.009, 0.013] {
                let frames = desktop(&mut pacer(game, Some(display)), Some(display), start, 120.0);
                let uneven =
                    frames.windows(2).filter(|pair| ((pair[1] - pair[0]) * display).round() != f64::from(step));
                // One frame may slip while the timer falls into step.
                assert!(uneven.count() <= 1, "{game} on {display} from {start}");
            }
        }
    }

    #[test]
    fn any_other_rate_does_not_drift() {
        for (game, display) in NOT_DIVIDING {
            for given in [Some(display), None] {
                assert_count(&browser(&mut pacer(game, given), display, 0.0, 100.0), game * 100.0);
                assert_count(&desktop(&mut pacer(game, given), Some(display), 0.0, 100.0), game * 100.0);
            }
        }
    }

    #[test]
    fn a_vsync_that_does_not_block_does_not_speed_the_game() {
        for game in [24.0, 30.0, 45.0, 60.0, 120.0] {
            for display in [None, Some(0.0), Some(60.0), Some(60.05), Some(144.0)] {
                assert_count(&desktop(&mut pacer(game, display), None, 0.0, 100.0), game * 100.0);
            }
            assert_count(&browser(&mut pacer(game, Some(60.0)), 1000.0, 0.0, 100.0), game * 100.0);
        }
    }

    #[test]
    fn a_rate_above_the_display_turns_vsync_off_or_takes_every_refresh() {
        for given in [Some(60.0), None] {
            assert_eq!(pacer(100.0, given).swap_interval(), 0);
            assert_count(&desktop(&mut pacer(100.0, given), Some(60.0), 0.0, 10.0), 1000.0);
            assert_eq!(browser(&mut pacer(100.0, given), 60.0, 0.0, 10.0).len(), 600);
        }
    }

    #[test]
    fn no_burst_follows_a_stall() {
        for game in [45.0, 60.0] {
            let mut pacer = pacer(game, Some(60.0));
            desktop(&mut pacer, None, 0.0, 1.0);
            let frames = desktop(&mut pacer, None, 3.0, 1.0);
            assert_count(&frames, game);
            assert!(frames.windows(2).all(|pair| pair[1] - pair[0] > 0.5 / game));
        }
    }

    #[test]
    fn a_new_game_rate_holds_from_the_next_frame() {
        let mut pacer = pacer(0.1, None);
        assert!(pacer.take_frame(0.0) && !pacer.take_frame(0.5));
        pacer.set_game_rate(50.0);
        assert_count(&desktop(&mut pacer, None, 0.5, 2.0), 100.0);
        pacer.set_game_rate(10.0);
        assert_count(&desktop(&mut pacer, None, 2.5, 2.0), 20.0);
    }

    #[test]
    fn a_browser_can_move_to_another_display() {
        let mut pacer = Pacer::new(60.0);
        for (turn, display) in [60.0, 144.0, 120.0, 60.0].into_iter().enumerate() {
            assert_count(&browser(&mut pacer, display, turn as f64 * 10.0, 10.0), 600.0);
        }
    }

    #[test]
    fn a_senseless_rate_counts_as_60() {
        for rate in [0.0, -1.0, f64::NAN] {
            assert_count(&desktop(&mut Pacer::new(rate), None, 0.0, 1.0), 60.0);
        }
    }
}
