//! Decoding images on other threads, so that a game goes on while it loads.

use std::cell::RefCell;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use nucifera_scene::asset::Image;
use nucifera_scene::platform::ImageDecoder;
use rustc_hash::FxHashMap;

use crate::Images;

type Decoded = Arc<OnceLock<Result<Image, String>>>;
type Job = (Weak<[u8]>, Decoded);

/// As [`Images`], with a thread for each core.
pub struct BackgroundImages {
    queue: Sender<(Arc<[u8]>, Decoded)>,
    /// By the address of the file's bytes, which the weak handle keeps from being used again.
    jobs: RefCell<FxHashMap<usize, Job>>,
}

impl Default for BackgroundImages {
    fn default() -> Self {
        let (queue, waiting) = channel::<(Arc<[u8]>, Decoded)>();
        let waiting = Arc::new(Mutex::new(waiting));
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let waiting = waiting.clone();
            // With no thread at all, sending fails and the caller decodes.
            _ = std::thread::Builder::new().name("image decoder".into()).spawn(move || {
                while let Some((file, decoded)) = waiting.lock().ok().and_then(|waiting| waiting.recv().ok()) {
                    decoded.get_or_init(|| Images.decode(&file));
                }
            });
        }
        Self { queue, jobs: RefCell::default() }
    }
}

impl ImageDecoder for BackgroundImages {
    fn prepare(&self, file: &Arc<[u8]>) -> bool {
        let mut jobs = self.jobs.borrow_mut();
        if jobs.len().is_power_of_two() {
            // A load that failed never comes for its images.
            jobs.retain(|_, (file, _)| file.strong_count() > 0);
        }
        let (_, decoded) = jobs.entry(file.as_ptr().addr()).or_insert_with(|| {
            let decoded = Decoded::default();
            _ = self.queue.send((file.clone(), decoded.clone()));
            (Arc::downgrade(file), decoded)
        });
        decoded.get().is_some() || Arc::strong_count(decoded) == 1
    }

    fn decode(&self, bytes: &[u8]) -> Result<Image, String> {
        let Some((_, decoded)) = self.jobs.borrow_mut().remove(&bytes.as_ptr().addr()) else {
            return Images.decode(bytes);
        };
        decoded.get_or_init(|| Images.decode(bytes));
        Arc::unwrap_or_clone(decoded).into_inner().unwrap_or_else(|| Images.decode(bytes))
    }
}
