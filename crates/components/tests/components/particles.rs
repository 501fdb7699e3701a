use nucifera_components::{ParticleSystem, Spread};
use nucifera_scene::Game;
use nucifera_scene::asset::Asset;
use nucifera_scene::draw::Quad;

use crate::{corners, game, spawn, texture};

fn system(set_up: impl FnOnce(&mut ParticleSystem)) -> ParticleSystem {
    ParticleSystem::new(Asset::new(texture().into()), |system| {
        (system.rate, system.tangential_acceleration) = (1e6, Spread(0.0, 0.0));
        set_up(system);
    })
}

fn steps(game: &mut Game, count: usize) {
    (0..count).for_each(|_| _ = game.step());
}

#[test]
fn a_particle_flies_and_shrinks() {
    let (mut game, _) = game();
    spawn(&mut game, None).set_position([100.0, 50.0]).with(system(|system| {
        (system.total, system.angle, system.speed) = (1, Spread(0.0, 0.0), Spread(60.0, 0.0));
    }));
    steps(&mut game, 29);
    assert_eq!(corners(&mut game)[0], [117.5, 37.5, 0.0, 100.0, 142.5, 62.5, 100.0, 0.0]);
}

#[test]
fn a_spread_is_filled_evenly_and_alike_in_every_run() {
    let sizes = || {
        let (mut game, _) = game();
        spawn(&mut game, None).with(system(|system| {
            (system.total, system.start_size) = (1000, Spread(30.0, 10.0));
            system.end_size = Spread(ParticleSystem::UNCHANGED, 0.0);
        }));
        game.step();
        let quads = game.draw_list().quads.iter().filter(|&quad| *quad != Quad::EMPTY);
        quads.map(|quad| quad.across[0]).collect::<Vec<_>>()
    };
    let first = sizes();
    assert_eq!((first.len(), &first), (1000, &sizes()));
    for from in [20.0, 25.0, 30.0, 35.0] {
        let count = first.iter().filter(|size| (from..from + 5.0).contains(*size)).count();
        assert!((200..300).contains(&count), "{count} sizes from {from}");
    }
}

#[test]
fn a_burst_removes_its_node() {
    let (mut game, _) = game();
    let burst = system(|system| (system.duration, system.removes_on_finish) = (0.0, true));
    let node = spawn(&mut game, None).with(burst).id();
    steps(&mut game, 50);
    assert_eq!(game.node(node).unwrap().get().map(ParticleSystem::count), Some(150));
    steps(&mut game, 15);
    assert!(game.node(node).is_none_or(|node| !node.is_valid()));
}
