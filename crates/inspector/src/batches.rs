//! The draw list's batches, and why each could not be a part of the one before.

use egui::{ScrollArea, Ui};
use nucifera_scene::draw::{Batch, TEXTURES_PER_BATCH};
use nucifera_scene::{Game, NodeId};

use crate::tree::name_of;

fn cause(before: Option<&Batch>, batch: &Batch) -> &'static str {
    match before {
        _ if batch.seen_by == 0 => "a mask's shape",
        None => "the first",
        Some(before) if before.seen_by == 0 => "a mask begins",
        Some(before) if before.clip != batch.clip => "a mask ends",
        _ if batch.material.is_some() => "an effect",
        _ if batch.mesh.is_some() => "a mesh",
        Some(before) if before.seen_by != batch.seen_by => "other cameras",
        Some(before) if before.material.is_some() => "after an effect",
        Some(before) if before.mesh.is_some() => "after a mesh",
        Some(before) if before.blend != batch.blend => "another blend",
        Some(before) if before.textures.len() >= TEXTURES_PER_BATCH => "too many textures",
        Some(_) => "a node that has changed",
    }
}

/// It gives the node whose batch was clicked.
pub fn show(ui: &mut Ui, game: &Game) -> Option<NodeId> {
    let (batches, stats, mut clicked) = (&game.draw_list().batches, game.draw_stats(), None);
    ui.label(format!("{} batches, {} draw calls, {} quads in sight", batches.len(), stats.draw_calls, stats.quads));
    let height = ui.spacing().interact_size.y;
    ScrollArea::both().id_salt("batches").auto_shrink(false).show_rows(ui, height, batches.len(), |ui, rows| {
        for index in rows {
            let (batch, before) = (&batches[index], index.checked_sub(1).map(|index| &batches[index]));
            let node = game.node_of_quad(batch.quads.start);
            let name = node.map_or("(the meter)".into(), |node| name_of(game, node));
            let text = format!("{name}: {} ({} quads)", cause(before, batch), batch.quads.len());
            if ui.selectable_label(false, text).clicked() {
                clicked = node;
            }
        }
    });
    clicked
}

#[cfg(test)]
mod tests {
    use nucifera_components::{Graphics, Mask, Sprite};
    use nucifera_scene::asset::{Asset, Texture};
    use nucifera_scene::draw::Blend;
    use nucifera_scene::math::Rect;

    use super::*;

    #[test]
    fn each_break_has_its_cause_and_its_node() {
        let mut game = Game::new("");
        nucifera_components::install(&mut game);
        let sprite = || Sprite::new(Asset::new(Texture::blank(4, 4).unwrap()));
        let mut scene = game.create_scene("");
        scene.spawn("camera").with(nucifera_scene::Camera::main());
        (0..=TEXTURES_PER_BATCH).for_each(|number| _ = scene.spawn(&format!("sprite {number}")).with(sprite()));
        scene.spawn("glow").with(sprite().blend(Blend::ADD));
        scene.spawn("window").set_size([9.0, 9.0]).with(Mask::default()).spawn("inside").with(sprite());
        scene.spawn("outside").with(sprite());
        let mut shape = Graphics::default();
        shape.rect(Rect::new(0.0, 0.0, 5.0, 5.0)).fill();
        scene.spawn("shape").with(shape);
        scene.spawn("last").with(sprite());
        let scene = scene.id();
        game.director().run_scene_immediate(scene);
        game.step();
        let batches = &game.draw_list().batches;
        let line = |(index, batch): (usize, &Batch)| {
            let node = game.node_of_quad(batch.quads.start).unwrap();
            format!("{}: {}", name_of(&game, node), cause(batches[..index].last(), batch))
        };
        let expected = [
            "sprite 0: the first",
            "sprite 16: too many textures",
            "glow: another blend",
            "window: a mask's shape",
            "inside: a mask begins",
            "outside: a mask ends",
            "shape: a mesh",
            "last: after a mesh",
        ];
        assert_eq!(batches.iter().enumerate().map(line).collect::<Vec<_>>(), expected);
    }
}
