//! Bringing the draw list up to date, and handing it to the renderer.

use super::{DrawList, HAS_EFFECTS, Pass, Quad};
use crate::asset::Image;
use crate::math::{Affine, Rect, Vec2};
use crate::platform::{DrawStats, RenderType, Renderer};
use crate::{Camera, Error, Game, ResolutionPolicy, Result};

/// Each camera has a bit of a batch's passes. The last two are for drawing on demand and for the meter.
const MOST_CAMERAS: usize = 30;
pub(super) const ON_DEMAND: usize = 30;
const METER: usize = 31;

/// The transform of a pass whose viewport shows from the origin to a corner.
fn filling(corner: Vec2) -> glam::Affine2 {
    Affine::from_scale_angle_translation(2.0 / corner, 0.0, [-1.0; 2].into()).as_affine2()
}

impl Game {
    /// Gives the game its renderer, or takes it away.
    pub fn set_renderer(&mut self, renderer: Option<Box<dyn Renderer>>) {
        let drawing = &mut self.drawing;
        (drawing.renderer, drawing.is_drawn) = (renderer, false);
        drawing.list.changed.clear();
        drawing.note_change(0..drawing.list.quads.len() as u32);
    }

    /// Whether the game has been given a renderer, or has opened one.
    pub fn has_renderer(&self) -> bool {
        self.drawing.renderer.is_some()
    }

    /// The kind of device that draws the game, or would.
    pub fn render_type(&self) -> RenderType {
        let drawing = self.drawing.renderer.as_ref().map(|renderer| renderer.render_type());
        drawing.or(self.config().render_mode).unwrap_or(RenderType::OpenGl)
    }

    /// The latest frame, as a renderer is given it.
    pub fn draw_list(&self) -> &DrawList {
        &self.drawing.list
    }

    /// What the latest frame cost the graphics device.
    pub fn draw_stats(&self) -> DrawStats {
        self.drawing.stats
    }

    pub(crate) fn update_draw_list(&mut self) {
        self.repaint_pending();
        self.plan_passes();
        if crate::HAS_OLDER_DIALECTS && self.rules.camera_moves_targets {
            self.focus_lens();
        }
        if HAS_EFFECTS {
            self.drawing.list.time =
                [self.total_time(), self.delta_time(), self.total_frames() as f64].map(|it| it as f32);
        }
        let (scene, drawing) = (self.top_node(), &mut self.drawing);
        // A renderer that has missed a frame is out of step by more than this frame's changes.
        let is_behind = drawing.renderer.is_some() && !drawing.is_drawn;
        drawing.list.changed.clear();
        drawing.truncate_batches(drawing.scene_quads);
        drawing.list.quads.truncate(drawing.scene_quads as usize);
        drawing.refresh_moved(&self.nodes);
        drawing.lay_out(&mut self.nodes, scene);
        if is_behind {
            drawing.list.changed.clear();
            drawing.note_change(0..drawing.scene_quads);
        }
        drawing.is_drawn = false;
        if self.config.show_fps {
            self.show_meter();
        }
    }

    fn plan_passes(&mut self) {
        let mut passes = std::mem::take(&mut self.drawing.list.passes);
        let mut seen_by = [0; 32];
        passes.clear();
        if self.cameras.len() > MOST_CAMERAS {
            self.unsupported(&format!("drawing with more than {MOST_CAMERAS} cameras"));
        }
        let cameras = self.cameras.iter().filter_map(|&id| Some((id, self.component::<Camera>(id)?)));
        let cameras = cameras.filter(|(_, camera)| camera.target.is_some() || !self.rules.camera_moves_targets);
        for (turn, (id, camera)) in cameras.take(MOST_CAMERAS).enumerate() {
            passes.extend(self.pass_of(id, 1 << turn));
            for (group, seen_by) in seen_by.iter_mut().enumerate() {
                *seen_by |= (camera.culling_mask >> group & 1) << turn;
            }
        }
        if !self.rules.needs_camera && passes.len() < MOST_CAMERAS && passes.iter().all(|pass| pass.target.is_some()) {
            let bit = 1 << self.cameras.len().min(MOST_CAMERAS - 1);
            let mut pass =
                Pass { clear: self.drawing.backdrop, ..self.pass(bit, Affine::IDENTITY, &Camera::default()) };
            if crate::HAS_OLDER_DIALECTS
                && self.rules.bars_are_empty
                && self.view().policy() == ResolutionPolicy::ShowAll
            {
                (pass.viewport, pass.transform) =
                    (self.view().viewport(), filling(self.view().visible_size().to_vec2()));
            }
            passes.push(pass);
            seen_by = seen_by.map(|seen_by| seen_by | bit);
        }
        for (group, seen_by) in seen_by.iter_mut().enumerate() {
            *seen_by |= (self.drawing.on_demand_groups >> group & 1) << ON_DEMAND;
        }
        if std::mem::replace(&mut self.drawing.seen_by, seen_by) != seen_by {
            self.drawing.reorder_all();
        }
        let frame = self.view().frame_size();
        self.drawing.list.has_alpha = self.config().transparent;
        (self.drawing.list.passes, self.drawing.list.size) = (passes, [frame.width as u32, frame.height as u32]);
    }

