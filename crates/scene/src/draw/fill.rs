//! A rectangle of colour.

use super::{Blend, Painting, Vertex};
use crate::class::ClassBuilder;
use crate::component::ComponentType;
use crate::math::{Color, Rect, Vec2};
use crate::{ComponentId, Game};

/// Fills its node's rectangle with the node's colour, or with a gradient.
#[derive(Clone, Debug)]
pub struct Fill {
    /// The colours at the two ends of the gradient. The node's own multiplies them.
    pub colors: [Color; 2],
    /// The way from the first colour to the second.
    pub direction: Vec2,
    /// How it mixes with what is under it.
    pub blend: Blend,
}

impl Default for Fill {
    fn default() -> Self {
        Self { colors: [Color::WHITE; 2], direction: Vec2::NEG_Y, blend: Blend::NORMAL }
    }
}

fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) -> Option<()> {
    painting.texture = Some(game.blank_texture());
    let (fill, area) = (game.component::<Fill>(id)?, game.node(game.node_of(id)?)?.rect());
    painting.blend = fill.blend;
    if fill.colors == [Color::WHITE; 2] {
        painting.add(area, Rect::default(), false);
        return Some(());
    }
    // Scaled so that the two farthest corners have the two colours.
    let way = fill.direction / fill.direction.abs().element_sum().max(f64::MIN_POSITIVE);
    let [from, to] = fill.colors.map(|color| glam::DVec4::from(color.to_channels()));
    for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
        let color = Color::from_channels(from.lerp(to, 0.5 + way.dot(corner - 0.5)).into());
        painting.vertices.push(Vertex::new(area.min() + corner * area.size().to_vec2(), Vec2::ZERO, color));
    }
    painting.fan_out_from(0);
    Some(())
}

impl ComponentType for Fill {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("Fill")
            .field("startColor", |fill| &mut fill.colors[0])
            .field("endColor", |fill| &mut fill.colors[1])
            .field("direction", |fill| &mut fill.direction)
            .field("srcBlendFactor", |fill| &mut fill.blend.src)
            .field("dstBlendFactor", |fill| &mut fill.blend.dst)
            .paints(|game, id, painting| _ = paint(game, id, painting))
    }
}
