//! The renderer for machines with no GL. It follows OpenGL's rules, so that the pictures are the same.

mod pixels;
mod shapes;

use std::ops::Range;
use std::rc::{Rc, Weak};

use glam::{Affine2, IVec2};
use nucifera_scene::Result;
use nucifera_scene::asset::{Asset, Image, Texture, WeakAsset};
use nucifera_scene::draw::{Batch, DrawList, Pass};
use nucifera_scene::math::Color;
use nucifera_scene::platform::{DrawStats, RenderType, Renderer};

use self::pixels::{Shader, Texels, blend_span};
use self::shapes::Shape;
use crate::clips::{Area, batches_in, blank_of, clips_around, narrow};
use crate::ranges::overlap;
use crate::readback::read_frame;

/// Draws with the processor alone. Textures are sampled without mipmaps.
#[derive(Default)]
pub struct CpuRenderer {
    size: [u32; 2],
    has_alpha: bool,
    frame: Vec<Color>,
    targets: Vec<Drawn>,
    show: Option<Show>,
}

type Show = Box<dyn FnMut([u32; 2], &[Color]) -> Result<()>>;

/// What passes have drawn into a texture. It lasts until the texture's image is replaced.
struct Drawn {
    key: usize,
    texture: WeakAsset<Texture>,
    image: Weak<Image>,
    pixels: Vec<Color>,
}

fn place_of(targets: &[Drawn], texture: &Asset<Texture>) -> Option<usize> {
    targets
        .iter()
        .position(|drawn| drawn.key == texture.key() && drawn.image.as_ptr() == Rc::as_ptr(&texture.get().image))
}

/// What is left to draw in, inside a clip and all that it is in.
#[derive(Clone)]
struct Level {
    area: Area,
    /// An area that holds this one, and whether each of its pixels is open.
    stencil: Option<Rc<(Area, Vec<bool>)>>,
}

fn offset_in(area: Area, x: i32, y: i32) -> usize {
    ((y - area.min.y) * area.size().x + x - area.min.x) as usize
}

impl Level {
    fn is_open(&self, x: i32, y: i32) -> bool {
        self.stencil.as_deref().is_none_or(|(area, open)| open[offset_in(*area, x, y)])
    }
}

/// What stays the same throughout a pass.
struct Turn<'a> {
    list: &'a DrawList,
    pass: &'a Pass,
    targets: &'a [Drawn],
    to_pixels: Affine2,
}

impl Turn<'_> {
    /// Gives `plot` the colours of each run of pixels that some of a batch's quads cover in an area, and where it starts.
    fn shade(&self, batch: &Batch, quads: Range<u32>, area: Area, plot: &mut dyn FnMut(i32, i32, &[Color])) {
        const LONGEST_RUN: usize = 256;
        let mut colors = [Color::WHITE; LONGEST_RUN];
        for quads in self
            .list
            .quads
            .get(quads.start as usize..quads.end as usize)
            .unwrap_or(&[])
            .chunk_by(|a, b| a.slot == b.slot)
        {
            let texture = batch.textures.get(quads[0].slot as usize & 0xff);
            let Some(asset) = texture.filter(|&texture| Some(texture) != self.pass.target.as_ref()) else { continue };
            let (texture, drawn) = (asset.get(), place_of(self.targets, asset).map(|at| &self.targets[at].pixels[..]));
            let Some(texels) = Texels::of(&texture, drawn) else { continue };
            for quad in quads {
                Shape::each_of(quad, batch.mesh.as_ref(), self.to_pixels, &mut |shape| {
                    let Some(shader) = shape.reaches(area).then(|| Shader::new(shape, texels, quad.slot)).flatten()
                    else {
                        return;
                    };
                    for (y, span) in shape.spans(area) {
                        for x in span.clone().step_by(LONGEST_RUN) {
                            let colors = &mut colors[..LONGEST_RUN.min((span.end - x) as usize)];
                            shader.shade(x, y, colors);
                            plot(x, y, colors);
                        }
                    }
                });
            }
        }
    }

    fn enter(&self, clip: u32, outer: &Level) -> Level {
        let clip = &self.list.clips[clip as usize];
        let (area, needs_stencil) = narrow(self.list, clip, outer.area, self.to_pixels);
        if !needs_stencil || area.is_empty() {
            return Level { area, ..outer.clone() };
        }
        let (is_inverted, threshold) = (clip.clipping.is_inverted, clip.clipping.alpha_threshold * 255.0);
        let mut open = vec![is_inverted; area.size().element_product() as usize];
        for batch in batches_in(self.list, clip.shape.start, clip.shape.end) {
            self.shade(batch, overlap(&batch.quads, &clip.shape), area, &mut |x, y, colors| {
                let covered = open[offset_in(area, x, y)..].iter_mut().zip(colors);
                covered.filter(|(_, color)| f32::from(color.a) >= threshold).for_each(|(open, _)| *open = !is_inverted);
            });
        }
        for (row, y) in open.chunks_mut(area.size().x as usize).zip(area.min.y..) {
            row.iter_mut().zip(area.min.x..).for_each(|(open, x)| *open &= outer.is_open(x, y));
        }
        Level { area, stencil: Some(Rc::new((area, open))) }
    }
}

