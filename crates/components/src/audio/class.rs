//! `cc.AudioClip` and `cc.audioEngine` in the class table.

use nucifera_scene::asset::Asset;
use nucifera_scene::class::{Callback, ClassBuilder, FromValue, IntoValue, Kind, Value};
use nucifera_scene::platform::SoundId;
use nucifera_scene::{Error, Game};

use super::sounds::MOST_SOUNDS;
use super::{Audio, AudioClip, AudioState, GameAudio, Hold};

/// A sound's id, as scripts hold it. Games pass -1, null or undefined for none.
#[derive(Clone, Copy)]
struct Id(SoundId);

impl Id {
    const NONE: Self = Self(SoundId(u32::MAX));
}

impl IntoValue for Id {
    const KIND: Kind = Kind::Number;

    fn into_value(self) -> Value {
        self.0.0.cast_signed().into_value()
    }
}

impl FromValue for Id {
    fn from_value(value: &Value) -> Option<Self> {
        let number = value.to_number();
        Some(if number >= 0.0 { Self(SoundId(number as u32)) } else { Self::NONE })
    }
}

/// Something that is not a clip is reported, and the script goes on.
fn play(game: &mut Game, clip: &Value, start: impl FnOnce(&mut Audio, &Asset<AudioClip>) -> SoundId) -> Value {
    let Some(clip) = Asset::from_value(clip) else {
        game.report(&Error::Refused("cc.audioEngine was given something to play that is not a cc.AudioClip".into()));
        return Value::Undefined;
    };
    Id(start(&mut game.audio(), &clip)).into_value()
}

fn music(game: &mut Game) -> Id {
    game.audio().music().map_or(Id::NONE, Id)
}

fn exists(game: &mut Game, id: Id) -> bool {
    game.audio().state(id.0) != AudioState::Gone
}

fn is_playing(game: &mut Game, id: Id) -> bool {
    game.audio().state(id.0) == AudioState::Playing
}

fn pause(game: &mut Game, id: Id) -> bool {
    game.audio().pause(id.0);
    exists(game, id)
}

fn resume(game: &mut Game, id: Id) {
    game.audio().resume(id.0);
}

fn stop(game: &mut Game, id: Id) -> bool {
    game.audio().stop(id.0)
}

fn uncache(game: &mut Game, clip: Value) {
    let (mut audio, clip) = (game.audio(), Asset::from_value(&clip));
    for id in audio.all() {
        if audio.sound(id).map(|sound| &sound.clip) == clip.as_ref() {
            audio.stop(id);
        }
    }
}

fn engine() -> ClassBuilder<()> {
    let states = [("ERROR", -1), ("INITIALZING", 0), ("PLAYING", 1), ("PAUSED", 2), ("STOPPED", 3)];
    ClassBuilder::service("cc.audioEngine")
        .constant("AudioState", Value::map(states.map(|(name, number): (_, i32)| (name, number.into_value()))))
        .method("play", |g: &mut Game, clip: Value, looped: bool, volume: Value| {
            let volume = if let Value::Number(volume) = volume { volume } else { 1.0 };
            play(g, &clip, |audio, clip| audio.play(clip, looped, volume))
        })
        .method("playMusic", |g: &mut Game, clip: Value, looped: bool| {
            play(g, &clip, |audio, clip| audio.play_music(clip, looped))
        })
        .method("playEffect", |g: &mut Game, clip: Value, looped: bool| {
            let volume = g.audio().effects_volume();
            play(g, &clip, |audio, clip| audio.play(clip, looped, volume))
        })
        .method("isLoop", |g: &mut Game, id: Id| g.audio().is_looped(id.0))
        .method("setLoop", |g: &mut Game, id: Id, looped: bool| g.audio().set_looped(id.0, looped))
        .method("getVolume", |g: &mut Game, id: Id| g.audio().volume(id.0).unwrap_or(1.0))
        .method("setVolume", |g: &mut Game, id: Id, volume: f64| g.audio().set_volume(id.0, volume))
        .method("getCurrentTime", |g: &mut Game, id: Id| g.audio().position(id.0).unwrap_or(0.0))
        .method("setCurrentTime", |g: &mut Game, id: Id, seconds: f64| {
            g.audio().seek(id.0, seconds);
            exists(g, id)
        })
        .method("getDuration", |g: &mut Game, id: Id| g.audio().sound(id.0).map_or(0.0, |s| s.clip.get().duration))
        .method("getState", |g: &mut Game, id: Id| g.audio().state(id.0))
        .method("isPlaying", is_playing)
        .method("setFinishCallback", |g: &mut Game, id: Id, callback: Option<Callback>| {
            g.audio().on_finish(id.0, |game| _ = callback.map(|callback| callback.call(game, &[])));
        })
        .method("pause", pause)
        .method("resume", resume)
        .method("stop", stop)
        .method("pauseAll", |g: &mut Game| g.audio().pause_all())
        .method("resumeAll", |g: &mut Game| g.audio().resume_all())
        .method("stopAll", |g: &mut Game| g.audio().stop_all())
        .method("uncache", uncache)
        .method("uncacheAll", |g: &mut Game| g.audio().stop_all())
        .method("getMaxAudioInstance", |_: &mut Game| MOST_SOUNDS)
        .method("setMaxAudioInstance", |g: &mut Game| g.unsupported("cc.audioEngine.setMaxAudioInstance"))
        .method("stopMusic", |g: &mut Game| g.audio().stop_music())
        .method("pauseMusic", |g: &mut Game| {
            let id = music(g);
            pause(g, id);
            id
        })
        .method("resumeMusic", |g: &mut Game| {
            let id = music(g);
            resume(g, id);
            id
        })
        .method("isMusicPlaying", |g: &mut Game| {
            let id = music(g);
            is_playing(g, id)
        })
        .method("getMusicVolume", |g: &mut Game| g.audio().music_volume())
        .method("setMusicVolume", |g: &mut Game, volume: f64| {
            g.audio().set_music_volume(volume);
            volume
        })
        .method("getEffectsVolume", |g: &mut Game| g.audio().effects_volume())
        .method("setEffectsVolume", |g: &mut Game, volume: f64| g.audio().set_effects_volume(volume))
        .method("pauseEffect", pause)
        .method("resumeEffect", resume)
        .method("stopEffect", stop)
        .method("pauseAllEffects", |g: &mut Game| g.audio().hold(Hold::All, Audio::effects))
        .method("resumeAllEffects", |g: &mut Game| g.audio().release(Hold::All, Audio::effects))
        .method("stopAllEffects", |g: &mut Game| g.audio().effects().into_iter().for_each(|id| _ = g.audio().stop(id)))
}

pub(super) fn install(game: &mut Game) {
    let clip = ClassBuilder::<AudioClip>::asset().field("duration", |clip| &mut clip.duration).method(
        "_initWithFile",
        |_: &mut Game, clip: Asset<AudioClip>, file: std::rc::Rc<[u8]>, duration: Option<f64>| {
            *clip.get_mut() = AudioClip { bytes: file[..].into(), duration: duration.unwrap_or_default() };
        },
    );
    game.declare(clip.on_load(|_, clip, _, file| {
        clip.get_mut().bytes = file.bytes.unwrap_or_default();
        Ok(())
    }));
    game.declare(engine());
}
