//! The canvas: the size that a scene was designed for.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Size;
use nucifera_scene::node::NodeMut;
use nucifera_scene::{Camera, ComponentId, Game, ResolutionPolicy};

use super::Widget;

/// Sets the game's design size, and how that is fitted to the frame. Fitting both sides shows all of the design, and
/// fitting neither fills the frame with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    /// The size that the scene was designed for.
    pub design_size: Size,
    /// Whether all of the design's width is shown.
    pub fits_width: bool,
    /// Whether all of the design's height is shown.
    pub fits_height: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { design_size: Size::new(960.0, 640.0), fits_width: false, fits_height: true }
    }
}

/// The canvas that was loaded first, while it lasts.
#[derive(Default)]
struct Instance(Option<ComponentId>);

impl Canvas {
    /// Gives a scene a node called `Canvas` that covers the screen, with the main camera under it. Its children have
    /// their origin at the centre of the screen.
    pub fn spawn<'a>(scene: &'a mut NodeMut, design_size: impl Into<Size>) -> NodeMut<'a> {
        let design_size = design_size.into();
        let mut node = scene.spawn("Canvas");
        node.set_size(design_size).set_position(design_size.to_vec2() / 2.0);
        node.with(Self { design_size, ..Self::default() }).with(Widget::fill());
        add_camera(&mut node);
        node
    }

    /// The policy that the two flags stand for.
    pub fn policy(&self) -> ResolutionPolicy {
        match (self.fits_width, self.fits_height) {
            (true, true) => ResolutionPolicy::ShowAll,
            (true, false) => ResolutionPolicy::FixedWidth,
            (false, true) => ResolutionPolicy::FixedHeight,
            (false, false) => ResolutionPolicy::NoBorder,
        }
    }
}

fn add_camera(canvas: &mut NodeMut) {
    canvas.spawn("Main Camera").set_sibling_index(0).with(Camera::main());
}

fn apply(game: &mut Game, id: ComponentId) {
    let is_active = game.node_of(id).and_then(|node| game.node(node)).is_some_and(|node| node.is_active_in_hierarchy());
    if let Some(canvas) = game.component::<Canvas>(id).filter(|_| is_active) {
        game.set_design_resolution(canvas.design_size, canvas.policy());
        place(game, id);
    }
}

/// Puts a canvas's node over the visible area, where no widget does that.
fn place(game: &mut Game, id: ComponentId) {
    let size = game.view().visible_size();
    if game.rules().canvas_places_itself
        && let Some(mut node) = super::node_of_mut(game, id)
    {
        let anchor = node.anchor();
        node.set_size(size).set_position(size.to_vec2() * anchor);
    }
}

fn instance(game: &mut Game) -> Option<ComponentId> {
    game.service::<Instance>().0.filter(|&id| game.is_component_valid(id))
}

impl ComponentType for Canvas {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Canvas")
            .field_saved_as("designResolution", &["_designResolution"], |canvas| &mut canvas.design_size)
            .field_saved_as("fitWidth", &["_fitWidth"], |canvas| &mut canvas.fits_width)
            .field_saved_as("fitHeight", &["_fitHeight"], |canvas| &mut canvas.fits_height)
            .method("applySettings", apply)
            .function("_instance", instance)
            .on_change(apply)
            .on(Hook::Prepare, |game, id, _| {
                game.service::<Instance>().0 = instance(game).or(Some(id));
                apply(game, id);
            })
            .on(Hook::Start, |game, id, _| {
                let node = game.node_of(id).filter(|_| game.cameras().is_empty() && !game.rules().canvas_places_itself);
                if let Some(mut node) = node.and_then(|node| game.node_mut(node)) {
                    add_camera(&mut node);
                }
            })
    }
}

pub(super) fn install(game: &mut Game) {
    game.class_for::<Canvas>();
    if game.rules().canvas_places_itself {
        game.add_system(game.arranging_stage(), |game| instance(game).into_iter().for_each(|id| place(game, id)));
    }
}
