//! Graphics, masks, streaks and sprites of triangles, as they reach the draw list.

use std::f64::consts::PI;

use nucifera_components::Polygon;
use nucifera_components::{FillType, Graphics, LineCap, LineJoin, Mask, MotionStreak, Sprite, SpriteFrame, SpriteType};
use nucifera_scene::Game;
use nucifera_scene::asset::Asset;
use nucifera_scene::draw::Quad;
use nucifera_scene::math::{Color, Rect, Vec2};

use crate::{game, spawn, texture};

/// Runs a frame, and gives the corners of every triangle in the world.
fn triangles(game: &mut Game) -> Vec<[Vec2; 3]> {
    game.step();
    let (list, mut found) = (game.draw_list(), Vec::new());
    for batch in &list.batches {
        let Some((part, placement)) = batch.mesh.as_ref().zip(list.quads[batch.quads.start as usize].placement())
        else {
            continue;
        };
        let mesh = part.mesh.get();
        let corner =
            |index: u32| placement.transform_point2(mesh.vertices[index as usize].position.map(f64::from).into());
        let span = &mesh.parts[part.part];
        found.extend(
            mesh.indices[span.start as usize..span.end as usize]
                .as_chunks::<3>()
                .0
                .iter()
                .map(|three| three.map(corner)),
        );
    }
    found
}

#[track_caller]
fn assert_area(game: &mut Game, expected: f64) {
    let area: f64 = triangles(game).iter().map(|&[a, b, c]| (b - a).perp_dot(c - a).abs() / 2.0).sum();
    assert!((area - expected).abs() <= expected * 0.003, "{area} is not {expected}");
}

#[test]
fn fills_and_strokes_cover_their_areas_once() {
    let (mut game, _) = game();
    let node = spawn(&mut game, None).with(Graphics::default()).id();
    let mut check = |expected: f64, draw: &dyn Fn(&mut Graphics) -> &mut Graphics| {
        game.node_mut(node).unwrap().edit(|graphics: &mut Graphics| _ = draw(graphics.clear()));
        assert_area(&mut game, expected);
    };
    check(PI * 1e4, &|pen| pen.circle([0.0, 0.0], 100.0).fill());
    check(2e4 - (4.0 - PI) * 400.0, &|pen| pen.round_rect(Rect::new(0.0, 0.0, 200.0, 100.0), 20.0).fill());
    check(75.0, &|pen| {
        pen.move_to([0.0, 0.0])
            .line_to([5.0, 5.0])
            .line_to([10.0, 0.0])
            .line_to([10.0, 10.0])
            .line_to([0.0, 10.0])
            .fill()
    });
    for (join, cap, extra) in [
        (LineJoin::Miter, LineCap::Butt, 0.0),
        (LineJoin::Bevel, LineCap::Square, 400.0 - 50.0),
        (LineJoin::Round, LineCap::Round, PI * 125.0 - 100.0),
    ] {
        check(4000.0 + extra, &|pen| {
            (pen.line_join, pen.line_cap) = (join, cap);
            pen.move_to([0.0, 0.0]).line_to([100.0, 0.0]).line_to([100.0, 100.0]).stroke_with(Color::WHITE, 20.0)
        });
    }
    check(200.0, &|pen| {
        pen.line_cap = LineCap::Butt;
        pen.move_to([0.0, 0.0]).line_to([f64::NAN, 1.0]).line_to([1e300, 0.0]).line_to([10.0, 0.0]).stroke()
    });
    check(0.0, &|pen| pen.move_to([1.0, 1.0]).line_to([1.0, 1.0]).fill().stroke());
}

#[test]
fn radial_and_mesh_sprites_show_their_shares() {
    let (mut game, messages) = game();
    let node = spawn(&mut game, None).with(Sprite::new(texture()).filled(FillType::Radial, 0.625)).id();
    assert_area(&mut game, 6250.0);
    let points = vec![Vec2::ZERO, Vec2::new(100.0, 0.0), Vec2::new(0.0, 100.0)];
    let mut frame = SpriteFrame::from(texture());
    frame.polygon = Some(Polygon { pixels: points.clone(), points, triangles: vec![0, 1, 2] });
    let frame = Asset::new(frame);
    game.node_mut(node)
        .unwrap()
        .edit(|sprite: &mut Sprite| (sprite.kind, sprite.frame) = (SpriteType::Mesh, Some(frame.clone())));
    assert_eq!(triangles(&mut game), [[[-50.0, 50.0], [50.0, 50.0], [-50.0, -50.0]].map(Vec2::from)]);
    frame.get_mut().polygon.as_mut().unwrap().triangles[2] = 3;
    game.repaint_all();
    assert_area(&mut game, 0.0);
    assert!(messages.borrow()[0].ends_with("names a vertex that it does not have"));
}

