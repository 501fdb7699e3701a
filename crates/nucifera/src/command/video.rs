//! A game's frames as an animated GIF or PNG. Each is written as it comes, with only what has changed.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::fs::{File, OpenOptions};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use color_quant::NeuQuant;
use image::imageops::{self, FilterType};
use image::{RgbImage, RgbaImage};
use nucifera::event::{self, Emitter};
use nucifera::{Error, Game};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Delays are counted in hundredths of a second in a GIF, and in thousandths in a PNG. Viewers slow a frame of 10 ms or
/// less to 100 ms, so there is a least delay, which leaves a GIF every other frame of 60 a second.
const TICKS_A_SECOND: [u16; 2] = [100, 1000];
const LEAST_TICKS: [u64; 2] = [3, 11];
/// The place in a GIF's palette of the pixels that stay as they were.
const UNCHANGED: u8 = 255;
/// How many pixels a palette is learnt from.
const SAMPLES: usize = 20_000;

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub fn parse_video(text: &str) -> Result<PathBuf, &'static str> {
    let is_known = ["gif", "png", "apng"].iter().any(|known| has_extension(text.as_ref(), known));
    if is_known { Ok(text.into()) } else { Err("a video is an animated picture, whose name ends in .gif or .png") }
}

/// The left, top, width and height of what differs between two pictures of one size. It is a pixel at least.
fn changed_area(picture: &RgbImage, before: Option<&RgbImage>) -> [u32; 4] {
    let Some(before) = before else { return [0, 0, picture.width(), picture.height()] };
    let (mut area, stride) = (None, picture.width() as usize * 3);
    for (y, (is, was)) in
        (0..).zip(picture.chunks(stride).zip(before.chunks(stride))).filter(|(_, (is, was))| is != was)
    {
        let differs = |(is, was): (&u8, &u8)| is != was;
        let ends = [is.iter().zip(was).position(differs), is.iter().zip(was).rposition(differs)];
        let [first, last] = ends.map(|byte| byte.unwrap_or(0) as u32 / 3);
        let [left, top, right, _] = area.unwrap_or([first, y, last, y]);
        area = Some([left.min(first), top, right.max(last), y]);
    }
    let [left, top, right, bottom] = area.unwrap_or_default();
    [left, top, right + 1 - left, bottom + 1 - top]
}

/// A palette for the pixels that have a colour, and each pixel's place in it.
fn index_colors(pixels: &[Option<[u8; 3]>]) -> (Vec<u8>, Vec<u8>) {
    let (colors, mut distinct): (Vec<_>, _) = (pixels.iter().flatten().copied().collect(), BTreeSet::new());
    let fits = colors.iter().all(|color| !distinct.insert(*color) || distinct.len() <= UNCHANGED.into());
    let mut places: HashMap<[u8; 3], u8> = distinct.iter().copied().zip(0..UNCHANGED).filter(|_| fits).collect();
    let learnt = (!fits).then(|| {
        let samples = (0..SAMPLES).map(|at| colors[at * colors.len() / SAMPLES]).flat_map(|[r, g, b]| [r, g, b, 255]);
        NeuQuant::new(1, UNCHANGED.into(), &samples.collect::<Vec<_>>())
    });
    let mut palette = learnt.as_ref().map_or_else(|| distinct.into_iter().flatten().collect(), NeuQuant::color_map_rgb);
    palette.resize(256 * 3, 0);
    let nearest = |&[r, g, b]: &[u8; 3]| learnt.as_ref().map_or(0, |learnt| learnt.index_of(&[r, g, b, 255]) as u8);
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(PartialEq::eq) {
        let place = run[0].map_or(UNCHANGED, |color| *places.entry(color).or_insert_with_key(nearest));
        indices.resize(indices.len() + run.len(), place);
    }
    (palette, indices)
}

fn start_png<W: Write>(file: W, (width, height): (u32, u32), frames: u32) -> Outcome<png::Writer<W>> {
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_animated(frames, 0)?;
    Ok(encoder.write_header()?)
}

enum Encoder {
    Gif(gif::Encoder<BufWriter<File>>),
    Png(png::Writer<BufWriter<File>>),
}

impl Encoder {
    fn create(path: &Path, (width, height): (u32, u32)) -> Outcome<Self> {
        let file = BufWriter::new(File::create(path)?);
        if !has_extension(path, "gif") {
            // How many frames there are is put right at the end.
            return Ok(Self::Png(start_png(file, (width, height), i32::MAX as u32)?));
        }
        let mut encoder = gif::Encoder::new(file, width.try_into()?, height.try_into()?, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self::Gif(encoder))
    }

    fn write(&mut self, picture: &RgbImage, before: Option<&RgbImage>, ticks: u16) -> Outcome {
        let [left, top, width, height] = changed_area(picture, before);
        let part = |picture| imageops::crop_imm(picture, left, top, width, height).to_image();
        match self {
            Self::Gif(encoder) => {
                let (now, before): (RgbImage, Option<RgbImage>) = (part(picture), before.map(part));
                let is_new =
                    |at: usize, color: &[u8; 3]| before.as_ref().is_none_or(|it| it.as_chunks().0[at] != *color);
                let pixels =
                    now.as_chunks().0.iter().enumerate().map(|(at, color)| is_new(at, color).then_some(*color));
                let (palette, indices) = index_colors(&pixels.collect::<Vec<_>>());
                let [left, top, width, height] = [left, top, width, height].map(|number| number as u16);
                let frame = gif::Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
                encoder.write_frame(&gif::Frame {
                    left,
                    top,
                    delay: ticks,
                    dispose: gif::DisposalMethod::Keep,
                    ..frame
                })?;
            }
            Self::Png(writer) => {
                writer.reset_frame_position()?;
                writer.set_frame_dimension(width, height)?;
                writer.set_frame_position(left, top)?;
                writer.set_frame_delay(ticks, TICKS_A_SECOND[1])?;
                writer.write_image_data(&part(picture))?;
            }
        }
        Ok(())
    }

