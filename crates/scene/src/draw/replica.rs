//! Painting one tree of nodes as a part of another node: as its stencil, or to be drawn into a texture.

use super::{BlendFactor, Clipping, Painting, Quad, Vertex};
use crate::class::ClassBuilder;
use crate::component::{ComponentType, Hook};
use crate::math::{Affine, Color};
use crate::node::Switches;
use crate::{ComponentId, Game, NodeId};

/// Paints what a tree of nodes would, as if that were its node's child. The tree need not be in a scene. Masks in the
/// tree do not apply.
#[derive(Clone, Debug, Default)]
pub struct Replica {
    /// The root of the tree.
    pub source: Option<NodeId>,
    /// Whether the picture is not shown, and limits where all that is below the node is drawn.
    pub clips: bool,
    /// Whether that shape is a hole, and not a window.
    pub is_inverted: bool,
    /// The least alpha, from 0 to 1, at which a pixel is a part of the shape.
    pub alpha_threshold: f64,
}

/// Adds `part` to `whole`, moved and tinted.
fn append(whole: &mut Painting, part: &mut Painting, transform: Affine, tint: Color) {
    let transform = transform.as_affine2();
    let (mut quads, mut indices, first) = (0, 0, whole.vertices.len() as u32);
    part.end_run();
    whole.vertices.extend(part.vertices.iter().map(|vertex| Vertex {
        position: transform.transform_point2(vertex.position.into()).into(),
        color: vertex.color.tinted(tint),
        ..*vertex
    }));
    for run in part.ended.drain(..) {
        let dim = if run.blend.src == BlendFactor::One { tint.a } else { u8::MAX };
        whole.quads.extend(part.quads[quads..run.quads_end].iter().map(|quad| Quad {
            origin: transform.transform_point2(quad.origin.into()).into(),
            across: transform.transform_vector2(quad.across.into()).into(),
            down: transform.transform_vector2(quad.down.into()).into(),
            color: quad.color.tinted(tint).tinted(Color::rgb(dim, dim, dim)),
            ..*quad
        }));
        whole.indices.extend(part.indices[indices..run.indices_end].iter().map(|index| first + index));
        (quads, indices, whole.texture, whole.blend) = (run.quads_end, run.indices_end, run.texture, run.blend);
        whole.end_run();
    }
}

/// The visible nodes of a tree in drawing order, each with its transform to the space that the root is placed in.
fn in_drawing_order(game: &mut Game, root: NodeId) -> Vec<(NodeId, Affine)> {
    let above = game.node(root).and_then(|root| root.parent()).map_or(0, |parent| parent.index);
    let start = Affine::from_translation(-game.nodes.origin_of_children(above));
    let (mut order, mut pending) = (Vec::new(), vec![(root, start, false)]);
    while let Some((id, outer, is_due)) = pending.pop() {
        let Some(mut node) = game.node_mut(id).filter(|node| node.is_active() && node.is_visible()) else { continue };
        if is_due {
            order.push((id, outer));
            continue;
        }
        let own = outer * node.sort_children().transform();
        let limit = game.rules.draws_behind_below.unwrap_or(i16::MIN);
        let children = |behind: bool| {
            let rows = game.nodes.children_backwards(id.index);
            let rows = rows.filter(|&row| (game.nodes.links[row as usize].z_index < limit) == behind);
            rows.map(|row| (game.nodes.id(row), own, false)).collect::<Vec<_>>()
        };
        pending.extend(children(false).into_iter().chain([(id, own, true)]).chain(children(true)));
    }
    order
}

fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) -> Option<()> {
    let Replica { source, clips, is_inverted, alpha_threshold } = *game.component(id)?;
    let origin = Affine::from_translation(game.nodes.origin_of_children(game.node_of(id)?.index));
    let mut part = Painting::default();
    for (node, transform) in in_drawing_order(game, source?) {
        // Another replica could lead back to this one.
        let painter = |id| game.classes[game.class_of(id)?].behaviour.paint.map(|paint| (id, paint));
        let is_wanted = |&id: &ComponentId| game.is_enabled(id) && game.component::<Replica>(id).is_none();
        let Some((painter, paint)) = game.node(node)?.components().filter(is_wanted).find_map(painter) else {
            continue;
        };
        paint(game, painter, &mut part);
        if part.clipping.is_none() && game.node(node).is_some() {
            let nodes = &game.nodes;
            let passes = |&row: &u32| row == node.index || nodes.switches(row).contains(Switches::PASSES_OPACITY);
            let shares =
                nodes.lineage(node.index).take_while(passes).map(|row| nodes.hot[row as usize].opacity / 255.0);
            let tint = Color { a: (shares.product::<f64>() * 255.0) as u8, ..super::lens::tint_of(nodes, node.index) };
            let transform = if part.is_in_world { Affine::IDENTITY } else { origin * transform };
            append(painting, &mut part, transform, tint);
        }
        part.reset();
    }
    painting.clipping = clips.then_some(Clipping { is_inverted, alpha_threshold: alpha_threshold as f32 });
    Some(())
}

impl ComponentType for Replica {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("Replica")
            .field("source", |replica| &mut replica.source)
            .field("clips", |replica| &mut replica.clips)
            .field("inverted", |replica| &mut replica.is_inverted)
            .field("alphaThreshold", |replica| &mut replica.alpha_threshold)
            // Nothing tells of a change to nodes that are in no scene.
            .on(Hook::LateUpdate, |game, id, _| game.repaint(id))
            .paints(|game, id, painting| _ = paint(game, id, painting))
    }
}
