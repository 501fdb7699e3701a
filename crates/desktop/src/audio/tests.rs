use std::cell::RefCell;
use std::rc::Rc;

use kira::backend::Renderer;

use super::*;

const RATE: u32 = 32_000;
const A: SoundId = SoundId(1);
const B: SoundId = SoundId(2);

/// A backend that leaves its renderer for the test to turn.
struct Mock(Rc<RefCell<Option<Renderer>>>);

impl Backend for Mock {
    type Settings = Rc<RefCell<Option<Renderer>>>;
    type Error = ();

    fn setup(slot: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(slot), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.replace(Some(renderer));
        Ok(())
    }
}

struct Rig {
    speakers: Speakers,
    renderer: Renderer,
}

impl Rig {
    fn new() -> Self {
        let slot = Rc::default();
        let speakers = Speakers::on::<Mock>(Rc::clone(&slot)).unwrap();
        Self { speakers, renderer: RefCell::take(&slot).unwrap() }
    }

    /// Mixes the next stretch of sound, once every decoder is done.
    fn listen(&mut self, seconds: f64) -> Vec<[f32; 2]> {
        while !self.speakers.clips.iter().all(|(_, clip)| clip.samples().is_complete) {
            std::thread::yield_now();
        }
        let mut heard = vec![[0.0; 2]; (seconds * f64::from(RATE)).round() as usize];
        self.renderer.on_start_processing();
        self.renderer.process(heard.as_flattened_mut(), 2);
        heard
    }

    /// The last sample of the next stretch.
    fn level(&mut self, seconds: f64) -> [f32; 2] {
        self.listen(seconds).pop().unwrap().map(|side| (side * 1000.0).round() / 1000.0)
    }

    fn milliseconds(&mut self, id: SoundId) -> Option<u32> {
        self.speakers.position(id).map(|seconds| (seconds * 1000.0).round() as u32)
    }
}

pub(super) fn wav(rate: u32, channels: u16, samples: &[i16]) -> Arc<[u8]> {
    let size = samples.len() as u32 * 2;
    let mut file = [*b"RIFF", (36 + size).to_le_bytes(), *b"WAVE", *b"fmt ", 16u32.to_le_bytes()].concat();
    file.extend([1, channels].map(u16::to_le_bytes).concat());
    file.extend([rate, rate * u32::from(channels) * 2].map(u32::to_le_bytes).concat());
    file.extend([channels * 2, 16].map(u16::to_le_bytes).concat());
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file.into()
}

/// A mono sound that stays at each level for a second.
fn steps(levels: &[f32]) -> Arc<[u8]> {
    wav(8000, 1, &levels.iter().flat_map(|level| [(level * 32768.0) as i16; 8000]).collect::<Vec<_>>())
}

#[test]
fn sounds_are_summed_at_their_volumes_and_end() {
    let mut rig = Rig::new();
    rig.speakers.play(A, &steps(&[0.5]), false, 0.5).unwrap();
    rig.speakers.play(B, &wav(RATE, 2, &[4096, -4096].repeat(64_000)), false, 1.0).unwrap();
    assert_eq!(rig.level(0.5), [0.375, 0.125]);
    assert_eq!(rig.milliseconds(A), Some(500));
    rig.speakers.set_volume(A, f64::NAN);
    assert_eq!(rig.level(0.25), [0.125, -0.125]);
    assert_eq!(rig.level(0.5), [0.125, -0.125]);
    assert_eq!((rig.milliseconds(A), rig.milliseconds(B)), (None, Some(1250)));
    rig.speakers.stop(B);
    assert_eq!((rig.milliseconds(B), rig.level(0.01)), (None, [0.0; 2]));
}

#[test]
fn a_sound_pauses_seeks_and_loops() {
    let mut rig = Rig::new();
    rig.speakers.play(A, &steps(&[0.125, 0.25, 0.5]), true, 1.0).unwrap();
    assert_eq!(rig.level(0.5), [0.125; 2]);
    rig.speakers.set_paused(A, true);
    assert_eq!((rig.level(1.0), rig.milliseconds(A)), ([0.0; 2], Some(500)));
    rig.speakers.seek(A, 2.25);
    assert_eq!(rig.milliseconds(A), Some(2250));
    rig.speakers.set_paused(A, false);
    assert_eq!(rig.level(0.25), [0.5; 2]);
    assert_eq!((rig.level(2.0), rig.milliseconds(A)), ([0.25; 2], Some(1500)));
    rig.speakers.set_looped(A, false);
    assert_eq!((rig.level(2.0), rig.milliseconds(A)), ([0.0; 2], None));
    rig.speakers.seek(A, 0.0);
    assert_eq!((rig.level(0.1), rig.milliseconds(A)), ([0.0; 2], None));
}

