//! `cc.Component` in the class table.

use super::{Hook, State};
use crate::class::{ClassBuilder, Family};
use crate::{ComponentId, Game};

pub(crate) fn declare(game: &mut Game) {
    let class = ClassBuilder::root("cc.Component", Family::Component)
        .property("enabled", |game, id| game.is_enabled(id), Some(Game::set_enabled))
        .property("enabledInHierarchy", |game, id| game.is_enabled_in_hierarchy(id), None)
        .property("isValid", |game, id| game.is_component_valid(id), None)
        .property("uuid", |_, id: ComponentId| format!("Comp.{}", id.to_bits()), None)
        .property("_isDoomed", |game, id| game.components.is(id, State::DOOMED), None)
        .method("destroy", |game: &mut Game, id: ComponentId| game.destroy_component(id))
        .method("_node", |game: &mut Game, id: ComponentId| game.node_of(id))
        .method("_engineHook", |game: &mut Game, id: ComponentId, hook: usize, dt: f64| {
            game.call_engine_hook(id, Hook::ALL[hook % Hook::ALL.len()].1, dt);
        })
        .method("_setHooks", |game: &mut Game, id: ComponentId, hooks: u32| game.set_script_hooks(id, hooks as u8));
    game.declare(class);
    game.declare_subclass("cc.MissingScript", "cc.Component");
}
