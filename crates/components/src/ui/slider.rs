//! Sliders.

use nucifera_scene::class::{ClassBuilder, TouchSlot, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::event::Event;
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game};

use super::handler::{self, Handlers};
use super::{Axis, node_of, node_of_mut};

/// Its node is a track that a touch moves a handle along. It then emits [`Slider::SLIDE`] there.
#[derive(Clone, Debug)]
pub struct Slider {
    /// A button whose node is the handle.
    pub handle: Option<ComponentId>,
    /// The direction of the track.
    pub axis: Axis,
    /// Where the handle is, from 0 at the left or the bottom to 1.
    pub progress: f64,
    /// Called with the slider, before the event.
    pub slide_events: Handlers,
    /// Where the handle is held, in its own space.
    grip: Option<Vec2>,
}

impl Default for Slider {
    fn default() -> Self {
        Self::new(None, 0.5)
    }
}

impl Slider {
    /// The event of a move by a touch. Its value is the slider.
    pub const SLIDE: &'static str = "slide";

    /// A horizontal slider.
    pub fn new(handle: impl Into<Option<ComponentId>>, progress: f64) -> Self {
        Self { handle: handle.into(), axis: Axis::Horizontal, progress, slide_events: Vec::new(), grip: None }
    }
}

fn place_handle(game: &mut Game, id: ComponentId) -> Option<()> {
    let (slider, track) = (game.component::<Slider>(id)?, node_of(game, id)?);
    let (axis, handle, mut point) = (slider.axis as usize, slider.handle?, Vec2::ZERO);
    point[axis] = track.rect().min()[axis] + slider.progress * track.size().to_vec2()[axis];
    let holder = game.node(node_of(game, handle)?.parent()?)?;
    let point = if holder.id() == track.id() { point } else { holder.to_local(track.to_world(point)) };
    node_of_mut(game, handle)?.set_position(point);
    Some(())
}

/// Where a touch is in the space of a component's node.
fn point_of(game: &Game, id: ComponentId, event: &Event) -> Option<Vec2> {
    Some(node_of(game, id)?.to_local(event.touch()?.location))
}

fn follow(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    let (slider, rect) = (game.component::<Slider>(id)?, node_of(game, id)?.rect());
    slider.handle?;
    event.stop_propagation();
    let along = point_of(game, id, event)? - slider.grip.unwrap_or_default() - rect.min();
    let progress = (along / rect.size().to_vec2())[slider.axis as usize].clamp(0.0, 1.0);
    let handlers = slider.slide_events.clone();
    game.edit(id, |slider: &mut Slider| slider.progress = progress);
    handler::emit_all(game, &handlers, &[Value::Component(id)]);
    handler::announce(game, id, Slider::SLIDE);
    Some(())
}

fn set_grip(game: &mut Game, id: ComponentId, event: &mut Event, holds: bool) -> Option<()> {
    event.stop_propagation();
    let handle = game.component::<Slider>(id)?.handle.filter(|_| holds);
    game.component_mut::<Slider>(id)?.grip = handle.and_then(|handle| point_of(game, handle, event));
    Some(())
}

const GRIP: TouchSlot = TouchSlot("_onHandleDragStart", |game, id, event| _ = set_grip(game, id, event, true));
const TOUCHES: [TouchSlot; 4] = [
    TouchSlot("_onTouchBegan", |game, id, event| _ = follow(game, id, event)),
    TouchSlot("_onTouchMoved", |game, id, event| _ = follow(game, id, event)),
    TouchSlot("_onTouchEnded", |game, id, event| _ = set_grip(game, id, event, false)),
    TouchSlot("_onTouchCancelled", |game, id, event| _ = set_grip(game, id, event, false)),
];

fn listen(game: &mut Game, id: ComponentId) -> Option<()> {
    let slider = game.component_mut::<Slider>(id)?;
    slider.grip = None;
    let handle = slider.handle;
    TouchSlot::listen(game, id, game.node_of(id)?, TOUCHES, false);
    TouchSlot::listen(game, id, game.node_of(handle?)?, [GRIP, TOUCHES[1], TOUCHES[2], TOUCHES[3]], false);
    Some(())
}

fn set_handle(game: &mut Game, id: ComponentId, handle: Option<ComponentId>) {
    game.edit(id, |slider: &mut Slider| slider.handle = handle);
    if game.is_enabled_in_hierarchy(id) {
        game.forget_listeners_of(id);
        listen(game, id);
    }
}

impl ComponentType for Slider {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Slider")
            .constant("Direction", Axis::in_mixed_case())
            .saved(&["_N$handle"], |slider| &mut slider.handle)
            .property("handle", |game, id| game.component::<Self>(id)?.handle, Some(set_handle))
            .field_saved_as("progress", &["_N$progress"], |slider| &mut slider.progress)
            .field("direction", |slider| &mut slider.axis)
            .field("slideEvents", |slider| &mut slider.slide_events)
            .live()
            .touch_slots(&TOUCHES)
            .touch_slots(&[GRIP])
            .on_change(|game, id| _ = place_handle(game, id))
            .on(Hook::Prepare, |game, id, _| _ = place_handle(game, id))
            .on(Hook::Enable, |game, id, _| _ = listen(game, id))
            .on(Hook::Disable, |game, id, _| game.forget_listeners_of(id))
    }
}
