//! Drawing the colliders over the scene.

use nucifera_scene::math::Color;
use nucifera_scene::node::NodeMut;
use nucifera_scene::{Game, NodeId};

use super::{Collider, Collisions};
use crate::Graphics;

/// A node that is drawn on over every scene: `known` if it is still there, or else a new one.
pub(crate) fn overlay(game: &mut Game, known: Option<NodeId>, name: &str) -> Option<NodeId> {
    if !cfg!(feature = "extras") {
        game.unsupported("drawing colliders");
        return None;
    }
    let id = known.filter(|&id| game.node(id).is_some_and(|node| node.is_valid())).unwrap_or_else(|| {
        let mut node = game.create_node(name);
        let id = node.set_z_index(i16::MAX.into()).set_pinned(true).with(Graphics::default()).id();
        game.add_persistent_node(id);
        id
    });
    Some(id)
}

/// Takes an overlay's drawing, cleared, so that its memory serves again.
pub(crate) fn take_pen(game: &mut Game, overlay: NodeId) -> Option<Graphics> {
    game.node_mut(overlay)?.edit(|graphics: &mut Graphics| std::mem::take(graphics.clear()))
}

fn canvas(game: &mut Game) -> Option<NodeMut<'_>> {
    let known = game.service::<Collisions>().canvas;
    let id = overlay(game, known, "COLLISION_MANAGER_DEBUG_DRAW")?;
    game.service::<Collisions>().canvas = Some(id);
    game.node_mut(id)
}

pub(super) fn switch(game: &mut Game, on: bool) {
    if std::mem::replace(&mut game.service::<Collisions>().draws_shapes, on) != on
        && cfg!(feature = "extras")
        && let Some(mut canvas) = canvas(game)
    {
        canvas.set_active(on).edit(|graphics: &mut Graphics| _ = graphics.clear());
    }
}

pub(super) fn draw(game: &mut Game) -> Option<()> {
    let collisions = game.service::<Collisions>();
    if !(cfg!(feature = "extras") && collisions.draws_shapes) {
        return None;
    }
    let (draws_bounds, canvas) = (collisions.draws_bounds, canvas(game)?.id());
    let mut pen = take_pen(game, canvas)?;
    for place in 0.. {
        let Some(id) = game.service::<Collisions>().collider_at(place) else { break };
        let Some(Collider { world, .. }) = game.component(id).filter(|_| game.is_enabled_in_hierarchy(id)) else {
            continue;
        };
        match (world.circle, &world.points[..]) {
            (Some((centre, radius)), _) => pen.circle(centre, radius),
            (_, [first, rest @ ..]) => rest.iter().fold(pen.move_to(*first), |pen, &at| pen.line_to(at)).close(),
            _ => continue,
        };
        pen.stroke_with(Color::WHITE, 2.0);
        if draws_bounds {
            pen.rect(world.bounds).stroke_with(Color::rgb(0, 0, 255), 2.0);
        }
    }
    game.node_mut(canvas)?.edit(|graphics: &mut Graphics| *graphics = pen)
}
