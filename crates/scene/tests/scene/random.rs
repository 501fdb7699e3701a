//! Random changes to a scene, many from inside callbacks. The draw list, which is only ever patched, must be what
//! working it out from nothing gives.

use std::cell::Cell;

use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::Quad;
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::node::NodeRef;
use nucifera_scene::{ComponentId, Config, Dialect, Game, NodeId};

#[derive(Default)]
struct World {
    seed: Cell<u64>,
    /// How many more changes callbacks may make this frame.
    mischief: Cell<u32>,
    textures: Vec<Asset<Texture>>,
    nodes: Vec<NodeId>,
}

fn roll(game: &mut Game, below: usize) -> usize {
    let seed = &game.service::<World>().seed;
    seed.set(seed.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407));
    (seed.get() >> 33) as usize % below
}

/// Draws some quads, and makes mischief in each of its callbacks.
#[derive(Clone, Default)]
struct Imp {
    quads: usize,
    texture: Option<Asset<Texture>>,
}

fn meddle(game: &mut Game, _: ComponentId, _: f64) {
    let left = game.service::<World>().mischief.get();
    if left > 0 && roll(game, 6) == 0 {
        game.service::<World>().mischief.set(left - 1);
        change_something(game);
    }
}

impl ComponentType for Imp {
    fn declare() -> ClassBuilder<Self> {
        let class = ClassBuilder::<Self>::component("Imp").paints(|game, id, painting| {
            let imp = game.component::<Self>(id).unwrap();
            painting.texture.clone_from(&imp.texture);
            (0..imp.quads).for_each(|at| painting.add(Rect::new(at as f64, -1.0, 1.0, 1.0), Rect::default(), false));
        });
        Hook::ALL.iter().fold(class, |class, &(_, hook)| class.on(hook, meddle))
    }
}

fn change_something(game: &mut Game) {
    let scene = game.scene().unwrap_or_else(|| game.create_scene("spare").id());
    let mut nodes = std::mem::take(&mut game.service::<World>().nodes);
    nodes.retain(|&node| game.node(node).is_some());
    let [id, other] = [(); 2].map(|()| nodes.get(roll(game, nodes.len() + 1)).copied().unwrap_or(scene));
    game.service::<World>().nodes = nodes;
    let (kind, small, texture) = (roll(game, 20), roll(game, 4), roll(game, 20));
    let (amount, texture) = (roll(game, 90) as f64, Some(game.service::<World>().textures[texture].clone()));
    let Some(mut node) = game.node_mut(id) else { return };
    let made = match kind {
        0..6 => Some(node.spawn("").with(Imp { quads: small, texture }).id()),
        _ if id == scene => None,
        6 if node.subtree().count() < 20 => node.game_mut().instantiate(id).map(|mut copy| {
            _ = copy.set_parent(other);
            copy.id()
        }),
        _ => {
            match kind {
                7 | 8 => _ = node.set_parent(other),
                9 => _ = node.set_active(small > 0),
                10 => _ = node.set_z_index(small as i32 - 1),
                11 => _ = node.set_sibling_index(small),
                12 if small == 0 => _ = node.destroy(),
                12 if small == 1 => _ = node.detach(),
                13 => _ = node.edit(|imp: &mut Imp| imp.texture = texture),
                14 => _ = node.edit(|imp: &mut Imp| imp.quads = small),
                15 => {
                    let first = node.components().next();
                    first.into_iter().for_each(|imp| node.game_mut().set_enabled(imp, small > 0));
                }
                16 => _ = node.set_angle(amount),
                17 => _ = node.set_opacity(255.0 - amount),
                _ => _ = node.set_position([amount, small as f64]),
            }
            None
        }
    };
    game.service::<World>().nodes.extend(made);
}

/// The origin, alpha and texture of each quad that a node should draw.
fn expected(game: &Game, node: NodeRef) -> Vec<(Vec2, f64, usize)> {
    let is_drawn = node.components().any(|id| game.is_enabled_in_hierarchy(id));
    let Some(imp) = node.get::<Imp>().filter(|_| is_drawn) else { return Vec::new() };
    let alpha: f64 = node.lineage().map(|id| game.node(id).unwrap().opacity() / 255.0).product();
    (0..imp.quads)
        .map(|at| (node.to_world([at as f64, 0.0]), alpha * 255.0, imp.texture.as_ref().unwrap().key()))
        .collect()
}

fn check(game: &Game, uploaded: &mut Vec<Quad>) {
    let (list, scene) = (game.draw_list(), game.node(game.scene().unwrap()).unwrap());
    uploaded.resize(list.quads.len(), Quad::default());
    for range in list.changed.iter().map(|range| range.start as usize..range.end as usize) {
        uploaded[range.clone()].copy_from_slice(&list.quads[range]);
    }
    assert!(*uploaded == list.quads, "a quad changed unannounced");
    let drawn =
        list.batches.iter().flat_map(|batch| batch.quads.clone().map(move |at| (&list.quads[at as usize], batch)));
    // Room may be kept for quads to come.
    let drawn: Vec<_> = drawn.filter(|(quad, _)| quad.across != [0.0; 2]).collect();
    let wanted: Vec<_> = scene.subtree().flat_map(|id| expected(game, game.node(id).unwrap())).collect();
    assert_eq!(drawn.len(), wanted.len());
    for ((quad, batch), (origin, alpha, texture)) in drawn.into_iter().zip(wanted) {
        assert!(origin.abs_diff_eq(quad.origin.map(f64::from).into(), 0.01), "{origin} is at {:?}", quad.origin);
        assert!((f64::from(quad.color.a) - alpha).abs() < 0.6);
        assert_eq!(batch.textures[quad.slot as usize].key(), texture);
    }
    for node in scene.subtree().map(|id| game.node(id).unwrap()) {
        let lineage_is_active = node.lineage().all(|id| game.node(id).unwrap().is_active());
        assert_eq!((node.is_active_in_hierarchy(), node.child_count()), (lineage_is_active, node.children().count()));
    }
}

#[test]
fn the_patched_draw_list_is_always_the_scene() {
    let mut quads_checked = 0;
    for seed in 0..72 {
        let dialect = [Dialect::Rust, Dialect::Creator2, Dialect::Creator1][seed as usize % 3];
        let (mut game, mut uploaded) = (Game::with_config(Config { dialect, ..Config::default() }), Vec::new());
        let textures = (0..20).map(|_| Asset::new(Image::new(1, 1, vec![255; 4]).unwrap().into())).collect();
        *game.service::<World>() = World { seed: Cell::new(seed), textures, ..World::default() };
        let scene = game.create_scene("").with(nucifera_scene::Camera::main()).id();
        game.director().run_scene_immediate(scene);
        for frame in 0..80 {
            game.service::<World>().mischief.set(frame % 5);
            (0..frame % 11).for_each(|_| change_something(&mut game));
            if frame % 7 == 0 {
                for id in game.service::<World>().nodes.clone() {
                    game.node_mut(id).iter_mut().for_each(|node| _ = node.translate(Vec2::Y));
                }
            }
            game.tick();
            check(&game, &mut uploaded);
            quads_checked += game.draw_list().quads.len();
        }
    }
    assert!(quads_checked > 24 * 80 * 5, "the scenes stayed too small to show much: {quads_checked} quads");
}
