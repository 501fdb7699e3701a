//! Drawing into textures, and reading them back.

use super::frame::ON_DEMAND;
use super::{Drawing, Pass};
use crate::asset::{Asset, Image, Texture};
use crate::{Camera, ComponentId, Game, NodeId, Result};

impl Drawing {
    /// The quads of the subtree at a place.
    fn quads_below(&self, place: u32) -> std::ops::Range<u32> {
        let first = &self.placed[place as usize];
        let last = &self.placed[first.end as usize - 1];
        first.first_quad..last.first_quad + last.quads
    }
}

impl Game {
    /// The node that one of the [draw list](Self::draw_list)'s quads shows.
    pub fn node_of_quad(&self, quad: u32) -> Option<NodeId> {
        let placed = &self.drawing.placed;
        let place = placed.get(placed.partition_point(|place| place.first_quad + place.quads <= quad))?;
        Some(self.nodes.id(place.node))
    }

    /// Has a camera draw into its [`target`](Camera::target) now, whether or not it is enabled. Given a node, it draws
    /// only that subtree, and no mask above the node applies. A camera with no target does nothing.
    ///
    /// # Errors
    ///
    /// If there is no renderer and none can be opened, or the device fails.
    pub fn render_camera(&mut self, camera: ComponentId, node: Option<NodeId>) -> Result<()> {
        let groups = self.component::<Camera>(camera).filter(|camera| camera.target.is_some()).map(|c| c.culling_mask);
        let Some(groups) = groups.filter(|_| !self.drawing.is_repainting) else { return Ok(()) };
        self.renderer()?;
        self.drawing.on_demand_groups = groups;
        self.sort_pending();
        self.update_draw_list();
        let only = node.map(|node| match self.nodes.row(node).map_or(0, |row| self.nodes.hot[row].place) {
            0 => 0..0,
            place => self.drawing.quads_below(place),
        });
        let pass = self.pass_of(camera, 1 << ON_DEMAND).map(|pass| Pass { only, ..pass });

        let drawing = &mut self.drawing;
        let Some(renderer) = &mut drawing.renderer else { return Ok(()) };
        let mut passes = std::mem::replace(&mut drawing.list.passes, pass.into_iter().collect());
        let size = std::mem::take(&mut drawing.list.size);
        let outcome = renderer.draw(&drawing.list);
        // If the frame is drawn again to be read, that must not draw over the textures.
        passes.retain(|pass| pass.target.is_none());
        (drawing.list.passes, drawing.list.size) = (passes, size);
        (drawing.is_drawn, drawing.has_frame) = (true, false);
        outcome.map(|_| ())
    }

    /// A texture's pixels, with all that cameras have drawn into it. The bottom of a camera's view is the first row.
    ///
    /// # Errors
    ///
    /// If the device fails.
    pub fn read_texture(&mut self, texture: &Asset<Texture>) -> Result<Image> {
        match &mut self.drawing.renderer {
            Some(renderer) => renderer.read_texture(texture),
            None => Ok(Image::clone(&texture.get().image)),
        }
    }
}
