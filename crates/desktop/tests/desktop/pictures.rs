//! What the GL renderer draws, and where.

use nucifera_scene::draw::{Blend, BlendFactor, Pass, Quad};
use nucifera_scene::math::{Color, Rect};

use crate::canvas::*;

#[test]
fn an_image_is_drawn_upright_and_a_quad_can_turn_it() {
    let mut canvas = Canvas::new(2, 2);
    let upright = quad(0.0, 0.0, 2.0, 2.0);
    canvas.add(&[texture(2, &[RED, GREEN, BLUE, WHITE])], [upright]);
    assert_eq!(canvas.picture(), [RED, GREEN, BLUE, WHITE]);
    canvas.change(0..1, Quad { origin: [2.0, 2.0], across: [0.0, -2.0], down: [-2.0, 0.0], ..upright });
    assert_eq!(canvas.picture(), [BLUE, RED, WHITE, GREEN]);
    canvas.change(0..1, Quad { uv: [1.0, 0.5, 0.0, 1.0], ..upright });
    assert_eq!(canvas.picture(), [WHITE, BLUE, WHITE, BLUE]);
}

#[test]
fn pixels_are_read_from_the_bottom_left_and_are_clear_outside_the_frame() {
    let clear = Color::rgba(0, 0, 0, 0);
    let mut canvas = Canvas::new(2, 2);
    assert_eq!(canvas.pixels(), [clear; 4]);
    canvas.add(&[texture(2, &[RED, GREEN, BLUE, WHITE])], [quad(0.0, 0.0, 2.0, 2.0)]);
    canvas.draw();
    let mut read = |origin, size| canvas.renderer.read_pixels(origin, size).map(|image| colors(&image));
    assert_eq!(read([0, 0], [1, 1]).unwrap(), [BLUE]);
    assert_eq!(read([-1, -1], [2, 2]).unwrap(), [clear, BLUE, clear, clear]);
    assert_eq!(read([1, 1], [2, 2]).unwrap(), [clear, clear, GREEN, clear]);
    assert_eq!(read([i32::MAX, i32::MIN], [1, 1]).unwrap(), [clear]);
    assert_eq!(read([0, 0], [0, 2]).unwrap(), []);
    assert!(read([0, 0], [u32::MAX; 2]).unwrap_err().to_string().contains("16384"));
}

#[test]
fn each_slot_shows_its_own_texture_in_one_draw_call() {
    let mut canvas = Canvas::new(16, 1);
    for count in [1, 2, 3, 4, 7, 16, 9] {
        let shade = |slot: u32| if slot < count { Color::rgb(slot as u8 * 10, count as u8, 200) } else { BLACK };
        canvas.list.quads.clear();
        canvas.list.batches.clear();
        let textures: Vec<_> = (0..count).map(|slot| solid(shade(slot))).collect();
        canvas.add(&textures, (0..16).map(|slot| Quad { slot, ..dot(slot, WHITE) }));
        assert_eq!(canvas.draw().draw_calls, 1);
        assert_eq!(canvas.pixels(), (0..16).map(shade).collect::<Vec<_>>());
    }
}

#[test]
fn large_quads_keep_their_textures_and_their_order_among_small_ones() {
    let (mut canvas, cover) = (Canvas::new(64, 64), |slot| Quad { slot, ..quad(0.0, 0.0, 64.0, 64.0) });
    let speck = |x, slot| Quad { slot, ..dot(x, WHITE) };
    canvas.add(&[RED, GREEN, BLUE].map(solid), [cover(0), speck(0, 1), cover(2), speck(1, 0), speck(2, 1), cover(5)]);
    assert_eq!(canvas.picture()[63 * 64..][..4], [BLUE, RED, GREEN, BLUE]);
}

