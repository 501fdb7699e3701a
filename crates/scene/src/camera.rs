//! Cameras: what part of the world is shown, and which groups.

use crate::asset::{Asset, Texture};
use crate::class::{ClassBuilder, Value};
use crate::component::{ComponentType, Hook};
use crate::draw::Pass;
use crate::math::{Affine, Color, Rect, Vec2};
use crate::sort::{rank_of, sort_by_rank};
use crate::{ComponentId, Game, NodeId};

/// Shows the world around its node, which is at the centre of the screen. Cameras draw in order of depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// How much larger than life things are shown.
    pub zoom: f64,
    /// Cameras of lower depth draw first.
    pub depth: f64,
    /// The groups that it draws: bit `n` stands for group `n`.
    pub culling_mask: u32,
    /// What it clears before it draws. Only [`CLEAR_COLOR`](Self::CLEAR_COLOR) shows in 2D.
    pub clear_flags: u32,
    /// The colour that it clears to.
    pub background: Color,
    /// The part of the frame that it draws into, as fractions from the bottom left.
    pub rect: Rect,
    /// Whether one world unit is one design unit, at a zoom of 1.
    pub aligns_with_screen: bool,
    /// Half the height of the world that it shows, when it does not align with the screen.
    pub ortho_size: f64,
    /// A texture to draw into in the frame's stead, as [`Texture::blank`] makes. It gets the whole height of the view,
    /// bottom row first, so a sprite shows it upside down unless its frame is flipped.
    pub target: Option<Asset<Texture>>,
    /// The subtrees that it moves, where [it moves nothing else](crate::Rules::camera_moves_targets).
    pub targets: Vec<Option<NodeId>>,
    is_orthographic: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            depth: 0.0,
            culling_mask: u32::MAX,
            clear_flags: 6,
            background: Color::BLACK,
            rect: Rect::new(0.0, 0.0, 1.0, 1.0),
            aligns_with_screen: true,
            ortho_size: 10.0,
            target: None,
            targets: Vec::new(),
            is_orthographic: true,
        }
    }
}

impl Camera {
    /// The bit of [`clear_flags`](Self::clear_flags) that fills the picture with the background.
    pub const CLEAR_COLOR: u32 = 1;

    /// A camera that clears a texture and draws into it, before any that draws the frame.
    pub fn onto(target: Asset<Texture>) -> Self {
        Self { depth: -2.0, target: Some(target), ..Self::main() }
    }

    /// A camera that draws first, over its background.
    pub fn main() -> Self {
        Self { depth: -1.0, clear_flags: 7, ..Self::default() }
    }
}

fn sort_cameras(game: &mut Game, id: ComponentId) {
    let mut cameras = std::mem::take(&mut game.cameras);
    let depth = |&id: &ComponentId| game.component::<Camera>(id).map_or(0.0, |camera| camera.depth);
    sort_by_rank(&mut cameras, |id| rank_of(depth(id)));
    game.cameras = cameras;
    if game.component::<Camera>(id).is_some_and(|camera| !camera.is_orthographic && !camera.aligns_with_screen) {
        game.unsupported("a perspective camera");
    }
}

impl ComponentType for Camera {
    fn declare() -> ClassBuilder<Self> {
        let flags = [("COLOR", 1.0), ("DEPTH", 2.0), ("STENCIL", 4.0)];
        ClassBuilder::<Self>::component("cc.Camera")
            .constant("ClearFlags", Value::map(flags.map(|(name, bit)| (name, Value::Number(bit)))))
            .field_saved_as("zoomRatio", &["_zoomRatio", "zoomRatio"], |camera| &mut camera.zoom)
            .field_saved_as("depth", &["_depth"], |camera| &mut camera.depth)
            .field_saved_as("cullingMask", &["_cullingMask"], |camera| &mut camera.culling_mask)
            .field_saved_as("clearFlags", &["_clearFlags"], |camera| &mut camera.clear_flags)
            .field_saved_as("backgroundColor", &["_backgroundColor"], |camera| &mut camera.background)
            .field_saved_as("rect", &["_rect"], |camera| &mut camera.rect)
            .field_saved_as("alignWithScreen", &["_alignWithScreen"], |camera| &mut camera.aligns_with_screen)
            .field_saved_as("orthoSize", &["_orthoSize"], |camera| &mut camera.ortho_size)
            .field_saved_as("ortho", &["_ortho"], |camera| &mut camera.is_orthographic)
            .field_saved_as("targetTexture", &["_targetTexture"], |camera| &mut camera.target)
            .field("_targets", |camera| &mut camera.targets)
            .method("render", Game::render_camera)
            .method("_toScreen", |game: &mut Game, id: ComponentId, point: Vec2| {
                game.world_to_screen(id).transform_point2(point)
            })
            .method("_toWorld", |game: &mut Game, id: ComponentId, point: Vec2| {
                game.world_to_screen(id).inverse().transform_point2(point)
            })
            .method("containsNode", |game: &mut Game, id: ComponentId, node: NodeId| {
                game.sees(id, game.group_bit(node))
            })
            .function("findCamera", |game: &mut Game, node: NodeId| game.camera_of(node))
            .function("_cameras", |game: &mut Game| game.cameras.clone())
            .on_change(sort_cameras)
            .on(Hook::Enable, |game, id, _| {
                if !game.cameras.contains(&id) {
                    game.cameras.push(id);
                    sort_cameras(game, id);
                }
            })
            .on(Hook::Disable, |game, id, _| game.cameras.retain(|&camera| camera != id))
    }
}

