//! Sound: decoded by Symphonia, mixed by Kira, and played through ALSA on Linux or cpal elsewhere.

#[cfg(target_os = "linux")]
mod alsa;
mod clip;
mod decoder;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use kira::backend::Backend;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings};
use nucifera_scene::platform::{AudioDevice, SoundId};
use rustc_hash::FxHashMap;

use self::clip::Clip;
use self::voice::{Playhead, Voice};

#[cfg(target_os = "linux")]
type Output = alsa::Alsa;
#[cfg(not(target_os = "linux"))]
type Output = kira::backend::cpal::CpalBackend;

const MAX_VOICES: usize = 256;
/// A sound of up to this many seconds stays decoded for as long as its file is loaded.
const SHORT_SOUND: f64 = 15.0;

/// Plays MP3, Ogg Vorbis, WAV and M4A (AAC-LC) on the default sound device.
///
/// Up to 256 sounds play at once, each of up to an hour. Starting one decodes only its first moment; a thread decodes
/// the rest, which takes 11 MB a minute. Sounds of up to 15 seconds stay decoded, and longer ones are let go some
/// time after they end.
pub struct Speakers {
    /// Owns the mixer, and tells whether it had room for the voice.
    start: Box<dyn FnMut(Voice) -> bool>,
    clips: Vec<(Weak<[u8]>, Arc<Clip>)>,
    playing: FxHashMap<SoundId, Arc<Mutex<Playhead>>>,
}

impl Speakers {
    /// Opens the default device. If there is none, it prints nothing and gives `None`.
    pub fn open() -> Option<Self> {
        Self::on::<Output>(Default::default())
    }

    fn on<B: Backend<Settings: Default> + 'static>(backend_settings: B::Settings) -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new().sound_capacity(MAX_VOICES);
        let settings = AudioManagerSettings { backend_settings, main_track_builder, ..Default::default() };
        let mut mixer = AudioManager::<B>::new(settings).ok()?;
        let start = Box::new(move |voice| mixer.play(voice).is_ok());
        Some(Self { start, clips: Vec::new(), playing: FxHashMap::default() })
    }

    fn clip(&mut self, file: &Arc<[u8]>) -> Result<Arc<Clip>, String> {
        let is_this = |kept: &Weak<[u8]>| std::ptr::addr_eq(kept.as_ptr(), Arc::as_ptr(file));
        if let Some((_, clip)) = self.clips.iter().find(|(kept, _)| is_this(kept)) {
            return Ok(clip.clone());
        }
        let is_worth_keeping = |clip: &Arc<Clip>| Arc::strong_count(clip) > 1 || clip.seconds() <= SHORT_SOUND;
        self.clips.retain(|(file, clip)| file.strong_count() > 0 && is_worth_keeping(clip));
        let clip = Clip::decode(file)?;
        self.clips.push((Arc::downgrade(file), clip.clone()));
        Ok(clip)
    }

    /// Works on a sound's playhead, unless the sound has ended.
    fn with<T>(&self, id: SoundId, work: impl FnOnce(&mut Playhead) -> T) -> Option<T> {
        let mut playhead = lock(self.playing.get(&id)?);
        (!playhead.has_ended).then(|| work(&mut playhead))
    }
}

impl AudioDevice for Speakers {
    fn play(&mut self, id: SoundId, file: &Arc<[u8]>, looped: bool, volume: f64) -> Result<(), String> {
        self.stop(id);
        self.playing.retain(|_, playhead| !lock(playhead).has_ended);
        let playhead =
            Playhead { seconds: 0.0, volume: gain(volume), is_looped: looped, is_paused: false, has_ended: false };
        let playhead = Arc::new(Mutex::new(playhead));
        let voice = Voice::new(self.clip(file)?, playhead.clone());
        if !(self.start)(voice) {
            return Err(format!("{MAX_VOICES} sounds are playing already"));
        }
        self.playing.insert(id, playhead);
        Ok(())
    }

    fn set_paused(&mut self, id: SoundId, paused: bool) {
        self.with(id, |playhead| playhead.is_paused = paused);
    }

    fn set_volume(&mut self, id: SoundId, volume: f64) {
        self.with(id, |playhead| playhead.volume = gain(volume));
    }

    fn set_looped(&mut self, id: SoundId, looped: bool) {
        self.with(id, |playhead| playhead.is_looped = looped);
    }

    fn seek(&mut self, id: SoundId, seconds: f64) {
        self.with(id, |playhead| playhead.seconds = within(seconds, u32::MAX.into()));
    }

    fn stop(&mut self, id: SoundId) {
        self.with(id, |playhead| playhead.has_ended = true);
    }

    fn position(&mut self, id: SoundId) -> Option<f64> {
        self.with(id, |playhead| playhead.seconds)
    }
}

fn gain(volume: f64) -> f32 {
    within(volume, 1.0) as f32
}

/// Keeps a number from 0 to `max`. NaN, which would silence the whole mix, becomes 0.
fn within(number: f64, max: f64) -> f64 {
    if number > 0.0 { number.min(max) } else { 0.0 }
}

/// What these locks guard stays whole even if a holder panics.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
