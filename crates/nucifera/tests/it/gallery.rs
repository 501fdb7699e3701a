//! Each example draws the picture that the manual shows of it, and then settles into frames that allocate nothing.
//! `REDRAW=1` replaces the pictures.

use nucifera::prelude::*;
use nucifera::{Player, Project, start_on_canvas};

use crate::support::{read_png, repository};

fn check(name: &str, build: fn(&mut NodeMut)) {
    let mut player = Player::new(Game::new(name));
    player.use_assets(Project::open(repository("crates/nucifera")).unwrap());
    player.on_start(move |game| start_on_canvas(game, build));
    player.start().unwrap();
    (0..75).for_each(|_| _ = player.tick().unwrap());
    let (picture, path) = (player.game().screenshot().unwrap(), repository(&format!("docs/components/{name}.png")));
    if std::env::var_os("REDRAW").is_some() {
        nucifera::desktop::write_png(&path, &picture).unwrap();
    }
    let expected = read_png(path);
    let pairs = picture.bytes().chunks(4).zip(expected.bytes().chunks(4));
    let differing = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 32)).count();
    // Drivers differ at edges, and machines in their fonts.
    let allowed = if name == "text" { 6000 } else { 1000 };
    assert_eq!((player.game().error_count(), picture.width()), (0, expected.width()));
    assert!(differing <= allowed, "{differing} pixels differ");

    player.game().set_renderer(None);
    (0..600).for_each(|_| _ = player.tick().unwrap());
    let mut counts: Vec<_> = (0..60).map(|_| allocation_counter::measure(|| _ = player.tick()).count_total).collect();
    counts.sort_unstable();
    // A frame in which something new happens may allocate, and so does Box2D in each step.
    assert!(counts[45] <= if name == "physics" { 4 } else { 0 }, "allocations in each of 60 frames: {counts:?}");
}

macro_rules! examples {
    ($($name:ident $path:literal)*) => {$(
        #[path = $path]
        #[expect(dead_code, reason = "its main opens a window")]
        mod $name;

        #[test]
        fn $name() {
            check(stringify!($name), $name::build);
        }
    )*};
}

examples! {
    animation "../../examples/animation.rs"
    collision "../../examples/collision.rs"
    drawing "../../examples/drawing.rs"
    effects "../../examples/effects.rs"
    particles "../../examples/particles.rs"
    physics "../../examples/physics.rs"
    skeletons "../../examples/skeletons.rs"
    text "../../examples/text.rs"
    tiles "../../examples/tiles.rs"
    ui "../../examples/ui.rs"
}