#[test]
fn a_loop_has_no_gap() {
    let mut rig = Rig::new();
    rig.speakers.play(A, &wav(22_050, 1, &[8192; 100]), true, 1.0).unwrap();
    assert!(rig.listen(0.1).iter().all(|[left, _]| (left - 0.25).abs() < 1e-4));
}

/// Each holds a second of a 440 Hz sine at half of full scale.
const TONES: [(&str, &[u8]); 3] = [
    ("mp3", include_bytes!("../../tests/sounds/tone.mp3")),
    ("ogg", include_bytes!("../../tests/sounds/tone.ogg")),
    ("m4a", include_bytes!("../../tests/sounds/tone.m4a")),
];

#[test]
fn every_format_plays_at_its_pitch_and_length() {
    for (format, file) in TONES {
        let mut rig = Rig::new();
        rig.speakers.play(A, &file.into(), false, 1.0).unwrap();
        let heard = rig.listen(0.95).split_off(RATE as usize * 45 / 100);
        let cycles = heard.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        let peak = heard.iter().fold(0.0, |peak, [_, right]| right.max(peak));
        assert!(cycles.abs_diff(220) <= 1 && (peak - 0.5).abs() < 0.08, "{format}: {cycles} cycles, peak {peak}");
        rig.listen(0.15);
        assert_eq!(rig.milliseconds(A), None, "{format}");
    }
}

#[test]
fn a_file_that_is_cut_short_ends_or_is_refused() {
    for (format, file) in TONES.into_iter().chain([("wav", &*steps(&[0.5]))]) {
        for len in (0..file.len()).step_by(file.len() / 12) {
            let mut rig = Rig::new();
            _ = rig.speakers.play(A, &file[..len].into(), false, 1.0);
            rig.listen(1.1);
            assert_eq!(rig.milliseconds(A), None, "{len} bytes of {format}");
        }
    }
}

#[test]
fn what_is_not_a_sound_is_refused_with_the_cause() {
    let mut speakers = Rig::new().speakers;
    let mut cause = |file: Arc<[u8]>| speakers.play(A, &file, true, 1.0).unwrap_err();
    assert!(cause(b"<html>Not found</html>".as_slice().into()).contains("MP3, Ogg Vorbis, WAV or M4A"));
    assert_eq!(cause(wav(8000, 1, &[])), "the file holds no sound");
}

#[test]
fn short_sounds_stay_decoded_and_long_or_unloaded_ones_do_not() {
    let mut rig = Rig::new();
    let (short, long) = (steps(&[0.5]), steps(&[0.5; 16]));
    for file in [&short, &long, &short, &steps(&[0.25])] {
        rig.speakers.play(A, file, false, 1.0).unwrap();
    }
    rig.speakers.stop(A);
    assert_eq!(rig.speakers.clips.len(), 3);
    rig.listen(0.01);
    rig.listen(0.01);
    // The mixer hands finished voices back when the next one starts.
    rig.speakers.play(A, &short, false, 1.0).unwrap();
    rig.speakers.play(B, &steps(&[0.5; 2]), false, 1.0).unwrap();
    rig.listen(0.01);
    assert_eq!(rig.speakers.clips.iter().map(|(_, clip)| clip.seconds()).collect::<Vec<_>>(), [1.0, 2.0]);
}

#[test]
fn the_limit_on_voices_is_named_and_ended_ones_make_room() {
    let (mut rig, file) = (Rig::new(), wav(RATE, 1, &[1; 32]));
    for id in 0..256 {
        rig.speakers.play(SoundId(id), &file, false, 1.0).unwrap();
    }
    assert_eq!(rig.speakers.play(SoundId(256), &file, false, 1.0).unwrap_err(), "256 sounds are playing already");
    rig.listen(0.01);
    rig.listen(0.01);
    assert_eq!(rig.speakers.play(SoundId(256), &file, false, 1.0), Ok(()));
}
