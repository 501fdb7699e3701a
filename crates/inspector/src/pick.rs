//! Which nodes are drawn at a point of the frame, and where on it a node is.

use nucifera_scene::draw::{DrawList, Pass, Quad};
use nucifera_scene::math::{Affine, Vec2};
use nucifera_scene::{Game, NodeId};

/// A click this near a quad is on it, in logical pixels, so that one between two letters picks their label.
const SLACK: f64 = 3.0;

/// From the quads' coordinates to device pixels.
fn to_pixels(pass: &Pass) -> Affine {
    let half = pass.viewport.size().to_vec2() / 2.0;
    Affine::from_scale_angle_translation(half, 0.0, pass.viewport.min() + half) * pass.transform.as_daffine2()
}

fn covers(quad: &Quad, to_pixels: Affine, at: Vec2, slack: f64) -> bool {
    let edges = [quad.across, quad.down, quad.origin].map(|edge| edge.map(f64::from));
    let square = to_pixels * Affine::from_cols_array_2d(&edges);
    let margin = slack / Vec2::new(square.x_axis.length(), square.y_axis.length());
    (square.inverse().transform_point2(at) - 0.5).abs().cmple(margin + 0.5).all()
}

fn is_let_through(list: &DrawList, clip: Option<u32>, to_pixels: Affine, at: Vec2) -> bool {
    let mut clips =
        std::iter::successors(clip, |&clip| list.clips[clip as usize].parent).map(|clip| &list.clips[clip as usize]);
    clips.all(|clip| {
        clip.shape.clone().any(|quad| covers(&list.quads[quad as usize], to_pixels, at, 0.0))
            != clip.clipping.is_inverted
    })
}

/// The nodes that are drawn at a point in device pixels, the topmost first. A component's private node counts as
/// the component's.
pub fn nodes_at(game: &Game, at: Vec2) -> Vec<NodeId> {
    let (list, slack, mut found) = (game.draw_list(), SLACK * game.view().pixel_ratio(), Vec::new());
    for pass in list.passes.iter().rev().filter(|pass| pass.target.is_none() && pass.viewport.contains(at)) {
        let to_pixels = to_pixels(pass);
        let batches = list.batches.iter().rev().filter(|batch| batch.seen_by & pass.bit != 0);
        let quads = batches
            .filter(|batch| is_let_through(list, batch.clip, to_pixels, at))
            .flat_map(|batch| batch.quads.clone().rev());
        let hits = quads.filter(|&quad| {
            list.quads[quad as usize].color.a > 0 && covers(&list.quads[quad as usize], to_pixels, at, slack)
        });
        let public = |node| game.node(node)?.lineage().find(|&id| game.node(id).is_some_and(|node| !node.is_private()));
        found.extend(hits.filter_map(|quad| public(game.node_of_quad(quad)?)));
    }
    let mut seen = std::collections::HashSet::new();
    found.retain(|&node| seen.insert(node));
    found
}

/// The corners of a node's rectangle and then its anchor, in device pixels.
pub fn outline(game: &Game, id: NodeId) -> Option<[Vec2; 5]> {
    let node = game.node(id).filter(|node| node.is_active_in_hierarchy())?;
    let to_screen = game.camera_of(id).map_or(Affine::IDENTITY, |camera| game.world_to_screen(camera));
    let (min, max) = (node.rect().min(), node.rect().max());
    let anchor = min + node.anchor() * (max - min);
    let points = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y), anchor];
    let points = points.map(|point| game.view().to_pixels(to_screen.transform_point2(node.to_world(point))));
    points.iter().all(|point| point.is_finite()).then_some(points)
}
