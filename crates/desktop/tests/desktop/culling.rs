//! What the GL renderer sends and draws, and what it leaves out.

use std::process::Command;

use glam::{Affine2, Vec2};
use nucifera_scene::draw::Quad;
use nucifera_scene::math::{Color, Rect};
use nucifera_scene::platform::DrawStats;

use crate::canvas::*;

fn stats(draw_calls: u32, quads: u32, uploaded: u64) -> DrawStats {
    DrawStats { draw_calls, quads, uploaded_bytes: uploaded * size_of::<Quad>() as u64 }
}

/// Points the first pass at the stretch of the world that starts at `x`.
fn look_at(canvas: &mut Canvas, x: u32) {
    let first = &mut canvas.list.passes[0];
    first.transform = pass(first.viewport).transform * Affine2::from_translation(Vec2::new(-(x as f32), 0.0));
}

#[test]
fn only_changed_quads_are_sent() {
    let mut canvas = Canvas::new(1000, 1);
    canvas.add(&[solid(WHITE)], (0..1000).map(|x| dot(x, RED)));
    assert_eq!(canvas.draw(), stats(1, 1000, 1000));
    assert_eq!(canvas.draw(), stats(1, 1000, 0));
    let mut expected = [RED; 1000];
    for x in [5, 9, 900] {
        canvas.change(x..x + 1, dot(x, GREEN));
        expected[x as usize] = GREEN;
    }
    assert_eq!(canvas.draw(), stats(1, 1000, 5 + 1));
    assert_eq!(canvas.pixels(), expected);
}

#[test]
fn what_is_out_of_view_is_neither_drawn_nor_sent() {
    let mut canvas = Canvas::new(2, 1);
    canvas.add(&[solid(WHITE)], (0..10_000).map(|x| dot(x, RED)));
    assert_eq!(canvas.draw(), stats(1, 128, 128));
    canvas.change(5000..5001, dot(5000, GREEN));
    assert_eq!(canvas.draw(), stats(1, 128, 0));
    look_at(&mut canvas, 5000);
    assert_eq!(canvas.draw(), stats(1, 128, 128));
    assert_eq!(canvas.pixels(), [GREEN, RED]);
    canvas.change(9999..10_000, dot(5001, BLUE));
    assert_eq!(canvas.draw(), stats(2, 128 + 16, 16));
    assert_eq!(canvas.pixels(), [GREEN, BLUE]);
    look_at(&mut canvas, 20_000);
    assert_eq!(canvas.draw(), stats(0, 0, 0));
}

#[test]
fn quads_that_two_passes_see_are_sent_once() {
    let mut canvas = Canvas::new(2, 1);
    canvas.list.passes = [0.0, 1.0].map(|x| pass(Rect::new(x, 0.0, 1.0, 1.0))).into();
    canvas.add(&[solid(WHITE)], [dot(0, RED)]);
    canvas.add(&[solid(WHITE)], [dot(0, BLUE)]).seen_by = 0;
    assert_eq!(canvas.draw(), stats(2, 2, 1));
    assert_eq!(canvas.pixels(), [RED, RED]);
}

#[test]
fn quads_that_are_not_numbers_hide_no_others() {
    let mut canvas = Canvas::new(2, 1);
    let broken = |x| Quad { color: Color::rgba(0, 0, 0, 0), ..quad(x, x, 1.0, 1.0) };
    canvas.add(&[solid(WHITE)], [broken(f32::NAN), dot(0, RED), broken(f32::INFINITY), dot(1, BLUE), broken(f32::NAN)]);
    assert_eq!(canvas.picture(), [RED, BLUE]);
}

#[test]
fn any_run_of_changes_gives_the_picture_of_the_list() {
    const WIDTH: u32 = 16;
    let mut seed = 1u64;
    let mut below = |limit: u32| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as u32 % limit
    };
    let (mut canvas, white) = (Canvas::new(WIDTH, 1), [solid(WHITE)]);
    for frame in 0..300 {
        if below(8) == 0 && canvas.list.batches.len() > 1 {
            let last = canvas.list.batches.pop().unwrap();
            canvas.list.quads.truncate(last.quads.start as usize);
        }
        let len = canvas.list.quads.len() as u32;
        let mut next = 0;
        while next < len && below(4) > 0 {
            let start = if below(4) == 0 { next } else { next + below(len - next) };
            next = (start + [1, 30, 300, len][below(4) as usize]).min(len);
            canvas.change(start..next, dot(below(4 * WIDTH), gray(below(256) as u8)));
        }
        if below(6) == 0 || len == 0 {
            canvas.add(&white, vec![dot(below(4 * WIDTH), RED); 1 + below(500) as usize]);
        }
        let left = below(4) * WIDTH;
        look_at(&mut canvas, left);

        let mut world = [BLACK; 4 * WIDTH as usize];
        for quad in &canvas.list.quads {
            world[quad.origin[0] as usize] = quad.color;
        }
        assert_eq!(canvas.picture(), world[left as usize..][..WIDTH as usize], "frame {frame}");
    }
}

/// Mesa reads `GALLIUM_NOOP` once in a process, so the test runs itself again with it set.
#[test]
fn patching_works_on_the_driver_that_draws_nothing() {
    if std::env::var_os("GALLIUM_NOOP").is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        let output = again.arg("the_driver_that_draws_nothing").env("GALLIUM_NOOP", "1").output().unwrap();
        return assert!(
            output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"),
            "{output:?}"
        );
    }
    let mut canvas = Canvas::new(1, 1);
    canvas.add(&[solid(WHITE)], [dot(0, RED); 1000]);
    canvas.draw();
    for _ in 0..1000 {
        canvas.change(100..400, dot(0, BLUE));
        assert_eq!(canvas.draw(), stats(1, 1000, 300));
    }
}
