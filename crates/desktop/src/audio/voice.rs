//! One playing of a clip.
//!
//! Kira's own streaming sound is not used: it never ends on a file that is shorter than its header says, and it
//! hears of a seek or a change of loop only a third of a second later.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use super::clip::Clip;
use super::lock;

/// A change of volume, a pause or a stop is spread over at most this many seconds, so that it does not click.
const FADE: f64 = 0.002;

/// What the game and the mixer share.
pub(super) struct Playhead {
    pub seconds: f64,
    pub volume: f32,
    pub is_looped: bool,
    pub is_paused: bool,
    pub has_ended: bool,
}

pub(super) struct Voice {
    clip: Arc<Clip>,
    playhead: Arc<Mutex<Playhead>>,
    /// The volume being heard. `None` before the first sample, which needs no fade.
    gain: Option<f32>,
}

impl Voice {
    pub fn new(clip: Arc<Clip>, playhead: Arc<Mutex<Playhead>>) -> Self {
        Self { clip, playhead, gain: None }
    }
}

impl SoundData for Voice {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Voice {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        let (mut head, samples) = (lock(&self.playhead), self.clip.samples());
        let is_held = head.is_paused || head.has_ended;
        let (wanted_gain, gain_step) = (if is_held { 0.0 } else { head.volume }, (dt / FADE) as f32);
        let gain = self.gain.get_or_insert(wanted_gain);

        let (len, wraps) = (samples.len as f64, head.is_looped && samples.is_complete);
        let sample = |index: isize| {
            let index = if wraps { index.rem_euclid(samples.len as isize) } else { index };
            let [left, right] = samples.get(index as usize).unwrap_or_default().map(f32::from);
            Frame::new(left, right) / -f32::from(i16::MIN)
        };
        let mut at = head.seconds * self.clip.rate;
        for frame in out {
            if wraps && at >= len {
                at %= len;
            }
            if at >= len {
                // Either this is the end, or the decoder has yet to get here.
                head.has_ended |= samples.is_complete;
                *gain = 0.0;
                break;
            }
            if is_held && *gain == 0.0 {
                break;
            }
            *gain += (wanted_gain - *gain).clamp(-gain_step, gain_step);
            let [before, this, next, after] = [-1, 0, 1, 2].map(|offset| sample(at as isize + offset));
            *frame = interpolate_frame(before, this, next, after, at.fract() as f32) * *gain;
            at += dt * self.clip.rate;
        }
        if !is_held {
            head.seconds = if wraps { at % len } else { at } / self.clip.rate;
        }
    }

    fn finished(&self) -> bool {
        lock(&self.playhead).has_ended && self.gain == Some(0.0)
    }
}
