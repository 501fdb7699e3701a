//! A Kira backend on ALSA, which is loaded at run time. PulseAudio and PipeWire serve ALSA's default device.
#![expect(unsafe_code, reason = "it calls a C library")]

use std::ffi::{CStr, CString, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};
use libloading::Library;

use super::decoder::Stereo;

const RATE: u32 = 48_000;
/// How many samples are mixed at a time: 10 ms.
const PERIOD: usize = 480;
const LATENCY: Duration = Duration::from_millis(40);
/// A device that takes sound without waiting, or that has gone, is fed by the clock, and at most this far ahead.
const MAX_LEAD: Duration = Duration::from_millis(100);
/// The clock lets a device run this much fast, so that it never holds back a real one.
const CLOCK_TOLERANCE: f64 = 1.002;

const STREAM_PLAYBACK: c_int = 0;
const OPEN_NONBLOCK: c_int = 1;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

struct Api {
    set_error_handler: unsafe extern "C" fn(Option<ErrorHandler>) -> Option<ErrorHandler>,
    open: unsafe extern "C" fn(*mut *mut c_void, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(*mut c_void, c_int) -> c_int,
    set_params: unsafe extern "C" fn(*mut c_void, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(*mut c_void, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(*mut c_void, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(*mut c_void) -> c_int,
    _library: Library,
}

impl Api {
    /// The library is never unloaded, as its plugins may leave threads behind.
    fn get() -> Option<&'static Self> {
        static API: LazyLock<Option<Api>> = LazyLock::new(|| Api::load().ok());
        API.as_ref()
    }

    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: loading ALSA has no preconditions, and each field has the type that its headers declare.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            Ok(Self {
                set_error_handler: *library.get(b"snd_lib_error_set_local")?,
                open: *library.get(b"snd_pcm_open")?,
                nonblock: *library.get(b"snd_pcm_nonblock")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
                _library: library,
            })
        }
    }

    /// Keeps ALSA from printing on this thread while `work` runs.
    fn quietly<T>(&self, work: impl FnOnce() -> T) -> T {
        extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {
        }
        // SAFETY: the handler reads none of its arguments.
        let previous = unsafe { (self.set_error_handler)(Some(ignore)) };
        let result = work();
        // SAFETY: it was the handler before.
        unsafe { (self.set_error_handler)(previous) };
        result
    }
}

/// An open device.
struct Pcm {
    api: &'static Api,
    handle: *mut c_void,
}

// SAFETY: ALSA lets any one thread at a time use a handle.
unsafe impl Send for Pcm {}

impl Pcm {
    fn open(api: &'static Api, name: &CStr) -> Option<Self> {
        let (mut handle, latency) = (null_mut(), LATENCY.as_micros() as c_uint);
        let (channels, may_resample) = (2, 1);
        // SAFETY: the name ends in NUL, and the handle is used only once it is open.
        unsafe {
            // A blocking open would wait for as long as another program holds the device.
            if (api.open)(&mut handle, name.as_ptr(), STREAM_PLAYBACK, OPEN_NONBLOCK) < 0 {
                return None;
            }
            let pcm = Self { api, handle };
            let is_ready = (api.nonblock)(handle, 0) >= 0
                && (api.set_params)(handle, FORMAT_S16, ACCESS_RW_INTERLEAVED, channels, RATE, may_resample, latency)
                    >= 0;
            is_ready.then_some(pcm)
        }
    }

    /// Waits until the device has taken the samples. They are dropped if it fails even after a recovery.
    fn write(&self, mut samples: &[Stereo]) {
        let mut may_recover = true;
        while !samples.is_empty() {
            // SAFETY: the handle is open and set to take this format, and the count is the slice's.
            let written = unsafe { (self.api.write)(self.handle, samples.as_ptr().cast(), samples.len() as c_ulong) };
            if written > 0 {
                samples = &samples[written as usize..];
            } else if std::mem::take(&mut may_recover) {
                // SAFETY: the handle is open.
                unsafe { (self.api.recover)(self.handle, written as c_int, 1) };
            } else {
                return;
            }
        }
    }

    fn play(&self, mut renderer: Renderer, is_closing: &AtomicBool) {
        let period = Duration::from_secs_f64(PERIOD as f64 / f64::from(RATE) / CLOCK_TOLERANCE);
        let mut mixed = [[0.0; 2]; PERIOD];
        let mut fed_until = Instant::now();
        while !is_closing.load(Ordering::Relaxed) {
            renderer.on_start_processing();
            renderer.process(mixed.as_flattened_mut(), 2);
            self.write(&mixed.map(|sides| sides.map(|side| (side * -f32::from(i16::MIN)).round() as i16)));
            let now = Instant::now();
            fed_until = fed_until.max(now) + period;
            std::thread::sleep((fed_until - now).saturating_sub(MAX_LEAD));
        }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.api.close)(self.handle) };
    }
}

pub(super) struct Alsa {
    pcm: Option<Pcm>,
    thread: Option<JoinHandle<()>>,
    is_closing: Arc<AtomicBool>,
}

impl Backend for Alsa {
    /// The name of a device other than the default.
    type Settings = Option<CString>;
    type Error = ();

    fn setup(device: Option<CString>, _: usize) -> Result<(Self, u32), ()> {
        let api = Api::get().ok_or(())?;
        let pcm = api.quietly(|| Pcm::open(api, device.as_deref().unwrap_or(c"default"))).ok_or(())?;
        Ok((Self { pcm: Some(pcm), thread: None, is_closing: Arc::default() }, RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        let (pcm, is_closing) = (self.pcm.take().ok_or(())?, self.is_closing.clone());
        let play = move || pcm.api.quietly(move || pcm.play(renderer, &is_closing));
        self.thread = Some(std::thread::Builder::new().name("sound mixer".into()).spawn(play).map_err(drop)?);
        Ok(())
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        self.is_closing.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use nucifera_scene::platform::{AudioDevice, SoundId};

    use super::*;
    use crate::Speakers;
    use crate::audio::tests::wav;

    #[test]
    fn a_missing_device_gives_no_speakers() {
        assert!(Speakers::on::<Alsa>(Some(c"no_such_device".into())).is_none());
    }

    #[test]
    fn samples_reach_the_device_unchanged() {
        if Api::get().is_none() {
            return eprintln!("skipped: libasound.so.2 is not installed");
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.raw");
        let device = CString::new(format!("file:'{}',raw", path.display())).unwrap();
        let mut speakers = Speakers::on::<Alsa>(Some(device)).unwrap();
        let sound: Vec<i16> = (1..2000).flat_map(|sample| [sample, -sample]).collect();
        speakers.play(SoundId(1), &wav(RATE, 2, &sound), false, 1.0).unwrap();
        while speakers.position(SoundId(1)).is_some() {
            std::thread::sleep(Duration::from_millis(5));
        }
        drop(speakers);

        let bytes = std::fs::read(path).unwrap();
        let samples = bytes.as_chunks().0.iter().map(|sample| i16::from_ne_bytes(*sample));
        assert_eq!(samples.filter(|sample| *sample != 0).collect::<Vec<_>>(), sound);
    }
}
