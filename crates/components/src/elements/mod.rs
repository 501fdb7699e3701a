//! Videos and web views: elements of the page, which follow their nodes over the canvas.

mod video;
mod web_view;

use nucifera_scene::class::{IntoValue, Value};
use nucifera_scene::math::{Affine, Vec2};
use nucifera_scene::platform::{ElementOrder, ElementPlace};
use nucifera_scene::{ComponentId, Game};
use rustc_hash::FxHashMap;
pub use video::{VideoClip, VideoPlayer, VideoSource};
pub use web_view::WebView;

use crate::ui::handler::{self, Handlers};

#[derive(Default)]
struct Elements {
    last: u32,
    /// Each with its number and where it is shown.
    open: FxHashMap<ComponentId, (u32, Option<ElementPlace>)>,
}

fn number_of(game: &mut Game, id: ComponentId) -> Option<u32> {
    game.service::<Elements>().open.get(&id).map(|open| open.0)
}

fn order(game: &mut Game, id: ComponentId, order: ElementOrder) {
    if let Some((number, page)) = number_of(game, id).zip(game.platform.elements.as_mut()) {
        page.order(number, order);
    }
}

fn open(game: &mut Game, id: ComponentId, class: &str, how: ElementOrder) {
    if game.platform.elements.is_none() {
        return game.unsupported(&format!("{class} outside a web page"));
    }
    let elements = game.service::<Elements>();
    elements.last += 1;
    elements.open.insert(id, (elements.last, None));
    order(game, id, how);
}

fn close(game: &mut Game, id: ComponentId, _: f64) {
    order(game, id, ElementOrder::Close);
    game.service::<Elements>().open.remove(&id);
}

fn take_event(game: &mut Game, id: ComponentId) -> Option<String> {
    let number = number_of(game, id)?;
    game.platform.elements.as_mut()?.take_event(number)
}

/// The box of a component's node, or the whole canvas.
fn place_of(game: &Game, id: ComponentId, fills_canvas: bool) -> Option<ElementPlace> {
    let (node, view) = (game.node(game.node_of(id)?)?, game.view());
    let opacity = node.lineage().filter_map(|id| game.node(id)).map(|node| node.opacity() / 255.0).product();
    let frame = view.frame_size();
    if fills_canvas {
        return Some(ElementPlace { size: frame, transform: Affine::from_scale(frame.to_vec2().recip()), opacity });
    }
    let (rect, flip) = (node.rect(), Vec2::new(1.0, -1.0));
    let transform = Affine::from_scale_angle_translation(flip / frame.to_vec2(), 0.0, Vec2::Y)
        * Affine::from_scale_angle_translation(view.scale(), 0.0, view.to_pixels(Vec2::ZERO))
        * crate::text::to_screen(game, node.id())
        * node.world_transform()
        * Affine::from_scale_angle_translation(flip, 0.0, Vec2::new(rect.x, rect.max().y));
    Some(ElementPlace { size: node.size(), transform, opacity })
}

fn show_at(game: &mut Game, id: ComponentId, place: Option<ElementPlace>) {
    let open = game.service::<Elements>().open.get_mut(&id);
    if open.is_some_and(|open| std::mem::replace(&mut open.1, place) != place) {
        order(game, id, ElementOrder::Place(place));
    }
}

/// Calls a component's handlers with an event's number, and emits its name on the node.
fn tell(game: &mut Game, id: ComponentId, handlers: &Handlers, events: &[(&str, &str)], name: &str) {
    let number = events.iter().position(|(_, known)| *known == name);
    handler::emit_all(game, handlers, &[Value::Component(id), number.into_value()]);
    handler::announce(game, id, name);
}

/// A class's `EventType`.
fn event_types(events: &[(&'static str, &str)]) -> Value {
    Value::map(events.iter().enumerate().map(|(number, (name, _))| (*name, number.into_value())))
}

pub(crate) fn install(game: &mut Game) {
    game.declare(video::clip_class());
    game.class_for::<VideoPlayer>();
    game.class_for::<WebView>();
}