#[test]
fn blending_is_in_gamma_space_over_an_opaque_frame() {
    use BlendFactor::{DstAlpha, DstColor, One, Zero};
    let mut canvas = Canvas::new(4, 1);
    canvas.list.passes[0].clear = Some(Color::rgba(100, 100, 100, 0));
    let (white, half_red) = ([solid(WHITE)], Color::rgba(255, 0, 0, 128));
    canvas.add(&white, [dot(0, half_red), dot(3, half_red)]);
    canvas.add(&white, [dot(1, half_red)]).blend = Blend::ADD;
    canvas.add(&[solid(gray(128))], [dot(2, RED)]).blend = Blend { src: DstColor, dst: Zero };
    canvas.add(&white, [dot(3, half_red)]).blend = Blend { src: One, dst: Zero };
    canvas.add(&white, [dot(3, GREEN)]).blend = Blend { src: DstAlpha, dst: Zero };
    assert_near(&canvas.picture(), &[Color::rgb(178, 50, 50), Color::rgb(228, 100, 100), Color::rgb(50, 0, 0), GREEN]);
}

#[test]
fn a_pass_clears_and_draws_only_in_its_viewport() {
    let mut canvas = Canvas::new(4, 2);
    canvas.list.passes = vec![Pass { clear: Some(BLUE), ..pass(Rect::new(1.0, 0.0, 2.0, 1.0)) }];
    canvas.add(&[solid(RED)], [quad(1.0, -5.0, 10.0, 10.0)]);
    assert_eq!(canvas.picture(), [BLACK, BLACK, BLACK, BLACK, BLACK, BLUE, RED, BLACK]);
    canvas.list.passes[0].viewport.width = -1.0;
    assert_eq!(canvas.picture(), [BLACK; 8]);
}

#[test]
fn passes_draw_in_order_the_batches_that_they_see() {
    let mut canvas = Canvas::new(3, 1);
    let white = [solid(WHITE)];
    canvas.add(&white, [dot(0, RED)]).seen_by = 0b10;
    canvas.add(&white, [dot(0, GREEN), dot(1, GREEN)]).seen_by = 0b01;
    canvas.add(&white, [dot(2, BLUE)]).seen_by = 0b100;
    canvas.list.passes.push(Pass { bit: 0b10, ..canvas.list.passes[0].clone() });
    assert_eq!(canvas.picture(), [RED, GREEN, BLACK]);
    canvas.list.passes[1] = Pass { bit: 0b100, clear: Some(WHITE), ..canvas.list.passes[0].clone() };
    assert_eq!(canvas.picture(), [WHITE, WHITE, BLUE]);
}

#[test]
fn the_frame_follows_the_size_of_the_list() {
    let mut canvas = Canvas::new(1, 1);
    canvas.add(&[solid(WHITE)], [dot(0, RED), dot(2, BLUE)]);
    assert_eq!(canvas.picture(), [RED]);
    canvas.list.size = [0, 0];
    canvas.change(0..1, dot(0, GREEN));
    assert_eq!(canvas.picture(), []);
    canvas.list.size = [1 << 20, 1];
    assert!(canvas.renderer.draw(&canvas.list).unwrap_err().to_string().contains("1048576x1"));
    (canvas.list.size, canvas.list.passes[0]) = ([3, 2], pass(Rect::new(0.0, 0.0, 3.0, 2.0)));
    assert_eq!(canvas.picture(), [BLACK, BLACK, BLACK, GREEN, BLACK, BLUE]);
}

#[test]
fn renderers_take_turns_on_a_thread_and_share_nothing_across_threads() {
    let take_turns = |level: u8| {
        let (mut first, mut second) = (Canvas::new(1, 1), Canvas::new(1, 1));
        first.add(&[solid(gray(level))], [dot(0, WHITE)]);
        second.add(&[solid(RED)], [dot(0, WHITE)]);
        first.draw();
        second.draw();
        assert_eq!((first.pixels(), second.pixels()), (vec![gray(level)], vec![RED]));
        drop(first);
        assert_eq!(second.picture(), [RED]);
    };
    std::thread::scope(|scope| {
        for level in 1..4 {
            scope.spawn(move || take_turns(level));
        }
    });
}