    fn finish(self, path: &Path, size: (u32, u32), frames: u32) -> Outcome {
        match self {
            Self::Gif(encoder) => encoder.into_inner()?.flush()?,
            Self::Png(writer) => {
                /// The length of the chunk with which a PNG ends.
                const END: usize = 12;
                writer.finish()?;
                let mut empty = Vec::new();
                drop(start_png(&mut empty, size, frames)?);
                OpenOptions::new().write(true).open(path)?.write_all(&empty[..empty.len() - END])?;
            }
        }
        Ok(())
    }
}

/// A film that has a frame.
struct Reel {
    encoder: Encoder,
    /// The picture that is written once it is known how long it lasts, with the tick at which it came.
    held: (RgbImage, u64),
    written: Option<RgbImage>,
    frames: u32,
}

impl Reel {
    fn write_held(&mut self, until: u64) -> Outcome {
        let (picture, since) = &mut self.held;
        while *since < until {
            let ticks = u16::try_from(until - *since).unwrap_or(u16::MAX / 2);
            self.encoder.write(picture, self.written.as_ref(), ticks)?;
            (self.written, self.frames, *since) = (Some(picture.clone()), self.frames + 1, *since + u64::from(ticks));
        }
        Ok(())
    }
}

/// The last frame. If the frame has been resized, it is scaled to fit the film.
fn shoot(game: &mut Game, size: Option<(u32, u32)>) -> Outcome<RgbImage> {
    use image::buffer::ConvertBuffer;
    let shot = game.screenshot()?;
    let shot = RgbaImage::from_raw(shot.width(), shot.height(), shot.bytes().into()).unwrap_or_default();
    let shot: RgbImage = shot.convert();
    let Some((width, height)) = size.filter(|size| *size != shot.dimensions()) else { return Ok(shot) };
    let scale = (f64::from(width) / f64::from(shot.width())).min(f64::from(height) / f64::from(shot.height()));
    let [wide, high] = [shot.width(), shot.height()].map(|side| (f64::from(side) * scale).round().max(1.0) as u32);
    let (mut framed, fitted) =
        (RgbImage::new(width, height), imageops::resize(&shot, wide, high, FilterType::Triangle));
    imageops::replace(&mut framed, &fitted, ((width - wide) / 2).into(), ((height - high) / 2).into());
    Ok(framed)
}

struct Camera {
    file: PathBuf,
    seconds: f64,
    reel: Outcome<Option<Reel>>,
}

impl Camera {
    /// The time in ticks, and the least that a frame lasts.
    fn ticks(&self) -> (u64, u64) {
        let format = usize::from(!has_extension(&self.file, "gif"));
        ((self.seconds * f64::from(TICKS_A_SECOND[format])).round() as u64, LEAST_TICKS[format])
    }

    fn take(&mut self, game: &mut Game) -> Outcome {
        let (now, least) = self.ticks();
        self.seconds += 1.0 / game.frame_rate();
        match &mut self.reel {
            Ok(Some(reel)) if now >= reel.held.1 + least => {
                let picture = shoot(game, Some(reel.held.0.dimensions()))?;
                if picture.as_raw() != reel.held.0.as_raw() {
                    reel.write_held(now)?;
                    reel.held.0 = picture;
                }
            }
            Ok(none @ None) => {
                let picture = shoot(game, None)?;
                let encoder = Encoder::create(&self.file, picture.dimensions())?;
                *none = Some(Reel { encoder, held: (picture, now), written: None, frames: 0 });
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self) -> Outcome {
        let mut reel = std::mem::replace(&mut self.reel, Ok(None))?.ok_or("the game drew no frame to put in it")?;
        let (now, least) = self.ticks();
        reel.write_held(now.max(reel.held.1 + least))?;
        reel.encoder.finish(&self.file, reel.held.0.dimensions(), reel.frames)
    }
}

/// An animated picture that is being made.
pub struct Film(Rc<RefCell<Camera>>);

impl Film {
    /// The file is made at the first frame.
    pub fn new(file: &Path) -> Self {
        Self(Rc::new(RefCell::new(Camera { file: file.into(), seconds: 0.0, reel: Ok(None) })))
    }

    /// Takes each frame that a game draws. If one cannot be written, the game ends.
    pub fn follow(&self, game: &mut Game) {
        let camera = self.0.clone();
        game.on(Emitter::Director, event::AFTER_DRAW, move |game, _| {
            let mut camera = camera.borrow_mut();
            if let Err(cause) = camera.take(game) {
                camera.reel = Err(cause);
                game.end();
            }
        });
    }

    pub fn finish(self) -> Result<(), Error> {
        let mut camera = self.0.borrow_mut();
        camera.finish().map_err(|cause| Error::file(camera.file.display().to_string(), cause))
    }
}
