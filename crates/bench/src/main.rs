//! The workloads through the Rust API, and the bare loop that is their floor.

mod measure;

use std::collections::VecDeque;
use std::hint::black_box;

use measure::{DT, Random, Run, TIMED, WARM_UP};
use nucifera::Player;
use nucifera::asset::Image;
use nucifera::draw::Quad;
use nucifera::prelude::*;

const SCREEN: Vec2 = Vec2::new(960.0, 640.0);

struct Bounce(Vec2);

impl Bounce {
    fn step(&mut self, from: Vec2, dt: f64) -> Vec2 {
        let to = from + self.0 * dt;
        self.0 = Vec2::select(to.cmplt(Vec2::ZERO) | to.cmpgt(SCREEN), -self.0, self.0);
        to
    }
}

impl Component for Bounce {
    fn update(&mut self, cx: &mut Context, dt: f64) {
        let mut node = cx.node();
        node.set_position(self.step(node.position(), dt));
    }
}

fn sprite<'a>(parent: &'a mut NodeMut, frame: &Asset<SpriteFrame>, spot: [f64; 2]) -> NodeMut<'a> {
    let mut node = parent.spawn("sprite");
    node.set_position(spot).with(Sprite::new(frame.clone()));
    node
}

/// What a workload does before a frame of some number, and a child's share of the checksum.
type Workload = (Box<dyn FnMut(&mut Game, usize)>, fn(NodeRef) -> f64);

fn build(run: &Run, root: &mut NodeMut) -> Workload {
    let mut random = Random::default();
    let frames: [_; 8] = std::array::from_fn(|index| {
        let image = Image::new(4, 4, measure::pixels(index)).expect("the pixels fill the image");
        Asset::new(SpriteFrame::from(Asset::new(Texture::from(image))))
    });
    let (frame, root_id) = (&frames[0], root.id());
    match &*run.workload {
        "scripted" => {
            for _ in 0..run.scaled(20_000) {
                sprite(root, frame, random.spot()).with(Bounce(random.velocity().into()));
            }
            (Box::new(|_, _| {}), |node| node.position().element_sum())
        }
        "tweens" => {
            for _ in 0..run.scaled(10_000) {
                let (mut node, seconds) = (sprite(root, frame, random.spot()), random.within(0.3, 1.0));
                let out = tween(seconds).by("x", 20.0).by("angle", 45.0).ease(QuadOut);
                node.run(out.then(tween(seconds).by("x", -20.0).by("y", 2.0)).forever());
            }
            (Box::new(|_, _| {}), |node| node.position().element_sum())
        }
        "still" => {
            for _ in 0..run.scaled(500) {
                let mut group = root.spawn("group");
                group.set_position(random.spot());
                for down in 0..10 {
                    let mut row = group.spawn("row");
                    row.set_position([0.0, f64::from(down * 2)]);
                    (0..10).for_each(|across| _ = sprite(&mut row, frame, [f64::from(across * 2), 0.0]));
                }
            }
            let groups: Vec<_> = root.children().collect();
            let step = move |game: &mut Game, at: usize| {
                for index in at * 5..at * 5 + 5 {
                    game.node_mut(groups[index % groups.len()]).expect("groups last").translate(Vec2::X);
                }
            };
            (Box::new(step), |group| group.position().x)
        }
        "textures" => {
            let mut pivot = root.spawn("pivot");
            let id = pivot.set_position(SCREEN / 2.0).id();
            for frame in frames.iter().cycle().take(run.scaled(5000)) {
                sprite(&mut pivot, frame, [random.within(-200.0, 400.0), random.within(-200.0, 400.0)]);
            }
            let step = move |game: &mut Game, _| _ = game.node_mut(id).expect("the pivot lasts").rotate(1.0);
            (Box::new(step), |pivot| pivot.angle() + pivot.child_count() as f64)
        }
        "churn" => {
            let mut template = sprite(root, frame, random.spot());
            [3.0, -3.0].into_iter().for_each(|x| _ = sprite(&mut template, frame, [x, 0.0]));
            let (template, count, mut alive) = (template.detach().id(), run.scaled(200), VecDeque::new());
            let step = move |game: &mut Game, _| {
                for _ in 0..count {
                    let mut copy = game.instantiate(template).expect("the template lasts");
                    copy.set_position([random.within(0.0, 960.0), random.within(0.0, 640.0)]);
                    alive.push_back(copy.set_parent(root_id).expect("the root lasts").id());
                }
                for old in alive.drain(..alive.len().saturating_sub(count * 10)) {
                    game.node_mut(old).expect("a copy lasts until now").destroy();
                }
            };
            (Box::new(step), |copy| copy.position().x)
        }
        "labels" => {
            let label = |_| root.spawn("label").set_position(random.spot()).with(Label::new("0").size(12.0)).id();
            let labels: Vec<_> = (0..run.scaled(200)).map(label).collect();
            let step = move |game: &mut Game, at: usize| {
                for (index, &id) in labels.iter().enumerate() {
                    let text = format!("Score {}", at * 37 + index);
                    game.node_mut(id).expect("labels last").edit(|label: &mut Label| label.text = text);
                }
            };
            (Box::new(step), |node| node.get::<Label>().map_or(0.0, |label| label.text.len() as f64))
        }
        other => panic!("there is no workload called {other}"),
    }
}

