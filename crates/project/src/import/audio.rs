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
    let bytes = file.bytes()?;
    let bytes: Arc<[u8]> = tidy_wav(&bytes).unwrap_or(bytes).into();
    let saved = file.meta.number("duration").filter(|seconds| *seconds > 0.0);
    let duration = saved
        .or_else(|| measure(bytes.clone()))
        .ok_or_else(|| file.error("it is not an MP3, Ogg, WAV or AAC sound, or it is cut off"))?;
    Ok(AssetFile { records: vec![json!({ "duration": duration })], bytes: Some(bytes) })
}

/// A PCM WAV with only its format and its samples. Tools write wrong lengths and padded formats, which browsers pass
/// over and the desktop's decoder refuses.
fn tidy_wav(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut format) = (bytes.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?, None);
    loop {
        let ((name, length), body) = (rest.get(..8)?.split_at(4), &rest[8..]);
        let length = (u32::from_le_bytes(length.try_into().ok()?) as usize).min(body.len());
        if name == b"data" {
            let [whole, own] = [length + 36, length].map(|length| (length as u32).to_le_bytes());
            return Some(
                [&b"RIFF"[..], &whole, b"WAVEfmt \x10\0\0\0", format?, b"data", &own, &body[..length]].concat(),
            );
        } else if name == b"fmt " {
            format = Some(body.get(..16).filter(|format| format.starts_with(&[1, 0]))?);
        }
        rest = body.get(length.next_multiple_of(2)..)?;
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wav_with_a_wrong_length_and_a_padded_format_is_measured() {
        let format =
            [&[1, 0, 1, 0], &8000u32.to_le_bytes()[..], &8000u32.to_le_bytes(), &[1, 0, 8, 0], &[0; 10]].concat();
        let wav =
            [&b"RIFF\x20\0\0\0WAVEfmt \x1a\0\0\0"[..], &format, b"odd \x01\0\0\0x\0data\xd0\x07\0\0", &[128; 2000]]
                .concat();
        assert_eq!(measure(tidy_wav(&wav).unwrap().into()), Some(0.25));
        assert_eq!(tidy_wav(&wav[..40]), None);
    }
}