    fn show_meter(&mut self) {
        let (frame, pixel_ratio) = (self.view().frame_size().to_vec2(), self.view().pixel_ratio());
        let drawing = &mut self.drawing;
        let quads: &mut Vec<Quad> = &mut drawing.list.quads;
        let texture = drawing.meter.paint(drawing.stats, pixel_ratio, quads);
        let (added, bit) = (drawing.scene_quads..quads.len() as u32, 1 << METER);
        super::layout::extend(&mut drawing.list.batches, added.len() as u32, &texture, super::Blend::NORMAL, bit, None);
        drawing.note_change(added);

        let viewport = Rect::new(0.0, 0.0, frame.x, frame.y);
        drawing.list.passes.push(Pass { bit, viewport, transform: filling(frame), ..Pass::default() });
    }

    /// Gives the renderer the latest frame's list, if there is a renderer. The director does so every frame.
    pub fn redraw(&mut self) {
        // A frame that nobody reads can go undrawn, but a texture keeps what each frame leaves in it.
        if self.platform.open_renderer.is_some()
            && self.drawing.list.passes.iter().any(|pass| pass.target.is_some())
            && let Err(error) = self.renderer()
        {
            self.platform.open_renderer = None;
            self.report(&error);
        }
        let drawing = &mut self.drawing;
        let Some(renderer) = &mut drawing.renderer else { return };
        (drawing.is_drawn, drawing.has_frame) = (true, true);
        let lacks_effects = HAS_EFFECTS
            && renderer.render_type() == RenderType::Canvas
            && drawing.list.batches.iter().any(|batch| batch.material.is_some());
        match renderer.draw(&drawing.list) {
            Ok(stats) => drawing.stats = stats,
            Err(error) => self.report(&error),
        }
        if lacks_effects {
            self.warn_once("the CPU renderer draws without effects");
        }
    }

    /// The renderer, which is opened if there is none.
    pub(super) fn renderer(&mut self) -> Result<&mut Box<dyn Renderer>> {
        if let Some(open) = self.platform.open_renderer.filter(|_| self.drawing.renderer.is_none()) {
            self.set_renderer(Some(open()?));
        }
        self.drawing.renderer.as_mut().ok_or_else(|| Error::Platform("the game has no renderer".into()))
    }

    /// Reads a part of the last drawn frame. `origin` is in device pixels from the bottom left.
    ///
    /// # Errors
    ///
    /// If there is no renderer and none can be opened, or the device fails.
    pub fn read_pixels(&mut self, origin: [i32; 2], size: [u32; 2]) -> Result<Image> {
        self.renderer()?;
        if self.total_frames() == 0 && self.drawing.list.passes.is_empty() {
            let frame = self.view().frame_size();
            self.drawing.list.size = [frame.width as u32, frame.height as u32];
        }
        if !self.drawing.is_drawn || !self.drawing.has_frame {
            self.redraw();
        }
        self.renderer()?.read_pixels(origin, size)
    }

    /// The whole of the last drawn frame.
    ///
    /// # Errors
    ///
    /// As for [`read_pixels`](Self::read_pixels).
    pub fn screenshot(&mut self) -> Result<Image> {
        self.read_pixels([0, 0], [1, 1])?;
        self.read_pixels([0, 0], self.drawing.list.size)
    }
}
