//! How the GL renderer follows textures and their samplers.

use std::rc::Rc;

use nucifera_scene::Error;
use nucifera_scene::asset::{Asset, Filter, Image, Texture, Wrap};
use nucifera_scene::draw::{Blend, BlendFactor, Quad};
use nucifera_scene::math::Color;

use crate::canvas::*;

const REPLACE: Blend = Blend { src: BlendFactor::One, dst: BlendFactor::Zero };

#[test]
fn a_replaced_image_is_drawn() {
    let (mut canvas, texture) = (Canvas::new(2, 1), [solid(RED)]);
    canvas.add(&texture, [quad(0.0, 0.0, 2.0, 1.0)]);
    assert_eq!(canvas.picture(), [RED, RED]);
    texture[0].get_mut().image = Rc::new(image(2, &[GREEN, BLUE]));
    assert_eq!(canvas.picture(), [GREEN, BLUE]);
    *Rc::make_mut(&mut texture[0].get_mut().image) = image(1, &[WHITE]);
    assert_eq!(canvas.picture(), [WHITE, WHITE]);
}

#[test]
fn a_dropped_texture_is_let_go_and_not_mistaken_for_the_next() {
    let mut canvas = Canvas::new(1, 1);
    canvas.add(&[], [dot(0, WHITE)]);
    for level in 1..20 {
        canvas.list.batches[0].textures = vec![solid(gray(level))].into();
        assert_eq!(canvas.picture(), [gray(level)]);
    }
    let image = canvas.list.batches[0].textures.remove(0).get().image.clone();
    assert_eq!(Rc::weak_count(&image), 1);
    assert_eq!(canvas.picture(), [BLACK]);
    assert_eq!(Rc::weak_count(&image), 0);
}

#[test]
fn an_empty_image_draws_nothing_whatever_the_blend() {
    let mut canvas = Canvas::new(2, 1);
    canvas.list.passes[0].clear = Some(BLUE);
    let textures = [Asset::new(Texture::default()), solid(RED)];
    canvas.add(&textures, [dot(0, WHITE), Quad { slot: 1, ..dot(1, WHITE) }]).blend = REPLACE;
    assert_eq!(canvas.picture(), [BLUE, RED]);
}

/// Most devices take every `Image`, and then there is nothing to report.
#[test]
fn the_largest_image_is_drawn_or_reported_once() {
    let mut canvas = Canvas::new(2, 1);
    let wide = texture(Image::MAX_SIDE, &[GREEN; Image::MAX_SIDE as usize]);
    canvas.add(&[wide, solid(RED)], [dot(0, WHITE), Quad { slot: 1, ..dot(1, WHITE) }]);
    let expected = match canvas.renderer.draw(&canvas.list) {
        Ok(_) => [GREEN, RED],
        Err(Error::Refused(text)) if text.contains("16384x1") => [BLACK, RED],
        Err(error) => panic!("{error}"),
    };
    assert_eq!(canvas.pixels(), expected);
    assert_eq!(canvas.picture(), expected);
}

#[test]
fn each_axis_wraps_as_its_sampler_says() {
    let (mut across, mut down) = (Canvas::new(4, 1), Canvas::new(1, 4));
    let (row, column) = ([texture(2, &[RED, BLUE])], [texture(1, &[RED, BLUE])]);
    across.add(&row, [Quad { uv: [0.0, 0.0, 2.0, 1.0], ..quad(0.0, 0.0, 4.0, 1.0) }]);
    down.add(&column, [Quad { uv: [0.0, 0.0, 1.0, 2.0], ..quad(0.0, 0.0, 1.0, 4.0) }]);
    for (wrap, rest) in [(Wrap::Clamp, [BLUE, BLUE]), (Wrap::Repeat, [RED, BLUE]), (Wrap::Mirror, [BLUE, RED])] {
        row[0].get_mut().sampler.wrap_s = wrap;
        column[0].get_mut().sampler.wrap_t = wrap;
        assert_eq!(across.picture(), [[RED, BLUE], rest].concat());
        assert_eq!(down.picture(), [[RED, BLUE], rest].concat());
    }
}

#[test]
fn enlarging_uses_the_mag_filter() {
    let (mut canvas, texture) = (Canvas::new(4, 1), [texture(2, &[BLACK, WHITE])]);
    canvas.add(&texture, [quad(0.0, 0.0, 4.0, 2.0)]);
    assert_eq!(canvas.picture(), [BLACK, BLACK, WHITE, WHITE]);
    texture[0].get_mut().sampler.mag_filter = Filter::Linear;
    assert_near(&canvas.picture(), &[BLACK, gray(64), gray(191), WHITE]);
}

#[test]
fn reducing_uses_the_min_filter_and_mipmaps_in_any_slot() {
    for slot in [0, 2] {
        let mut canvas = Canvas::new(1, 1);
        let stripes = texture(4, &[BLACK, BLACK, WHITE, BLACK].repeat(4));
        let textures = [vec![solid(RED); slot], vec![stripes.clone()]].concat();
        canvas.add(&textures, [Quad { slot: slot as u32, uv: [0.001, 0.0, 1.001, 1.0], ..dot(0, WHITE) }]);
        assert_eq!(canvas.picture(), [WHITE]);
        stripes.get_mut().sampler.min_filter = Filter::Linear;
        assert_near(&canvas.picture(), &[gray(128)]);
        stripes.get_mut().sampler.mipmaps = true;
        assert_near(&canvas.picture(), &[gray(64)]);
    }
}

#[test]
fn premultiplying_follows_the_sampler() {
    let (mut canvas, texture) = (Canvas::new(1, 1), [solid(Color::rgba(200, 100, 0, 128))]);
    canvas.add(&texture, [dot(0, WHITE)]).blend = REPLACE;
    for (premultiply, expected) in [(false, [200, 100]), (true, [100, 50]), (false, [200, 100])] {
        texture[0].get_mut().sampler.premultiply_alpha = premultiply;
        assert_eq!(canvas.picture(), [Color::rgb(expected[0], expected[1], 0)]);
    }
}
