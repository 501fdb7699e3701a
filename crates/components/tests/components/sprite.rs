use nucifera_components::{FillType, Insets, SizeMode, Sprite, SpriteFrame, SpriteType};
use nucifera_scene::asset::Asset;
use nucifera_scene::class::Value;
use nucifera_scene::math::{Rect, Size, Vec2};

use crate::{corners, game, set, spawn, texture};

const INSETS: Insets = Insets { left: 2.0, top: 1.0, right: 4.0, bottom: 3.0 };

/// A sprite of 20x10 pixels that were trimmed from 30x16.
fn sprite(adjust: impl FnOnce(&mut SpriteFrame)) -> Sprite {
    let mut frame = SpriteFrame::new(texture(), Rect::new(10.0, 40.0, 20.0, 10.0));
    (frame.offset, frame.original_size) = (Vec2::new(1.0, 2.0), Some(Size::new(30.0, 16.0)));
    adjust(&mut frame);
    Sprite::new(Asset::new(frame))
}

fn drawn(sprite: Sprite, size: [f64; 2]) -> Vec<[f64; 8]> {
    let (mut game, _) = game();
    spawn(&mut game, None).with(sprite).set_anchor([0.0, 0.0]).set_size(size);
    corners(&mut game)
}

#[test]
fn simple() {
    let drawn = |sprite| drawn(sprite, [50.0, 30.0]);
    assert_eq!(drawn(sprite(|_| {})), [[0.0, 0.0, 10.0, 50.0, 50.0, 30.0, 30.0, 40.0]]);
    assert_eq!(drawn(sprite(|f| f.is_rotated = true)), [[0.0, 0.0, 10.0, 40.0, 50.0, 30.0, 20.0, 60.0]]);
    let turned_and_flipped = sprite(|f| (f.is_rotated, f.flips_y) = (true, true));
    assert_eq!(drawn(turned_and_flipped), [[0.0, 0.0, 20.0, 40.0, 50.0, 30.0, 10.0, 60.0]]);
    let mut untrimmed = sprite(|f| f.flips_x = true);
    untrimmed.trims = false;
    assert_eq!(drawn(untrimmed), [[10.0, 9.38, 30.0, 50.0, 43.33, 28.13, 10.0, 40.0]]);
    assert_eq!(drawn(Sprite::new(texture())), [[0.0, 0.0, 0.0, 100.0, 50.0, 30.0, 100.0, 0.0]]);
}

#[test]
fn sliced() {
    let sliced = |is_rotated| sprite(|f| (f.insets, f.is_rotated) = (INSETS, is_rotated)).kind(SpriteType::Sliced);
    let quads = drawn(sliced(false), [50.0, 30.0]);
    assert_eq!((quads.len(), quads[4]), (9, [2.0, 3.0, 12.0, 47.0, 46.0, 29.0, 26.0, 41.0]));
    assert_eq!(drawn(sliced(true), [50.0, 30.0])[4], [2.0, 3.0, 13.0, 42.0, 46.0, 29.0, 19.0, 56.0]);
    let squeezed = drawn(sliced(false), [3.0, 2.0]);
    assert_eq!((squeezed.len(), squeezed[3]), (4, [1.0, 1.5, 26.0, 41.0, 3.0, 2.0, 30.0, 40.0]));
}

#[test]
fn tiled() {
    let quads = drawn(sprite(|_| {}).kind(SpriteType::Tiled), [50.0, 15.0]);
    assert_eq!((quads.len(), quads[5]), (6, [40.0, 10.0, 10.0, 50.0, 50.0, 15.0, 20.0, 45.0]));
    let quads = drawn(sprite(|f| f.insets = INSETS).kind(SpriteType::Tiled), [40.0, 12.0]);
    assert_eq!((quads.len(), quads[13]), (20, [30.0, 9.0, 12.0, 47.0, 36.0, 11.0, 18.0, 45.0]));
}

#[test]
fn too_many_tiles_are_stretched() {
    let (mut game, messages) = game();
    spawn(&mut game, None).with(sprite(|_| {}).kind(SpriteType::Tiled)).set_size([1e9, 1e9]);
    assert_eq!(corners(&mut game).len(), 1);
    assert_eq!(*messages.borrow(), ["the sprite of node needs over 65536 tiles, so it is stretched"]);
}

#[test]
fn filled() {
    let bar = |fill_type, start, range| {
        let mut bar = sprite(|_| {}).filled(fill_type, range);
        bar.fill_start = start;
        drawn(bar, [50.0, 30.0])
    };
    assert_eq!(bar(FillType::Horizontal, 0.8, -0.5), [[15.0, 0.0, 16.0, 50.0, 40.0, 30.0, 26.0, 40.0]]);
    assert_eq!(bar(FillType::Horizontal, -0.2, 0.5), [[0.0, 0.0, 10.0, 50.0, 15.0, 30.0, 16.0, 40.0]]);
    assert_eq!(bar(FillType::Vertical, 0.2, 0.5), [[0.0, 6.0, 10.0, 48.0, 50.0, 21.0, 30.0, 43.0]]);
}

#[test]
fn only_the_frame_and_the_size_mode_size_the_node() {
    let (mut game, _) = game();
    let mut node = spawn(&mut game, None);
    assert_eq!(node.with(sprite(|_| {})).size(), Size::new(20.0, 10.0));
    node.edit(|sprite: &mut Sprite| sprite.size_mode = SizeMode::Raw);
    assert_eq!(node.size(), Size::new(30.0, 16.0));
    node.set_size([99.0, 16.0]).edit(|sprite: &mut Sprite| sprite.trims = false);
    assert_eq!(node.set_active(false).set_active(true).size().width, 99.0);
    let id = node.component_id::<Sprite>().unwrap();
    set(node.game_mut(), id, "sizeMode", Value::Number(2.0));
    assert_eq!(node.size().width, 30.0);
}

#[test]
fn a_size_given_before_the_first_activation_lasts_only_from_rust() {
    let (mut game, _) = game();
    let mut node = spawn(&mut game, None);
    assert_eq!(node.set_active(false).with(sprite(|_| {})).set_size([7.0, 7.0]).set_active(true).size().width, 7.0);
    let mut node = spawn(&mut game, None);
    node.set_active(false).with(Sprite::default()).edit(|plain: &mut Sprite| plain.frame = sprite(|_| {}).frame);
    assert_eq!(node.set_size([7.0, 7.0]).set_active(true).size().width, 20.0);
}