/// `scripted` with no engine: it moves points, and writes each one's quad straight into what stands for the GPU's memory.
fn bare_loop(mut run: Run) {
    let mut random = Random::default();
    let mut movers: Vec<_> =
        (0..run.scaled(20_000)).map(|_| (Vec2::from(random.spot()), Bounce(random.velocity().into()))).collect();
    let look = Quad { across: [4.0, 0.0], down: [0.0, -4.0], uv: [0.0, 0.0, 1.0, 1.0], ..Quad::default() };
    let mut quads = vec![look; movers.len()];
    while run.frame(|_| {
        for ((at, bounce), quad) in movers.iter_mut().zip(&mut quads) {
            *at = bounce.step(*at, DT);
            *quad = Quad { origin: (*at + Vec2::new(-2.0, 2.0)).as_vec2().into(), ..look };
        }
        black_box(&mut quads);
    }) {}
    run.report(&[("checksum", movers.iter().map(|(at, _)| at.element_sum()).sum::<f64>().round())]);
}

fn main() -> Result<()> {
    let mut run = Run::from_environment();
    if run.workload == "bare" {
        bare_loop(run);
        return Ok(());
    }
    let mut player = Player::new(Game::new("Workloads"));
    let game = player.game();
    let mut scene = game.create_scene("Main");
    let (scene, root) = (scene.id(), scene.spawn("root").id());
    game.director().run_scene_immediate(scene);
    let (mut step, share) = build(&run, &mut game.node_mut(root).expect("the root was just made"));

    let (mut allocations, mut has_more) = (Vec::with_capacity(WARM_UP + TIMED), true);
    while has_more {
        // Reading the picture opens the renderer, and afterwards lets the device finish outside the timed span.
        game.read_pixels([1, 1], [1, 1])?;
        has_more = run.frame(|at| {
            step(game, at);
            allocations.push(allocation_counter::measure(|| _ = game.tick()).count_total);
        });
    }
    let (stats, root) = (game.draw_stats(), game.node(root).expect("the root lasts"));
    run.report(&[
        ("draw_calls", stats.draw_calls.into()),
        ("uploaded_bytes", stats.uploaded_bytes as f64),
        ("allocations", allocations[WARM_UP..].iter().sum::<u64>() as f64 / TIMED as f64),
        ("checksum", root.children().filter_map(|child| game.node(child)).map(share).sum::<f64>().round()),
    ]);
    Ok(())
}