impl Game {
    /// The enabled cameras, in the order in which they draw. The first is the main one.
    pub fn cameras(&self) -> &[ComponentId] {
        &self.cameras
    }

    /// The first camera that draws a node on the screen.
    pub fn camera_of(&self, node: NodeId) -> Option<ComponentId> {
        if crate::HAS_OLDER_DIALECTS && self.rules.camera_moves_targets {
            let camera = self.screen_cameras().next()?;
            let targets = &self.component::<Camera>(camera)?.targets;
            return self.node(node)?.lineage().any(|above| targets.contains(&Some(above))).then_some(camera);
        }
        let group = self.group_bit(node);
        self.screen_cameras().find(|&camera| self.sees(camera, group))
    }

    pub(crate) fn screen_cameras(&self) -> impl Iterator<Item = ComponentId> {
        let is_on_screen = |&id: &ComponentId| self.component::<Camera>(id).is_some_and(|it| it.target.is_none());
        self.cameras.iter().copied().filter(is_on_screen)
    }

    /// A node in group 0 is drawn in the group of the nearest above it that is in another.
    fn group_bit(&self, node: NodeId) -> u32 {
        let groups = self.nodes.lineage(self.nodes.row(node).unwrap_or(0) as u32);
        let group = groups.map(|index| self.nodes.links[index as usize].group).find(|&group| group != 0);
        1 << (group.unwrap_or(0) & 31)
    }

    fn sees(&self, camera: ComponentId, group_bit: u32) -> bool {
        self.component::<Camera>(camera).is_some_and(|camera| camera.culling_mask & group_bit != 0)
    }

    /// From the world to the screen in design units, as a camera shows it. The scale of its node does not count.
    pub fn world_to_screen(&self, camera: ComponentId) -> Affine {
        let node = self.node_of(camera).and_then(|node| self.node(node));
        let Some((camera, node)) = self.component::<Camera>(camera).zip(node) else { return Affine::IDENTITY };
        let view = self.view();
        let half_height = view.frame_size().height / view.scale().y / 2.0;
        let zoom = camera.zoom * if camera.aligns_with_screen { 1.0 } else { half_height / camera.ortho_size };
        let angle: f64 = node.lineage().filter_map(|id| self.node(id)).map(|node| node.angle()).sum();
        let centre = view.visible_size().to_vec2() / 2.0;
        Affine::from_scale_angle_translation(Vec2::splat(zoom), -angle.to_radians(), centre)
            * Affine::from_translation(-node.world_position())
    }

    pub(crate) fn pass_of(&self, camera: ComponentId, bit: u32) -> Option<Pass> {
        Some(self.pass(bit, self.world_to_screen(camera), self.component(camera)?))
    }

    /// The pass that draws the world as `world_to_screen` shows it, to where a camera draws.
    pub(crate) fn pass(&self, bit: u32, world_to_screen: Affine, camera: &Camera) -> Pass {
        let (view, frame) = (self.view(), self.view().frame_size().to_vec2());
        let whole = camera.target.as_ref().map_or(frame, |target| {
            let image = &target.get().image;
            Vec2::new(image.width().into(), image.height().into())
        });
        let viewport = Rect::between(camera.rect.min() * whole, camera.rect.max() * whole);
        // Any viewport shows the same height of the world as the whole frame would, in proportion.
        let scale = view.scale() * 2.0 / frame.y * Vec2::new(viewport.height / viewport.width, 1.0);
        let to_clip = Affine::from_scale(scale) * Affine::from_translation(view.visible_size().to_vec2() / -2.0);
        let clear = (camera.clear_flags & Camera::CLEAR_COLOR != 0).then_some(camera.background);
        let transform = (to_clip * world_to_screen).as_affine2();
        Pass { bit, viewport, clear, transform, target: camera.target.clone(), only: None }
    }
}
