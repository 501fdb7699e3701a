//! Actions that take no time.

use std::rc::Rc;

use super::{Action, Effect, Kind};
use crate::math::Vec2;
use crate::node::NodeMut;
use crate::{Game, Target};

/// Calls back, with the action's target.
pub fn call(callback: impl Fn(&mut Game, Target) + 'static) -> Action {
    let effect: Effect = Rc::new(callback);
    Action::new(0.0, Kind::Instant(effect.clone(), effect))
}

fn on_node(change: impl Fn(&mut NodeMut) + 'static) -> impl Fn(&mut Game, Target) {
    move |game, target| {
        if let Some(mut node) = super::motion::node(game, target) {
            change(&mut node);
        }
    }
}

/// An action that switches something one way, and in reverse the other.
fn switch(on: bool, set: fn(&mut NodeMut, bool)) -> Action {
    let effect = |on| -> Effect { Rc::new(on_node(move |node| set(node, on))) };
    Action::new(0.0, Kind::Instant(effect(on), effect(!on)))
}

/// Moves the node at once.
pub fn place(position: impl Into<Vec2>) -> Action {
    let position = position.into();
    call(on_node(move |node| _ = node.set_position(position)))
}

/// Takes the node out of its parent and [cleans it up](crate::node::Node::cleanup).
pub fn remove_self() -> Action {
    call(on_node(|node| _ = node.cleanup().detach()))
}

/// Destroys the node.
pub fn destroy_self() -> Action {
    call(on_node(|node| _ = node.destroy()))
}

/// Makes the scale along x negative, or positive.
pub fn flip_x(flipped: bool) -> Action {
    switch(flipped, |node, flipped| _ = node.set_scale(node.scale().with_x(signed(node.scale().x, flipped))))
}

/// Makes the scale along y negative, or positive.
pub fn flip_y(flipped: bool) -> Action {
    switch(flipped, |node, flipped| _ = node.set_scale(node.scale().with_y(signed(node.scale().y, flipped))))
}

fn signed(scale: f64, negative: bool) -> f64 {
    if negative { -scale.abs() } else { scale.abs() }
}

fn set_drawn(node: &mut NodeMut, drawn: impl Fn(bool) -> bool) {
    if crate::HAS_OLDER_DIALECTS && node.game.rules.actions_switch_visibility {
        node.set_visible(drawn(node.is_visible()));
        return;
    }
    let Some(class) = node.game().classes().find("cc.RenderComponent") else { return };
    for id in node.components_below(class) {
        let game = node.game_mut();
        game.set_enabled(id, drawn(game.is_enabled(id)));
    }
}

/// Enables every component that draws, on the node and below it.
pub fn show() -> Action {
    switch(true, |node, drawn| set_drawn(node, |_| drawn))
}

/// Disables every component that draws, on the node and below it.
pub fn hide() -> Action {
    switch(false, |node, drawn| set_drawn(node, |_| drawn))
}

/// Switches over every component that draws, on the node and below it.
pub fn toggle_visibility() -> Action {
    call(on_node(|node| set_drawn(node, |drawn| !drawn)))
}
