//! A component that plays one clip.

use nucifera_scene::asset::Asset;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::platform::SoundId;
use nucifera_scene::{ComponentId, Game};

use super::{Audio, AudioClip, AudioState, GameAudio};

/// Plays a clip, until it is disabled. Its sound is neither the music nor an effect.
#[derive(Clone, Debug)]
pub struct AudioSource {
    /// What it plays. Changing it ends the sound.
    pub clip: Option<Asset<AudioClip>>,
    /// From 0 to 1.
    pub volume: f64,
    /// Whether it is silent, whatever its volume.
    pub muted: bool,
    /// Whether it starts again at its end.
    pub looped: bool,
    /// Whether it plays when it is first enabled.
    pub play_on_load: bool,
    /// Scripts can set this. A clip is always loaded with what refers to it.
    preload: bool,
    /// With the source that started it, so that a copy of the component does not share it.
    sound: Option<(ComponentId, SoundId)>,
    has_been_enabled: bool,
}

impl Default for AudioSource {
    fn default() -> Self {
        Self {
            clip: None,
            volume: 1.0,
            muted: false,
            looped: false,
            play_on_load: false,
            preload: false,
            sound: None,
            has_been_enabled: false,
        }
    }
}

impl AudioSource {
    /// A source that plays a clip when it is first enabled.
    pub fn new(clip: Asset<AudioClip>) -> Self {
        Self { clip: Some(clip), play_on_load: true, ..Self::default() }
    }

    fn loudness(&self) -> f64 {
        if self.muted { 0.0 } else { self.volume }
    }
}

impl Audio<'_> {
    /// Plays an [`AudioSource`]'s clip from its start.
    pub fn play_source(&mut self, id: ComponentId) -> Option<SoundId> {
        stop(self.0, id);
        let source = self.0.component::<AudioSource>(id)?;
        let (clip, looped, volume) = (source.clip.clone()?, source.looped, source.loudness());
        let sound = self.start(&clip, looped, volume, true);
        self.0.component_mut::<AudioSource>(id)?.sound = Some((id, sound));
        Some(sound)
    }

    /// The sound that an [`AudioSource`] last started, to pause, stop or ask about.
    pub fn sound_of(&self, id: ComponentId) -> Option<SoundId> {
        self.0.component::<AudioSource>(id)?.sound.filter(|sound| sound.0 == id).map(|sound| sound.1)
    }
}

/// An id that no sound has stands for none, as a call about it does nothing.
fn sound(game: &mut Game, id: ComponentId) -> (Audio<'_>, SoundId) {
    let audio = game.audio();
    let sound = audio.sound_of(id).unwrap_or(SoundId(u32::MAX));
    (audio, sound)
}

fn stop(game: &mut Game, id: ComponentId) {
    let (mut audio, sound) = sound(game, id);
    audio.stop(sound);
}

fn seek(game: &mut Game, id: ComponentId, seconds: Option<f64>) {
    let (mut audio, sound) = sound(game, id);
    audio.seek(sound, seconds.unwrap_or(0.0));
}

fn apply(game: &mut Game, id: ComponentId) {
    let Some(source) = game.component_mut::<AudioSource>(id) else { return };
    source.volume = source.volume.clamp(0.0, 1.0);
    let (clip, looped, volume) = (source.clip.clone(), source.looped, source.loudness());
    let (mut audio, sound) = sound(game, id);
    if audio.sound(sound).map(|sound| &sound.clip) != clip.as_ref() {
        audio.stop(sound);
    }
    audio.set_looped(sound, looped);
    audio.set_volume(sound, volume);
}

fn enable(game: &mut Game, id: ComponentId, _: f64) {
    let Some(source) = game.component_mut::<AudioSource>(id) else { return };
    if !std::mem::replace(&mut source.has_been_enabled, true) && source.play_on_load {
        game.audio().play_source(id);
    }
}

impl ComponentType for AudioSource {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.AudioSource")
            .field_saved_as("clip", &["_clip"], |source| &mut source.clip)
            .field_saved_as("volume", &["_volume"], |source| &mut source.volume)
            .field_saved_as("mute", &["_mute"], |source| &mut source.muted)
            .field_saved_as("loop", &["_loop"], |source| &mut source.looped)
            .field("playOnLoad", |source| &mut source.play_on_load)
            .field("preload", |source| &mut source.preload)
            .property(
                "isPlaying",
                |game, id: ComponentId| {
                    let (mut audio, sound) = sound(game, id);
                    audio.state(sound) == AudioState::Playing
                },
                None,
            )
            .method("_soundState", |game: &mut Game, id: ComponentId| {
                let (mut audio, sound) = sound(game, id);
                // The numbers of `cc.audioEngine.AudioState`.
                match audio.state(sound) {
                    AudioState::Gone if audio.sound_of(id).is_none() => 0,
                    AudioState::Playing => 1,
                    AudioState::Paused => 2,
                    AudioState::Gone => 3,
                }
            })
            .method("play", |game: &mut Game, id: ComponentId| _ = game.audio().play_source(id))
            .method("stop", stop)
            .method("pause", |game: &mut Game, id: ComponentId| {
                let (mut audio, sound) = sound(game, id);
                audio.pause(sound);
            })
            .method("resume", |game: &mut Game, id: ComponentId| {
                let (mut audio, sound) = sound(game, id);
                audio.resume(sound);
            })
            .method("rewind", seek)
            .method("setCurrentTime", seek)
            .method("getCurrentTime", |game: &mut Game, id: ComponentId| {
                let (mut audio, sound) = sound(game, id);
                audio.position(sound).unwrap_or(0.0)
            })
            .method("getDuration", |game: &mut Game, id: ComponentId| {
                game.component::<Self>(id).and_then(|source| source.clip.as_ref()).map_or(0.0, |c| c.get().duration)
            })
            .on_change(apply)
            .on(Hook::Enable, enable)
            .on(Hook::Disable, |game, id, _| stop(game, id))
            .on(Hook::Destroy, |game, id, _| stop(game, id))
    }
}
