//! The sounds that are playing, kept in step with the device.

use nucifera_scene::asset::Asset;
use nucifera_scene::platform::{AudioDevice, SoundId};
use nucifera_scene::{Error, Game, Stage};

use super::{Audio, AudioClip, AudioState, GameAudio};

/// What paused a sound, and so what lets it go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hold {
    Own,
    All,
    Game,
}

/// The most sounds at once.
pub(super) const MOST_SOUNDS: usize = 24;

type OnFinish = Box<dyn FnOnce(&mut Game)>;

pub(super) struct Sound {
    pub id: SoundId,
    pub clip: Asset<AudioClip>,
    pub has_source: bool,
    volume: f64,
    looped: bool,
    hold: Option<Hold>,
    /// How far it has got on the game's clock, unless a device keeps its time.
    silent_time: Option<f64>,
    on_finish: Option<OnFinish>,
}

pub(super) struct Sounds {
    pub list: Vec<Sound>,
    pub music: Option<SoundId>,
    pub music_volume: f64,
    pub effects_volume: f64,
    next_id: u32,
}

impl Default for Sounds {
    fn default() -> Self {
        Self { list: Vec::new(), music: None, music_volume: 1.0, effects_volume: 1.0, next_id: 1 }
    }
}

/// A volume as a device takes it. Scripts read back what they set.
fn audible(volume: f64) -> f64 {
    if volume > 0.0 { volume.min(1.0) } else { 0.0 }
}

