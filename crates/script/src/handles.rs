//! How scripts name the engine's objects, and the engine names scripts' objects: by places in the prelude's tables.

use std::any::Any;
use std::rc::{Rc, Weak};

use nucifera_scene::asset::AnyAsset;
use nucifera_scene::class::{Callback, Foreign, Kind, Value};
use nucifera_scene::{ComponentId, Game, NodeId, Target};
use rustc_hash::FxHashMap;

use crate::{Bridge, Entry};

/// One of the prelude's tables of JavaScript objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// The objects of nodes.
    Nodes = 0,
    /// The objects of components.
    Components = 1,
    /// The objects of assets.
    Assets = 2,
    /// Scripts' own objects and functions that the engine holds.
    Held = 3,
}

/// A table, a place in it and a generation, as one number that JavaScript holds exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub u64);

impl Handle {
    fn new(table: Table, bits: u64) -> Self {
        Self(bits << 2 | table as u64)
    }

    /// The table that holds the object.
    pub fn table(self) -> Table {
        [Table::Nodes, Table::Components, Table::Assets, Table::Held][self.0 as usize % 4]
    }

    /// The object's place in its table.
    pub fn index(self) -> u32 {
        (self.0 >> 2) as u32
    }

    /// The node, if this is the handle of one.
    #[inline]
    pub fn node(self) -> Option<NodeId> {
        NodeId::from_bits(self.0 >> 2).filter(|_| self.0 % 4 == Table::Nodes as u64)
    }

    /// The handle as scripts hold it.
    pub fn to_number(self) -> f64 {
        self.0 as f64
    }
}

impl From<NodeId> for Handle {
    fn from(node: NodeId) -> Self {
        Self::new(Table::Nodes, node.to_bits())
    }
}

impl From<ComponentId> for Handle {
    fn from(component: ComponentId) -> Self {
        Self::new(Table::Components, component.to_bits())
    }
}

/// The assets that scripts have objects for.
#[derive(Default)]
pub(crate) struct ShownAssets {
    pub slots: Vec<Option<AnyAsset>>,
    places: FxHashMap<usize, u32>,
    vacant: Vec<u32>,
}

impl ShownAssets {
    fn place_of(&mut self, asset: &AnyAsset) -> u32 {
        *self.places.entry(asset.key()).or_insert_with(|| {
            let place = self.vacant.pop().unwrap_or_else(|| {
                self.slots.push(None);
                self.slots.len() as u32 - 1
            });
            self.slots[place as usize] = Some(asset.clone());
            place
        })
    }

    pub fn forget(&mut self, place: u32) {
        if let Some(asset) = self.slots[place as usize].take() {
            self.places.remove(&asset.key());
            self.vacant.push(place);
        }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }
}

/// A script's object, which the prelude keeps alive until this is dropped.
pub(crate) struct Held {
    index: u32,
    bridge: Weak<Bridge>,
}

impl Held {
    pub fn of(foreign: &Rc<dyn Foreign>) -> Option<&Self> {
        (&**foreign as &dyn Any).downcast_ref()
    }

    pub fn call_for(&self, game: &mut Game, arguments: &[Value], returns: Kind) -> Value {
        let Some(bridge) = self.bridge.upgrade() else { return Value::Undefined };
        let owner = bridge.collector.borrow().owner_of(self.index);
        if let Some(owner) = owner {
            bridge.unpark(game, owner.into());
        }
        bridge.engine.call(game, Entry::Held(self.index), arguments, returns)
    }
}

impl Foreign for Held {
    fn call(&self, game: &mut Game, arguments: &[Value]) -> Value {
        self.call_for(game, arguments, Kind::Void)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Some(bridge) = self.bridge.upgrade() {
            bridge.dropped.borrow_mut().push(self.index);
        }
    }
}

/// Calls a script's function for its result.
pub(crate) fn ask(callback: &Callback, game: &mut Game, arguments: &[Value], returns: Kind) -> Value {
    Held::of(&callback.0).map_or(Value::Undefined, |held| held.call_for(game, arguments, returns))
}

/// Says that a script's object is held only for a target's sake, so that it does not keep a dropped node alive.
pub(crate) fn hold_for(game: &Game, foreign: &Rc<dyn Foreign>, target: Target) {
    let owner = match target {
        Target::Node(node) => Some(node),
        Target::Component(component) => game.node_of(component),
        Target::Other(_) => None,
    };
    if let Some((held, bridge)) = Held::of(foreign).and_then(|held| Some((held, held.bridge.upgrade()?))) {
        bridge.collector.borrow_mut().set_owner(held.index, owner);
    }
}

/// A script names a target by its node or component, or by a number for any other object.
pub(crate) fn target_of(value: &Value) -> Target {
    match *value {
        Value::Node(node) => Target::Node(node),
        Value::Component(component) => Target::Component(component),
        _ => Target::Other(value.to_number() as u64),
    }
}

pub(crate) fn target_value(target: Target) -> Value {
    match target {
        Target::Node(node) => Value::Node(node),
        Target::Component(component) => Value::Component(component),
        Target::Other(key) => Value::Number(key as f64),
    }
}

impl Bridge {
    /// The handle by which scripts know a value, if it is an object that still exists. A host looks in the handle's
    /// table, and asks the prelude's `wrap` if the place is empty.
    pub fn handle_of(&self, game: &Game, value: &Value) -> Option<Handle> {
        match value {
            Value::Node(node) => game.node(*node).map(|_| (*node).into()),
            Value::Component(component) => game.node_of(*component).map(|_| (*component).into()),
            Value::Asset(asset) => Some(Handle::new(Table::Assets, self.assets.borrow_mut().place_of(asset).into())),
            Value::Foreign(foreign) => Held::of(foreign).map(|held| Handle::new(Table::Held, held.index.into())),
            _ => None,
        }
    }

    /// The node, component or asset of a script's object.
    pub fn value_of(&self, game: &mut Game, handle: Handle) -> Value {
        self.unpark(game, handle);
        let value = match handle.table() {
            Table::Nodes => handle.node().map(Value::Node),
            Table::Components => ComponentId::from_bits(handle.0 >> 2).map(Value::Component),
            Table::Assets => {
                self.assets.borrow().slots.get(handle.index() as usize).cloned().flatten().map(Value::Asset)
            }
            Table::Held => None,
        };
        value.unwrap_or(Value::Null)
    }

    /// Takes charge of a place that the prelude's `hold` has just filled.
    pub fn adopt(&self, index: u32) -> Value {
        self.collector.borrow_mut().set_owner(index, None);
        Value::Foreign(Rc::new(Held { index, bridge: self.this.clone() }))
    }
}
