//! Turns a sound file into stereo samples, a packet at a time.

use std::io::{Cursor, ErrorKind};
use std::sync::Arc;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

/// A left and a right sample.
pub(super) type Stereo = [i16; 2];

pub(super) struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    interleaved: Vec<i16>,
    /// The length in seconds, if the file states one. It may be wrong.
    pub stated_seconds: Option<f64>,
    /// Samples a second, known once a packet has been decoded.
    pub rate: u32,
}

impl Decoder {
    pub fn open(file: Arc<[u8]>) -> Result<Self, String> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(|cause| format!("it cannot be read as MP3, Ogg Vorbis, WAV or M4A ({cause})"))?;
        let track = reader.default_track(TrackType::Audio);
        let (track, parameters) = track
            .and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?)))
            .ok_or("the file holds no sound")?;
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &Default::default())
            .map_err(|cause| format!("only MP3, Vorbis, AAC-LC, PCM and ADPCM sound can be played ({cause})"))?;
        let stated_seconds =
            track.num_frames.zip(parameters.sample_rate).map(|(len, rate)| len as f64 / f64::from(rate));
        Ok(Self { track: track.id, reader, codec, interleaved: Vec::new(), stated_seconds, rate: 0 })
    }

    /// Adds at least `wanted` samples to `samples`, or all that are left. Tells whether there may be more.
    ///
    /// As in other players, a damaged packet is skipped and a file that is cut short ends there.
    pub fn decode(&mut self, wanted: usize, samples: &mut Vec<Stereo>) -> Result<bool, String> {
        let enough = samples.len() + wanted;
        while samples.len() < enough {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => packet,
                Ok(Some(_)) => continue,
                Ok(None) => return Ok(false),
                Err(Error::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof => return Ok(false),
                Err(cause) => return Err(format!("the sound is damaged ({cause})")),
            };
            if let Ok(decoded) = self.codec.decode(&packet)
                && decoded.num_planes() > 0
            {
                self.rate = decoded.spec().rate();
                decoded.copy_to_vec_interleaved(&mut self.interleaved);
                samples.extend(self.interleaved.chunks_exact(decoded.num_planes()).map(to_stereo));
            }
        }
        Ok(true)
    }
}

/// Channels past the first two are heard in the middle.
fn to_stereo(channels: &[i16]) -> Stereo {
    match channels {
        [left, right, others @ ..] => {
            [left, right].map(|side| others.iter().fold(*side, |sum, other| sum.saturating_add(other / 2)))
        }
        mono => [mono[0]; 2],
    }
}
