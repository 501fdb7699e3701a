//! The workloads on macroquad, which keeps no scene: each frame draws all anew. A frame ends with its draw calls.

#[path = "../../../crates/bench/src/measure.rs"]
mod measure;

use macroquad::prelude::*;
use measure::{DT, Random, Run};

/// Room for every sprite in as few draw calls as 16-bit indices allow.
fn settings() -> macroquad::conf::Conf {
    let miniquad_conf = Conf { window_width: 960, window_height: 640, ..Conf::default() };
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    }
}

/// Gives what draws a frame, and that gives the checksum so far.
fn build(run: &Run) -> Box<dyn FnMut(usize) -> f64> {
    let mut random = Random::default();
    let point = |numbers: [f64; 2]| DVec2::from(numbers).as_vec2();
    let textures: Vec<_> = (0..8).map(|index| Texture2D::from_rgba8(4, 4, &measure::pixels(index))).collect();
    match &*run.workload {
        "scripted" => {
            let mut movers: Vec<_> =
                (0..run.scaled(20_000)).map(|_| (point(random.spot()), point(random.velocity()))).collect();
            Box::new(move |_| {
                let mut checksum = 0.0;
                for (at, velocity) in &mut movers {
                    *at += *velocity * DT as f32;
                    *velocity =
                        Vec2::select(at.cmplt(Vec2::ZERO) | at.cmpgt(vec2(960.0, 640.0)), -*velocity, *velocity);
                    draw_texture(&textures[0], at.x - 2.0, at.y - 2.0, WHITE);
                    checksum += f64::from(at.x + at.y);
                }
                checksum
            })
        }
        "textures" => {
            build_textures_atlas();
            let mut offset = || point([random.within(-200.0, 400.0), random.within(-200.0, 400.0)]);
            let offsets: Vec<_> = (0..run.scaled(5000)).map(|_| offset()).collect();
            Box::new(move |frame| {
                // The turn goes to the GPU as a matrix.
                let (centre, turn) =
                    (vec3(480.0, 320.0, 0.0), Quat::from_rotation_z((frame as f32 + 1.0).to_radians()));
                // SAFETY: nothing else holds macroquad's context meanwhile.
                unsafe { get_internal_gl() }.quad_gl.push_model_matrix(Mat4::from_rotation_translation(turn, centre));
                for (offset, texture) in offsets.iter().zip(textures.iter().cycle()) {
                    draw_texture(texture, offset.x - 2.0, offset.y - 2.0, WHITE);
                }
                // SAFETY: as above.
                unsafe { get_internal_gl() }.quad_gl.pop_model_matrix();
                (frame + 1 + offsets.len()) as f64
            })
        }
        "labels" => {
            let spots: Vec<_> = (0..run.scaled(200)).map(|_| point(random.spot())).collect();
            Box::new(move |frame| {
                let draw = |(index, at): (usize, &Vec2)| {
                    let text = format!("Score {}", frame * 37 + index);
                    draw_text(&text, at.x, at.y, 12.0, WHITE);
                    text.len() as f64
                };
                spots.iter().enumerate().map(draw).sum()
            })
        }
        other => panic!("there is no workload called {other}"),
    }
}

#[macroquad::main(settings)]
async fn main() {
    let mut run = Run::from_environment();
    let (mut draw, mut checksum) = (build(&run), 0.0);
    while run.frame(|frame| {
        clear_background(BLACK);
        checksum = draw(frame);
        // SAFETY: nothing else holds macroquad's context meanwhile.
        unsafe { get_internal_gl() }.flush();
    }) {
        next_frame().await;
    }
    run.report(&[("checksum", checksum.round())]);
}