fn draw_pass(
    list: &DrawList,
    pass: &Pass,
    targets: &[Drawn],
    whole: Area,
    pixels: &mut [Color],
    stats: &mut DrawStats,
) {
    let (viewport, has_alpha) = (Area::rounding(pass.viewport), pass.target.is_some() || list.has_alpha);
    let (turn, area) =
        (Turn { list, pass, targets, to_pixels: viewport.mapping() * pass.transform }, viewport.intersection(whole));
    if area.is_empty() {
        return;
    }
    if let Some(color) = pass.clear {
        for y in area.min.y..area.max.y {
            pixels[offset_in(whole, area.min.x, y)..][..area.size().x as usize].fill(color);
        }
    }
    let only = pass.only.clone().unwrap_or(0..u32::MAX);
    let (mut levels, mut entered, mut wanted) = (vec![Level { area, stencil: None }], Vec::new(), Vec::new());
    for batch in batches_in(list, only.start, only.end).filter(|batch| batch.seen_by & pass.bit != 0) {
        clips_around(list, pass, batch.clip, &mut wanted);
        let kept = entered.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
        levels.truncate(kept + 1);
        for (depth, &clip) in wanted.iter().enumerate().skip(kept) {
            levels.push(turn.enter(clip, &levels[depth]));
        }
        std::mem::swap(&mut entered, &mut wanted);
        let (level, quads) = (&levels[entered.len()], overlap(&batch.quads, &only));
        (stats.draw_calls, stats.quads) = (stats.draw_calls + 1, stats.quads + quads.len() as u32);
        let flags = list.quads.get(quads.start as usize).map_or(0, |quad| quad.slot);
        let of_alpha = has_alpha.then(|| batch.blend.of_alpha(flags));
        turn.shade(batch, quads, level.area, &mut |x, y, colors| {
            let there = &mut pixels[offset_in(whole, x, y)..][..colors.len()];
            let Some((area, open)) = level.stencil.as_deref() else {
                return blend_span(batch.blend, of_alpha, colors, there);
            };
            let mut run = 0..0;
            for alike in open[offset_in(*area, x, y)..][..colors.len()].chunk_by(|a, b| a == b) {
                run = run.end..run.end + alike.len();
                if alike[0] {
                    blend_span(batch.blend, of_alpha, &colors[run.clone()], &mut there[run.clone()]);
                }
            }
        });
    }
}

impl CpuRenderer {
    /// One that hands each frame to `show`: its size, and its pixels, the bottom row first. Their alpha means nothing.
    pub fn showing(show: impl FnMut([u32; 2], &[Color]) -> Result<()> + 'static) -> Self {
        Self { show: Some(Box::new(show)), ..Self::default() }
    }
}

impl Renderer for CpuRenderer {
    fn render_type(&self) -> RenderType {
        RenderType::Canvas
    }

    fn draw(&mut self, list: &DrawList) -> Result<DrawStats> {
        let mut stats = DrawStats::default();
        self.targets.retain(|drawn| drawn.texture.is_alive() && drawn.image.strong_count() > 0);
        // A list with no size draws only into textures, between frames.
        let has_frame = !list.size.contains(&0);
        if has_frame {
            (self.size, self.has_alpha) = (list.size, list.has_alpha);
            self.frame.clear();
            self.frame.resize(list.size[0] as usize * list.size[1] as usize, blank_of(list));
        }
        for pass in &list.passes {
            let Some(target) = &pass.target else {
                draw_pass(list, pass, &self.targets, Area::whole(list.size), &mut self.frame, &mut stats);
                continue;
            };
            let image = target.get().image.clone();
            let mut drawn =
                place_of(&self.targets, target).map(|at| self.targets.swap_remove(at)).unwrap_or_else(|| {
                    let pixels = bytemuck::cast_slice(image.bytes()).to_vec();
                    Drawn { key: target.key(), texture: target.downgrade(), image: Rc::downgrade(&image), pixels }
                });
            draw_pass(
                list,
                pass,
                &self.targets,
                Area::whole([image.width(), image.height()]),
                &mut drawn.pixels,
                &mut stats,
            );
            self.targets.push(drawn);
        }
        self.show.as_mut().filter(|_| has_frame).map_or(Ok(()), |show| show(self.size, &self.frame))?;
        Ok(stats)
    }

    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        read_frame(origin, size, self.size, self.has_alpha, &mut |min, size: IVec2| {
            let row = |y| &self.frame[offset_in(Area::whole(self.size), min.x, y)..][..size.x as usize];
            Ok((min.y..min.y + size.y).flat_map(row).map(|&color| bytemuck::cast(color)).collect())
        })
    }

    fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image> {
        let image = texture.get().image.clone();
        let drawn = place_of(&self.targets, texture).map(|at| bytemuck::cast_slice(&self.targets[at].pixels));
        Image::new(image.width(), image.height(), drawn.unwrap_or(image.bytes()).to_vec())
    }
}
