//! The part of the screen that nothing covers.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::event::{self, Emitter};
use nucifera_scene::{ComponentId, Game};

use super::{Margin, Side, Widget, node_of, node_of_mut};

/// Stretches its node's [`Widget`] over the safe part of the screen, and leaves the node's children where they are.
/// No host reports a notch, so that part is all of the screen.
#[derive(Clone, Debug, Default)]
pub struct SafeArea;

fn update(game: &mut Game, id: ComponentId) -> Option<()> {
    let widget = node_of(game, id)?.component_id::<Widget>()?;
    Widget::align(game, widget);
    let position = node_of(game, id)?.position();
    game.edit(widget, |widget: &mut Widget| {
        for side in [Side::Left, Side::Right, Side::Bottom, Side::Top] {
            widget.set_margin(side, Some(Margin::Units(0.0)));
        }
    });
    Widget::align(game, widget);
    let mut node = node_of_mut(game, id)?;
    let anchor = node.anchor() - (node.position() - position) / node.size().to_vec2();
    if anchor.is_finite() {
        node.set_anchor(anchor).set_position(position);
    }
    Some(())
}

impl ComponentType for SafeArea {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.SafeArea")
            .method("updateArea", |game: &mut Game, id: ComponentId| _ = update(game, id))
            .on(Hook::Enable, |game, id, _| {
                game.on_behalf_of(id, Emitter::View, event::CANVAS_RESIZE, move |game, _| _ = update(game, id));
                update(game, id);
            })
            .on(Hook::Disable, |game, id, _| game.forget_listeners_of(id))
    }
}
