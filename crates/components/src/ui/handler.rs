//! Calls that a scene has wired from a control to a component's method.

use std::rc::Rc;

use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::{ComponentId, Game, NodeId};

/// A call to a method of a script's component, or of a [registered](Game::register) one. Rust code that builds its own
/// controls listens to their nodes instead.
#[derive(Clone, Debug)]
pub struct EventHandler {
    /// The node that has the component.
    pub target: Option<NodeId>,
    /// The name of the component's class.
    pub component: Rc<str>,
    /// The name of the method.
    pub method: Rc<str>,
    /// A last argument, unless it is empty.
    pub data: Value,
    /// What newer editors save in place of the class's name.
    class_id: Rc<str>,
}

pub(crate) type Handlers = Vec<Option<Asset<EventHandler>>>;

impl AssetType for EventHandler {
    const CLASS: &'static str = "cc.ClickEvent";
}

impl Default for EventHandler {
    fn default() -> Self {
        Self { target: None, component: "".into(), method: "".into(), data: "".into_value(), class_id: "".into() }
    }
}

impl EventHandler {
    /// A call to `method` of the component of class `component` on `target`.
    pub fn new(target: NodeId, component: &str, method: &str) -> Asset<Self> {
        Asset::new(Self { target: Some(target), component: component.into(), method: method.into(), ..Self::default() })
    }
}

fn emit(game: &mut Game, handler: &Asset<EventHandler>, arguments: &[Value]) -> Option<Value> {
    let EventHandler { target, component, method, data, class_id } = handler.get().clone();
    let mut names = [class_id, component].into_iter().filter(|name| !name.is_empty());
    let class = names.find_map(|name| game.find_component_class(&name))?;
    let component = game.node(target?)?.components_of(class).next()?;
    let is_empty = data.is_nothing() || matches!(&data, Value::Text(text) if text.is_empty());
    let arguments: Vec<_> = arguments.iter().cloned().chain((!is_empty).then_some(data)).collect();
    game.call_method(&Value::Component(component), &method, &arguments)
}

pub(crate) fn emit_all(game: &mut Game, handlers: &Handlers, arguments: &[Value]) {
    handlers.iter().flatten().for_each(|handler| _ = emit(game, handler, arguments));
}

/// Emits an event on a control's node, with the control as its value.
pub(crate) fn announce(game: &mut Game, control: ComponentId, name: &str) {
    if let Some(node) = game.node_of(control) {
        game.emit(node, name, &[Value::Component(control)]);
    }
}

pub(super) fn class() -> ClassBuilder<EventHandler> {
    ClassBuilder::<EventHandler>::object()
        .field("target", |handler| &mut handler.target)
        .field("component", |handler| &mut handler.component)
        .field("_componentId", |handler| &mut handler.class_id)
        .field("handler", |handler| &mut handler.method)
        .field("customEventData", |handler| &mut handler.data)
        .method("emit", |game: &mut Game, handler: Asset<EventHandler>, arguments: Option<Vec<Value>>| {
            emit(game, &handler, &arguments.unwrap_or_default());
        })
}
