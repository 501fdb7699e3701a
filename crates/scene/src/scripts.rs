//! What the engine asks of a script host.

use crate::class::{ClassId, Value};
use crate::component::Hook;
use crate::event::Event;
use crate::{ComponentId, Game, NodeId};

/// How a node's list of children changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChildChange {
    /// This child was put at the end.
    Added(NodeId),
    /// This child was taken out.
    Removed(NodeId),
    /// This child was put at this place among its siblings.
    Moved(NodeId, u32),
    /// The same children are in another order.
    Reordered,
}

/// The part of a scene or prefab file that only scripts can read.
#[derive(Debug, Default)]
pub struct SavedScripts {
    /// The script components, each with the index of its record.
    pub components: Vec<(usize, ComponentId)>,
    /// Their records, and the plain records that those point at, by index.
    pub records: serde_json::Map<String, serde_json::Value>,
    /// The nodes and components that the records point at, by index.
    pub objects: Vec<(usize, Value)>,
}

/// A host of script components. It is re-entered freely, so it takes `&self`.
pub trait Scripts {
    /// The component class that a file calls by this name or id, if a script defines one.
    fn find_class(&self, game: &mut Game, name: &str) -> Option<ClassId>;

    /// Makes the script's object for a new component of a script class.
    fn create_component(&self, game: &mut Game, component: ComponentId);

    /// Calls one callback of one component.
    fn call_hook(&self, game: &mut Game, component: ComponentId, hook: Hook, dt: f64);

    /// Calls `update` or `lateUpdate` on each component that [`Game::next_script_to_run`] gives.
    fn run_hooks(&self, game: &mut Game, hook: Hook, dt: f64);

    /// Gives new components the values saved in a file.
    fn read_components(&self, game: &mut Game, saved: SavedScripts);

    /// Copies declared properties from the first of each pair to the second. [`Game::copy_of`] maps references.
    fn copy_components(&self, game: &mut Game, pairs: &[(ComponentId, ComponentId)]);

    /// Calls a method of a script's object by name. It gives `None` if the object has no such method.
    fn call_method(&self, game: &mut Game, object: &Value, name: &str, arguments: &[Value]) -> Option<Value>;

    /// Calls a method of the scripts' object for a service, such as `cc.director`.
    fn call_service(&self, game: &mut Game, service: &str, name: &str, arguments: &[Value]);

    /// The object that scripts' listeners are given for a touch or mouse event that is on its way.
    fn event_object(&self, game: &mut Game, event: &Event) -> Value;

    /// Reads a property of a script's object.
    fn get_property(&self, game: &mut Game, object: &Value, name: &str) -> Value;

    /// Writes a property of a script's object.
    fn set_property(&self, game: &mut Game, object: &Value, name: &str, value: &Value);

    /// The fields that scripts have given an object, as a map. A value that is no number, text, truth value or value
    /// type is a list of one text, which describes it.
    fn own_fields(&self, _game: &mut Game, _object: &Value) -> Value {
        Value::Undefined
    }

    /// The children of a node changed, after [`watch_children`](crate::node::Node::watch_children).
    fn children_changed(&self, game: &mut Game, parent: NodeId, change: ChildChange);

    /// These nodes and components, which were [shown to scripts](Game::show_to_scripts), are about to be freed.
    fn release(&self, game: &mut Game, objects: &[Value]);
}
