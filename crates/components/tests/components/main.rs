//! The built-in components, on a game with no devices. Expected values are those of Creator 2.4.15.

mod animation;
mod audio;
mod controls;
mod drawing;
mod label;
mod loading;
mod particles;
#[cfg(feature = "physics")]
mod physics;
mod sprite;
mod text;
mod tiles;
mod ui;

use std::cell::RefCell;
use std::rc::Rc;

use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::class::Value;
use nucifera_scene::node::NodeMut;
use nucifera_scene::{ComponentId, Game, NodeId};

type Messages = Rc<RefCell<Vec<String>>>;

/// A game with an empty scene running, and all that it says.
fn game() -> (Game, Messages) {
    let (mut game, messages) = (Game::new("Test"), Messages::default());
    nucifera_components::install(&mut game);
    let log = messages.clone();
    game.platform.log = Box::new(move |_, message: &str| log.borrow_mut().push(message.into()));
    let scene = game.create_scene("Test").id();
    game.director().run_scene_immediate(scene);
    (game, messages)
}

fn spawn(game: &mut Game, parent: impl Into<Option<NodeId>>) -> NodeMut<'_> {
    let parent = parent.into().or(game.scene()).unwrap();
    let id = game.node_mut(parent).unwrap().spawn("node").id();
    game.node_mut(id).unwrap()
}

/// A texture of 100 pixels a side.
fn texture() -> Asset<Texture> {
    Asset::new(Image::new(100, 100, vec![0; 40_000]).unwrap().into())
}

/// Sets a property as a script does.
fn set(game: &mut Game, id: ComponentId, name: &str, value: Value) {
    let property = game.classes().property(game.class_of(id).unwrap(), name).unwrap().clone();
    property.set(game, &Value::Component(id), &value).unwrap();
}

fn rounded(number: impl Into<f64>) -> f64 {
    (number.into() * 100.0).round() / 100.0
}

/// Runs a frame. Each quad is given as its bottom left corner and the pixel of the texture there, and then the same
/// for its top right corner.
fn corners(game: &mut Game) -> Vec<[f64; 8]> {
    game.step();
    let quads = game.draw_list().quads.iter().map(|quad| {
        let corner = |s: f32, t: f32| {
            let [x, y] = [0, 1].map(|axis| quad.origin[axis] + s * quad.across[axis] + t * quad.down[axis]);
            let [u, v] = [(0, s), (1, t)].map(|(axis, at)| quad.uv[axis] * (1.0 - at) + quad.uv[axis + 2] * at);
            [x, y, u * 100.0, v * 100.0].map(rounded)
        };
        let mut all = [corner(0.0, 0.0), corner(0.0, 1.0), corner(1.0, 0.0), corner(1.0, 1.0)];
        all.sort_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
        [all[0], all[3]].concat().try_into().unwrap()
    });
    quads.collect()
}
