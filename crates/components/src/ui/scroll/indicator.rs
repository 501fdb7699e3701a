//! The dots of a page view.

use nucifera_scene::asset::Asset;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Size;
use nucifera_scene::{ComponentId, Game, NodeId};

use crate::ui::{Axis, Layout, LayoutType, ResizeMode, node_of, node_of_mut};
use crate::{SizeMode, Sprite, SpriteFrame};

/// Gives its node a dot for each page of the [`PageView`](super::PageView) that names it, and dims all but that of the
/// current page.
#[derive(Clone, Debug)]
pub struct PageViewIndicator {
    /// The picture of a dot.
    pub frame: Option<Asset<SpriteFrame>>,
    /// The direction in which the dots follow each other.
    pub axis: Axis,
    /// The size of a dot.
    pub dot_size: Size,
    /// The room between two.
    pub spacing: f64,
    dots: Vec<NodeId>,
}

impl Default for PageViewIndicator {
    fn default() -> Self {
        Self { frame: None, axis: Axis::Horizontal, dot_size: Size::new(20.0, 20.0), spacing: 0.0, dots: Vec::new() }
    }
}

pub(super) fn show(game: &mut Game, id: ComponentId, count: usize, current: usize) -> Option<()> {
    let PageViewIndicator { frame, dot_size, mut dots, .. } = game.component::<PageViewIndicator>(id)?.clone();
    for dot in dots.drain(count.min(dots.len())..) {
        game.node_mut(dot).map(|mut dot| dot.detach().destroy().id());
    }
    while dots.len() < count {
        let mut sprite = Sprite::default().size_mode(SizeMode::Custom);
        sprite.frame = frame.clone();
        dots.push(node_of_mut(game, id)?.spawn("New Node").set_size(dot_size).with(sprite).id());
    }
    for (index, &dot) in dots.iter().enumerate() {
        game.node_mut(dot).map(|mut dot| dot.set_opacity(if index == current { 255.0 } else { 127.5 }).id());
    }
    game.component_mut::<PageViewIndicator>(id)?.dots = dots;
    Some(())
}

fn add_layout(game: &mut Game, id: ComponentId) -> Option<()> {
    let (&PageViewIndicator { axis, spacing, .. }, node) = (game.component(id)?, node_of(game, id)?);
    let (node, layout) = (node.id(), node.component_id::<Layout>());
    let layout = layout.or_else(|| game.add_component(node, Layout::default()))?;
    game.edit(layout, |layout: &mut Layout| {
        layout.kind = [LayoutType::Horizontal, LayoutType::Vertical][axis as usize];
        (layout.resize, layout.spacing[axis as usize]) = (ResizeMode::Container, spacing);
    })
}

impl ComponentType for PageViewIndicator {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.PageViewIndicator")
            .enumeration::<Axis>("Direction")
            .field("spriteFrame", |indicator| &mut indicator.frame)
            .field("direction", |indicator| &mut indicator.axis)
            .field("cellSize", |indicator| &mut indicator.dot_size)
            .live()
            .field("spacing", |indicator| &mut indicator.spacing)
            .saved(&["_indicators"], |indicator| &mut indicator.dots)
            .on(Hook::Load, |game, id, _| _ = add_layout(game, id))
    }
}