impl Audio<'_> {
    pub(super) fn sound(&mut self, id: SoundId) -> Option<&mut Sound> {
        self.sounds().list.iter_mut().find(|sound| sound.id == id)
    }

    /// Changes a sound, and gives the device if that is playing it.
    fn change(&mut self, id: SoundId, change: impl FnOnce(&mut Sound)) -> Option<&mut Box<dyn AudioDevice>> {
        let sound = self.sound(id)?;
        change(sound);
        let is_heard = sound.silent_time.is_none();
        self.0.platform.audio.as_mut().filter(|_| is_heard || self.0.platform.sounds_follow_frames)
    }

    /// Plays a clip at a volume from 0 to 1. If the device cannot, that is reported and the sound is silent. When 24
    /// sounds have yet to end, the oldest effect makes way.
    pub fn play(&mut self, clip: &Asset<AudioClip>, looped: bool, volume: f64) -> SoundId {
        if self.all().len() >= MOST_SOUNDS
            && let Some(&oldest) = self.effects().first()
        {
            self.stop(oldest);
        }
        self.start(clip, looped, volume, false)
    }

    pub(super) fn start(&mut self, clip: &Asset<AudioClip>, looped: bool, volume: f64, has_source: bool) -> SoundId {
        let id = SoundId(self.sounds().next_id);
        self.sounds().next_id = id.0.wrapping_add(1);
        let device = self.0.platform.audio.as_mut();
        let outcome = device.map(|device| device.play(id, &clip.get().bytes, looped, audible(volume)));
        if let Some(Err(cause)) = &outcome {
            let clip = clip.clone().erase();
            let entry = self.0.assets().iter().find(|entry| entry.uuid == clip.uuid());
            let name = entry.map_or_else(|| format!("the clip \"{}\"", clip.name()), |entry| entry.file.clone());
            self.0.report(&Error::file(name, cause));
        }
        let silent_time = (outcome != Some(Ok(())) || self.0.platform.sounds_follow_frames).then_some(0.0);
        let sound =
            Sound { id, clip: clip.clone(), has_source, volume, looped, hold: None, silent_time, on_finish: None };
        self.sounds().list.push(sound);
        id
    }

    /// Ends a sound, with no call to its [finish callback](Self::on_finish). False if it had ended.
    pub fn stop(&mut self, id: SoundId) -> bool {
        if let Some(device) = self.change(id, |_| {}) {
            device.stop(id);
        }
        let list = &mut self.sounds().list;
        list.iter().position(|sound| sound.id == id).map(|place| list.remove(place)).is_some()
    }

    /// Has a function called when a sound plays to its end, in place of any earlier one.
    pub fn on_finish(&mut self, id: SoundId, callback: impl FnOnce(&mut Game) + 'static) {
        self.change(id, |sound| sound.on_finish = Some(Box::new(callback)));
    }

    /// What a sound is doing.
    pub fn state(&mut self, id: SoundId) -> AudioState {
        match self.sound(id) {
            None => AudioState::Gone,
            Some(Sound { hold: None, .. }) => AudioState::Playing,
            Some(_) => AudioState::Paused,
        }
    }

    /// A sound's volume.
    pub fn volume(&mut self, id: SoundId) -> Option<f64> {
        self.sound(id).map(|sound| sound.volume)
    }

    /// Sets a sound's volume, from 0 to 1.
    pub fn set_volume(&mut self, id: SoundId, volume: f64) {
        if let Some(device) = self.change(id, |sound| sound.volume = volume) {
            device.set_volume(id, audible(volume));
        }
    }

    /// Whether a sound starts again at its end.
    pub fn is_looped(&mut self, id: SoundId) -> bool {
        self.sound(id).is_some_and(|sound| sound.looped)
    }

    /// Sets whether a sound starts again at its end.
    pub fn set_looped(&mut self, id: SoundId, looped: bool) {
        if let Some(device) = self.change(id, |sound| sound.looped = looped) {
            device.set_looped(id, looped);
        }
    }

    /// How far a sound has got, in seconds.
    pub fn position(&mut self, id: SoundId) -> Option<f64> {
        self.sound(id)?.silent_time.or_else(|| self.0.platform.audio.as_mut()?.position(id))
    }

    /// Moves to a time in a sound, in seconds.
    pub fn seek(&mut self, id: SoundId, seconds: f64) {
        let seconds = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
        if let Some(device) = self.change(id, |sound| sound.silent_time = sound.silent_time.and(Some(seconds))) {
            device.seek(id, seconds);
        }
    }

    pub(super) fn set_hold(&mut self, id: SoundId, hold: Option<Hold>) {
        if let Some(device) = self.change(id, |sound| sound.hold = hold) {
            device.set_paused(id, hold.is_some());
        }
    }

    /// Holds what is playing. A game that silences itself while it is out of sight stays silent when it comes back.
    pub(super) fn hold(&mut self, hold: Hold, among: fn(&mut Self) -> Vec<SoundId>) {
        for id in among(self) {
            if self.sound(id).is_some_and(|sound| matches!(sound.hold, None | Some(Hold::Game))) {
                self.set_hold(id, Some(hold));
            }
        }
    }

    pub(super) fn release(&mut self, hold: Hold, among: fn(&mut Self) -> Vec<SoundId>) {
        for id in among(self) {
            if self.sound(id).is_some_and(|sound| sound.hold == Some(hold)) {
                self.set_hold(id, None);
            }
        }
    }
}

impl Sound {
    /// Moves a silent sound on, and says whether the sound has ended.
    fn advance(&mut self, dt: f64, device: &mut Option<Box<dyn AudioDevice>>) -> bool {
        let Some(time) = &mut self.silent_time else {
            return device.as_mut().and_then(|device| device.position(self.id)).is_none();
        };
        let duration = self.clip.get().duration;
        *time += dt;
        if self.looped {
            *time = if duration > 0.0 { *time % duration } else { 0.0 };
        }
        !self.looped && *time >= duration
    }
}

fn finish_sounds(game: &mut Game) {
    let (mut list, dt) = (std::mem::take(&mut game.service::<Sounds>().list), game.delta_time());
    let ended = list.extract_if(.., |sound| sound.hold.is_none() && sound.advance(dt, &mut game.platform.audio));
    let callbacks: Vec<_> = ended.filter_map(|sound| sound.on_finish).collect();
    game.service::<Sounds>().list = list;
    callbacks.into_iter().for_each(|callback| callback(game));
}

pub(super) fn install(game: &mut Game) {
    game.add_system(Stage::FrameStart, finish_sounds);
    game.add_system(Stage::Paused, |game| game.audio().hold(Hold::Game, Audio::all_with_sources));
    game.add_system(Stage::Resumed, |game| game.audio().release(Hold::Game, Audio::all_with_sources));
    game.add_system(Stage::Purge, |game| game.audio().stop_all());
}
