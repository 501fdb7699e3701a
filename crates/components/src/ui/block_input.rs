//! Keeping touches and the mouse from what is behind a node.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::event::{self, ListenerId};
use nucifera_scene::{ComponentId, Game};

const BLOCKED: [&str; 9] = [
    event::TOUCH_START,
    event::TOUCH_MOVE,
    event::TOUCH_END,
    event::MOUSE_DOWN,
    event::MOUSE_MOVE,
    event::MOUSE_UP,
    event::MOUSE_ENTER,
    event::MOUSE_LEAVE,
    event::MOUSE_WHEEL,
];

/// Keeps touches and the mouse on its node's rectangle from the nodes under it and from its ancestors, as the
/// backdrop of a dialog does. Its own children still get them.
#[derive(Clone, Debug, Default)]
pub struct BlockInputEvents {
    /// Only these are removed: a script's subclass may have listeners of its own.
    listeners: Option<[ListenerId; BLOCKED.len()]>,
}

fn set_blocking(game: &mut Game, id: ComponentId, blocks: bool) -> Option<()> {
    let node = game.node_of(id)?;
    let new = blocks.then(|| BLOCKED.map(|name| game.on_behalf_of(id, node, name, |_, e| e.stop_propagation())));
    let old = std::mem::replace(&mut game.component_mut::<BlockInputEvents>(id)?.listeners, new);
    old?.into_iter().for_each(|listener| game.off(node, listener));
    Some(())
}

impl ComponentType for BlockInputEvents {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::component("cc.BlockInputEvents")
            .on(Hook::Enable, |game, id, _| _ = set_blocking(game, id, true))
            .on(Hook::Disable, |game, id, _| _ = set_blocking(game, id, false))
    }
}