#[test]
fn a_streak_stays_in_the_world_and_fades_without_disturbing_the_scene() {
    let (mut game, _) = game();
    let node = spawn(&mut game, None).set_scale([3.0, 3.0]).with(MotionStreak::new(texture(), 10.0, 0.51)).id();
    spawn(&mut game, None).with(Sprite::new(texture()));
    for frame in 0..50 {
        game.node_mut(node).unwrap().set_position([f64::from(frame) * 10.0, 0.0]);
        game.step();
        assert!(frame < 3 || game.draw_list().changed.iter().all(|changed| changed.end == 1));
    }
    assert_area(&mut game, 290.0 * 10.0);
    (0..31).for_each(|_| _ = game.step());
    assert_area(&mut game, 0.0);
    game.step();
    assert_eq!(game.draw_list().changed, []);
}

#[test]
fn a_grey_material_is_copied_and_breaks_no_batch() {
    let (mut game, _) = game();
    let (first, scene) = (spawn(&mut game, None).with(Sprite::new(texture())).id(), game.scene());
    let (sprite, grey) =
        (game.node(first).unwrap().component_id::<Sprite>().unwrap(), game.builtin_material("2d-gray-sprite"));
    game.set_materials(sprite, vec![grey]);
    spawn(&mut game, None).with(Sprite::new(texture()));
    game.instantiate(first).unwrap().set_parent(scene).unwrap();
    game.step();
    let greys: Vec<_> = game.draw_list().quads.iter().map(|quad| quad.slot & Quad::GREY != 0).collect();
    assert_eq!((greys, game.draw_list().batches.len()), (vec![true, false, true], 1));
}

#[test]
fn a_patched_list_is_the_same_as_one_laid_out_anew() {
    /// Each quad, with its texture and the shapes that clip it.
    fn drawn(game: &mut Game) -> Vec<String> {
        game.step();
        let list = game.draw_list();
        let batches = list
            .batches
            .iter()
            .flat_map(|batch| batch.quads.clone().map(move |quad| (batch, list.quads[quad as usize])));
        let describe = |(batch, quad): (&nucifera_scene::draw::Batch, Quad)| {
            let clips = std::iter::successors(batch.clip, |&clip| list.clips[clip as usize].parent);
            let shapes: Vec<_> = clips.map(|clip| &list.clips[clip as usize].shape).collect();
            format!("{:?} {} {shapes:?}", Quad { slot: 0, ..quad }, batch.textures[quad.slot as usize % 256].key())
        };
        batches.map(describe).collect()
    }
    let (mut game, _) = game();
    let (textures, mut seed) = ([texture(), texture(), texture()], 7u32);
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) as usize % limit
    };
    let mut nodes = vec![spawn(&mut game, None).id()];
    for _ in 0..400 {
        let (chosen, picture) = (nodes[below(nodes.len())], Sprite::new(textures[below(3)].clone()));
        let mut node = game.node_mut(chosen).unwrap();
        match below(8) {
            0 => nodes.push(node.spawn("window").set_size([50.0, 50.0]).with(Mask::rect()).id()),
            1 => nodes.push(node.spawn("hole").set_size([50.0, 50.0]).with(Mask::ellipse().inverted()).id()),
            2 | 3 => nodes.push(node.spawn("sprite").with(picture).id()),
            4 => _ = node.edit(|sprite: &mut Sprite| *sprite = picture.filled(FillType::Radial, 0.5)),
            5 => _ = node.edit(|sprite: &mut Sprite| *sprite = picture),
            6 => _ = node.set_position([below(100) as f64, 0.0]),
            _ => _ = node.set_active(chosen == nodes[0] || below(3) > 0),
        }
        let patched = drawn(&mut game);
        game.node_mut(nodes[0]).unwrap().set_active(false).set_active(true);
        assert_eq!(patched, drawn(&mut game));
    }
}
