use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use nucifera_components::{AudioClip, AudioSource, AudioState, GameAudio};
use nucifera_scene::Game;
use nucifera_scene::asset::Asset;
use nucifera_scene::platform::{AudioDevice, SoundId};

use crate::{game, spawn};

fn clip(bytes: &[u8]) -> Asset<AudioClip> {
    Asset::new(AudioClip { bytes: bytes.into(), duration: 0.51 })
}

fn run(game: &mut Game, frames: usize) {
    (0..frames).for_each(|_| _ = game.tick());
}

fn count_finishes(game: &mut Game, id: SoundId) -> Rc<Cell<u32>> {
    let count = Rc::new(Cell::new(0));
    let counted = count.clone();
    game.audio().on_finish(id, move |_| counted.set(counted.get() + 1));
    count
}

/// Notes what it is told. Its sounds last until `has_ended` is set, and it refuses an empty file.
#[derive(Clone, Default)]
struct Device {
    calls: Rc<RefCell<Vec<String>>>,
    has_ended: Rc<Cell<bool>>,
}

impl Device {
    fn note(&self, id: SoundId, what: String) {
        self.calls.borrow_mut().push(format!("{} {what}", id.0));
    }
}

impl AudioDevice for Device {
    fn play(&mut self, id: SoundId, file: &Arc<[u8]>, looped: bool, volume: f64) -> Result<(), String> {
        self.note(id, format!("play {looped} {volume}"));
        if file.is_empty() { Err("it is empty".into()) } else { Ok(()) }
    }

    fn set_paused(&mut self, id: SoundId, paused: bool) {
        self.note(id, format!("paused {paused}"));
    }

    fn set_volume(&mut self, id: SoundId, volume: f64) {
        self.note(id, format!("volume {volume}"));
    }

    fn set_looped(&mut self, id: SoundId, looped: bool) {
        self.note(id, format!("looped {looped}"));
    }

    fn seek(&mut self, id: SoundId, seconds: f64) {
        self.note(id, format!("seek {seconds}"));
    }

    fn stop(&mut self, id: SoundId) {
        self.note(id, "stop".into());
    }

    fn position(&mut self, _: SoundId) -> Option<f64> {
        (!self.has_ended.get()).then_some(0.0)
    }
}

#[test]
fn silent_sounds_end_on_the_games_clock() {
    let (mut game, _) = game();
    let ids = [false, false, false, true].map(|looped| game.audio().play(&clip(b"x"), looped, 1.0));
    let counts = ids.map(|id| count_finishes(&mut game, id));
    game.audio().pause(ids[1]);
    game.audio().stop(ids[2]);
    run(&mut game, 30);
    assert_eq!(counts[0].get(), 0);
    run(&mut game, 1);
    assert_eq!(counts[0].get(), 1);
    run(&mut game, 60);
    assert_eq!(counts.map(|count| count.get()), [1, 0, 0, 0]);
    let states = [AudioState::Gone, AudioState::Paused, AudioState::Gone, AudioState::Playing];
    assert_eq!(ids.map(|id| game.audio().state(id)), states);
}

#[test]
fn a_heard_sound_ends_when_the_device_says() {
    let ((mut game, _), device) = (game(), Device::default());
    game.platform.audio = Some(Box::new(device.clone()));
    let id = game.audio().play_effect(&clip(b"x"));
    let count = count_finishes(&mut game, id);
    run(&mut game, 60);
    assert_eq!(count.get(), 0);
    device.has_ended.set(true);
    run(&mut game, 2);
    assert_eq!(count.get(), 1);
}

#[test]
fn a_sound_that_follows_the_frames_is_heard_and_ends_as_a_silent_one() {
    let ((mut game, _), device) = (game(), Device::default());
    game.platform.audio = Some(Box::new(device.clone()));
    game.platform.sounds_follow_frames = true;
    let id = game.audio().play_effect(&clip(b"x"));
    let count = count_finishes(&mut game, id);
    game.audio().set_volume(id, 0.5);
    device.has_ended.set(true);
    run(&mut game, 30);
    assert_eq!(count.get(), 0);
    run(&mut game, 1);
    assert_eq!(count.get(), 1);
    assert_eq!(device.calls.take(), ["1 play false 1", "1 volume 0.5"]);
}

#[test]
fn the_game_lets_go_only_of_what_it_held() {
    let ((mut game, _), device) = (game(), Device::default());
    game.platform.audio = Some(Box::new(device.clone()));
    game.audio().set_music_volume(3.0);
    game.audio().play_music(&clip(b"x"), true);
    let effect = game.audio().play_effect(&clip(b"x"));
    game.audio().set_effects_volume(0.5);
    game.audio().pause(effect);
    assert_eq!(device.calls.take(), ["1 play true 1", "2 play false 1", "2 volume 0.5", "2 paused true"]);
    game.pause();
    game.resume();
    game.director().end();
    game.step();
    assert_eq!(device.calls.take(), ["1 paused true", "1 paused false", "1 stop", "2 stop"]);
}

#[test]
fn a_clip_that_cannot_be_played_is_named_once() {
    let (mut game, messages) = game();
    game.platform.audio = Some(Box::new(Device::default()));
    let broken = clip(b"");
    broken.clone().erase().set_name("thud".into());
    let ids = [(); 2].map(|()| game.audio().play_effect(&broken));
    let count = count_finishes(&mut game, ids[1]);
    run(&mut game, 31);
    assert_eq!((count.get(), messages.take()), (1, vec!["the clip \"thud\": it is empty".to_owned()]));
}

#[test]
fn the_oldest_effects_make_way() {
    let (mut game, _) = game();
    let music = game.audio().play_music(&clip(b"x"), true);
    let effects: Vec<_> = (0..40).map(|_| game.audio().play_effect(&clip(b"x"))).collect();
    assert_eq!(game.audio().all(), [&[music], &effects[17..]].concat());
}

#[test]
fn a_source_is_muted_on_the_device_and_ends_with_its_node() {
    let ((mut game, _), device) = (game(), Device::default());
    game.platform.audio = Some(Box::new(device.clone()));
    let node = spawn(&mut game, None).id();
    let source = game.add_component(node, AudioSource::new(clip(&[1]))).unwrap();
    game.audio().stop_all();
    game.edit(source, |source: &mut AudioSource| source.muted = true);
    game.node_mut(node).unwrap().destroy();
    run(&mut game, 1);
    assert_eq!(*device.calls.borrow(), ["1 play false 1", "1 looped false", "1 volume 0", "1 stop"]);
}
