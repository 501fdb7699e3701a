//! Sounds.

use std::io::Cursor;
use std::sync::Arc;

use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use serde_json::json;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;

use super::Input;

pub fn clip(&Input { file, .. }: &Input) -> Result<AssetFile> {
    let bytes: Arc<[u8]> = file.bytes()?.into();
    let saved = file.meta.number("duration").filter(|seconds| *seconds > 0.0);
    let duration = saved
        .or_else(|| measure(bytes.clone()))
        .ok_or_else(|| file.error("it is not an MP3, Ogg, WAV or AAC sound, or it is cut off"))?;
    Ok(AssetFile { records: vec![json!({ "duration": duration })], bytes: Some(bytes) })
}

/// Adds up the packets without decoding them, since a header may give no length or only an estimate.
fn measure(bytes: Arc<[u8]>) -> Option<f64> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    // No hint is given, as sounds are often misnamed.
    let mut format =
        symphonia::default::get_probe().probe(&Hint::new(), stream, Default::default(), Default::default()).ok()?;
    let track = format.default_track(TrackType::Audio)?;
    let (id, tick) = (track.id, track.time_base?);
    let packets = std::iter::from_fn(|| format.next_packet().ok()?);
    let ticks: f64 = packets.filter(|packet| packet.track_id == id).map(|packet| packet.dur.get() as f64).sum();
    Some(ticks * f64::from(tick.numer.get()) / f64::from(tick.denom.get()))
}
