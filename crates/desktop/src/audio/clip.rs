//! A sound's samples. Its start is decoded at once, and the rest on a thread while it plays.

use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::decoder::{Decoder, Stereo};
use super::lock;

/// How many samples are decoded at a time: about a third of a second.
const BLOCK: usize = 16384;
const MAX_MINUTES: u32 = 60;
const MAX_RATE: u32 = 384_000;

pub(super) struct Clip {
    /// Samples a second.
    pub rate: f64,
    samples: Mutex<Samples>,
}

/// Kept in blocks, so that growing never makes the mixer wait for a long copy.
#[derive(Default)]
pub(super) struct Samples {
    blocks: Vec<Vec<Stereo>>,
    pub len: usize,
    pub is_complete: bool,
}

impl Clip {
    pub fn decode(file: &Arc<[u8]>) -> Result<Arc<Self>, String> {
        let mut decoder = Decoder::open(file.clone())?;
        if decoder.stated_seconds.is_some_and(|seconds| seconds > f64::from(MAX_MINUTES * 60)) && !is_wav(file) {
            return Err(format!("the sound is past the limit of {MAX_MINUTES} minutes"));
        }
        let mut start = Vec::new();
        let has_more = decoder.decode(BLOCK, &mut start)?;
        if start.is_empty() {
            return Err("the file holds no sound".into());
        }
        if !(1..=MAX_RATE).contains(&decoder.rate) {
            return Err(format!("a sound takes 1 to {MAX_RATE} samples a second, not {}", decoder.rate));
        }
        let mut samples = Samples { is_complete: !has_more, ..Samples::default() };
        samples.extend(&start);
        let clip = Arc::new(Self { rate: decoder.rate.into(), samples: Mutex::new(samples) });
        if has_more {
            let filling = Filling(Arc::downgrade(&clip));
            let thread = std::thread::Builder::new().name("sound decoder".into());
            thread.spawn(move || filling.run(decoder)).map_err(|cause| format!("no thread can decode it ({cause})"))?;
        }
        Ok(clip)
    }

    pub fn samples(&self) -> MutexGuard<'_, Samples> {
        lock(&self.samples)
    }

    /// The length of what has been decoded so far.
    pub fn seconds(&self) -> f64 {
        self.samples().len as f64 / self.rate
    }
}

/// A WAV file that was written to a pipe states the greatest length there is.
fn is_wav(file: &[u8]) -> bool {
    file.starts_with(b"RIFF")
}

impl Samples {
    pub fn get(&self, index: usize) -> Option<Stereo> {
        self.blocks.get(index / BLOCK)?.get(index % BLOCK).copied()
    }

    fn extend(&mut self, mut samples: &[Stereo]) {
        while !samples.is_empty() {
            if self.len.is_multiple_of(BLOCK) {
                self.blocks.push(Vec::with_capacity(BLOCK));
            }
            let (fitting, rest) = samples.split_at(samples.len().min(BLOCK - self.len % BLOCK));
            self.blocks[self.len / BLOCK].extend_from_slice(fitting);
            (self.len, samples) = (self.len + fitting.len(), rest);
        }
    }
}

/// The decoding of a clip's rest. However that ends, the clip is then complete, so no voice waits for ever.
struct Filling(Weak<Clip>);

impl Filling {
    fn run(&self, mut decoder: Decoder) {
        let mut block = Vec::new();
        loop {
            block.clear();
            let has_more = decoder.decode(BLOCK, &mut block) == Ok(true);
            let Some(clip) = self.0.upgrade() else { return };
            clip.samples().extend(&block);
            if !has_more || clip.seconds() > f64::from(MAX_MINUTES * 60) {
                return;
            }
        }
    }
}

impl Drop for Filling {
    fn drop(&mut self) {
        if let Some(clip) = self.0.upgrade() {
            clip.samples().is_complete = true;
        }
    }
}
