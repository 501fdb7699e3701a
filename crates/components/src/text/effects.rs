//! Outlines and shadows, which a label on the same node draws.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::node::NodeRef;
use nucifera_scene::{ComponentId, Game};

use super::Label;

/// Outlines the [`Label`] on its node, unless that has a bitmap font. The node grows to hold it.
#[derive(Clone, Copy, Debug)]
pub struct LabelOutline {
    /// Its colour, which the node's does not tint.
    pub color: Color,
    /// How far it reaches from the letters.
    pub width: f64,
}

/// Gives the [`Label`] on its node a shadow, unless that has a bitmap font.
#[derive(Clone, Copy, Debug)]
pub struct LabelShadow {
    /// Its colour, which the node's does not tint.
    pub color: Color,
    /// From the letters to the shadow.
    pub offset: Vec2,
    /// How far its edge fades.
    pub blur: f64,
}

impl Default for LabelOutline {
    fn default() -> Self {
        Self { color: Color::WHITE, width: 1.0 }
    }
}

impl Default for LabelShadow {
    fn default() -> Self {
        Self { color: Color::WHITE, offset: Vec2::splat(2.0), blur: 2.0 }
    }
}

pub(super) fn enabled<T: Copy + 'static>(node: &NodeRef) -> Option<T> {
    node.component_id::<T>().filter(|&id| node.game().is_enabled(id)).and_then(|id| node.game().component(id)).copied()
}

fn touch_label(game: &mut Game, effect: ComponentId) {
    if let Some(mut node) = game.node_of(effect).and_then(|node| game.node_mut(node)) {
        node.edit(|_: &mut Label| {});
    }
}

fn effect<T: Default + Clone + 'static>(name: &str) -> ClassBuilder<T> {
    let toggle = |game: &mut Game, id, _| touch_label(game, id);
    ClassBuilder::component(name).on(Hook::Enable, toggle).on(Hook::Disable, toggle).on_change(touch_label)
}

impl ComponentType for LabelOutline {
    fn declare() -> ClassBuilder<Self> {
        effect::<Self>("cc.LabelOutline")
            .field_saved_as("color", &["_color"], |outline| &mut outline.color)
            .field_saved_as("width", &["_width"], |outline| &mut outline.width)
    }
}

impl ComponentType for LabelShadow {
    fn declare() -> ClassBuilder<Self> {
        effect::<Self>("cc.LabelShadow")
            .field_saved_as("color", &["_color"], |shadow| &mut shadow.color)
            .field_saved_as("offset", &["_offset"], |shadow| &mut shadow.offset)
            .field_saved_as("blur", &["_blur"], |shadow| &mut shadow.blur)
    }
}
