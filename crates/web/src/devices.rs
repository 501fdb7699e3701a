//! The canvas, sound and saves, through the page.

use std::sync::Arc;

use nucifera_render::{CpuRenderer, GlRenderer, Target, glow};
use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::draw::DrawList;
use nucifera_scene::platform::{AudioDevice, DrawStats, RenderType, Renderer, SoundId, Storage};
use nucifera_scene::{Error, Result};
use wasm_bindgen::{JsCast, JsValue};

use crate::assets::{list, number_in, text};
use crate::page;

/// Resizing a canvas wipes it, so that is done only just before it is drawn.
struct Canvas {
    renderer: GlRenderer,
    size: [u32; 2],
}

/// The renderer that is asked for, or else the best that the browser has.
pub fn open_renderer(wanted: Option<RenderType>, target: Target) -> Result<Box<dyn Renderer>> {
    let context = if wanted == Some(RenderType::Canvas) { JsValue::NULL } else { page::context() };
    if context.is_null() {
        return match wanted {
            Some(RenderType::WebGl | RenderType::OpenGl) => Err(Error::Platform("this browser has no WebGL 2".into())),
            _ if target == Target::Offscreen => Ok(Box::new(CpuRenderer::default())),
            _ => Ok(Box::new(CpuRenderer::showing(|[width, height], pixels| {
                page::show_pixels(width, height, bytemuck::cast_slice(pixels));
                Ok(())
            }))),
        };
    }
    // SAFETY: a WebGL context is always current, and the page does not draw with this one.
    let mut renderer =
        unsafe { GlRenderer::new(glow::Context::from_webgl2_context(context.unchecked_into()), target) }?;
    if page::is_swift_shader() {
        renderer.suit_swift_shader()?;
    }
    Ok(Box::new(Canvas { renderer, size: [0, 0] }))
}

impl Renderer for Canvas {
    fn render_type(&self) -> RenderType {
        RenderType::WebGl
    }

    fn draw(&mut self, list: &DrawList) -> Result<DrawStats> {
        if std::mem::replace(&mut self.size, list.size) != list.size {
            page::resize_canvas(list.size[0], list.size[1]);
        }
        self.renderer.draw(list)
    }

    fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        self.renderer.read_pixels(origin, size)
    }

    fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image> {
        self.renderer.read_texture(texture)
    }
}

pub struct WebAudio;

impl AudioDevice for WebAudio {
    fn play(&mut self, id: SoundId, file: &Arc<[u8]>, looped: bool, volume: f64) -> Result<(), String> {
        number_in(file).map(|asset| page::play_sound(id.0, asset, looped, volume))
    }

    fn set_paused(&mut self, id: SoundId, paused: bool) {
        page::pause_sound(id.0, paused);
    }

    fn set_volume(&mut self, id: SoundId, volume: f64) {
        page::set_sound_volume(id.0, volume);
    }

    fn set_looped(&mut self, id: SoundId, looped: bool) {
        page::loop_sound(id.0, looped);
    }

    fn seek(&mut self, id: SoundId, seconds: f64) {
        page::seek_sound(id.0, seconds);
    }

    fn stop(&mut self, id: SoundId) {
        page::stop_sound(id.0);
    }

    fn position(&mut self, id: SoundId) -> Option<f64> {
        Some(page::sound_position(id.0)).filter(|&seconds| seconds >= 0.0)
    }
}

/// The browser's `localStorage`, which writes by itself.
#[derive(Default)]
pub struct LocalStorage {
    failure: Option<String>,
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        page::saved(key)
    }

    fn set(&mut self, key: &str, value: Option<&str>) {
        self.failure = page::save(key, value).or(self.failure.take());
    }

    fn keys(&self) -> Vec<String> {
        list(&serde_json::from_slice(page::saved_keys().as_bytes()).unwrap_or_default(), text)
    }

    fn flush(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), |cause| Err(Error::Platform(format!("the game cannot be saved: {cause}"))))
    }
}
