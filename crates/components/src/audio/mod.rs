//! Sound: clips, and the engine that plays them.

mod class;
mod sounds;
mod source;

use std::sync::Arc;

use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::platform::SoundId;
use nucifera_scene::{Game, script_enum};
use sounds::{Hold, Sounds};
pub use source::AudioSource;

/// A sound file.
#[derive(Clone, Debug, Default)]
pub struct AudioClip {
    /// The file's contents.
    pub bytes: Arc<[u8]>,
    /// How long it plays for, in seconds.
    pub duration: f64,
}

impl AssetType for AudioClip {
    const CLASS: &'static str = "cc.AudioClip";
}

/// What a sound is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AudioState {
    /// It has ended or been stopped.
    Gone,
    /// It is playing.
    Playing,
    /// It waits to be resumed.
    Paused,
}

script_enum!(AudioState { Gone: ERROR = -1, Playing: PLAYING = 1, Paused: PAUSED = 2 });

/// Gives a game its [`Audio`].
pub trait GameAudio {
    /// The game's sounds.
    fn audio(&mut self) -> Audio<'_>;
}

impl GameAudio for Game {
    fn audio(&mut self) -> Audio<'_> {
        Audio(self)
    }
}

/// Plays a game's sounds. One at a time is the music, and all others are effects. A call about a sound that has ended
/// does nothing. With no device, sounds are silent and end on the game's clock.
pub struct Audio<'a>(&'a mut Game);

impl Audio<'_> {
    fn sounds(&mut self) -> &mut Sounds {
        self.0.service()
    }

    /// Plays a clip once, at the effects' volume.
    pub fn play_effect(&mut self, clip: &Asset<AudioClip>) -> SoundId {
        let volume = self.effects_volume();
        self.play(clip, false, volume)
    }

    /// Plays a clip in place of the music, at the music's volume.
    pub fn play_music(&mut self, clip: &Asset<AudioClip>, looped: bool) -> SoundId {
        self.stop_music();
        let volume = self.music_volume();
        let id = self.play(clip, looped, volume);
        self.sounds().music = Some(id);
        id
    }

    /// The sound that was last played as the music.
    pub fn music(&mut self) -> Option<SoundId> {
        self.sounds().music
    }

    /// Ends the music.
    pub fn stop_music(&mut self) {
        if let Some(music) = self.music() {
            self.stop(music);
        }
    }

    /// The volume of the music, from 0 to 1.
    pub fn music_volume(&mut self) -> f64 {
        self.sounds().music_volume
    }

    /// Sets the volume of the music, now and from now on.
    pub fn set_music_volume(&mut self, volume: f64) {
        self.sounds().music_volume = volume;
        if let Some(music) = self.music() {
            self.set_volume(music, volume);
        }
    }

    /// The volume of effects, from 0 to 1.
    pub fn effects_volume(&mut self) -> f64 {
        self.sounds().effects_volume
    }

    /// Sets the volume of effects, now and from now on.
    pub fn set_effects_volume(&mut self, volume: f64) {
        self.sounds().effects_volume = volume;
        self.effects().into_iter().for_each(|id| self.set_volume(id, volume));
    }

    /// Every sound that has not ended, oldest first, but for those of [`AudioSource`]s.
    pub fn all(&mut self) -> Vec<SoundId> {
        self.sounds().list.iter().filter(|sound| !sound.has_source).map(|sound| sound.id).collect()
    }

    fn all_with_sources(&mut self) -> Vec<SoundId> {
        self.sounds().list.iter().map(|sound| sound.id).collect()
    }

    /// Every sound that has not ended but the music.
    pub fn effects(&mut self) -> Vec<SoundId> {
        let music = self.music();
        self.all().into_iter().filter(|&id| Some(id) != music).collect()
    }

    /// Holds a sound where it is.
    pub fn pause(&mut self, id: SoundId) {
        self.set_hold(id, Some(Hold::Own));
    }

    /// Lets a sound go on.
    pub fn resume(&mut self, id: SoundId) {
        self.set_hold(id, None);
    }

    /// Holds every sound that is playing.
    pub fn pause_all(&mut self) {
        self.hold(Hold::All, Self::all);
    }

    /// Lets go of the sounds that [`pause_all`](Self::pause_all) held.
    pub fn resume_all(&mut self) {
        self.release(Hold::All, Self::all);
    }

    /// Ends every sound.
    pub fn stop_all(&mut self) {
        self.all().into_iter().for_each(|id| _ = self.stop(id));
    }
}

pub(crate) fn install(game: &mut Game) {
    class::install(game);
    sounds::install(game);
    game.class_for::<AudioSource>();
}
